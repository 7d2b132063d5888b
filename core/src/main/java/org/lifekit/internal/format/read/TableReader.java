package org.lifekit.internal.format.read;

import java.util.List;
import org.lifekit.internal.format.notation.Line;
import org.lifekit.internal.format.notation.Signs;
import org.lifekit.internal.format.notation.TableNotation;
import org.lifekit.internal.format.text.Source;
import org.lifekit.internal.support.Problems;

/** Reads a row to a line: CSV with any usual separator, or bare digits. */
final class TableReader {
  private final Draft draft;
  private final Source source;
  private final RowCollector rows;
  private boolean bareDigits;
  private boolean numberedRows;
  private boolean semicolonEndsRow;
  private char separator = ' ';
  private int margin;

  TableReader(Draft draft, RowCollector rows) {
    this.draft = draft;
    this.rows = rows;
    source = draft.source;
  }

  void read() {
    readHeading();
    long firstGap = 0;
    long gap = 0;
    while (source.peek() != Source.END) {
      if (source.peek() == '\n') {
        gap = gap == 0 ? source.line() : gap;
        source.next();
        continue;
      }
      if (!startsWithValue()) {
        String line = source.peekLine(Line.HEAD);
        if (Signs.isEmptyRow(line)) {
          draft.sawEmptyCells |= Signs.hasEmptyCells(line);
          gap = gap == 0 ? source.line() : gap;
          source.readLine();
          continue;
        }
        if (rows.rows() > 0 && !TableNotation.isRow(line) && !(gap == 0 && isRowWithSlips(line))) {
          break;
        }
      }
      firstGap = firstGap == 0 && rows.rows() > 0 ? gap : firstGap;
      gap = 0;
      readRow();
    }
    if (rows.rows() == 0) {
      throw source.error("matrix.empty-row", 0);
    }
    if (firstGap > 0) {
      draft.notes.add(Problems.at(firstGap, 0, "note.empty-rows"));
    }
    // In a sheet without zeros, empty cells may well have been meant as dead ones.
    if (draft.sawEmptyCells && rows.isAllLive()) {
      draft.notes.add(Problems.note("note.empty-cells", rows.rows(), rows.width()));
    }
  }

  /** Whether a line that is mostly not cells has some, and is laid out like the rows above. */
  private boolean isRowWithSlips(String line) {
    List<String> fields = Signs.fields(line);
    return bareDigits
        ? fields.size() == 1
            && fields.get(0).length() == rows.width()
            && Signs.count(line, "01") > 0
        : separator != ' ' && fields.size() == rows.width() && TableNotation.cellsAmong(fields) > 0;
  }

  private boolean startsWithValue() {
    return (source.peek() | 1) == '1';
  }

  /** Learns the layout from the first lines, and skips one that numbers or counts the columns. */
  private void readHeading() {
    List<String> lines = Line.upcoming(source, 2);
    List<String> first = Signs.fields(lines.get(0));
    List<String> second = lines.size() > 1 ? Signs.fields(lines.get(1)) : List.of();
    boolean numbers = first.size() > 2 && (countsFrom(0, first) || countsFrom(1, first));
    numberedRows =
        second.size() == first.size() + 1 && first.size() > 1 && (numbers || countsFrom(0, first));
    boolean sizes =
        first.size() == 2
            && String.join(" ", first).matches("[1-9]\\d{0,8} [1-9]\\d{0,8}")
            && !first.equals(List.of("1", "1"))
            && first.contains("" + (second.size() == 1 ? second.get(0).length() : second.size()));
    boolean year = first.size() == 1 && second.size() > 1 && first.get(0).matches("\\d*[2-9]\\d*");
    if (!second.isEmpty() && (numbers || numberedRows || sizes || year)) {
      draft.notes.add(Problems.at(source.line(), 0, "note.heading", lines.get(0).strip()));
      source.readLine();
      lines = lines.subList(1, 2);
      first = second;
    }
    String inside = withoutLastSeparators(lines.get(0));
    semicolonEndsRow =
        inside.indexOf(';') > 0 && isWholeRow(inside.substring(0, inside.indexOf(';')));
    if (semicolonEndsRow) {
      inside = inside.substring(0, inside.indexOf(';'));
      first = Signs.fields(inside);
    }
    bareDigits = first.size() == 1 && first.get(0).matches("(?i)(?!true|false)\\w{2,}");
    // Beside semicolons or tabs, a comma is a decimal point.
    for (char candidate : new char[] {'|', ',', '\t', ';'}) {
      boolean separates =
          inside.indexOf(candidate) >= 0
              && !(candidate == '\t' && inside.contains(",\t"))
              && !(candidate == '\t' && inside.startsWith("\t") && separator == ',');
      separator = separates ? candidate : separator;
    }
  }

