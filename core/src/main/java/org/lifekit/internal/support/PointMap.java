package org.lifekit.internal.support;

import org.jspecify.annotations.Nullable;

/** A hash map from pairs of {@code long} coordinates, which allocates nothing on a lookup. */
public final class PointMap<V> {
  private static final int FIRST_CAPACITY = 16;

  /** Receives one entry. */
  public interface Visitor<V> {
    void visit(long x, long y, V value);
  }

  private long[] keys = new long[2 * FIRST_CAPACITY];
  private @Nullable Object[] values = new Object[FIRST_CAPACITY];
  private int size;

  public int size() {
    return size;
  }

  @SuppressWarnings("unchecked") // Only put stores values.
  public @Nullable V get(long x, long y) {
    return (V) values[slotOf(x, y)];
  }

  public void put(long x, long y, V value) {
    if (2 * size >= values.length) {
      grow();
    }
    int slot = slotOf(x, y);
    if (values[slot] == null) {
      size++;
    }
    store(slot, x, y, value);
  }

  public void remove(long x, long y) {
    int slot = slotOf(x, y);
    if (values[slot] == null) {
      return;
    }
    values[slot] = null;
    size--;
    // Later entries of the same run may have probed past the hole, so they are placed afresh.
    int mask = values.length - 1;
    for (int next = (slot + 1) & mask; values[next] != null; next = (next + 1) & mask) {
      Object value = values[next];
      values[next] = null;
      long keyX = keys[2 * next];
      long keyY = keys[2 * next + 1];
      store(slotOf(keyX, keyY), keyX, keyY, value);
    }
  }

  @SuppressWarnings("unchecked") // Only put stores values.
  public void forEach(Visitor<V> visitor) {
    for (int slot = 0; slot < values.length; slot++) {
      Object value = values[slot];
      if (value != null) {
        visitor.visit(keys[2 * slot], keys[2 * slot + 1], (V) value);
      }
    }
  }

  private void store(int slot, long x, long y, @Nullable Object value) {
    keys[2 * slot] = x;
    keys[2 * slot + 1] = y;
    values[slot] = value;
  }

  private int slotOf(long x, long y) {
    int mask = values.length - 1;
    long hash = x * 0x9E3779B97F4A7C15L + y * 0xC2B2AE3D27D4EB4FL;
    int slot = (int) (((hash ^ (hash >>> 32)) * 0xD6E8FEB86659FD93L) >>> 32) & mask;
    while (values[slot] != null && (keys[2 * slot] != x || keys[2 * slot + 1] != y)) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private void grow() {
    long[] oldKeys = keys;
    @Nullable Object[] oldValues = values;
    long[] newKeys = new long[2 * oldKeys.length];
    values = new Object[2 * oldValues.length];
    keys = newKeys;
    for (int slot = 0; slot < oldValues.length; slot++) {
      if (oldValues[slot] != null) {
        long x = oldKeys[2 * slot];
        long y = oldKeys[2 * slot + 1];
        store(slotOf(x, y), x, y, oldValues[slot]);
      }
    }
  }
}
