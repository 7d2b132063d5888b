package org.lifekit.internal.format.read;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lifekit.internal.format.text.Source;

/**
 * Says what one line looks like. A row of data is known by most of its characters, not all, so that
 * a row with a slip in it reaches its reader and is reported there, instead of passing for a title.
 */
final class Lines {
  private static final String PICTURE = ".Oo*X#@_\u25A0\u25A1\u2588\u25CF\u25CB\u2B1B\u2B1C";
  private static final String SEPARATORS = ",;\t |";

  /** Compiled on first use, which a bare matrix never comes to. */
  private static final class Shapes {
    static final Pattern HEADER =
        Pattern.compile(
            "(?i)(?<![a-z])x\\s*=\\s*(-?\\d+)\\s*[,;]?\\s*y\\s*=\\s*(-?\\d+)\\s*[,;]?\\s*(rule\\s*[=:]\\s*)?");
    static final Pattern APGCODE = Pattern.compile("(?i)x[spq]\\d+_([0-9a-z]+)");
    static final Pattern VALUE = Pattern.compile("(?i)[-+]?\\d[\\d.]*(e[-+]?\\d+)?|true|false");
    static final Pattern OPENING_MARKS =
        Pattern.compile(
            "(?i)(?:\\s|`|\\[(?:code|quote)[^\\]]{0,80}\\]|<(?:pre|code)[^>]{0,80}>)*+");
  }

  private Lines() {}

  static Matcher header(String line) {
    return Shapes.HEADER.matcher(line);
  }

  static Matcher apgcode(String line) {
    return Shapes.APGCODE.matcher(line);
  }

  /** The length of the spaces and the forum, HTML or Markdown marks that open a line. */
  static int openingMarks(String line) {
    Matcher marks = Shapes.OPENING_MARKS.matcher(line);
    return marks.lookingAt() ? marks.end() : 0;
  }

  /** The line without the marks that close a quotation. */
  static String withoutClosingMarks(String line) {
    int end = line.length();
    for (String mark : List.of("[/", "</", "<br", "`")) {
      int at = line.indexOf(mark);
      end = at < 0 ? end : Math.min(end, at);
    }
    return line.substring(0, end).strip();
  }

  static boolean isSeparator(int c) {
    return SEPARATORS.indexOf(c) >= 0;
  }

  /** Whether a line is blank, or an empty row of a spreadsheet or a Markdown table's rule. */
  static boolean isEmptyRow(String line) {
    String filler = SEPARATORS + (line.indexOf('|') >= 0 ? "\"-:" : "\"");
    return count(line, filler) == line.length();
  }

  /** Whether a row without values comes from a spreadsheet, rather than being a blank line. */
  static boolean hasEmptyCells(String emptyRow) {
    return count(emptyRow, ",;\t") > 0;
  }

  static List<String> fields(String line) {
    List<String> fields = new ArrayList<>();
    for (String field : withoutClosingMarks(line).replaceAll("[\"']", "").split("[,;\t |]+", -1)) {
      if (!field.isEmpty()) {
        fields.add(field);
      }
    }
    return fields;
  }

  static boolean isTableRow(String line) {
    List<String> fields = fields(line);
    int values = 0;
    for (String field : fields) {
      boolean digits = 2 * count(field, "01") > field.length();
      values += digits || Shapes.VALUE.matcher(field).matches() ? 1 : 0;
    }
    // Half is enough among commas, but not among spaces, where "Board 1" is a title.
    return 2 * values > fields.size() - (values > 0 && count(line.strip(), " ") == 0 ? 1 : 0);
  }

  static boolean isPictureRow(String line) {
    String row = withoutClosingMarks(line);
    int marks = count(row, PICTURE);
    int length = row.length() - count(row, SEPARATORS + "\"");
    return marks > 0
        && (3 * marks >= 2 * length
            || (row.length() == 2 && count(row, ".O*") > 0 && !row.matches("\\d\\.|OK")));
  }

  /** Whether words stand on one side of a row that is drawn like its neighbour, and as wide. */
  static boolean isLabelledRow(String line, String neighbour) {
    String row = neighbour.strip();
    String[] words = line.strip().split("\\s+", -1);
    return words.length > 1
        && row.length() > 1
        && isLike(words[0], row) != isLike(words[words.length - 1], row);
  }

  private static boolean isLike(String word, String row) {
    String signs = row + (count(row, PICTURE) > count(row, ".") ? "." : ".O*");
    return word.length() == row.length()
        && count(row, PICTURE) == row.length()
        && count(word, signs) == word.length()
        && count(word, ".") < word.length();
  }

  /** Whether a line is a picture row that only its neighbours tell from a comment. */
  static boolean isHashRow(String line) {
    return count(line, "#. ") == line.length();
  }

  static boolean isRleData(String line) {
    int end = line.indexOf('!');
    String data = end < 0 ? withoutClosingMarks(line) : line.substring(0, end);
    int visible = data.length() - count(data, " \t\"'");
    int letters = count(data, "boBO");
    int counts = count(data, "0123456789");
    int rows = count(data, "$");
    boolean marked = end >= 0 || rows > 0;
    if (letters > 0 && letters + counts + rows == visible) {
      return marked || counts > 0 || count(data, "b") > 0;
    }
    int states = count(data, ".ABCDEFGHIJKLMNOPQRSTUVWX");
    boolean spaced = data.strip().indexOf(' ') >= 0;
    return (rows > 0 && letters > 0 && 4 * (letters + counts + rows) >= 3 * visible)
        || (!spaced
            && states > 0
            && (rows > 0 || (end >= 0 && counts > 0))
            && 4 * (states + counts + rows) >= 3 * visible);
  }

  static int count(String text, String characters) {
    int count = 0;
    for (int i = 0; i < text.length(); i++) {
      count += characters.indexOf(text.charAt(i)) >= 0 ? 1 : 0;
    }
    return count;
  }

  /** The coming lines that are not empty rows, without quoting. The last may be cut short. */
  static List<String> upcoming(Source source, int most) {
    List<String> lines = new ArrayList<>();
    String text = source.lookahead(Source.LOOKAHEAD);
    for (int start = 0, end; start < text.length() && lines.size() < most; start = end + 1) {
      end = text.indexOf('\n', start);
      end = end < 0 ? text.length() : end;
      while (start < end && text.charAt(start) == '>') {
        start += text.startsWith("> ", start) ? 2 : 1;
      }
      String line = text.substring(start, end);
      if (!isEmptyRow(line)) {
        lines.add(line);
      }
    }
    return lines;
  }
}
