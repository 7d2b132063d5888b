package org.lifekit.internal.format.rulefile;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lifekit.InvalidInputException;
import org.lifekit.internal.format.text.TextBytes;
import org.lifekit.internal.format.text.TextWindow;
import org.lifekit.internal.rules.RuleNames;
import org.lifekit.internal.rules.RuleParser;
import org.lifekit.internal.rules.Transition;
import org.lifekit.internal.rules.TreeRule;
import org.lifekit.internal.support.Problems;

/** Finds the rule of a name: in a zip file, then in a store, and last among those built in. */
public final class RuleFiles {
  public static final String EXTENSION = ".rule";

  /**
   * A rule may also be one bare section, in a file of an older kind. The first that is there
   * counts.
   */
  public static final List<String> EXTENSIONS = List.of(EXTENSION, ".table", ".tree");

  private static final int LONGEST_NAME = 240;

  private final Map<String, byte[]> zipped;
  private final RuleStore store;

  /** The zipped files go by their names, without folders. */
  public RuleFiles(Map<String, byte[]> zipped, RuleStore store) {
    this.zipped = zipped;
    this.store = store;
  }

  /** Whether a text can name a rule file. No such name leads out of a folder. */
  public static boolean isName(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (!Character.isLetterOrDigit(c) && (i == 0 ? "_" : "_-+.,'()&=~^@").indexOf(c) < 0) {
        return false;
      }
    }
    return !text.isEmpty() && text.length() <= LONGEST_NAME;
  }

  public static Definition definitionIn(Reader text, String origin) {
    TextWindow source = new TextWindow(text);
    while (source.skipBlanks() != TextWindow.END && source.offset() < Definition.MOST_CHARS) {
      if (!Definition.nameIn(source.peekLine(2 * LONGEST_NAME)).isEmpty()) {
        return new Definition(source, origin);
      }
      source.skipLine();
    }
    throw Problems.invalid("rule-file.no-rule", origin);
  }

  /**
   * The rule of a spelling or a name. A file goes before a usual name, as in Golly, which knows
   * rules by name only from files.
   */
  public Transition resolve(String text) {
    Transition known;
    try {
      known = RuleParser.parse(text);
    } catch (InvalidInputException refusal) {
      Transition rule = inFiles(text);
      rule = rule != null ? rule : BuiltInRules.named(text);
      if (rule == null) {
        throw missing(text, refusal);
      }
      return rule;
    }
    Transition file = isName(text) && RuleNames.has(text) ? inFiles(text) : null;
    return file == null || (file instanceof TreeRule tree && tree.isProvedToActAs(known))
        ? known
        : file;
  }

  private @Nullable Transition inFiles(String name) {
    TreeRule rule = inZip(name);
    return rule != null || !isName(name) ? rule : store.find(name);
  }

  public @Nullable TreeRule inZip(String name) {
    try {
      for (String extension : EXTENSIONS) {
        byte[] bytes = zipped.get(name + extension);
        TreeRule rule =
            bytes == null
                ? null
                : load(new ByteArrayInputStream(bytes), name + extension, name, extension);
        if (rule != null) {
          return rule;
        }
      }
      return null;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** As in Golly, the rule has the name of its file, whatever name the file gives it. */
  public static @Nullable TreeRule load(
      InputStream in, String origin, String name, String extension) throws IOException {
    Reader text = TextBytes.decode(in);
    Definition definition =
        extension.equals(EXTENSION)
            ? definitionIn(text, origin)
            : Definition.ofSection(
                "@" + extension.substring(1).toUpperCase(Locale.ROOT),
                new TextWindow(text),
                origin);
    definition.rename(name);
    return definition.hasTransitions() ? definition.compile() : null;
  }

  private InvalidInputException missing(String name, InvalidInputException refusal) {
    if (name.matches("(?i)Nobili-?32|Hutton-?32")) {
      return Problems.invalid("rule.von-neumann", name);
    }
    boolean isSlip = name.matches("(?i)[bsgrw]?\\d.*|map.{22,}") || name.startsWith("MAP");
    if (!isName(name) || (isSlip && !refusal.diagnostic().code().equals("rule.unknown"))) {
      return refusal;
    }
    if (Set.of("rule.investigator", "rule.two-meanings").contains(refusal.diagnostic().code())) {
      return refusal;
    }
    List<String> places = store.places();

    return places.isEmpty()
        ? Problems.invalid("rule.unknown", name)
        : new InvalidInputException(Problems.listing("rule.missing", name, places));
  }
}
