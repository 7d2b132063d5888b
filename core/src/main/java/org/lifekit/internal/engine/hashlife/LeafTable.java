package org.lifekit.internal.engine.hashlife;

import java.util.Arrays;
import org.lifekit.internal.kernel.Kernels;

/**
 * Squares of 32×32 cells. Word y of a plane holds row y in its low half and row y + 16 above.
 *
 * <p>Cells that are looked up one by one are worth remembering on a smaller scale. Their leaves are
 * 4×4: two rows to a word, and a byte for each cell.
 */
final class LeafTable extends Table {
  static final int PLANE_WORDS = 16;

  /** A segment has 16 MB or more, which is too large for the garbage collector to move. */
  private static final int SEGMENT_WORD_BITS = 21;

  final int level;
  final int planes;
  final int stride;
  private long[][] segments = {};
  private long[] spare = {};

  LeafTable(Kernels kernels, int reserve) {
    super(reserve, SEGMENT_WORD_BITS - (31 - Integer.numberOfLeadingZeros(strideFor(kernels))));
    level = kernels.lookup() == null ? 5 : 2;
    planes = kernels.rule().planes();
    stride = strideFor(kernels);
  }

  private static int strideFor(Kernels kernels) {
    return kernels.lookup() == null ? kernels.rule().planes() * PLANE_WORDS : 2;
  }

  boolean holdsBytes() {
    return stride < PLANE_WORDS;
  }

  long[] segmentOf(int number) {
    return segments[number >>> segmentBits];
  }

  int placeOf(int number) {
    return stride * (number & ((1 << segmentBits) - 1));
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

  /** Fetches the start, the middle and the end of a leaf into the cache. */
  long touch(int leaf) {
    long[] words = segmentOf(-leaf);
    int at = placeOf(-leaf);
    return words[at] + words[at + stride / 2] + words[at + stride - 1];
  }

  /** Writes one plane of a square of four leaves, as 64 rows that are a distance apart. */
  void unpack(NodeTable nodes, int square, int plane, long[] rows, int to, int distance) {
    int[] fields = nodes.segmentOf(square);
    int at = NodeTable.placeOf(square);
    unpackHalf(fields[at], fields[at + 1], plane, rows, to, distance);
    unpackHalf(fields[at + 2], fields[at + 3], plane, rows, to + 32 * distance, distance);
  }

  private void unpackHalf(int west, int east, int plane, long[] rows, int to, int distance) {
    long[] westWords = segmentOf(-west);
    long[] eastWords = segmentOf(-east);
    int westAt = placeOf(-west) + plane * PLANE_WORDS;
    int eastAt = placeOf(-east) + plane * PLANE_WORDS;
    for (int y = 0, at = to; y < PLANE_WORDS; y++, at += distance) {
      long left = westWords[westAt + y];
      long right = eastWords[eastAt + y];
      rows[at] = (left & 0xFFFFFFFFL) | (right << 32);
      rows[at + PLANE_WORDS * distance] = (left >>> 32) | (right & ~0xFFFFFFFFL);
    }
  }

  /** Writes one plane of a leaf from a column on of 32 rows that are a distance apart. */
  static void pack(long[] rows, int from, int distance, int column, long[] leaf, int to) {
    for (int y = 0, at = from; y < PLANE_WORDS; y++, at += distance) {
      leaf[to + y] =
          ((rows[at] >>> column) & 0xFFFFFFFFL)
              | ((rows[at + PLANE_WORDS * distance] >>> column) << 32);
    }
  }

  @Override
  int entryBytes() {
    return stride * Long.BYTES;
  }

  @Override
  long hashOf(int number) {
    return hash(segmentOf(number), placeOf(number));
  }

  @Override
  void erase(int segment, int from, int to) {
    Arrays.fill(segments[segment], stride * from, stride * to, 0);
  }

  @Override
  void resizeSegment(int segment, int entries) {
    long[][] resized = Arrays.copyOf(segments, entries == 0 ? segment : segment + 1);
    if (entries > 0) {
      int length = stride * entries;
      resized[segment] = spare.length == length ? spare : new long[length];
      if (segment < segments.length) {
        long[] old = segments[segment];
        System.arraycopy(old, 0, resized[segment], 0, Math.min(length, old.length));
      }
    }
    makeSpare(0);
    segments = resized;
  }

  @Override
  void makeSpare(int entries) {
    spare = new long[stride * entries];
  }
}
