package org.lifekit.search.internal.ships;

import java.util.Arrays;
import java.util.BitSet;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * For two rows, the third rows that can lie under them, sorted by what the middle one then becomes.
 * A pair's tables are made when it is first met, and all are forgotten when their memory is full.
 */
final class Successors {
  private static final int ARRAY_BYTES = 24;

  final Strip strip;

  /** The words of a set of rows. */
  final int words;

  private final int bits;

  /** For three cells above and three in the middle, the threes below that make the centre live. */
  private final int[] lives = new int[64];

  private final AtomicReferenceArray<char @Nullable []> lists;
  private final AtomicReferenceArray<long @Nullable []> images;
  private final long budget;
  private final AtomicLong bytes = new AtomicLong();

  Successors(BitSet table, Strip strip, long memory) {
    this.strip = strip;
    bits = strip.bits();
    words = Math.max(1, (1 << bits) / 64);
    table.stream().forEach(block -> lives[block >> 3] |= 1 << (block & 7));
    lists = new AtomicReferenceArray<>(1 << (2 * bits));
    images = new AtomicReferenceArray<>(1 << (2 * bits));
    budget = memory - fixedBytes(bits);
  }

  private static long fixedBytes(int bits) {
    return (2L * Integer.BYTES) << (2 * bits);
  }

  /** With less memory it would do little but forget. */
  static long leastBytes(int bits) {
    return 2 * fixedBytes(bits) + (1024L << bits);
  }

  /** The rows under which the middle becomes r are at the places from list[r] up to list[r + 1]. */
  char[] list(int above, int middle) {
    char[] list = lists.get(above << bits | middle);
    return list != null ? list : makeList(above, middle);
  }

  /** The set of all that the middle can become. */
  long[] image(int above, int middle) {
    long[] image = images.get(above << bits | middle);
    return image != null ? image : makeImage(above, middle);
  }

  private char[] makeList(int above, int middle) {
    int rows = 1 << bits;
    int[] results = resultsUnder(above, middle);
    char[] list = new char[2 * rows + 1];
    for (int result : results) {
      if (result >= 0) {
        list[result]++;
      }
    }
    for (int result = 0, end = rows + 1; result <= rows; result++) {
      end += list[result];
      list[result] = (char) end;
    }
    for (int below = rows - 1; below >= 0; below--) {
      if (results[below] >= 0) {
        list[--list[results[below]]] = (char) below;
      }
    }
    char[] used = Arrays.copyOf(list, list[rows]);
    spend(Character.BYTES * used.length);
    lists.set(above << bits | middle, used);
    return used;
  }

  private long[] makeImage(int above, int middle) {
    long[] image = new long[words];
    for (int result : resultsUnder(above, middle)) {
      if (result >= 0) {
        image[result >> 6] |= 1L << result;
      }
    }
    spend(Long.BYTES * words);
    images.set(above << bits | middle, image);
    return image;
  }

  private void spend(int more) {
    if (bytes.addAndGet((long) more + ARRAY_BYTES) > budget) {
      bytes.set(0);
      for (int pair = 0; pair < lists.length(); pair++) {
        lists.lazySet(pair, null);
        images.lazySet(pair, null);
      }
    }
  }

  /** What the middle becomes under each row, or -1. Each half of it depends on half of that row. */
  private int[] resultsUnder(int above, int middle) {
    int[] masks = masksOf(above, middle);
    int half = Math.max(1, bits / 2);
    int[] low = new int[2 << half];
    int[] high = new int[1 << (bits - half + 1)];
    for (int part = 0; part < low.length; part++) {
      low[part] = next(masks, part) & ((2 << half) - 1);
    }
    for (int part = 0; part < high.length; part++) {
      high[part] = next(masks, part << (half - 1)) & -(2 << half);
    }
    int dead = strip.deadColumns();
    int[] results = new int[1 << bits];
    for (int below = 0; below < results.length; below++) {
      int next = low[below & (low.length - 1)] | high[below >> (half - 1)];
      results[below] = (next & dead) == 0 ? next >> 1 : -1;
    }
    return results;
  }

  /** What the middle row becomes, or -1 if a cell is born where none may be. */
  int step(int above, int middle, int below) {
    int next = next(masksOf(above, middle), below);
    return (next & strip.deadColumns()) == 0 ? next >> 1 : -1;
  }

  /** For each three cells below, the columns from -1 on whose middle cell they would make live. */
  private int[] masksOf(int above, int middle) {
    int top = strip.padded(above);
    int centre = strip.padded(middle);
    int[] masks = new int[8];
    for (int x = 0; x < bits + 2; x++) {
      for (int rest = lives[(top >> x & 7) << 3 | (centre >> x & 7)]; rest != 0; rest &= rest - 1) {
        masks[Integer.numberOfTrailingZeros(rest)] |= 1 << x;
      }
    }
    return masks;
  }

  /** In all columns at once, the three cells below pick one of the masks. */
  private int next(int[] masks, int below) {
    int left = strip.padded(below);
    int low = pick(left >> 1, pick(left, masks[0], masks[1]), pick(left, masks[2], masks[3]));
    int high = pick(left >> 1, pick(left, masks[4], masks[5]), pick(left, masks[6], masks[7]));
    return pick(left >> 2, low, high);
  }

  private static int pick(int choice, int ifDead, int ifLive) {
    return ifDead ^ (choice & (ifDead ^ ifLive));
  }
}