  private static String withoutLastSeparators(String line) {
    int end = line.length();
    while (end > 0 && ",; \t".indexOf(line.charAt(end - 1)) >= 0) {
      end--;
    }
    return line.substring(0, end);
  }

  /** Whether the text before a semicolon is several cells, as in MATLAB, and not one value. */
  private static boolean isWholeRow(String text) {
    String value = text.replace("\"", "").strip();
    return !value.matches("\\d,(0+|\\d*[2-9]\\d*)")
        && (Signs.fields(value).size() > 1 || value.matches("[01]{2,}"));
  }

  private static boolean countsFrom(int start, List<String> fields) {
    // The last field of a long line may be cut short.
    for (int i = 0; i < Math.min(fields.size(), 1000); i++) {
      if (!fields.get(i).equals(Integer.toString(start + i))) {
        return false;
      }
    }
    return true;
  }

  /** Empty cells before the first value are a margin only if every row has as many. */
  private boolean keepsMargin(int separators) {
    margin = rows.rows() == 0 ? separators : margin;
    if (separators < margin) {
      throw source.error("matrix.missing", 0, 0);
    }
    return separators == margin;
  }

  private void skipDecimals() {
    if (!source.lookahead(2).equals(",0")) {
      throw source.unexpected("matrix.character");
    }
    do {
      source.next();
    } while (source.peek() == '0');
  }

  private void readRow() {
    if (numberedRows) {
      while (source.skipBlanks() == '"' || Character.isDigit(source.peek())) {
        source.next();
        if (Signs.isSeparator(source.peek())) {
          break;
        }
      }
    }
    // Separators since the last value. A spreadsheet's margin puts some before and after a row.
    int separators = 0;
    for (int c = source.peek(); c != '\n' && c != Source.END; c = source.peek()) {
      if (c == ';' && semicolonEndsRow) {
        source.next();
        if (rows.columns() > 0 && source.skipBlanks() != '\n' && source.peek() != Source.END) {
          rows.endRow();
        }
        separators = 0;
      } else if (c == ','
          && separators == 0
          && (separator == ';' || separator == '\t')
          && rows.columns() > 0) {
        skipDecimals();
      } else if (Signs.isSeparator(c) || c == '"' || c == '\'') {
        separators += c == separator && c != ' ' ? 1 : 0;
        // A single column shows its separator only in the empty cells beside it.
        draft.sawEmptyCells |= separator == ' ' && (c == ',' || c == ';' || c == '\t');
        source.next();
      } else if (c == '`'
          || c == '['
          || c == '<'
          || (c == '#' && !source.lookahead(3).matches("#[A-Z][A-Z/]"))) {
        break;
      } else if (rows.columns() > 0 ? separators > 1 : !keepsMargin(separators)) {
        throw rows.missingValue();
      } else if (bareDigits) {
        rows.readDigit();
      } else if (rows.readPlainValues(separator)) {
        separators = separator == ' ' ? 0 : 1;
      } else if (RowCollector.isValuePart(c)) {
        rows.readValue();
        separators = 0;
      } else {
        throw source.unexpected("matrix.character");
      }
    }
    draft.sawEmptyCells |= margin > 0 || separators > 0;
    rows.endRow();
    draft.unread.passRestOfLine();
  }
}
