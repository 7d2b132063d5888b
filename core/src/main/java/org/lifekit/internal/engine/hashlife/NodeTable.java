package org.lifekit.internal.engine.hashlife;

import java.util.Arrays;

/**
 * Squares of 64 cells or more, each four quadrants and the results that are known for it. A node
 * has a positive id, a leaf a negative one, and empty space of any size is 0.
 */
final class NodeTable extends Table {
  static final int STRIDE = 5;
  static final int RESULT = 4;
  static final int UNKNOWN = Integer.MIN_VALUE;

  /** Stands for a result that some thread is working on. */
  static final int BUSY = UNKNOWN + 1;

  /** The quadrants in reading order, then the centre after a quarter of the side in generations. */
  int[] fields = {};

  /** The centre after the current step's remainder, XORed with UNKNOWN so that 0 is not known. */
  int[] partials = {};

  static long hash(int nw, int ne, int sw, int se) {
    long mixed =
        (((long) nw << 32) + ne) * 0x9E3779B97F4A7C15L
            + (((long) sw << 32) + se) * 0xC2B2AE3D27D4EB4FL;
    return (mixed ^ (mixed >>> 32)) * 0xD6E8FEB86659FD93L | 1;
  }

  int child(int node, int quadrant) {
    return fields[STRIDE * node + quadrant];
  }

  @Override
  int entryBytes() {
    return (STRIDE + 1) * Integer.BYTES;
  }

  @Override
  int mostEntries() {
    return 400_000_000;
  }

  @Override
  long hashOf(int number) {
    int at = STRIDE * number;
    boolean unused = (fields[at] | fields[at + 1] | fields[at + 2] | fields[at + 3]) == 0;
    return unused ? 0 : hash(fields[at], fields[at + 1], fields[at + 2], fields[at + 3]);
  }

  @Override
  void resizeEntries(int newCapacity) {
    fields = Arrays.copyOf(fields, STRIDE * newCapacity);
  }

  @Override
  void resizeIndex(int newCapacity) {
    partials = Arrays.copyOf(partials, newCapacity);
    super.resizeIndex(newCapacity);
  }

  void forgetPartials() {
    Arrays.fill(partials, 0, size(), 0);
  }
}
