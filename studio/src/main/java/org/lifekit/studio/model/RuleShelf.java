package org.lifekit.studio.model;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lifekit.Grid;
import org.lifekit.InvalidInputException;
import org.lifekit.Reading;
import org.lifekit.Rule;
import org.lifekit.RuleSource;

/**
 * The rule files that a tab has met, so that the page and later patterns can go by their names. Any
 * other name is built in, or looked up in the usual folders. None is ever taken as a path.
 */
final class RuleShelf implements RuleSource {
  private static final int MOST_RULES = 16;

  private static final Pattern OPENING = Pattern.compile("@RULE[ \\t]+([^\\s#]+)");

  private final RuleSource usual;

  /** The last used comes last. */
  private final Map<String, Rule> rules = new LinkedHashMap<>();

  RuleShelf(RuleSource usual) {
    this.usual = usual;
  }

  void keep(Rule rule) {
    if (rule.definition().isPresent()) {
      Rule open = rule.withGrid(Grid.INFINITE);
      rules.remove(open.toString());
      rules.put(open.toString(), open);
      if (rules.size() > MOST_RULES) {
        rules.remove(rules.keySet().iterator().next());
      }
    }
  }

  List<String> names() {
    return rules.keySet().stream().sorted().toList();
  }

  /** A rule with any grid suffix. */
  Rule parse(String text) {
    String[] parts = text.split(":", 2);
    Rule kept = rules.get(parts[0].strip());
    if (kept == null) {
      return Rule.parse(text, this);
    }
    return parts.length == 1 ? kept : kept.withGrid(Grid.parse(parts[1]));
  }

  @Override
  public Optional<Rule> find(String name) {
    // Golly's copy of a built-in rule lacks the names of its states.
    return Optional.ofNullable(rules.get(name)).or(() -> usual.find(name).filter(Rule::needsFile));
  }

  @Override
  public Rule withColours(Rule rule) {
    return usual.withColours(rule);
  }

  @Override
  public List<String> places() {
    return usual.places();
  }

  /** The rule that a file defines, given the error that came of reading it as a pattern. */
  static Optional<Rule> aloneIn(PatternSource source, InvalidInputException error)
      throws IOException {
    if (!error.diagnostic().code().equals("read.unrecognised")) {
      return Optional.empty();
    }
    StringWriter text = new StringWriter();
    if (source instanceof PatternSource.Upload file) {
      Reader decoded = Reading.decode(new ByteArrayInputStream(file.bytes()));
      char[] chunk = new char[8192];
      for (int length = 0; length >= 0; length = decoded.read(chunk)) {
        text.write(chunk, 0, length);
      }
    } else if (source instanceof PatternSource.Typed typed) {
      text.write(typed.text());
    }
    Matcher opening = OPENING.matcher(text.getBuffer());
    // An empty pattern goes after the rule, so that errors keep their line numbers.
    return opening.find()
        ? Optional.of(
            Reading.of(text + "\nx = 0, y = 0, rule = " + opening.group(1) + "\n!")
                .pattern()
                .rule())
        : Optional.empty();
  }
}
