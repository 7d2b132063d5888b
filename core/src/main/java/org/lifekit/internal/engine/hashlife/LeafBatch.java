package org.lifekit.internal.engine.hashlife;

import java.util.Arrays;

/** One thread's lookups in the leaf table, in the same passes as those of a {@link NodeBatch}. */
final class LeafBatch {
  /** The words of each lookup. */
  final long[] words;

  /** The answers, once {@link #lookUp} has run. */
  final int[] ids;

  private final LeafTable table;
  private final int stride;
  private final long[] hashes;
  private final int[] homes;

  /** Numbers taken from the table and not used yet. */
  private int next;

  private int end;

  /** Keeps the touching reads from being optimised away. */
  long fetched;

  LeafBatch(LeafTable table, int capacity) {
    this.table = table;
    stride = table.stride;
    words = new long[stride * capacity];
    ids = new int[capacity];
    hashes = new long[capacity];
    homes = new int[capacity];
  }

  /** Gives up the spare numbers, which a collection makes void. */
  void reset() {
    next = end = 0;
  }

  /** Answers the first so many lookups. */
  void lookUp(int count) {
    for (int i = 0; i < count; i++) {
      hashes[i] = table.hash(words, stride * i);
      homes[i] = table.home(hashes[i]);
    }
    long sum = table.touchSlots(homes, count);
    for (int i = 0; i < count; i++) {
      ids[i] = hashes[i] == 0 ? 0 : guess(i, homes[i]);
    }
    for (int i = 0; i < count; i++) {
      sum += table.touch(ids[i]);
    }
    fetched = sum;
    for (int i = 0; i < count; i++) {
      while (!isRight(i)) {
        ids[i] = guess(i, homes[i] + 1);
      }
    }
  }

  private int guess(int i, int fromSlot) {
    homes[i] = table.probe(fromSlot, table.tag(hashes[i]));
    int number = table.numberAt(homes[i]);
    return -(number != 0 ? number : add(i));
  }

  private boolean isRight(int i) {
    int at = table.placeOf(-ids[i]);
    return Arrays.equals(
        words, stride * i, stride * (i + 1), table.segmentOf(-ids[i]), at, at + stride);
  }

  /** Returns the entry that is in the slot afterwards, which another thread may have put there. */
  private int add(int i) {
    if (next == end) {
      next = table.takeChunk();
      end = next + Table.CHUNK;
    }
    long[] segment = table.segmentOf(next);
    int at = table.placeOf(next);
    System.arraycopy(words, stride * i, segment, at, stride);
    if (table.publish(homes[i], table.tag(hashes[i]), next)) {
      return next++;
    }
    Arrays.fill(segment, at, at + stride, 0);
    return table.numberAt(homes[i]);
  }
}
