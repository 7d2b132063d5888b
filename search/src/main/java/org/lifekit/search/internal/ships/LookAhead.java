package org.lifekit.search.internal.ships;

/**
 * Tells whether a new row has a past. Rows that are yet to be chosen must lead to it, and these six
 * are its three generations before:
 *
 * <pre>
 *   3 back   2 back   1 back   now
 *     r3       r2       r1      r0    chosen
 *     c        b        a             the rows under them
 *     e        d
 *     f
 * </pre>
 *
 * Any three rows of a column must give the middle one's neighbour in the next column. For each b,
 * all the d that suit some a are gathered in a set of bits. One AND with what c and e can become
 * then tries every a, d and f at once.
 */
final class LookAhead {
  private static final int CACHE_BITS = 16;

  private final RowOrder order;
  private final Successors successors;
  private final int bits;

  /** Sets of rows: those that a can be, and those that d should be. */
  private final long[] possibleAs;

  private final long[] wanted;

  /** Stands in for the lists of b and c where those have been chosen already. */
  private final char[] chosen = new char[2];

  /** Recent answers, if the rows that they depend on fit in a word. */
  private final long[] cache;

  LookAhead(RowOrder order, Successors successors) {
    this.order = order;
    this.successors = successors;
    bits = successors.strip.bits();
    possibleAs = new long[successors.words];
    wanted = new long[successors.words];
    cache = new long[7 * bits + (order.group > 1 ? 2 : 0) <= 64 ? 1 << CACHE_BITS : 0];
  }

  /** Keeps those of some rows that may come at an index, and returns where they end. */
  int keep(int[] rows, int at, char[] options, int from, int to, char[] kept, int start) {
    int period = order.period;
    int end = start;
    if (order.isTailFirst) {
      System.arraycopy(options, from, kept, start, to - from);
      return start + to - from;
    }
    int first = order.earlier(at);
    int second = order.earlier(first);
    int third = order.earlier(second);
    long[] possible = successors.image(rows[first - period], rows[first]);
    boolean isShallow = third + 2 * period <= at;
    for (int option = from; option < to; option++) {
      int row = options[option];
      rows[at] = row;
      if ((possible[row >> 6] >>> row & 1) != 0
          && (isShallow || recall(rows, at, first, second, third))) {
        kept[end++] = (char) row;
      }
    }
    return end;
  }

  private boolean recall(int[] rows, int at, int first, int second, int third) {
    if (cache.length == 0) {
      return hasPast(rows, at, first, second, third);
    }
    int period = order.period;
    int b = second + period <= at ? 1 : 0;
    int c = third + period <= at ? 1 : 0;
    long key = (b << 1 | c) << bits | rows[at];
    key = (key << bits | rows[first]) << bits | rows[first - period];
    key = (key << bits | rows[second]) << bits | rows[second + (2 * b - 1) * period];
    key = (key << bits | rows[third]) << bits | rows[third + (2 * c - 1) * period];
    // No two keys have one product, and its highest bits are in the place.
    long mixed = key * 0x9E3779B97F4A7C15L;
    int place = (int) (mixed >>> (64 - CACHE_BITS));
    long entry = mixed << 2 | 2;
    if ((cache[place] & -2) != entry) {
      cache[place] = entry | (hasPast(rows, at, first, second, third) ? 1 : 0);
    }
    return (cache[place] & 1) != 0;
  }

  private boolean hasPast(int[] rows, int at, int first, int second, int third) {
    int period = order.period;
    int r0 = rows[at];
    int r1 = rows[first];
    int r2 = rows[second];
    char[] as = successors.list(rows[first - period], r1);
    for (int word = 0; word < possibleAs.length; word++) {
      possibleAs[word] = 0;
    }
    for (int i = as[r0], end = as[r0 + 1]; i < end; i++) {
      possibleAs[as[i] >> 6] |= 1L << as[i];
    }
    char[] bs = chosen;
    int b = 0;
    int bEnd = 1;
    if (second + period <= at) {
      chosen[0] = (char) rows[second + period];
    } else {
      bs = successors.list(rows[second - period], r2);
      b = bs[r1];
      bEnd = bs[r1 + 1];
    }
    char[] cs = chosen;
    int c = 1;
    int cEnd = 2;
    if (third + period <= at) {
      chosen[1] = (char) rows[third + period];
    } else {
      cs = successors.list(rows[third - period], rows[third]);
      c = cs[r2];
      cEnd = cs[r2 + 1];
    }
    for (; b < bEnd; b++) {
      if (gather(r2, bs[b]) && isWantedReached(rows[third], bs[b], cs, c, cEnd)) {
        return true;
      }
    }
    return false;
  }

  /**
   * Makes the wanted set the rows d under r2 and b that give some a. Tells whether there are any.
   */
  private boolean gather(int r2, int b) {
    long[] image = successors.image(r2, b);
    long[] as = possibleAs;
    long[] set = wanted;
    long any = 0;
    for (int word = 0; word < set.length; word++) {
      any |= image[word] & as[word];
      set[word] = 0;
    }
    if (any == 0) {
      return false;
    }
    char[] ds = successors.list(r2, b);
    for (int word = 0; word < set.length; word++) {
      for (long rest = image[word] & as[word]; rest != 0; rest &= rest - 1) {
        int a = word << 6 | Long.numberOfTrailingZeros(rest);
        for (int i = ds[a], end = ds[a + 1]; i < end; i++) {
          set[ds[i] >> 6] |= 1L << ds[i];
        }
      }
    }
    return true;
  }

  private boolean isWantedReached(int r3, int b, char[] cs, int from, int to) {
    long[] set = wanted;
    for (int i = from; i < to; i++) {
      int c = cs[i];
      char[] es = successors.list(r3, c);
      for (int j = es[b], end = es[b + 1]; j < end; j++) {
        long[] image = successors.image(c, es[j]);
        long common = 0;
        for (int word = 0; word < set.length; word++) {
          common |= image[word] & set[word];
        }
        if (common != 0) {
          return true;
        }
      }
    }
    return false;
  }
}
