package org.lifekit.internal.engine.hashlife;

import org.lifekit.internal.kernel.Kernels;
import org.lifekit.internal.kernel.RepeatingKernel;
import org.lifekit.internal.kernel.SquaresKernel;

/** Squares of four leaves on their way through the kernel, one in each of its lanes. */
final class Bundle {
  private final NodeTable nodes;
  private final LeafTable leaves;
  private final Kernels kernels;

  /** Two copies of the planes, which take turns as a generation's input. */
  private final long[] words;

  private final int half;
  private final long[] layer = new long[64];
  private SquaresKernel kernel;
  private int lanes;
  private int current;
  private int generation;
  private int loaded;

  /** Outside these rows no square has a cell that is not spoilt, whatever the words hold. */
  private int top;

  private int bottom;

  Bundle(NodeTable nodes, LeafTable leaves, Kernels kernels) {
    this.nodes = nodes;
    this.leaves = leaves;
    this.kernels = kernels;
    half = leaves.planes * SquaresKernel.PLANE;
    words = new long[2 * half];
    kernel = kernels.squares();
    lanes = kernel.lanes();
  }

  /** Picks up a faster kernel, if there is one by now. */
  void refresh() {
    kernel = kernels.squares();
    lanes = kernel.lanes();
  }

  int lanes() {
    return lanes;
  }

  /** Starts afresh with so many squares. Further lanes are stepped to no purpose. */
  void restart(int squares) {
    loaded = squares;
    current = 0;
    generation = 0;
    top = 0;
    bottom = 64;
  }

  void load(int lane, int square) {
    for (int plane = 0; plane < leaves.planes; plane++) {
      leaves.unpack(nodes, square, plane, words, plane * SquaresKernel.PLANE + lane, lanes);
    }
  }

  /** Adds the cells of a second layer, in a two-state rule. */
  void overlay(int lane, int square) {
    leaves.unpack(nodes, square, 0, layer, 0, 1);
    for (int y = 0; y < 64; y++) {
      words[y * lanes + lane] |= layer[y];
    }
  }

  /**
   * Each generation spoils a further ring of cells, and steps only the rows that cells can reach.
   */
  void stepTo(int target) {
    if (kernel instanceof RepeatingKernel repeating && generation < target && trim()) {
      stepAtOnce(repeating, target);
    }
    while (generation < target && trim()) {
      generation++;
      top = Math.max(generation, top - 1);
      bottom = Math.min(64 - generation, bottom + 1);
      kernel.step(
          words, current + top * lanes, half - current + top * lanes, (bottom - top) * lanes);
      current = half - current;
      // The next generation reads two rows further.
      clear(top - 2, top);
      clear(bottom, bottom + 2);
    }
    generation = target;
    clear(target, top);
    clear(bottom, 64 - target);
  }

  private void stepAtOnce(RepeatingKernel repeating, int target) {
    int first = Math.max(generation, top - (target - generation));
    int end = Math.min(64 - generation, bottom + (target - generation));
    clear(first, top);
    clear(bottom, end);
    repeating.repeat(words, current + first, end - first, target - generation);
    generation = target;
    top = Math.max(target, first);
    bottom = Math.min(64 - target, end);
    clear(top - 2, top);
    clear(bottom, bottom + 2);
  }

  /** Tells whether any row is left. */
  private boolean trim() {
    while (top < bottom && isEmpty(top)) {
      top++;
    }
    while (top < bottom && isEmpty(bottom - 1)) {
      bottom--;
    }
    return top < bottom;
  }

  private boolean isEmpty(int y) {
    long any = 0;
    for (int at = current + y * lanes, end = current + half; at < end; at += SquaresKernel.PLANE) {
      for (int lane = 0; lane < loaded; lane++) {
        any |= words[at + lane];
      }
    }
    return (any << generation) >>> (2 * generation) == 0;
  }

  private void clear(int fromRow, int toRow) {
    int from = current + Math.max(0, fromRow) * lanes;
    int count = current + Math.min(64, toRow) * lanes - from;
    for (int at = from, end = current + half; at < end; at += SquaresKernel.PLANE) {
      for (int i = 0; i < count; i++) {
        words[at + i] = 0;
      }
    }
  }

  /** Copies the lowest plane of a square. Only the cells that are not spoilt mean anything. */
  void copy(int lane, long[] rows) {
    for (int y = 0; y < 64; y++) {
      rows[y] = words[current + y * lanes + lane];
    }
  }

  /** Adds the cells of a square that are not spoilt to some rows. */
  void addTo(int lane, long[] rows) {
    long columns = (-1L << generation) & (-1L >>> generation);
    for (int y = generation; y < 64 - generation; y++) {
      rows[y] |= words[current + y * lanes + lane] & columns;
    }
  }

  /** Writes the centre of a square as the words of a leaf. */
  void packCentre(int lane, long[] leaf, int to) {
    for (int plane = 0; plane < leaves.planes; plane++) {
      int from = current + plane * SquaresKernel.PLANE + 16 * lanes + lane;
      LeafTable.pack(words, from, lanes, 16, leaf, to + plane * LeafTable.PLANE_WORDS);
    }
  }
}
