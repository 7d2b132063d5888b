package org.lifekit.internal.engine.hashlife;

import static org.lifekit.internal.engine.hashlife.Flows.DIRECTIONS;
import static org.lifekit.internal.engine.hashlife.Flows.DX;
import static org.lifekit.internal.engine.hashlife.Flows.DY;

import java.util.Arrays;
import org.lifekit.internal.support.Bits;

/** Compares a square of 64×64 cells with itself four generations later, to see what travels. */
final class Travellers {
  static final int PERIOD = 4;

  /** The cells that four generations determine are those this far from the sides. */
  private static final int FIRST = PERIOD;

  private static final int END = 64 - PERIOD;
  private static final long DETERMINED = Bits.low(END) & ~Bits.low(FIRST);

  /** A cell counts as a traveller if all within so many cells of it travel too. */
  private static final int SURROUNDINGS = 3;

  /** What {@link #countTravellers} counts for a whole square. */
  static final int WHOLE = 256;

  /** The rows of the square now and four generations later. */
  final long[] before = new long[64];

  final long[] after = new long[64];

  /** The cells that are live in any of the first four generations, where that is determined. */
  final long[] envelope = new long[64];

  /** A row as a move in the direction would make it. Bits that wrap round are not determined. */
  private long moved(int direction, int y) {
    return Long.rotateLeft(before[y - DY[direction]], DX[direction]);
  }

  /** The cells of a row that a move in the direction does not account for. */
  private long mismatch(int direction, int y) {
    return (after[y] ^ moved(direction, y)) & DETERMINED;
  }

  /** Writes the square's flow as the words of a leaf. */
  void writeFlow(long[] leaf, int to) {
    Arrays.fill(leaf, to, to + LeafTable.PLANE_WORDS, 0);
    for (int direction = 0; direction < DIRECTIONS; direction++) {
      leaf[to + direction] = travels(direction) ? lanes(direction) : -1;
    }
  }

  private boolean travels(int direction) {
    long any = 0;
    for (int y = FIRST; y < END && any == 0; y++) {
      any = mismatch(direction, y);
    }
    return any == 0;
  }

  private long lanes(int direction) {
    long lanes = 0;
    for (int y = 0; y < 64; y++) {
      for (long rest = envelope[y]; rest != 0; rest &= rest - 1) {
        int line = Flows.lineOf(direction, Long.numberOfTrailingZeros(rest), y);
        lanes |= Flows.lanesNear(direction, line);
      }
    }
    return lanes;
  }

  /**
   * Marks the places that the cells of the second layer will have after so many periods, if they
   * meet nothing. It looks only at each cell's surroundings, so neighbouring squares agree.
   */
  void predictSecondLayer(int periods, long[] rows) {
    Arrays.fill(rows, 0);
    for (int y = 8; y < 56; y++) {
      for (int direction = 0; after[y] != 0 && Flows.belongsInSecondLayer(direction); direction++) {
        long cells = travelling(direction, y);
        rows[y + DY[direction] * (periods - 1)] |=
            Long.rotateLeft(cells, DX[direction] * (periods - 1));
      }
    }
  }

  /** Adds to each direction's count the share of the square's cells that travel that way. */
  void countTravellers(int[] counts) {
    int[] cells = new int[DIRECTIONS];
    int all = 0;
    for (int y = FIRST + SURROUNDINGS; y < END - SURROUNDINGS; y++) {
      all += Long.bitCount(after[y] & DETERMINED);
      for (int direction = 0; after[y] != 0 && direction < DIRECTIONS; direction++) {
        cells[direction] += Long.bitCount(travelling(direction, y));
      }
    }
    for (int direction = 0; all > 0 && direction < DIRECTIONS; direction++) {
      counts[direction] += WHOLE * cells[direction] / all;
    }
  }

  /** The later cells of a row around which a move in the direction accounts for everything. */
  private long travelling(int direction, int y) {
    long cells = after[y] & moved(direction, y) & DETERMINED;
    if (cells == 0) {
      return 0;
    }
    long near = 0;
    for (int row = y - SURROUNDINGS; row <= y + SURROUNDINGS; row++) {
      near |= mismatch(direction, row);
    }
    for (int step = 0; step < SURROUNDINGS; step++) {
      near |= (near << 1) | (near >>> 1);
    }
    return cells & ~near;
  }
}
