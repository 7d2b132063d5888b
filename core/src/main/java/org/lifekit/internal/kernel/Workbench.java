package org.lifekit.internal.kernel;

/**
 * One thread's scratch rows, 64 cells wide, which are taken several generations on. Each generation
 * spoils a further ring of cells at the sides and the ends.
 */
public final class Workbench {
  /** The index of row 0 of plane 0 of the cells to be stepped. */
  public static final int INPUT = 6;

  public final long[] words;
  public RowMover mover;
  private final int planes;
  private final int spare;
  private final boolean alternates;

  /** Indexed by the parity of a generation. */
  private final WindowKernel[] kernels = new WindowKernel[2];

  public Workbench(Kernels source) {
    planes = source.rule().planes();
    alternates = source.rule().alternates();
    spare = INPUT + planes * WindowKernel.PLANE;
    words = new long[2 * spare];
    mover = source.mover();
    refresh(source);
  }

  /** Picks up faster kernels, if there are any by now. */
  public void refresh(Kernels source) {
    kernels[0] = source.window(0);
    kernels[1] = source.window(1);
    mover = source.mover();
  }

  /** Steps the first so many rows of the input, and returns the index of row 0 of the result. */
  public int run(int rows, int generations, int parity) {
    if (!alternates && kernels[0] instanceof RepeatingKernel kernel) {
      kernel.repeat(words, INPUT, rows, generations);
      return INPUT;
    }
    int from = INPUT;
    for (int g = 0; g < generations; g++) {
      from = step(from, rows, parity + g);
    }
    return from;
  }

  /** The same, while each row is held dead outside its own columns. */
  public int runWalled(int rows, long[] columns, int generations, int parity) {
    int from = INPUT;
    for (int g = 0; g < generations; g++) {
      from = step(from, rows, parity + g);
      mask(from, rows, columns);
    }
    return from;
  }

  /** Clears each row outside its own columns. */
  public void mask(int row0, int rows, long[] columns) {
    for (int plane = 0; plane < planes; plane++) {
      for (int y = 0, at = row0 + plane * WindowKernel.PLANE; y < rows; y++) {
        words[at + y] &= columns[y];
      }
    }
  }

  private int step(int from, int rows, int generation) {
    int to = INPUT + spare - from;
    kernels[generation & 1].step(words, from, to, rows);
    return to;
  }
}
