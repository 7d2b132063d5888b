package org.lifekit.internal.kernel;

/**
 * Steps a window that is 64 cells wide, one word a row. Cells beyond its sides count as dead, so
 * each generation spoils one more column on either side.
 */
public interface Window {
  /** The distance between planes: 64 rows, and room for a kernel to run past them. */
  int PLANE = 64 + 2 * Sweep.MOST_LANES;

  /**
   * Steps {@code rows} rows (at least one) from index {@code from} to index {@code to}. One row on
   * either side is read too, and up to {@link Sweep#MOST_LANES} less one further rows are stepped.
   */
  void step(long[] words, int from, int to, int rows);
}
