package org.lifekit.internal.engine.hashlife;

/**
 * What an {@code int} in the tables can be. A square is a node (positive), a leaf (negative) or
 * empty space of any size (0). Far below the leaves lie the marks, which stand for no square, so a
 * collection can renumber any array without knowing what each place means.
 */
final class Ids {
  static final int MOST_ENTRIES = (1 << 30) - 1;

  /** The lowest mark, and the result of an entry that nobody has asked about. */
  static final int UNKNOWN = Integer.MIN_VALUE;

  private Ids() {}

  static boolean isSquare(int id) {
    return id >= -MOST_ENTRIES;
  }

  /** 1 for a mark and 0 for a square, without a branch. */
  static int oneIfMark(int id) {
    return (int) (((long) id + MOST_ENTRIES) >>> 63);
  }

  /** The mark that carries a number from 1 to {@link #MOST_ENTRIES}. */
  static int mark(int number) {
    return UNKNOWN + number;
  }
}
