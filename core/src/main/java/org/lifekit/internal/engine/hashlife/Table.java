package org.lifekit.internal.engine.hashlife;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;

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

  private final AtomicInteger handedOut = new AtomicInteger(1);
  int[] slots = {};
  int numberMask;
  int capacity;

  /** Whether more than one thread is at work, so that a slot must be claimed atomically. */
  boolean shared;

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
    if (shared) {
      return SLOT.compareAndSet(slots, slot, 0, value);
    }
    slots[slot] = value;
    return true;
  }

  /** Forgets the entries from a number on. The index must be rebuilt afterwards. */
  final void truncate(int size) {
    handedOut.set(size);
  }

  /** Sets the capacity and builds the index afresh. */
  final void rebuild(int newCapacity) {
    if (newCapacity == capacity) {
      Arrays.fill(slots, 0);
    } else {
      // The old index goes first, so that it need not fit beside the new arrays.
      slots = new int[0];
      resizeEntries(newCapacity);
      slots = new int[SLOTS_PER_ENTRY * newCapacity];
      capacity = newCapacity;
      numberMask = -1 >>> Integer.numberOfLeadingZeros(newCapacity);
    }
    for (int number = 1, size = size(); number < size; number++) {
      long hash = hashOf(number);
      if (hash != 0) {
        int slot = home(hash);
        while (slots[slot] != 0) {
          slot = after(slot);
        }
        slots[slot] = tag(hash) | number;
      }
    }
  }
}
