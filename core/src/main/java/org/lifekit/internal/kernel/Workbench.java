package org.lifekit.internal.kernel;

import java.util.Arrays;

/**
 * One thread's scratch window, 64 cells square, in which a square of cells is taken several
 * generations on. Each generation spoils a further ring of cells, so fewer rows are stepped each
 * time, and rows that no live cell can have reached are not stepped at all.
 */
public final class Workbench {
  /** The index of row 0 of plane 0 of the cells to be stepped. */
  public static final int INPUT = 6;

  /** The rows that {@link #runStack} can take. Twice as many stay in the first-level cache. */
  public static final int STACK_ROWS = 384;

  public final long[] words;
  private final int planes;
  private final int spare;

  /** Indexed by the parity of a generation. */
  private final Window[] kernels = new Window[2];

  public Workbench(Kernels source) {
    planes = source.rule().planes();
    int size = Math.max(planes * Window.PLANE, STACK_ROWS + 2 * Sweep.MOST_LANES);
    spare = INPUT + size;
    words = new long[spare + size + INPUT];
    refresh(source);
  }

  /** A kernel for moving rows in and out, which is the same under every rule. */
  public Window kernel() {
    return kernels[0];
  }

  /** Picks up faster kernels, if there are any by now. */
  public void refresh(Kernels source) {
    kernels[0] = source.window(0);
    kernels[1] = source.window(1);
  }

  /**
   * Steps the input rows from {@code top} up to {@code bottom}, and returns the index of row 0 of
   * the result. That is right but for {@code generations} cells from each side.
   */
  public int run(int top, int bottom, int generations, int parity) {
    int first = top;
    while (first < bottom && isEmpty(first)) {
      first++;
    }
    if (first == bottom) {
      return INPUT;
    }
    int end = bottom;
    while (isEmpty(end - 1)) {
      end--;
    }
    if (first > top + 1 || end < bottom - 1) {
      for (int plane = 0; plane < planes; plane++) {
        int row0 = spare + plane * Window.PLANE;
        Arrays.fill(words, row0 + top, row0 + bottom, 0);
      }
    }
    int from = INPUT;
    int to = spare;
    for (int g = 1; g <= generations; g++) {
      int start = Math.max(top + g, first - g);
      int rows = Math.min(bottom - g, end + g) - start;
      kernels[(parity + g - 1) & 1].step(words, from + start, to + start, rows);
      int swap = from;
      from = to;
      to = swap;
    }
    return from;
  }

  /**
   * Steps windows of one plane that lie one below the other, as if they were one. Each spoils no
   * more of its neighbour than an edge would. Returns the index of the result's first row.
   */
  public int runStack(int rows, int generations, int parity) {
    int from = INPUT;
    int to = spare;
    for (int g = 0; g < generations; g++) {
      kernels[(parity + g) & 1].step(words, from, to, rows);
      int swap = from;
      from = to;
      to = swap;
    }
    return from;
  }

  /** Steps the whole window while all but some rows and columns are held dead. */
  public int runWalled(long rows, long columns, int generations, int parity) {
    for (int g = 0; g < generations; g++) {
      kernels[(parity + g) & 1].step(words, INPUT + 1, spare + 1, 62);
      for (int plane = 0; plane < planes; plane++) {
        for (int y = 0, at = plane * Window.PLANE; y < 64; y++, at++) {
          words[INPUT + at] = words[spare + at] & columns & -((rows >>> y) & 1);
        }
      }
    }
    return INPUT;
  }

  private boolean isEmpty(int y) {
    long any = words[INPUT + y];
    for (int plane = 1; plane < planes; plane++) {
      any |= words[INPUT + plane * Window.PLANE + y];
    }
    return any == 0;
  }
}
