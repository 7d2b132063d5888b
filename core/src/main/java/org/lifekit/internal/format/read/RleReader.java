package org.lifekit.internal.format.read;

import java.util.Arrays;
import org.lifekit.InvalidInputException;
import org.lifekit.internal.cells.CellsBuilder;
import org.lifekit.internal.format.text.Source;
import org.lifekit.internal.pattern.Document;
import org.lifekit.internal.support.Problems;

/** Reads run-length encoded cells, with or without a header. */
final class RleReader {
  /** The kinds of character that the quick loop handles, one bit each. */
  private static final int DIGIT = 1;

  private static final int CELL = 2;
  private static final int LIVE = 4;
  private static final int SPACE = 8;
  private static final byte[] KINDS = kinds();

  private final Draft draft;
  private final Source source;
  private final CellsBuilder cells = new CellsBuilder();
  private long x;
  private long y;
  private long count;
  private long widest;

  // In a two-state file that was upper-cased B is dead, but beside . or A it is state 2.
  private boolean sawCapitalB;
  private boolean sawStateLetters;

  RleReader(Draft draft) {
    this.draft = draft;
    source = draft.source;
  }

  private static byte[] kinds() {
    byte[] kinds = new byte[256];
    Arrays.fill(kinds, '0', '9' + 1, (byte) DIGIT);
    kinds['b'] = CELL;
    kinds['o'] = CELL | LIVE;
    kinds['\n'] = kinds['\r'] = kinds[' '] = SPACE;
    return kinds;
  }

  Document read() {
    RleHeader header = RleHeader.read(draft);
    if (source.skipBlanks() == '"' || source.peek() == '\'') {
      source.next();
    }
    if (!readCells()) {
      long rows = y + (x > 0 ? 1 : 0);
      if (rows < header.height()) {
        throw source.error("rle.cut-off", rows, header.height());
      }
      if (count > 0 || Math.max(widest, x) < header.width()) {
        throw source.error("rle.cut-off-row");
      }
      draft.notes.add(Problems.note("note.no-end-mark"));
    }
    return draft.finish(header.place(cells.build(), draft));
  }

  /** Tells whether the closing mark was found. */
  private boolean readCells() {
    while (true) {
      readPlainRuns();
      int c = source.peek();
      if (c == Source.END
          || c == '`'
          || ((c == '[' || c == '<') && source.lookahead(2).endsWith("/"))) {
        return false;
      }
      if (c >= '0' && c <= '9') {
        count = 10 * count + c - '0';
        if (count > CellsBuilder.REACH / 10) {
          throw source.error("rle.count");
        }
      } else if (c == '!') {
        source.next();
        return true;
      } else if (c == '$') {
        widest = Math.max(widest, x);
        x = 0;
        y = further(y);
      } else if (c == '#' && source.column() == 1) {
        draft.hashComment(source.readLine());
        continue;
      } else if (c != ' ' && c != '\t' && c != '\n') {
        int state = state(c);
        long start = x;
        x = further(x);
        cells.addRun(start, y, x - start, state);
        continue;
      }
      source.next();
    }
  }

  private long further(long from) {
    long to = from + Math.max(1, count);
    count = 0;
    if (to > CellsBuilder.REACH) {
      throw source.error("rle.count");
    }
    return to;
  }

  /**
   * Reads short runs of b and o, which is nearly all of a large file. Their order is random, so the
   * loop computes with masks where a branch would be mispredicted, and gathers a word of cells.
   */
  private void readPlainRuns() {
    char[] chars = source.buffer();
    int at = source.position();
    int limit = source.limit();
    long pending = count;
    long word = 0;
    long filled = 0;
    for (; at < limit; at++) {
      char c = chars[at];
      long kind = KINDS[c & 0xFF];
      if (kind == 0 || c > 0xFF || pending >= Long.SIZE) {
        break;
      }
      long isCell = (kind << 62) >> 63;
      long run = (pending + ((pending - 1) >>> 63)) & isCell;
      if (filled + run > Long.SIZE) {
        cells.add(x, y, 0, word);
        x += filled;
        word = 0;
        filled = 0;
      }
      word |= (((1L << run) - 1) & ((kind << 61) >> 63)) << filled;
      filled += run;
      pending = (pending + ((9 * pending + c - '0') & -(kind & DIGIT))) & ~isCell;
    }
    cells.add(x, y, 0, word);
    x += filled;
    count = pending;
    // The source takes a last line end itself, since quoting may follow it.
    source.moveTo(at > source.position() && chars[at - 1] < ' ' ? at - 1 : at);
  }

  /** Takes the one or two letters of a state. */
  private int state(int c) {
    boolean twoStates = draft.states() == 2;
    sawCapitalB |= c == 'B';
    sawStateLetters |= c == '.' || c == 'A';
    int state;
    if (c == 'b' || c == '.' || (twoStates && c == 'B' && !sawStateLetters)) {
      state = 0;
    } else if (c == 'o' || (twoStates && c == 'O')) {
      state = 1;
    } else if (c >= 'A' && c <= 'X') {
      state = twoStates && sawCapitalB ? 2 : c - 'A' + 1;
    } else if (c >= 'p' && c <= 'y') {
      return prefixedState(c);
    } else {
      throw source.unexpected("rle.character");
    }
    return take(state);
  }

  private int prefixedState(int prefix) {
    source.next();
    int letter = source.peek();
    if (letter >= 'A' && letter <= 'X') {
      return take(24 * (prefix - 'o') + letter - 'A' + 1);
    }
    if (prefix < 'x') {
      throw new InvalidInputException(
          Problems.at(source.line(), source.column() - 1, "rle.character", (char) prefix));
    }
    // Old files mark live cells with x and y.
    return 1;
  }

  private int take(int state) {
    if (state >= draft.states()) {
      throw source.error("rule.state", state, draft.rule(), draft.states() - 1);
    }
    source.next();
    return state;
  }
}
