package org.lifekit.internal.engine.hashlife;

import java.util.Arrays;

/** Squares of 32×32 cells. Word y of a plane holds row y in its low half and row y + 16 above. */
final class LeafTable extends Table {
  static final int LEVEL = 5;
  static final int PLANE_WORDS = 16;

  final int planes;
  final int stride;
  long[] words = {};

  LeafTable(int planes) {
    this.planes = planes;
    stride = planes * PLANE_WORDS;
  }

  /** The hash of a leaf's words, which is 0 only for empty space. */
  long hash(long[] leaf, int start) {
    long even = 0;
    long odd = 0;
    long any = 0;
    for (int i = start; i < start + stride; i += 2) {
      even = Long.rotateLeft((even + leaf[i]) * 0x9E3779B97F4A7C15L, 29);
      odd = Long.rotateLeft((odd + leaf[i + 1]) * 0xC2B2AE3D27D4EB4FL, 31);
      any |= leaf[i] | leaf[i + 1];
    }
    long mixed = (even + odd) * 0xD6E8FEB86659FD93L;
    return any == 0 ? 0 : (mixed ^ (mixed >>> 32)) * 0xD6E8FEB86659FD93L | 1;
  }

  /** Writes the 64 rows of one plane of the square that four leaves make. */
  void unpack(int nw, int ne, int sw, int se, int plane, long[] rows, int to) {
    unpackHalf(-nw * stride + plane * PLANE_WORDS, -ne * stride + plane * PLANE_WORDS, rows, to);
    unpackHalf(
        -sw * stride + plane * PLANE_WORDS, -se * stride + plane * PLANE_WORDS, rows, to + 32);
  }

  private void unpackHalf(int west, int east, long[] rows, int to) {
    long[] leaves = words;
    for (int y = 0; y < PLANE_WORDS; y++) {
      long left = leaves[west + y];
      long right = leaves[east + y];
      rows[to + y] = (left & 0xFFFFFFFFL) | (right << 32);
      rows[to + y + PLANE_WORDS] = (left >>> 32) | (right & ~0xFFFFFFFFL);
    }
  }

  /** Writes one plane of a leaf from the 32 rows at an index, starting at a column. */
  static void pack(long[] rows, int from, int column, long[] leaf, int plane) {
    for (int y = 0; y < PLANE_WORDS; y++) {
      leaf[plane * PLANE_WORDS + y] =
          ((rows[from + y] >>> column) & 0xFFFFFFFFL)
              | ((rows[from + y + PLANE_WORDS] >>> column) << 32);
    }
  }

  @Override
  int entryBytes() {
    return stride * Long.BYTES;
  }

  @Override
  int mostEntries() {
    return 2_000_000_000 / stride;
  }

  @Override
  long hashOf(int number) {
    return hash(words, number * stride);
  }

  @Override
  void resizeEntries(int newCapacity) {
    words = Arrays.copyOf(words, stride * newCapacity);
  }
}
