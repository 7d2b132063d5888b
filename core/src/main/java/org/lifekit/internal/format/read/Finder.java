package org.lifekit.internal.format.read;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;
import org.lifekit.Format;
import org.lifekit.InvalidInputException;
import org.lifekit.internal.format.text.Folding;
import org.lifekit.internal.format.text.Source;
import org.lifekit.internal.support.Problems;

/**
 * Finds where a pattern starts and what format it is in. On the way it collects comments, and
 * passes over what surrounds a pasted pattern: prose, titles, labels, quoting and code fences.
 */
final class Finder {
  /** How much of a line decides what it is. */
  private static final int LINE_HEAD = 1024;

  private static final int MOST_PROSE_LINES = 10_000;
  private static final int LONGEST_PREAMBLE = 1 << 24;

  /** How many lines after a lone row are searched for a pattern that it may be the title of. */
  private static final int TITLE_REACH = 20;

  private final Source source;
  private final Draft draft;
  private final long start;
  private boolean afterPlaintextComment;
  private long firstProseLine;
  private int proseLines;
  private boolean sawText;

  /** The line that starts a Life 1.05 block, where that came before any sign of the format. */
  @Nullable String firstBlock;

  Finder(Draft draft) {
    this.draft = draft;
    source = draft.source;
    start = source.offset();
  }

  boolean sawPlaintextComment() {
    return afterPlaintextComment;
  }

  /** Leaves the source at the pattern's first character, or throws if there is no pattern. */
  Format require() {
    Format format = find();
    if (format == null && afterPlaintextComment && proseLines == 0) {
      return Format.PLAINTEXT;
    }
    if (format == null) {
      throw new InvalidInputException(
          sawText
              ? Problems.at(Math.max(1, firstProseLine), 1, "read.unrecognised")
              : Problems.note("read.empty"));
    }
    if (proseLines > 0) {
      draft.notes.add(Problems.at(firstProseLine, 0, "note.skipped", proseLines));
    }
    return format;
  }

  @Nullable Format find() {
    if (source.lookahead(3).equals("[[0") || source.lookahead(3).equals("[[1")) {
      return Format.MATRIX;
    }
    while (source.peek() != Source.END) {
      if (source.offset() - start > LONGEST_PREAMBLE || proseLines > MOST_PROSE_LINES) {
        throw source.error("read.no-pattern-yet");
      }
      if (source.peek() == '\n') {
        source.next();
        continue;
      }
      Format format = examineLine();
      if (format != null) {
        return format;
      }
    }
    return null;
  }

  /** Returns the format that starts in this line, or takes the line. */
  private @Nullable Format examineLine() {
    String whole = source.peekLine(LINE_HEAD);
    int lead = Lines.openingMarks(whole);
    if (whole.startsWith("\"#", lead) || whole.startsWith("\"!", lead)) {
      lead++;
    }
    String line = whole.substring(lead);
    String lower = line.toLowerCase(Locale.ROOT);
    if (!sawText && (lower.startsWith("<!doctype html") || lower.startsWith("<html"))) {
      throw source.error("read.html");
    }
    if (Lines.isEmptyRow(Lines.withoutClosingMarks(line)) || isFence(whole)) {
      draft.sawEmptyCells |= Lines.hasEmptyCells(whole);
      source.readLine();
      return null;
    }
    sawText = true;
    Format announced = announcedBy(lower);
    if (announced != null) {
      source.readLine();
      return announced;
    }
    if (line.startsWith("!")
        || (line.startsWith("#")
            && !startsHashPicture(line)
            && !startsWithSpreadsheetError(line))) {
      source.skip(lead);
      takeComment(line);
      return null;
    }
    Format format = dataIn(line, lead);
    if (format == null) {
      takeRuleFrom(line);
      firstProseLine = proseLines++ == 0 ? source.line() : firstProseLine;
      source.readLine();
    }
    return format;
  }

  private static boolean startsWithSpreadsheetError(String line) {
    return line.matches("#[A-Z/0]{3,}[!?]?[,;\t].*") && Lines.isTableRow(line);
  }

  /** A rule may stand on a line of its own, or in a header with its parts in another order. */
  private void takeRuleFrom(String prose) {
    Matcher rule =
        java.util.regex.Pattern.compile(
                "(?i)(?:^|,)\\s*rule\\s*[=:]\\s*(\\S*[/\\d]\\S*?)[,;]?(?:\\s|$)")
            .matcher(prose);
    if (rule.find()) {
      draft.setRule(rule.group(1), source.line(), rule.start(1) + 1L);
    }
  }

  private static boolean isFence(String line) {
    return line.strip().matches("(```|~~~)+\\w*");
  }

  private static @Nullable Format announcedBy(String lower) {
    if (lower.matches("#life\\s*1\\.0[56].*")) {
      return lower.contains("1.05") ? Format.LIFE_105 : Format.LIFE_106;
    }
    return lower.startsWith("#mcell")
        ? Format.MCELL
        : lower.startsWith("[m2]") ? Format.MACROCELL : null;
  }

