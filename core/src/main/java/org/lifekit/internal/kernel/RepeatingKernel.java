package org.lifekit.internal.kernel;

/**
 * A {@link WindowKernel} or a one-lane {@link SquaresKernel} that must copy cells to a memory of
 * its own. It takes several generations in one call, so that it copies them only once.
 */
public interface RepeatingKernel {
  /**
   * Steps so many rows in place. Each generation spoils a further row at either end, unless the
   * rows beyond would have stayed empty.
   */
  void repeat(long[] words, int first, int rows, int generations);
}
