package org.lifekit.internal.engine.hashlife;

import java.util.Arrays;

/**
 * Entries of four fields and a result.
 *
 * <p>Most are nodes: squares of 64 cells or more, whose fields are their quadrants in reading order
 * and whose result is their centre, a quarter of their side in generations later. The others are
 * questions: one or two nodes, and a mark that says what else is asked about them. So every kind of
 * answer is found, shared and collected in one way.
 */
final class NodeTable extends Table {
  static final int STRIDE = 5;
  static final int RESULT = 4;

  /** The field of a question that holds its mark. */
  static final int TOPIC = 2;

  /** 20 MB, which is too large for the garbage collector to move. */
  private static final int SEGMENT_BITS = 20;

  private int[][] segments = {};
  private int[] spare = {};

  NodeTable(int reserve) {
    super(reserve, SEGMENT_BITS);
  }

  static long hash(int nw, int ne, int sw, int se) {
    long mixed =
        (((long) nw << 32) + ne) * 0x9E3779B97F4A7C15L
            + (((long) sw << 32) + se) * 0xC2B2AE3D27D4EB4FL;
    return (mixed ^ (mixed >>> 32)) * 0xD6E8FEB86659FD93L | 1;
  }

  int[] segmentOf(int entry) {
    return segments[entry >>> SEGMENT_BITS];
  }

  /** Where an entry starts in its segment. */
  static int placeOf(int entry) {
    return STRIDE * (entry & ((1 << SEGMENT_BITS) - 1));
  }

  int field(int entry, int field) {
    return segmentOf(entry)[placeOf(entry) + field];
  }

  /** Fetches some entries into the cache, and returns a number of no meaning. */
  int touch(int[] entries, int from, int count) {
    int[][] all = segments;
    int sum = 0;
    for (int i = from; i < from + count; i++) {
      int[] fields = all[entries[i] >>> SEGMENT_BITS];
      int at = placeOf(entries[i]);
      // An entry may lie across two cache lines.
      sum += fields[at + RESULT] + fields[at];
    }
    return sum;
  }

  boolean holds(int entry, int nw, int ne, int sw, int se) {
    int[] fields = segmentOf(entry);
    int at = placeOf(entry);
    return ((fields[at + 3] ^ se)
            | (fields[at] ^ nw)
            | (fields[at + 1] ^ ne)
            | (fields[at + 2] ^ sw))
        == 0;
  }

  /** The part of a quadrant that touches the middle of its square. */
  int inner(int square, int quadrant) {
    return field(field(square, quadrant), 3 - quadrant);
  }

  boolean isQuestion(int entry) {
    return !Ids.isSquare(field(entry, TOPIC));
  }

  /** A square, after a fence that releases it, or a mark that says who is working on it. */
  void setResult(int entry, int result) {
    segmentOf(entry)[placeOf(entry) + RESULT] = result;
  }

  @Override
  int entryBytes() {
    return STRIDE * Integer.BYTES;
  }

  @Override
  long hashOf(int number) {
    int[] fields = segmentOf(number);
    int at = placeOf(number);
    boolean unused = (fields[at] | fields[at + 1] | fields[at + 2] | fields[at + 3]) == 0;
    return unused ? 0 : hash(fields[at], fields[at + 1], fields[at + 2], fields[at + 3]);
  }

  @Override
  void erase(int segment, int from, int to) {
    Arrays.fill(segments[segment], STRIDE * from, STRIDE * to, 0);
  }

  @Override
  void resizeSegment(int segment, int entries) {
    int[][] resized = Arrays.copyOf(segments, entries == 0 ? segment : segment + 1);
    if (entries > 0) {
      int length = STRIDE * entries;
      resized[segment] = spare.length == length ? spare : new int[length];
      if (segment < segments.length) {
        int[] old = segments[segment];
        System.arraycopy(old, 0, resized[segment], 0, Math.min(length, old.length));
      }
    }
    makeSpare(0);
    segments = resized;
  }

  @Override
  void makeSpare(int entries) {
    spare = new int[STRIDE * entries];
  }
}
