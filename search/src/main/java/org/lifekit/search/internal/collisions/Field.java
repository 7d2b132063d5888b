package org.lifekit.search.internal.collisions;

import java.nio.LongBuffer;
import java.util.Arrays;

/**
 * One generation of Life in 64×64 cells, which is room for a small collision. Cells beyond are
 * lost.
 */
final class Field {
  static final int SIDE = 64;
  static final int MIDDLE = SIDE / 2;

  final long[] rows = new long[SIDE];

  /** No cell lies outside these rows. */
  int top = SIDE;

  int bottom;

  void copy(Field other) {
    System.arraycopy(other.rows, 0, rows, 0, SIDE);
    top = other.top;
    bottom = other.bottom;
  }

  void add(int x, int y) {
    if (x >= 0 && x < SIDE && y >= 1 && y < SIDE - 1) {
      rows[y] |= 1L << x;
      top = Math.min(top, y);
      bottom = Math.max(bottom, y + 1);
    }
  }

  boolean has(int x, int y) {
    return x >= 0 && x < SIDE && y >= 0 && y < SIDE && (rows[y] >>> x & 1) != 0;
  }

  /** Whether a cell lies within two of this one, so that both have a neighbour in common. */
  boolean isNear(int x, int y) {
    long columns = x < -2 || x > SIDE + 1 ? 0 : x < 2 ? 31 >>> (2 - x) : 31L << (x - 2);
    for (int row = Math.max(top, y - 2); row < Math.min(bottom, y + 3); row++) {
      if ((rows[row] & columns) != 0) {
        return true;
      }
    }
    return false;
  }

  long columns() {
    long any = 0;
    for (int y = top; y < bottom; y++) {
      any |= rows[y];
    }
    return any;
  }

  /**
   * Takes it a generation on, and returns its population. Each row's sums of three serve three
   * rows.
   */
  int step() {
    int first = Math.max(1, top - 1);
    int end = Math.min(SIDE - 1, bottom + 1);
    long onesAbove = 0;
    long twosAbove = 0;
    long ones = first < end ? ones(rows[first]) : 0;
    long twos = first < end ? twos(rows[first]) : 0;
    int population = 0;
    top = SIDE;
    bottom = 0;
    for (int y = first; y < end; y++) {
      long onesBelow = ones(rows[y + 1]);
      long twosBelow = twos(rows[y + 1]);
      long one = onesAbove ^ ones ^ onesBelow;
      long carry = majority(onesAbove, ones, onesBelow);
      long two = twosAbove ^ twos ^ twosBelow;
      long four = majority(twosAbove, twos, twosBelow) ^ (two & carry);
      // The nine cells add up to 3, or to 4 with a live centre.
      rows[y] = (one & (two ^ carry) & ~four) | (~one & ~(two ^ carry) & four & rows[y]);
      population += Long.bitCount(rows[y]);
      top = rows[y] == 0 ? top : Math.min(top, y);
      bottom = rows[y] == 0 ? bottom : y + 1;
      onesAbove = ones;
      twosAbove = twos;
      ones = onesBelow;
      twos = twosBelow;
    }
    return population;
  }

  private static long ones(long row) {
    return row << 1 ^ row ^ row >>> 1;
  }

  private static long twos(long row) {
    return majority(row << 1, row, row >>> 1);
  }

  private static long majority(long a, long b, long c) {
    return (a & b) | (c & (a | b));
  }

  boolean touchesEdge() {
    return top <= 1 || bottom >= SIDE - 1 || (columns() & (1L | Long.MIN_VALUE)) != 0;
  }

  /** Its rows from the top left of its bounding box, as a value. */
  LongBuffer shape() {
    int left = Long.numberOfTrailingZeros(columns());
    long[] shape = new long[Math.max(0, bottom - top)];
    Arrays.setAll(shape, y -> rows[top + y] >>> left);
    return LongBuffer.wrap(shape);
  }
}
