package org.lifekit.internal.engine.hashlife;

import static org.lifekit.internal.platform.Host.PLATFORM;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import org.lifekit.internal.platform.MemoryOrder;
import org.lifekit.internal.platform.WorkerPool;

/**
 * A set of distinct entries that are known by number, and that threads add to at once.
 *
 * <p>Entries lie in segments in the order in which they were made, so those used together share
 * cache lines, and growing moves none but those of a short last segment. An open-addressed index
 * finds them: a slot holds a number, and in its spare high bits a part of the hash, so that a probe
 * rarely reads a wrong entry. A thread writes an entry and then releases its number, which others
 * acquire. Entry 0 is empty space. Sizes change only while all workers pause.
 */
abstract class Table {
  /** Threads take numbers this many at a time. */
  static final int CHUNK = 64;

  static final int SLOTS_PER_ENTRY = 2;
  static final int MOST_CAPACITY = Ids.MOST_ENTRIES / SLOTS_PER_ENTRY;
  static final MemoryOrder ORDER = PLATFORM.memoryOrder();

  private static final int SMALL_INDEX = 1 << 22;
  private static final int[] NO_SLOTS = {};
  private static final int INDEXED_PER_TASK = 1 << 14;
  private static final int INDEXED_PER_BATCH = 256;

  /** The entries that must stay free, so that no worker runs out in the middle of a phase. */
  final int reserve;

  final int segmentBits;
  int[] slots = {};
  int numberMask;
  private final AtomicInteger handedOut = new AtomicInteger(1);
  private int capacity;
  private boolean indexed;

  /** The next index, if it has been allocated ahead of need. */
  private int[] spareSlots = NO_SLOTS;

  /** The same for the entries of the next segment. */
  private int spareEntries;

  /** Keeps reads that only serve to fetch slots into the cache from being optimised away. */
  int fetched;

  Table(int reserve, int segmentBits) {
    this.reserve = reserve;
    this.segmentBits = segmentBits;
  }

  abstract int entryBytes();

  /** The hash of an entry, or 0 for a number that was handed out but not used. */
  abstract long hashOf(int number);

  /** Gives a segment room for so many entries, which may be none, and keeps those that fit. */
  abstract void resizeSegment(int segment, int entries);

  /** Allocates the array that {@link #resizeSegment} will want for so many entries. */
  abstract void makeSpare(int entries);

  /** Zeroes some entries of a segment, counted from its start. */
  abstract void erase(int segment, int from, int to);

  final long bytesPerEntry() {
    return (long) entryBytes() + SLOTS_PER_ENTRY * Integer.BYTES;
  }

  final long bytes() {
    return ((long) capacity + spareEntries) * entryBytes()
        + ((long) slots.length + spareSlots.length) * Integer.BYTES;
  }

  /** The capacity that it grows to next: four times as much, or one more segment. */
  final long nextCapacity() {
    long segment = 1L << segmentBits;
    return Math.min(4L * capacity, (capacity / segment + 1) * segment);
  }

  /** Each growth of an index builds it again, so a small one grows faster. */
  final long nextIndexCapacity() {
    return indexCapacity() * (indexCapacity() < SMALL_INDEX ? 4L : 2L);
  }

  /** The bytes that it will soon need and has not yet allocated. */
  final long bytesSoonNeeded() {
    return (needsSegmentSoon() ? (long) entriesOfNextSegment() * entryBytes() : 0)
        + (needsIndexSoon() ? nextIndexCapacity() * SLOTS_PER_ENTRY * Integer.BYTES : 0);
  }

  private boolean needsSegmentSoon() {
    return spareEntries == 0 && capacity - size() < Math.min(capacity, 1 << segmentBits) / 3;
  }

  private boolean needsIndexSoon() {
    return spareSlots.length == 0
        && indexCapacity() - size() < indexCapacity() / 6
        && nextIndexCapacity() <= MOST_CAPACITY;
  }

  private int entriesOfNextSegment() {
    return (int) ((nextCapacity() - 1) & ((1 << segmentBits) - 1)) + 1;
  }

  /** Allocates what it will soon need. One thread may do this while others use the table. */
  final void provide() {
    if (needsSegmentSoon()) {
      makeSpare(entriesOfNextSegment());
      spareEntries = entriesOfNextSegment();
    }
    if (needsIndexSoon()) {
      spareSlots = new int[SLOTS_PER_ENTRY * (int) nextIndexCapacity()];
    }
  }

  /** One more than the highest number that may be in use. */
  final int size() {
    return handedOut.get();
  }

  final int capacity() {
    return capacity;
  }

  final int indexCapacity() {
    return slots.length / SLOTS_PER_ENTRY;
  }

