package org.lifekit.internal.format.read;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lifekit.Diagnostic;
import org.lifekit.InvalidInputException;
import org.lifekit.LimitExceededException;
import org.lifekit.internal.cells.Cells;
import org.lifekit.internal.format.text.Folding;
import org.lifekit.internal.format.text.Source;
import org.lifekit.internal.pattern.Credits;
import org.lifekit.internal.pattern.Document;
import org.lifekit.internal.rules.RuleParser;
import org.lifekit.internal.rules.Topology;
import org.lifekit.internal.rules.Transition;
import org.lifekit.internal.support.Problems;

/** What has been learnt about a pattern while reading it. */
final class Draft {
  private static final int MOST_COMMENT_CHARS = 1 << 24;

  /** What a comment costs beyond its text, in characters. */
  private static final int COMMENT_OVERHEAD = 32;

  /** Parsing a number takes time in the square of its length. */
  private static final int MOST_DIGITS = 10_000;

  final Source source;

  /** Whether a spreadsheet's empty cells stood around the pattern. */
  boolean sawEmptyCells;

  final List<Diagnostic> notes = new ArrayList<>();
  Topology topology = Topology.INFINITE;
  BigInteger generation = BigInteger.ZERO;
  String name = "";
  String author = "";

  /** Where the first cell is, if the text says. */
  BigInteger @Nullable [] position;

  private final @Nullable Transition replacement;
  private final List<String> comments = new ArrayList<>();
  private long commentChars;
  private Transition rule;
  private boolean oddStatesLive;
  private int states;

  /** With a replacement, the text's own rule need not be one that Lifekit runs. */
  Draft(Source source, @Nullable Transition replacement) {
    this.source = source;
    this.replacement = replacement;
    rule = replacement != null ? replacement : Transition.LIFE;
    states = rule.states();
  }

  /** The number of states that the cells may be written in. */
  int states() {
    return states;
  }

  Transition rule() {
    return rule;
  }

  /** Takes a rule with its grid suffix, if it has one. An error points at the given place. */
  void setRule(String text, long line, long column) {
    String folded = Folding.fold(text).strip();
    int colon = folded.indexOf(':');
    try {
      setTransition(colon < 0 ? folded : folded.substring(0, colon));
      topology = colon < 0 ? topology : Topology.parse(folded.substring(colon + 1));
    } catch (InvalidInputException e) {
      Diagnostic cause = e.diagnostic();
      throw new InvalidInputException(
          new Diagnostic(cause.code(), cause.arguments(), line, column));
    }
  }

  private void setTransition(String text) {
    oddStatesLive = RuleParser.hasLiveOddStates(text);
    try {
      Transition own = RuleParser.parse(text);
      rule = replacement != null ? replacement : own;
      states = Math.max(own.states(), rule.states());
    } catch (InvalidInputException e) {
      if (replacement == null) {
        throw e;
      }
      states = 256;
    }
  }

  void comment(String text) {
    commentChars += text.length() + COMMENT_OVERHEAD;
    if (commentChars > MOST_COMMENT_CHARS) {
      throw new LimitExceededException(source.at("limit.comments", MOST_COMMENT_CHARS));
    }
    comments.add(text.startsWith(" ") ? text.substring(1) : text);
  }

  /** Takes a comment of a format that marks the name and the author with words. */
  void labelledComment(String text) {
    String line = text.stripLeading();
    if (name.isEmpty() && line.regionMatches(true, 0, "Name:", 0, 5)) {
      name = line.substring(5);
    } else if (author.isEmpty() && line.regionMatches(true, 0, "Author:", 0, 7)) {
      author = line.substring(7);
    } else {
      comment(text);
    }
  }

  /** Takes a line that starts with {@code #} and is not an instruction of its format. */
  void hashComment(String line) {
    char kind = line.length() > 1 ? Character.toUpperCase(line.charAt(1)) : ' ';
    String text = line.substring(Math.min(2, line.length()));
    boolean oneLetter = text.isEmpty() || !Character.isLetter(text.charAt(0));
    if (kind == 'N' && oneLetter && name.isEmpty()) {
      name = text;
    } else if (kind == 'O' && oneLetter && author.isEmpty()) {
      author = text;
    } else {
      comment((kind == 'C' || kind == 'D') && oneLetter ? text : line.substring(1));
    }
  }

  static BigInteger number(String digits, long line) {
    String plain = digits.strip().replace(",", "");
    if (plain.length() > MOST_DIGITS || !plain.matches("[-+]?[0-9]+")) {
      throw new InvalidInputException(Problems.at(line, 1, "read.number", digits.strip()));
    }
    return new BigInteger(plain);
  }

  Document finish(Cells cells) {
    Cells kept = replacement == null ? cells : Document.recast(cells, oddStatesLive, rule);
    return new Document(
        Document.requireStates(kept, rule),
        rule,
        topology,
        generation,
        new Credits(name, author, comments));
  }
}
