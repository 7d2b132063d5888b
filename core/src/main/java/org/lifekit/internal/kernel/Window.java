package org.lifekit.internal.kernel;

/**
 * Steps a window that is 64 cells wide, one word a row. Cells beyond its sides count as dead, so
 * each generation spoils one more column on either side.
 */
public interface Window {
  /** The distance between planes: 64 rows, and room for a kernel to run past them. */
  int PLANE = 64 + 2 * Sweep.MOST_LANES;

  /** How many rows the methods handle at once: a power of two, up to {@link Sweep#MOST_LANES}. */
  int lanes();

  /**
   * Steps {@code rows} rows (at least one) from index {@code from} to index {@code to}. One row on
   * either side is read too, and up to {@link #lanes} less one further rows are stepped.
   */
  void step(long[] words, int from, int to, int rows);

  /**
   * Fills rows of a window from three squares side by side, which are a distance apart. It may read
   * and write up to {@link #lanes} less one further rows.
   */
  void merge(
      long[] west,
      int westAt,
      long[] middle,
      int middleAt,
      long[] east,
      int eastAt,
      long[] window,
      int to,
      int rows,
      int distance);

  /**
   * Copies some columns of a window's rows to {@code to}, leaves in the window how they differ from
   * the rows at {@code old}, and returns the columns that differ. The number of rows is a multiple
   * of {@link #lanes}.
   */
  long keep(long[] window, int from, long[] words, int old, int to, int rows, long columns);
}
