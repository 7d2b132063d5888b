package org.lifekit.internal.format.read;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lifekit.Diagnostic;
import org.lifekit.InvalidInputException;
import org.lifekit.LimitExceededException;
import org.lifekit.internal.cells.Cells;
import org.lifekit.internal.format.notation.LifeNotation;
import org.lifekit.internal.format.notation.Line;
import org.lifekit.internal.format.notation.McellNotation;
import org.lifekit.internal.format.notation.Signs;
import org.lifekit.internal.format.rulefile.Definition;
import org.lifekit.internal.format.rulefile.RuleStore;
import org.lifekit.internal.format.text.Folding;
import org.lifekit.internal.format.text.TextWindow;
import org.lifekit.internal.pattern.Credits;
import org.lifekit.internal.pattern.Document;
import org.lifekit.internal.rules.BlockRule;
import org.lifekit.internal.rules.RuleNames;
import org.lifekit.internal.rules.RuleParser;
import org.lifekit.internal.rules.Topology;
import org.lifekit.internal.rules.Transition;
import org.lifekit.internal.rules.TreeRule;
import org.lifekit.internal.support.Problems;

/** What has been learnt about a pattern while reading it. */
final class Draft {
  private static final int MOST_COMMENT_CHARS = 1 << 24;

  /** What a comment costs beyond its text, in characters. */
  private static final int COMMENT_OVERHEAD = 32;

  /** Parsing a number takes time in the square of its length. */
  private static final int MOST_DIGITS = 10_000;

  final TextWindow source;

  /** Whether a spreadsheet's empty cells stood around the pattern. */
  boolean sawEmptyCells;

  final List<Diagnostic> notes = new ArrayList<>();
  final UnreadText unread;
  final List<String> comments = new ArrayList<>();
  Topology topology = Topology.INFINITE;
  BigInteger generation = BigInteger.ZERO;
  String name = "";
  String author = "";

  /** Where the first cell is, if the text says. */
  BigInteger @Nullable [] position;

  private final @Nullable Transition replacement;
  private long commentChars;
  private Transition rule;

  /** The text's own rule, if it names one that is known. */
  private @Nullable Transition own;

  private int states;

  /** Made once the text names or defines a rule that may come from a rule file. */
  private @Nullable NamedRule named;

  /** The first cell in a state that the rule lacks, unless the text goes on to define the name. */
  private @Nullable InvalidInputException excess;

  /** With a replacement, the text's own rule need not be one that Lifekit runs. */
  Draft(TextWindow source, @Nullable Transition replacement) {
    this.source = source;
    this.replacement = replacement;
    unread = new UnreadText(source, notes);
    rule = replacement != null ? replacement : BlockRule.LIFE;
    states = rule.states();
  }

  /** The number of states that the cells may be written in. */
  int states() {
    return states;
  }

  Transition rule() {
    return rule;
  }

  /** Whether a definition further on may still change what the rule is. */
  boolean isRuleOpen() {
    return named != null && named.hasName();
  }

  /** Whether a definition after the pattern may be that of its own rule, and not just a comment. */
  boolean expectsDefinition() {
    return isRuleOpen() || (replacement != null && own == null) || replacement instanceof TreeRule;
  }

  /** Takes a state beyond {@link #states()}, or throws if no rule file can account for it. */
  void admit(int state) {
    InvalidInputException error = source.error("rule.state", state, rule, states - 1);
    if (!isRuleOpen() || state >= Transition.MOST_STATES) {
      throw error;
    }
    excess = error;
    states = Transition.MOST_STATES;
  }

  NamedRule named() {
    if (named == null) {
      named = new NamedRule(source);
    }
    return named;
  }

  /** Takes the definition of a rule, if one starts in this line. */
  boolean takeDefinition(Line line) {
    return line.whole().contains("@RULE")
        && source.skipBlanks() != TextWindow.END
        && named().takeDefinition();
  }

  /** Takes a rule with its grid suffix, if it has one. An error points at the given place. */
  void setRule(String text, long line, long column) {
    String folded = Folding.fold(text).strip();
    int colon = folded.indexOf(':');
    try {
      setTransition(colon < 0 ? folded : folded.substring(0, colon).strip(), line, column);
      topology = colon < 0 ? topology : Topology.parse(folded.substring(colon + 1));
      rule.requireGrid(topology);
    } catch (InvalidInputException e) {
      throw new InvalidInputException(placed(e.diagnostic(), line, column));
    } catch (LimitExceededException e) {
      throw new LimitExceededException(placed(e.diagnostic(), line, column));
    }
  }

  static Diagnostic placed(Diagnostic cause, long line, long column) {
    return new Diagnostic(cause.code(), cause.arguments(), line, column);
  }

