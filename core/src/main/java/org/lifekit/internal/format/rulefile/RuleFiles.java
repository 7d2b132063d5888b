package org.lifekit.internal.format.rulefile;

import java.io.Reader;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lifekit.InvalidInputException;
import org.lifekit.internal.format.text.TextWindow;
import org.lifekit.internal.rules.RuleParser;
import org.lifekit.internal.rules.Transition;
import org.lifekit.internal.rules.TreeRule;
import org.lifekit.internal.support.Problems;

/** Finds the rule of a name: in a store, or else among those built in. */
public final class RuleFiles {
  public static final String EXTENSION = ".rule";

  /**
   * A rule may also be one bare section, in a file of an older kind. The first that is there
   * counts.
   */
  public static final List<String> EXTENSIONS = List.of(EXTENSION, ".table", ".tree");

  private static final int LONGEST_NAME = 240;

  private RuleFiles() {}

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
  public static Transition resolve(String text, RuleStore store) {
    Transition known;
    try {
      known = RuleParser.parse(text);
    } catch (InvalidInputException refusal) {
      Transition rule = inStore(text, store);
      rule = rule != null ? rule : BuiltInRules.named(text);
      if (rule == null) {
        throw missing(text, refusal, store);
      }
      return rule;
    }
    Transition file = isName(text) && RuleParser.isUsualName(text) ? inStore(text, store) : null;
    return file == null || (file instanceof TreeRule tree && tree.isProvedToActAs(known))
        ? known
        : file;
  }

  private static @Nullable Transition inStore(String name, RuleStore store) {
    return isName(name) ? store.find(name) : null;
  }

  private static InvalidInputException missing(
      String name, InvalidInputException refusal, RuleStore store) {
    if (name.matches("(?i)Nobili-?32|Hutton-?32")) {
      return Problems.invalid("rule.von-neumann", name);
    }
    boolean isSlip = name.matches("(?i)[bsgrw]?\\d.*|map.{22,}") || name.startsWith("MAP");
    if (!isName(name) || (isSlip && !refusal.diagnostic().code().equals("rule.unknown"))) {
      return refusal;
    }
    if (Set.of("rule.margolus", "rule.two-meanings").contains(refusal.diagnostic().code())) {
      return refusal;
    }
    List<String> places = store.places();

    return places.isEmpty()
        ? Problems.invalid("rule.unknown", name)
        : new InvalidInputException(Problems.listing("rule.missing", name, places));
  }
}
