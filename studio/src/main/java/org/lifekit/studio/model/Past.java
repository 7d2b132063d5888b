package org.lifekit.studio.model;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * A stack that forgets its oldest items when they are too many or too large, but not its newest.
 */
final class Past<T> {
  private record Entry<T>(T item, long bytes) {}

  private final Deque<Entry<T>> entries = new ArrayDeque<>();
  private final int mostItems;
  private final long mostBytes;
  private long bytes;

  Past(int mostItems, long mostBytes) {
    this.mostItems = mostItems;
    this.mostBytes = mostBytes;
  }

  void push(T item, long itemBytes) {
    entries.push(new Entry<>(item, itemBytes));
    bytes += itemBytes;
    while (entries.size() > mostItems || (bytes > mostBytes && entries.size() > 1)) {
      bytes -= entries.removeLast().bytes;
    }
  }

  /** Takes the newest item, if there is one. */
  @Nullable T pop() {
    Entry<T> newest = entries.poll();
    if (newest == null) {
      return null;
    }
    bytes -= newest.bytes;
    return newest.item;
  }

  boolean isEmpty() {
    return entries.isEmpty();
  }

  void clear() {
    entries.clear();
    bytes = 0;
  }
}