  /** Whether a line such as {@code ###} opens a picture drawn with that sign. */
  private boolean startsHashPicture(String line) {
    if (Lines.isHashRow(line)) {
      List<String> rows = Lines.upcoming(source, TITLE_REACH);
      for (String row : rows) {
        if (!Lines.isHashRow(row)) {
          return false;
        }
        if (row.contains(".")) {
          return true;
        }
      }
    }
    return false;
  }

  private void takeComment(String line) {
    long number = source.line();
    String text = source.readLine();
    if (line.startsWith("!")) {
      afterPlaintextComment = true;
      draft.labelledComment(text.substring(1));
    } else if (line.regionMatches(true, 0, "#CXRLE", 0, 6)) {
      RleHeader.readExtension(Folding.fold(text), number, draft);
    } else if (line.matches("(?i)#[PR]\\s+[-+]?\\d+\\s+[-+]?\\d+\\s*")) {
      firstBlock = line;
    } else if (line.matches("#r\\s.*|#R\\s+\\S*[/\\d]\\S*\\s*|#R\\s+\\w*(?i:life)\\w*\\s*")) {
      draft.setRule(text.substring(2), number, 4);
    } else {
      draft.hashComment(text);
    }
  }

  private @Nullable Format dataIn(String line, int lead) {
    int header = headerIn(line);
    if (header >= 0) {
      source.skip(lead + header);
      return Format.RLE;
    }
    int bracket = line.matches(".*[\\[{(].*") ? Brackets.start(source, lead, line.length()) : -1;
    if (bracket >= 0) {
      source.skip(bracket);
      return Format.MATRIX;
    }
    int label = line.indexOf(':') + 1;
    String bare = Lines.withoutClosingMarks(line.substring(label)).replaceAll("[\"']", "");
    if (Lines.apgcode(bare).matches()
        || (label > 0 && bare.contains("!") && Lines.isRleData(bare))) {
      source.skip(lead + label);
      return bare.contains("_") ? Format.APGCODE : Format.RLE;
    }
    Format rows = rowsIn(line);
    if (rows == null && opensLabelledPicture()) {
      return Format.PLAINTEXT;
    }
    if (rows == null || isTitle(line, rows)) {
      return null;
    }
    // A row's own indentation may be dead cells.
    source.skip(source.lookahead(lead).isBlank() ? 0 : lead);
    return rows == Format.PLAINTEXT && firstBlock != null ? Format.LIFE_105 : rows;
  }

  /** Where an RLE header starts. After other words it must have a rule, or end the line. */
  private static int headerIn(String line) {
    Matcher header = Lines.header(line);
    if (!header.find()) {
      return line.matches("(?i)x\\s*=\\s*-?\\d.*") ? 0 : -1;
    }
    String rest = Lines.withoutClosingMarks(line.substring(header.end()));
    boolean alone = header.group(3) != null || rest.isEmpty() || Lines.isRleData(rest);
    return alone || header.start() == 0 ? header.start() : -1;
  }

  private @Nullable Format rowsIn(String line) {
    if (afterPlaintextComment
        && line.matches("[\\d.O*\\s]*[.O*][\\d.O*\\s]*")
        && !Lines.isTableRow(line)) {
      return Format.PLAINTEXT;
    }
    if (Lines.isRleData(line)) {
      return Format.RLE;
    }
    return Lines.isTableRow(line) ? Format.CSV : Lines.isPictureRow(line) ? Format.PLAINTEXT : null;
  }

  /** A label must not make the first row of a picture pass for prose. */
  private boolean opensLabelledPicture() {
    String[] lines = source.lookahead(LINE_HEAD).split("\\n{1,2}", 3);
    return lines.length > 1 && Lines.isLabelledRow(lines[0], lines[1]);
  }

  /** Whether a row such as {@code 2024} or {@code ***} stands alone above the real pattern. */
  private boolean isTitle(String line, Format rows) {
    if (rows == Format.RLE && (line.contains("!") || line.contains("$"))) {
      // A word such as "Bob!" is also a pattern, but not the one that was meant.
      return line.matches("[boBO ]+!+\\s*")
          && Lines.upcoming(source, TITLE_REACH).stream()
              .anyMatch(
                  later ->
                      Lines.header(later).find()
                          || (later.contains("$") && Lines.isRleData(later)));
    }
    List<String> lines = Lines.upcoming(source, TITLE_REACH);
    if (lines.size() < 2 || rowsIn(lines.get(1)) == rows) {
      return false;
    }
    for (String later : lines.subList(1, lines.size())) {
      String text = later.substring(Lines.openingMarks(later));
      Format other = text.startsWith("#") ? null : rowsIn(text);
      if (headerIn(text) >= 0
          || announcedBy(text.toLowerCase(Locale.ROOT)) != null
          || text.matches(".*[\\[{]\\s*[\\[{]\\s*\\d.*")
          || (other != null
              && other != rows
              && (rows == Format.PLAINTEXT || !line.contains("0") || line.contains("2")))) {
        return true;
      }
    }
    return false;
  }
}