  private void setTransition(String text, long line, long column) {
    // A name has no slash, so most patterns load nothing to do with rule files.
    boolean isName = replacement == null && text.indexOf('/') < 0 && !text.isEmpty();
    if (isName || named != null) {
      named().setName(isName ? text : "", line, column);
    }
    try {
      own = RuleParser.parse(text);
      rule = replacement != null ? replacement : own;
      states = Math.max(own.states(), rule.states());
    } catch (InvalidInputException e) {
      if (replacement == null && !isName) {
        throw e;
      }
      states = Transition.MOST_STATES;
    }
  }

  /** Whether a text is meant as a rule, though it may be a wrong one. */
  static boolean isRule(String text) {
    String rule = Folding.fold(text).strip();
    return RuleNames.has(rule)
        || rule.matches("(?i)\\S*[/\\d]\\S*|\\w*life\\w*|[\\dbs]+\\s*/[\\dbsc/\\s]*");
  }

  boolean hasRoomFor(String comment) {
    return commentChars + comment.length() + COMMENT_OVERHEAD <= MOST_COMMENT_CHARS;
  }

  void comment(String text) {
    if (!hasRoomFor(text)) {
      throw new LimitExceededException(source.at("limit.comments", MOST_COMMENT_CHARS));
    }
    commentChars += text.length() + COMMENT_OVERHEAD;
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

  /** Takes a line that starts with {@code #} and is no instruction of the format being read. */
  void hashLine(String text, long line) {
    if ((text + " ").startsWith(Definition.QUOTE) && named().takeQuotedLine(text, line)) {
      return;
    }
    String folded = Folding.fold(text).strip();
    char kind = folded.length() > 1 ? Character.toUpperCase(folded.charAt(1)) : ' ';
    boolean oneLetter = folded.length() < 3 || !Character.isLetter(folded.charAt(2));
    if (kind == 'R' && takeRule(folded, line)) {
      return;
    }
    if (kind != 'C' && (LifeNotation.placesCells(folded) || McellNotation.showsRuns(folded))) {
      unread.name(text, line);
    }
    if (kind == 'N' && oneLetter && name.isEmpty()) {
      name = text.substring(2);
    } else if (kind == 'O' && oneLetter && author.isEmpty()) {
      author = text.substring(2);
    } else {
      comment(withoutCommentMark(text));
    }
  }

  /** Takes {@code #r 23/3}, {@code #R23/3} or {@code #Rule: Maze}, but no word that starts so. */
  private boolean takeRule(String folded, long line) {
    Matcher mark = Pattern.compile("(?i)#r(ule\\b\\s*[=:]?)?\\s*").matcher(folded);
    if (!mark.lookingAt()) {
      return false;
    }
    String text = folded.substring(mark.end());
    boolean apart = mark.end() > 2;
    boolean rule =
        folded.startsWith("#r ")
            || (isRule(text)
                && (apart || text.contains("/") || Signs.count(text, "0123456789") == 0));
    if (rule) {
      setRule(text, line, mark.end() + 1L);
    }
    return rule;
  }

  static String withoutCommentMark(String hashLine) {
    boolean marked =
        hashLine.length() > 1
            && "CcDd".indexOf(hashLine.charAt(1)) >= 0
            && (hashLine.length() == 2 || !Character.isLetter(hashLine.charAt(2)));
    return hashLine.substring(marked ? 2 : 1);
  }

  static BigInteger number(String digits, long line) {
    String plain = digits.strip().replace(",", "");
    if (plain.length() > MOST_DIGITS || !plain.matches("[-+]?[0-9]+")) {
      throw new InvalidInputException(Problems.at(line, 1, "read.number", digits.strip()));
    }
    return new BigInteger(plain);
  }

  /** Settles what the rule's name means, once the whole text has been seen. */
  void findRule(RuleStore zip, RuleStore store) {
    if (named != null) {
      resolve(named, zip, store);
    }
    rule = store.dress(zip.dress(rule));
  }

  private void resolve(NamedRule named, RuleStore zip, RuleStore store) {
    named.closeQuotation();
    if (isRuleOpen()) {
      rule = named.resolve(zip, store);
      if (excess != null && rule.equals(own)) {
        throw excess;
      }
    }
    if (named.definesOtherThan(rule)) {
      unread.leaveOut();
    }
  }

  Document finish(Cells cells) {
    Cells kept = replacement == null || own == null ? cells : Document.recast(cells, own, rule);
    Document.noteOnRecast(cells, kept, rule).ifPresent(notes::add);
    Credits credits = new Credits(name, author, comments);
    if (replacement != null && own != null && !own.equals(rule)) {
      credits = credits.datedTo(generation, own + topology.suffix());
    }
    return new Document(Document.requireStates(kept, rule), rule, topology, generation, credits);
  }
}
