package org.lifekit.search.internal.ships;

/**
 * Keeps the new rows that have a past. Rows that are yet to be chosen must lead to a new row r0,
 * and these six are in its three generations before:
 *
 * <pre>
 *   3 back   2 back   1 back   now
 *     r3       r2       r1      r0    chosen
 *     c        b        a             the rows under them
 *     e        d
 *     f
 * </pre>
 *
 * Any three rows of a column must give the middle one's neighbour in the next column. The b that
 * some c can lead to are listed once, for every r0. For each of them, all the d that suit some a
 * are gathered in a set of bits. One AND with what c and e can become then tries every a, d and f
 * at once.
 */
final class LookAhead {
  private static final int CACHE_BITS = 16;
  private static final int NOT_LISTED = -1;

  private final RowOrder order;
  private final Successors successors;
  private final int period;
  private final int bits;

  /** A set of rows, for one step at a time. */
  private final long[] set;

  /** Recent answers, if the rows that they depend on fit in a word. */
  private final long[] cache;

  // The indices of r1, r2 and r3, and what b and c can be.
  private int first;
  private int second;
  private int third;
  private final char[] bs;
  private int bCount;
  private final char[] cs;
  private int cCount;

  LookAhead(RowOrder order, Successors successors) {
    this.order = order;
    this.successors = successors;
    period = order.period;
    bits = successors.strip.bits();
    set = new long[successors.words];
    bs = new char[1 << bits];
    cs = new char[1 << bits];
    cache = new long[7 * bits + (order.group > 1 ? 2 : 0) <= 64 ? 1 << CACHE_BITS : 0];
  }

  /** Keeps those of some rows that may come at an index, and returns where they end. */
  int keep(int[] rows, int at, char[] options, int from, int to, char[] kept, int start) {
    if (order.isTailFirst) {
      System.arraycopy(options, from, kept, start, to - from);
      return start + to - from;
    }
    first = order.earlier(at);
    second = order.earlier(first);
    third = order.earlier(second);
    int end =
        keepIn(successors.image(rows[first - period], rows[first]), options, from, to, kept, start);
    end = end == start ? end : keepWithFuture(rows, at, kept, start, end);
    if (third + 2 * period <= at) {
      return end;
    }
    // At c/2 and c/3, b or c is the new row itself.
    boolean dependsOnRow = second + period == at || third + period == at;
    int last = start;
    bCount = NOT_LISTED;
    for (int option = start; option < end; option++) {
      rows[at] = kept[option];
      bCount = dependsOnRow ? NOT_LISTED : bCount;
      if (recall(rows, at)) {
        kept[last++] = kept[option];
      }
    }
    return last;
  }

  private static int keepIn(
      long[] allowed, char[] options, int from, int to, char[] kept, int start) {
    int end = start;
    for (int option = from; option < to; option++) {
      char row = options[option];
      kept[end] = row;
      end += (int) (allowed[row >> 6] >>> row) & 1;
    }
    return end;
  }

  /** A cheaper test first: r0 must be able to become a row that its next generation can have. */
  private int keepWithFuture(int[] rows, int at, char[] kept, int start, int end) {
    int next = order.later(at);
    if (order.later(next) - period >= at) {
      return end;
    }
    char[] list = successors.list(rows[next - 2 * period], rows[next - period]);
    int result = rows[order.later(next) - period];
    clearSet();
    addToSet(list, result);
    int last = start;
    for (int option = start; option < end; option++) {
      kept[last] = kept[option];
      last += meetsSet(successors.image(rows[at - period], kept[option])) ? 1 : 0;
    }
    return last;
  }

  private boolean recall(int[] rows, int at) {
    if (cache.length == 0) {
      return hasPast(rows, at);
    }
    int b = second + period <= at ? 1 : 0;
    int c = third + period <= at ? 1 : 0;
    long key = (2L * b + c) << bits | rows[at];
    key = (key << bits | rows[first]) << bits | rows[first - period];
    key = (key << bits | rows[second]) << bits | rows[second + (2 * b - 1) * period];
    key = (key << bits | rows[third]) << bits | rows[third + (2 * c - 1) * period];
    // No two keys have one product, and its highest bits are in the place.
    long mixed = key * 0x9E3779B97F4A7C15L;
    int place = (int) (mixed >>> (64 - CACHE_BITS));
    long entry = mixed << 2 | 2;
    if ((cache[place] & -2) != entry) {
      cache[place] = entry | (hasPast(rows, at) ? 1 : 0);
    }
    return (cache[place] & 1) != 0;
  }

  private boolean hasPast(int[] rows, int at) {
    if (bCount == NOT_LISTED) {
      listBsAndCs(rows, at);
    }
    char[] as = successors.list(rows[first - period], rows[first]);
    int from = as[rows[at]];
    int to = as[rows[at] + 1];
    for (int i = 0; i < bCount; i++) {
      if (gatherDs(rows[second], bs[i], as, from, to) && reachesSet(rows[third], bs[i])) {
        return true;
      }
    }
    return false;
  }

  private void listBsAndCs(int[] rows, int at) {
    cCount = listUnder(rows, at, third, second, cs);
    clearSet();
    for (int i = 0; i < cCount; i++) {
      long[] image = successors.image(rows[third], cs[i]);
      for (int word = 0; word < set.length; word++) {
        set[word] |= image[word];
      }
    }
    bCount = keepIn(set, bs, 0, listUnder(rows, at, second, first, bs), bs, 0);
  }

  /** Lists what can lie under a row that becomes another. That is one row if it has been chosen. */
  private int listUnder(int[] rows, int at, int middle, int result, char[] into) {
    if (middle + period <= at) {
      into[0] = (char) rows[middle + period];
      return 1;
    }
    char[] list = successors.list(rows[middle - period], rows[middle]);
    int from = list[rows[result]];
    int count = list[rows[result] + 1] - from;
    for (int i = 0; i < count; i++) {
      into[i] = list[from + i];
    }
    return count;
  }

  /** Makes the set the rows d under r2 and b that give some a. Tells whether there are any. */
  private boolean gatherDs(int r2, int b, char[] as, int from, int to) {
    long[] image = successors.image(r2, b);
    int i = from;
    while (i < to && (image[as[i] >> 6] >>> as[i] & 1) == 0) {
      i++;
    }
    if (i == to) {
      return false;
    }
    char[] ds = successors.list(r2, b);
    clearSet();
    for (; i < to; i++) {
      addToSet(ds, as[i]);
    }
    return true;
  }

  private boolean reachesSet(int r3, int b) {
    for (int i = 0; i < cCount; i++) {
      char[] es = successors.list(r3, cs[i]);
      for (int j = es[b], end = es[b + 1]; j < end; j++) {
        if (meetsSet(successors.image(cs[i], es[j]))) {
          return true;
        }
      }
    }
    return false;
  }

  private void clearSet() {
    for (int word = 0; word < set.length; word++) {
      set[word] = 0;
    }
  }

  private void addToSet(char[] list, int result) {
    for (int i = list[result], end = list[result + 1]; i < end; i++) {
      set[list[i] >> 6] |= 1L << list[i];
    }
  }

  private boolean meetsSet(long[] other) {
    long common = 0;
    for (int word = 0; word < set.length; word++) {
      common |= other[word] & set[word];
    }
    return common != 0;
  }
}
