package org.lifekit.internal.engine.range;

import org.lifekit.internal.rules.RangeRule;
import org.lifekit.internal.support.Bits;

/** One thread's means to work out a tile's coming generation. It changes no present cell. */
final class RangeWorker {
  private final RangeField field;
  private final Counter counter;
  private final int side;
  private final int lastState;
  private final boolean alternates;
  private final long[] live;
  private final long[] verdicts;

  RangeWorker(RangeRule rule, Plan plan, RangeField field) {
    this.field = field;
    counter =
        rule.isTriangular()
            ? new TriangleCounter(rule, plan)
            : SquareCounter.suits(rule.count())
                ? new SquareCounter(rule)
                : new TableCounter(rule, plan);
    side = plan.side;
    lastState = rule.states() - 1;
    alternates = rule.alternates();
    live = new long[side];
    verdicts = new long[side];
  }

  void visit(RangeTile tile, int parity) {
    int rows = tile.endRow - tile.firstRow;
    int width = field.across.stretch(tile.x, side, side);
    int words = Bits.wordsFor(width);
    counter.sumAround(field, tile.x, tile.y + tile.firstRow, words, rows);
    System.arraycopy(tile.cells, 0, tile.next, 0, tile.cells.length);
    tile.calm();
    for (int word = 0; word < words; word++) {
      System.arraycopy(tile.cells, word * side + tile.firstRow, live, 0, rows);
      counter.judge(word, rows, parity, live, verdicts);
      store(tile, word, rows, Bits.low(width - (long) word * Long.SIZE));
    }
  }

  private void store(RangeTile tile, int word, int rows, long onGrid) {
    int first = word * side + tile.firstRow;
    long stirred = 0;
    int top = rows;
    int bottom = 0;
    for (int i = 0; i < rows; i++) {
      long lives = verdicts[i] & onGrid;
      // Where steps alternate, cells that one left alone may change in the next.
      long changed = alternates ? lives : lives ^ live[i];
      if (lastState == 1) {
        tile.next[first + i] = lives;
      } else {
        changed = decay(tile.cells, tile.next, first + i, lives);
      }
      stirred |= changed;
      top = Math.min(top, changed == 0 ? rows : i);
      bottom = changed == 0 ? bottom : i;
    }
    tile.stir(word, stirred, tile.firstRow + top, tile.firstRow + bottom);
  }

  /** Counts the states of a word's failing cells up, and returns the cells that change. */
  private long decay(long[] cells, long[] next, int at, long lives) {
    int step = field.layerWords;
    long occupied = 0;
    long last = -1;
    for (int plane = 0; plane < field.layers - 1; plane++) {
      long bits = cells[at + (plane + 1) * step];
      occupied |= bits;
      last &= ((lastState >> plane) & 1) != 0 ? bits : ~bits;
    }
    next[at] = lives & (cells[at] | ~occupied);
    long changed = (occupied | lives) & ~(cells[at] & lives);
    long carry = changed;
    for (int index = at + step; index < cells.length; index += step) {
      next[index] = (cells[index] ^ carry) & ~last;
      carry &= cells[index];
    }
    return changed;
  }
}
