package org.lifekit.internal.format.read;

import java.io.StringReader;
import java.util.HashMap;
import java.util.Map;
import org.lifekit.InvalidInputException;
import org.lifekit.internal.format.rulefile.Definition;
import org.lifekit.internal.format.rulefile.RuleFiles;
import org.lifekit.internal.format.rulefile.RuleStore;
import org.lifekit.internal.format.text.TextWindow;
import org.lifekit.internal.rules.Transition;
import org.lifekit.internal.support.Problems;

/**
 * A pattern's rule that goes by a name. What the name means is open until the text has been read,
 * since a definition that comes with the pattern goes before any other meaning.
 */
final class NamedRule {
  private static final int HEAD = 512;

  private final TextWindow source;
  private final Map<String, Definition> definitions = new HashMap<>();
  private final StringBuilder quoted = new StringBuilder();
  private int definitionCount;
  private String name = "";
  private long line;
  private long column;

  NamedRule(TextWindow source) {
    this.source = source;
  }

  void setName(String text, long atLine, long atColumn) {
    name = text;
    line = atLine;
    column = atColumn;
  }

  boolean hasName() {
    return !name.isEmpty();
  }

  /** Takes the definition that starts here, if one does. */
  boolean takeDefinition() {
    return takeDefinition(source);
  }

  /** Takes a line of a definition that stands among a pattern's comments, if this is one. */
  boolean takeQuotedLine(String text, long number) {
    String line = text.substring(Math.min(text.length(), Definition.QUOTE.length()));
    if (quoted.isEmpty()) {
      if (Definition.nameIn(line).isEmpty()) {
        return false;
      }
      // Errors in the definition then name the lines of the pattern's file.
      quoted.append("\n".repeat((int) Math.min(number - 1, FormatDetector.LONGEST_PROSE)));
    }
    if (quoted.append(line).append('\n').length() > 2 * FormatDetector.LONGEST_PROSE) {
      throw Problems.limit("limit.rule-file", "@RULE", FormatDetector.LONGEST_PROSE);
    }
    return true;
  }

  /** Takes the definition that the quoted lines spell, once they have all been seen. */
  void closeQuotation() {
    if (!quoted.isEmpty()) {
      TextWindow text = new TextWindow(new StringReader(quoted.toString()));
      while (text.peek() == '\n') {
        text.next();
      }
      takeDefinition(text);
    }
  }

  private boolean takeDefinition(TextWindow text) {
    String defined = Definition.nameIn(text.peekLine(HEAD));
    if (!defined.isEmpty()) {
      definitionCount++;
      Definition definition = new Definition(text, "@RULE " + defined);
      if (definition.hasTransitions()) {
        definitions.putIfAbsent(defined, definition);
      }
    }
    return !defined.isEmpty();
  }

  /** Looks for the definition in text that is otherwise left unread. */
  void searchRest() {
    long end = source.offset() + FormatDetector.LONGEST_PROSE;
    while (!definitions.containsKey(name)
        && source.skipBlanks() != TextWindow.END
        && source.offset() < end) {
      if (!takeDefinition()) {
        source.skipLine();
      }
    }
  }

  Transition resolve(RuleStore zip, RuleStore store) {
    Definition definition = definitions.get(name);
    Transition carried = definition != null ? definition.compile() : zip.find(name);
    try {
      return carried != null ? carried : RuleFiles.resolve(name, store);
    } catch (InvalidInputException e) {
      // A fault in a rule file has its own place.
      boolean aboutName = e.diagnostic().code().startsWith("rule.");
      throw aboutName ? new InvalidInputException(Draft.placed(e.diagnostic(), line, column)) : e;
    }
  }

  /** Whether the text defines a rule that a pattern under this one does not keep. */
  boolean definesOtherThan(Transition rule) {
    return definitionCount > (definitions.containsKey(rule.toString()) ? 1 : 0);
  }
}
