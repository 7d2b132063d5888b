package org.lifekit.internal.format.notation;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What all formats share in a line of text: separators, and the markup of forums and pages. */
public final class Signs {
  static final String SEPARATORS = ",;\t |";

  /** Compiled on first use, which a bare matrix never comes to. */
  private static final class Markup {
    static final Pattern OPENING =
        Pattern.compile(
            "(?i)(?:\\s|`|\\[(?:code|quote)[^\\]]{0,80}\\]|<(?:pre|code)[^>]{0,80}>)*+");
    static final Pattern FENCE = Pattern.compile("(?:```|~~~)++\\w*");
  }

  private Signs() {}

  /** The length of the spaces and the forum, HTML or Markdown marks that open a line. */
  static int openingMarks(String line) {
    Matcher marks = Markup.OPENING.matcher(line);
    return marks.lookingAt() ? marks.end() : 0;
  }

  static boolean isFence(String line) {
    return Markup.FENCE.matcher(line.strip()).matches();
  }

  /** The line up to the marks that close a quotation. */
  public static String withoutClosingMarks(String line) {
    int end = line.length();
    for (String mark : List.of("[/", "</", "<br", "`")) {
      int at = line.indexOf(mark);
      end = at < 0 ? end : Math.min(end, at);
    }
    return line.substring(0, end).strip();
  }

  public static boolean isSeparator(int c) {
    return SEPARATORS.indexOf(c) >= 0;
  }

  /** Whether a line is blank, or an empty row of a spreadsheet or a Markdown table's rule. */
  public static boolean isEmptyRow(String line) {
    return consistsOf(line, SEPARATORS + (line.indexOf('|') >= 0 ? "\"-:" : "\""));
  }

  /** Whether a row without values comes from a spreadsheet, rather than being a blank line. */
  public static boolean hasEmptyCells(String emptyRow) {
    return count(emptyRow, ",;\t") > 0;
  }

  /** What stands between the separators, without quotes. */
  public static List<String> fields(String line) {
    List<String> fields = new ArrayList<>();
    String text = withoutClosingMarks(line).replace("\"", "").replace("'", "");
    for (int start = 0, at = 0; at <= text.length(); at++) {
      if (at == text.length() || isSeparator(text.charAt(at))) {
        if (at > start) {
          fields.add(text.substring(start, at));
        }
        start = at + 1;
      }
    }
    return fields;
  }

  public static boolean consistsOf(String text, String characters) {
    return count(text, characters) == text.length();
  }

  public static int count(String text, String characters) {
    int count = 0;
    for (int i = 0; i < text.length(); i++) {
      count += characters.indexOf(text.charAt(i)) >= 0 ? 1 : 0;
    }
    return count;
  }
}