  final boolean isFull() {
    return size() + reserve > Math.min(capacity, indexCapacity());
  }

  /** The first of {@link #CHUNK} numbers for the caller alone. */
  final int takeChunk() {
    return handedOut.getAndAdd(CHUNK);
  }

  /** An even slot, which shares its cache line with the next. Slot 0 is kept for empty space. */
  final int home(long hash) {
    return (int) (((hash >>> 32) * slots.length) >>> 32) & -2;
  }

  final int tag(long hash) {
    return (int) hash & ~numberMask;
  }

  /** Fetches slots into the cache. No read waits for another, so all the waits overlap. */
  final int touchSlots(int[] homes, int count) {
    int[] index = slots;
    int sum = 0;
    for (int i = 0; i < count; i++) {
      sum += index[homes[i]];
    }
    return sum;
  }

  /** The first slot from one on that is empty or has a tag. */
  final int probe(int from, int tag) {
    int[] index = slots;
    int tagMask = ~numberMask;
    for (int slot = Math.max(1, from); ; slot++) {
      slot = slot == index.length ? 1 : slot;
      int value = index[slot];
      if (value == 0 || (value & tagMask) == tag) {
        return slot;
      }
    }
  }

  /** The number in a slot, or 0. Its entry is whole. */
  final int numberAt(int slot) {
    return ORDER.getAcquire(slots, slot) & numberMask;
  }

  /** Fills an empty slot, unless another thread has just done so. */
  final boolean publish(int slot, int tag, int number) {
    return ORDER.compareAndSet(slots, slot, 0, tag | number);
  }

  /** Forgets the entries from a number on. The index must be rebuilt afterwards. */
  final void truncate(int size) {
    indexed = false;
    for (int from = size, end = size(); from < end; ) {
      int start = from >>> segmentBits << segmentBits;
      int to = Math.min(end, start + (1 << segmentBits));
      erase(from >>> segmentBits, from - start, to - start);
      from = to;
    }
    handedOut.set(size);
  }

  /** If the heap runs out, the capacity is that of the segments that were made. */
  final void resize(int wanted) {
    int whole = 1 << segmentBits;
    while (capacity != wanted) {
      int segment = (capacity < wanted ? capacity : capacity - 1) >>> segmentBits;
      int start = segment << segmentBits;
      int entries = Math.max(0, Math.min(whole, wanted - start));
      resizeSegment(segment, entries);
      capacity = start + entries;
    }
    makeSpare(0);
    spareEntries = 0;
  }

  /** Builds again an index that was left unfinished when the heap ran out. */
  final void repair(WorkerPool pool) {
    if (!indexed) {
      reindex(Math.max(indexCapacity(), size() + reserve), pool);
    }
  }

  /** Builds the index afresh, for so many entries. That waits on memory, so threads share it. */
  final void reindex(int entries, WorkerPool pool) {
    indexed = false;
    if (entries == indexCapacity()) {
      Arrays.fill(slots, 0);
    } else {
      // The old index goes first, so that it need not fit beside the new one.
      slots = spareSlots;
      spareSlots = NO_SLOTS;
      if (entries != indexCapacity()) {
        slots = NO_SLOTS;
        slots = new int[SLOTS_PER_ENTRY * entries];
      }
    }
    spareSlots = NO_SLOTS;
    numberMask = -1 >>> Integer.numberOfLeadingZeros(entries);
    int size = size();
    pool.run(
        1 + size / INDEXED_PER_TASK,
        (worker, task) ->
            index(task * INDEXED_PER_TASK, Math.min(size, (task + 1) * INDEXED_PER_TASK)));
    indexed = true;
  }

  private void index(int from, int to) {
    int[] homes = new int[INDEXED_PER_BATCH];
    int[] values = new int[INDEXED_PER_BATCH];
    for (int first = from; first < to; first += INDEXED_PER_BATCH) {
      int count = hashAll(first, Math.min(to, first + INDEXED_PER_BATCH), homes, values);
      fetched = touchSlots(homes, count);
      placeAll(homes, values, count);
    }
  }

  private int hashAll(int from, int to, int[] homes, int[] values) {
    int count = 0;
    for (int number = from; number < to; number++) {
      long hash = hashOf(number);
      homes[count] = home(hash);
      values[count] = tag(hash) | number;
      count += hash == 0 ? 0 : 1;
    }
    return count;
  }

  private void placeAll(int[] homes, int[] values, int count) {
    int[] index = slots;
    for (int i = 0; i < count; i++) {
      int slot = Math.max(1, homes[i]);
      while (index[slot] != 0 || !publish(slot, 0, values[i])) {
        slot = slot + 1 == index.length ? 1 : slot + 1;
      }
    }
  }
}
