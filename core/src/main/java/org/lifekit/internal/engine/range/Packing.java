package org.lifekit.internal.engine.range;

import java.util.Arrays;
import org.lifekit.internal.rules.RangeRule;

/**
 * How several counts share a {@code long}, and how they are held to the rule's limits.
 *
 * <p>With lanes of b bits, masking a word of cells leaves every b-th cell in a lane of its own. So
 * the word is done in about b phases, each shifted by one cell. Running sums overflow into the next
 * lane, but all is linear, so their differences are exact again.
 */
final class Packing {
  /** A test is where birth starts and stops, then where survival does. */
  static final int TEST = 4;

  /** The width of a lane, whose top bit is spare. */
  final int bits;

  final int phases;

  /** The lowest bit of every lane. */
  final long ones;

  /** By parity. Adding an entry sets the top bit of the lanes that have reached its count. */
  final long[][] tests = new long[2][];

  Packing(RangeRule rule) {
    this(rule, bestWidth(rule));
  }

  Packing(RangeRule rule, int bits) {
    this.bits = bits;
    phases = phases(bits);
    long lowBits = 0;
    for (int lane = 0; lane < Long.SIZE / bits; lane++) {
      lowBits |= 1L << (lane * bits);
    }
    ones = lowBits;
    tests[0] = tests(rule, 0);
    tests[1] = rule.alternates() ? tests(rule, 1) : tests[0];
  }

  private static int bestWidth(RangeRule rule) {
    int spread = rule.count().highest() - rule.count().lowest();
    int best = Integer.SIZE;
    for (int width = best; 1L << (width - 1) > spread && width > 1; width--) {
      best = phases(width) <= phases(best) ? width : best;
    }
    return best;
  }

  /** Bits that make no whole lane are reached by shifting further. */
  private static int phases(int width) {
    return width + Long.SIZE % width;
  }

  private long[] tests(RangeRule rule, int parity) {
    // A spare entry starts and stops at the same count, and so holds for none.
    long[] entries = new long[TEST];
    int used = 0;
    for (int live = 0; live < 2; live++) {
      int found = 0;
      for (int count = rule.count().lowest(); count <= rule.count().highest() + 1; count++) {
        boolean lives = count <= rule.count().highest() && rule.makesLive(live == 1, count, parity);
        if (lives != (found % 2 != 0)) {
          int at = found / 2 * TEST + 2 * live + found % 2;
          entries = at < entries.length ? entries : Arrays.copyOf(entries, 2 * entries.length);
          entries[at] = ((1L << (bits - 1)) - count) * ones;
          used = Math.max(used, (found / 2 + 1) * TEST);
          found++;
        }
      }
    }
    return Arrays.copyOf(entries, used);
  }
}
