package org.lifekit.internal.format.read;

import org.lifekit.internal.cells.CellsBuilder;
import org.lifekit.internal.format.text.Source;
import org.lifekit.internal.pattern.Document;

/** Reads plaintext: a character for each cell, and an empty line for a dead row. */
final class PictureReader {
  private static final String LIVE = "Oo*Xx#@\u25A0\u2588\u25CF\u2B1B";
  private static final String DEAD = "._-\u25A1\u25CB\u2B1C";
  private static final int LINE_HEAD = 256;
  private static final int SAMPLE_ROWS = 64;

  private final Draft draft;
  private final Source source;
  private final boolean allowsCounts;
  private final CellsBuilder cells = new CellsBuilder();
  private final boolean separated;
  private final boolean drawnWithHashes;
  private final String dead;

  /** Digits are run counts only in a file with plaintext's own comments. */
  PictureReader(Draft draft, boolean allowsCounts) {
    this.draft = draft;
    this.allowsCounts = allowsCounts;
    source = draft.source;
    StringBuilder sample = new StringBuilder();
    boolean everySecondIsGap = true;
    for (String line : Lines.upcoming(source, SAMPLE_ROWS)) {
      if (!Lines.isPictureRow(line)) {
        break;
      }
      String row = Lines.withoutClosingMarks(line).replace("\"", "");
      sample.append(row);
      for (int i = 1; i < row.length(); i += 2) {
        everySecondIsGap &= Lines.isSeparator(row.charAt(i));
      }
    }
    String marks = sample.toString();
    // Where there is no other sign for a dead cell, O is one beside X.
    boolean noughtsAndCrosses = Lines.count(marks, DEAD) == 0 && Lines.count(marks, "Xx") > 0;
    dead = noughtsAndCrosses ? DEAD + "Oo" : DEAD;
    separated = everySecondIsGap && Lines.count(marks, dead) > 0;
    drawnWithHashes = marks.contains("#");
  }

  Document read() {
    String above = "";
    for (long y = 0; source.peek() != Source.END; y++) {
      String line = source.peekLine(LINE_HEAD).strip();
      if (source.peek() != '\n' && source.peek() != '.') {
        boolean comment = line.startsWith("!") || (line.startsWith("#") && !drawnWithHashes);
        if (comment && !line.regionMatches(true, 0, "!Name", 0, 5)) {
          draft.comment(source.readLine().strip().substring(1));
          y--;
          continue;
        }
        if (y > 0
            && !Lines.isEmptyRow(line)
            && !Lines.isPictureRow(line)
            && !isCounted(line)
            && !Lines.isLabelledRow(line, above)) {
          break;
        }
      }
      readRow(y);
      above = line;
    }
    return draft.finish(cells.build());
  }

  private boolean isCounted(String line) {
    return allowsCounts && Lines.count(line, "0123456789.O*") == line.length();
  }

  private void readRow(long y) {
    long x = 0;
    long count = 0;
    for (int c = source.peek(); c != '\n' && c != Source.END; c = source.peek()) {
      if (c == '`' || c == '[' || c == '<') {
        break;
      }
      if (allowsCounts && c >= (count == 0 ? '1' : '0') && c <= '9' && count < Integer.MAX_VALUE) {
        count = 10 * count + c - '0';
      } else if (c == '.' || dead.indexOf(c) >= 0 || (!separated && Lines.isSeparator(c))) {
        x += Math.max(1, count);
        count = 0;
      } else if (LIVE.indexOf(c) >= 0) {
        cells.addRun(x, y, Math.max(1, count), 1);
        x += Math.max(1, count);
        count = 0;
      } else if (!Lines.isSeparator(c) && c != '"') {
        throw source.unexpected("picture.character");
      }
      if (x > CellsBuilder.REACH) {
        throw source.error("rle.count");
      }
      source.next();
    }
    if (count > 0) {
      throw source.error("picture.count");
    }
    source.readLine();
  }
}
