package org.lifekit.internal.format.read;

import java.util.List;
import org.lifekit.internal.format.text.Source;
import org.lifekit.internal.support.Problems;

/** Reads a row to a line: CSV with any usual separator, or bare digits. */
final class TableReader {
  private static final int LINE_HEAD = 1024;

  private final Draft draft;
  private final Source source;
  private final RowCollector rows;
  private boolean bareDigits;
  private boolean numberedRows;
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
        String line = source.peekLine(LINE_HEAD);
        if (Lines.isEmptyRow(line)) {
          draft.sawEmptyCells |= Lines.hasEmptyCells(line);
          gap = gap == 0 ? source.line() : gap;
          source.readLine();
          continue;
        }
        if (rows.rows() > 0 && !Lines.isTableRow(line)) {
          break;
        }
      }
      firstGap = firstGap == 0 && rows.rows() > 0 ? gap : firstGap;
      gap = 0;
      readRow();
    }
    if (rows.rows() == 0) {
      throw source.error("matrix.empty-row", 1);
    }
    if (firstGap > 0) {
      draft.notes.add(Problems.at(firstGap, 0, "note.empty-rows"));
    }
    // In a sheet without zeros, empty cells may well have been meant as dead ones.
    if (draft.sawEmptyCells && rows.isAllLive()) {
      draft.notes.add(Problems.note("note.empty-cells", rows.rows(), rows.width()));
    }
  }

  private boolean startsWithValue() {
    return (source.peek() | 1) == '1';
  }

  /** Learns the layout from the first lines, and skips one that numbers or counts the columns. */
  private void readHeading() {
    List<String> lines = Lines.upcoming(source, 2);
    List<String> first = Lines.fields(lines.get(0));
    List<String> second = lines.size() > 1 ? Lines.fields(lines.get(1)) : List.of();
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
      draft.notes.add(Problems.at(source.line(), 0, "note.skipped", 1));
      source.readLine();
      lines = lines.subList(1, 2);
      first = second;
    }
    bareDigits = first.size() == 1 && first.get(0).matches("(?i)(?!true|false)\\w{2,}");
    // Beside semicolons or tabs, a comma is a decimal point.
    String inside = lines.get(0).replaceAll("[,;\\s]+$", "");
    for (char candidate : new char[] {'|', ',', '\t', ';'}) {
      boolean separates =
          inside.indexOf(candidate) >= 0
              && !(candidate == '\t' && inside.contains(",\t"))
              && !(candidate == '\t' && inside.startsWith("\t") && separator == ',');
      separator = separates ? candidate : separator;
    }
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
      throw source.error("matrix.missing", 1, 1);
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
        if (Lines.isSeparator(source.peek())) {
          break;
        }
      }
    }
    // Separators since the last value. A spreadsheet's margin puts some before and after a row.
    int separators = 0;
    for (int c = source.peek(); c != '\n' && c != Source.END; c = source.peek()) {
      if (c == ','
          && separators == 0
          && (separator == ';' || separator == '\t')
          && rows.columns() > 0) {
        skipDecimals();
      } else if (Lines.isSeparator(c) || c == '"' || c == '\'') {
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
    source.readLine();
  }
}
