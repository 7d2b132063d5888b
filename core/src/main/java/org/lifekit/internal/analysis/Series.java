package org.lifekit.internal.analysis;

import java.util.Arrays;
import java.util.function.LongPredicate;

/** Populations at equal intervals. */
final class Series {
  private long[] values = new long[64];
  private int size;

  void clear() {
    size = 0;
  }

  void add(long value) {
    if (size == values.length) {
      values = Arrays.copyOf(values, 2 * size);
    }
    values[size++] = value;
  }

  /** How much the last value exceeds the one a lag before. */
  long gain(int lag) {
    return values[size - 1] - values[size - 1 - lag];
  }

  /** Whether the last values each exceed the one a lag before by the same gain. */
  boolean repeats(int lag, int count, long gain) {
    if (size < lag + count) {
      return false;
    }
    for (int i = size - 1; i >= size - count; i--) {
      if (values[i] - values[i - lag] != gain) {
        return false;
      }
    }
    return true;
  }

  /** The shortest lag over which the later half repeats, at least three times; or 0. */
  int repeatLag() {
    return shortestEvenLag(gain -> gain == 0);
  }

  /** The shortest lag over which the later half grows evenly, at least three times; or 0. */
  int growthLag() {
    return shortestEvenLag(gain -> gain > 0);
  }

  private int shortestEvenLag(LongPredicate wantedGain) {
    for (int lag = 1; lag <= size / 8; lag++) {
      if (wantedGain.test(gain(lag)) && repeats(lag, size / 2 - lag, gain(lag))) {
        return lag;
      }
    }
    return 0;
  }
}
