package org.lifekit.internal.format.rulefile;

import java.util.ArrayList;
import java.util.List;
import org.lifekit.internal.format.notation.RleNotation;
import org.lifekit.internal.format.text.Folding;
import org.lifekit.internal.format.text.TextWindow;
import org.lifekit.internal.rules.BlockFunction;
import org.lifekit.internal.rules.Legend;
import org.lifekit.internal.rules.TreeRule;
import org.lifekit.internal.support.Problems;

/** The text of one rule, from its {@code @RULE} line on, cut into sections. */
public final class Definition {
  /** Opens each line of a definition that stands among a pattern's comments. */
  public static final String QUOTE = "#@ ";

  static final int MOST_CHARS = 1 << 24;

  /** What a line costs beyond its text, in characters. */
  private static final int LINE_OVERHEAD = 8;

  private static final String MARK = "@RULE";

  private final String origin;
  private final long firstLine;
  private final List<String> lines = new ArrayList<>();
  private final List<Section> sections = new ArrayList<>();
  private boolean hasTransitions;

  /**
   * Takes the rule that starts here. It ends at the next rule, at the end of a code block, or at a
   * pattern that follows its transitions.
   *
   * @param origin what errors call the text
   */
  public Definition(TextWindow source, String origin) {
    this(source, origin, List.of());
  }

  /** A text that is all one section with this title. It has yet to be given a name. */
  static Definition ofSection(String title, TextWindow source, String origin) {
    return new Definition(source, origin, List.of(MARK, title));
  }

  private Definition(TextWindow source, String origin, List<String> heading) {
    this.origin = origin;
    firstLine = source.line() - heading.size();
    heading.forEach(this::take);
    long start = source.offset();
    do {
      String line = source.readLine();
      if (source.offset() - start + (long) LINE_OVERHEAD * lines.size() > MOST_CHARS) {
        throw Problems.limit("limit.rule-file", origin, MOST_CHARS);
      }
      boolean last = line.endsWith("[/code]");
      take(last ? line.substring(0, line.length() - "[/code]".length()) : line);
      if (last) {
        break;
      }
    } while (source.skipBlanks() != TextWindow.END && !endsAt(source));
  }

  /** The name in a line that opens a rule, or nothing. */
  public static String nameIn(String line) {
    int start = line.startsWith("[code]") ? "[code]".length() : 0;
    if (!line.startsWith(MARK, start)) {
      return "";
    }
    List<String> words = Section.words(line.substring(start), "");
    return words.size() > 1 && words.get(0).equals(MARK) ? words.get(1) : "";
  }

  private boolean endsAt(TextWindow source) {
    if ("@[]`<#xX".indexOf(source.peek()) < 0) {
      return false;
    }
    String line = source.peekLine(80);
    return !nameIn(line).isEmpty()
        || (hasTransitions
            && (line.startsWith("```")
                || line.startsWith("</")
                || line.startsWith("[")
                || line.startsWith("]]")
                || line.startsWith("#CXRLE")
                || (line.charAt(0) != '#' && RleNotation.hasHeader(line))));
  }

  private void take(String written) {
    String line = Folding.fold(written).strip();
    if (lines.isEmpty()) {
      lines.add(MARK + " " + nameIn(line));
      return;
    }
    if (line.startsWith("@")) {
      Section section = new Section(origin, Section.words(line, "").get(0), number());
      hasTransitions |= section.hasTransitions();
      sections.add(section);
    } else if (!sections.isEmpty()) {
      sections.get(sections.size() - 1).add(line);
    }
    lines.add(written);
  }

  private long number() {
    return firstLine + lines.size();
  }

  public String name() {
    return nameIn(lines.get(0));
  }

  void rename(String name) {
    if (!name().equalsIgnoreCase(name)) {
      lines.set(0, MARK + " " + name);
    }
  }

  /** A file without them only gives colours or icons to a rule that is defined elsewhere. */
  public boolean hasTransitions() {
    return hasTransitions;
  }

  public TreeRule compile() {
    if (!RuleFiles.isName(name())) {
      throw Problems.invalid("rule-file.name", origin, firstLine, name());
    }
    for (Section section : sections) {
      if (section.title().equals("@TREE")) {
        return finish(new TreeParser(section).read(), false);
      }
      if (section.title().equals("@TABLE")) {
        TableParser table = new TableParser(section);
        return finish(table.read(), table.isHexagonal());
      }
    }
    throw Problems.invalid("rule-file.no-transitions", origin);
  }

  Legend legend(int states) {
    return LegendParser.read(sections, states);
  }

  private TreeRule finish(BlockFunction function, boolean isHexagonal) {
    int fromEmptySpace = function.next((dx, dy) -> 0);
    if (fromEmptySpace != 0) {
      throw Problems.invalid("rule-file.fills-space", origin, fromEmptySpace);
    }
    return new TreeRule(
        name(),
        function,
        isHexagonal,
        legend(function.states()),
        String.join("\n", lines).stripTrailing() + "\n");
  }
}
