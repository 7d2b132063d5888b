package org.lifekit.internal.support;

import java.util.Arrays;

/** A growing list of {@code int}s, used from its end. */
public final class IntStack {
  private int[] values = new int[64];
  private int size;

  public int size() {
    return size;
  }

  public boolean isEmpty() {
    return size == 0;
  }

  public void push(int value) {
    if (size == values.length) {
      values = Arrays.copyOf(values, 2 * size);
    }
    values[size++] = value;
  }

  public int pop() {
    return values[--size];
  }

  public int get(int index) {
    return values[index];
  }
}
