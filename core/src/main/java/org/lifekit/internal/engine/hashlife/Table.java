package org.lifekit.internal.engine.hashlife;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import org.lifekit.internal.support.Crew;

/**
 * A set of distinct entries that are known by number, and that threads add to at once.
 *
 * <p>Entries lie in the order in which they were made, so that those used together share cache
 * lines. An open-addressed index finds them: a slot holds a number, and in its spare high bits a
 * part of the hash, so that a probe rarely reads a wrong entry. A thread writes an entry before it
 * publishes the number, and others reach the entry only through that number. Entry 0 is empty
 * space. Growing and compacting happen while no thread searches.
 */
abstract class Table {
  /** Threads take numbers this many at a time. */
  static final int CHUNK = 64;

  /** Thrown when a table has no number left. The work done so far stays valid. */
  static final class Full extends RuntimeException {
    private static final long serialVersionUID = 1;

    Full() {
      super(null, null, false, false);
    }
  }

  private static final VarHandle SLOT = MethodHandles.arrayElementVarHandle(int[].class);
  private static final int SLOTS_PER_ENTRY = 2;
  private static final int REBUILD_SHARE = 1 << 14;
  private static final int REBUILD_BATCH = 64;

  private final AtomicInteger handedOut = new AtomicInteger(1);
  int[] slots = {};
  int numberMask;
  int capacity;
  private boolean indexed;

  /** Keeps reads that only serve to fetch slots into the cache from being optimised away. */
  int fetched;

  abstract int entryBytes();

  abstract int mostEntries();

  /** The hash of an entry, or 0 for a number that was handed out but not used. */
  abstract long hashOf(int number);

  abstract void resizeEntries(int newCapacity);

  final long bytesPerEntry() {
    return (long) entryBytes() + SLOTS_PER_ENTRY * Integer.BYTES;
  }

  final long bytes() {
    return capacity * bytesPerEntry();
  }

  /** One more than the highest number that may be in use. */
  final int size() {
    return Math.min(capacity, handedOut.get());
  }

  final boolean isFull() {
    return handedOut.get() + CHUNK > capacity;
  }

  /** The first of {@link #CHUNK} numbers for the caller alone. */
  final int takeChunk() {
    int first = handedOut.getAndAdd(CHUNK);
    if (first + CHUNK > capacity) {
      handedOut.addAndGet(-CHUNK);
      throw new Full();
    }
    return first;
  }

  final int home(long hash) {
    return (int) (((hash >>> 32) * slots.length) >>> 32);
  }

  final int tag(long hash) {
    return (int) hash & ~numberMask;
  }

  final int after(int slot) {
    return slot + 1 == slots.length ? 0 : slot + 1;
  }

  /** Fills an empty slot, unless another thread has just done so. */
  final boolean claim(int slot, int value) {
    return SLOT.compareAndSet(slots, slot, 0, value);
  }

  /** Forgets the entries from a number on. The index must be rebuilt afterwards. */
  final void truncate(int size) {
    indexed = false;
    handedOut.set(size);
  }

  final void repair(Crew crew) {
    if (!indexed) {
      rebuild(capacity, crew);
    }
  }

  /**
   * Sets the capacity and builds the index afresh. Both wait on memory, so threads share them. If
   * the heap runs out the entries stay whole, and {@link #repair} makes the table usable again.
   */
  final void rebuild(int newCapacity, Crew crew) {
    indexed = false;
    if (newCapacity == capacity && slots.length == SLOTS_PER_ENTRY * capacity) {
      Arrays.fill(slots, 0);
    } else {
      // The old index goes first, so that it need not fit beside the new arrays.
      slots = new int[0];
      capacity = Math.min(capacity, newCapacity);
      crew.run(
          2,
          (worker, task) -> {
            if (task == 0) {
              resizeEntries(newCapacity);
            } else {
              resizeIndex(newCapacity);
            }
          });
      capacity = newCapacity;
    }
    numberMask = -1 >>> Integer.numberOfLeadingZeros(capacity);
    int size = size();
    crew.run(
        1 + size / REBUILD_SHARE,
        (worker, task) -> index(task * REBUILD_SHARE, Math.min(size, (task + 1) * REBUILD_SHARE)));
    indexed = true;
  }

  void resizeIndex(int newCapacity) {
    slots = new int[SLOTS_PER_ENTRY * newCapacity];
  }

  private void index(int from, int to) {
    long[] hashes = new long[REBUILD_BATCH];
    for (int first = from; first < to; first += REBUILD_BATCH) {
      int count = Math.min(REBUILD_BATCH, to - first);
      int sum = 0;
      for (int i = 0; i < count; i++) {
        hashes[i] = hashOf(first + i);
        sum += slots[home(hashes[i])];
      }
      fetched = sum;
      for (int i = 0; i < count; i++) {
        int slot = home(hashes[i]);
        while (hashes[i] != 0 && (slots[slot] != 0 || !claim(slot, tag(hashes[i]) | (first + i)))) {
          slot = after(slot);
        }
      }
    }
  }
}
