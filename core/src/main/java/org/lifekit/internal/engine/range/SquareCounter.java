package org.lifekit.internal.engine.range;

import java.util.Arrays;
import org.lifekit.internal.rules.Count;
import org.lifekit.internal.rules.RangeRule;
import org.lifekit.internal.rules.Weights;
import org.lifekit.internal.support.Bits;

/**
 * Counts a Moore neighbourhood whose counts fit a byte, in tiles one word wide. All eight phases of
 * a row are written out, so a tile takes two loops where a {@link TableCounter} has dozens.
 */
final class SquareCounter implements Counter {
  private static final int LONGEST_RANGE = 5;
  private static final long ONES = 0x0101010101010101L;
  private static final long TOPS = ONES << 7;

  private final int range;
  private final Packing packing;

  /** What to take off a live cell's count, since the sums always have the middle. */
  private final int uncounted;

  private final long[] west;
  private final long[] middle;
  private final long[] east;

  /** For each row and phase, the counts of all the rows above it. */
  private final long[] sums;

  SquareCounter(RangeRule rule) {
    range = rule.range();
    packing = new Packing(rule, Byte.SIZE);
    uncounted = 1 - rule.count().places().at(0, 0);
    west = new long[Long.SIZE + 2 * range];
    middle = new long[west.length];
    east = new long[west.length];
    sums = new long[8 * (west.length + 1)];
  }

  static boolean suits(Count count) {
    Weights weights = count.places();
    int range = weights.range();
    boolean suits =
        count.states().isEmpty() && range <= LONGEST_RANGE && (weights.at(0, 0) & ~1) == 0;
    for (int dy = -range; dy <= range && suits; dy++) {
      for (int dx = -range; dx <= range; dx++) {
        suits &= weights.at(dx, dy) == 1 || (dx == 0 && dy == 0);
      }
    }
    return suits;
  }

  @Override
  public void sumAround(RangeField field, long x, long y, int words, int rows) {
    int length = rows + 2 * range;
    field.read(0, x - Long.SIZE, y - range, length, west);
    field.read(0, x, y - range, length, middle);
    field.read(0, x + Long.SIZE, y - range, length, east);
    sum(length);
  }

  private void sum(int length) {
    long[] all = sums;
    int r = range;
    long firstEight = Bits.low(Math.min(8, 2 * r + 1)) * ONES;
    long rest = Bits.low(2 * r + 1 - 8) * ONES;
    for (int i = 0; i < length; i++) {
      long leaving = (middle[i] << r) | (west[i] >>> -r);
      long entering = (middle[i] >>> (r + 1)) | (east[i] << ~r);
      long further = (middle[i] >>> (8 - r)) | (east[i] << (r - 8));
      long nibbles = countNibbles(leaving & firstEight) + countNibbles(further & rest);
      long row = (nibbles + (nibbles >>> 4)) & (0x0F * ONES);
      int at = 8 * i;
      all[at + 8] = all[at] + row;
      row += slide(entering, leaving, 0);
      all[at + 9] = all[at + 1] + row;
      row += slide(entering, leaving, 1);
      all[at + 10] = all[at + 2] + row;
      row += slide(entering, leaving, 2);
      all[at + 11] = all[at + 3] + row;
      row += slide(entering, leaving, 3);
      all[at + 12] = all[at + 4] + row;
      row += slide(entering, leaving, 4);
      all[at + 13] = all[at + 5] + row;
      row += slide(entering, leaving, 5);
      all[at + 14] = all[at + 6] + row;
      row += slide(entering, leaving, 6);
      all[at + 15] = all[at + 7] + row;
    }
  }

  private static long countNibbles(long bits) {
    long pairs = bits - ((bits >>> 1) & (0x55 * ONES));
    return (pairs & (0x33 * ONES)) + ((pairs >>> 2) & (0x33 * ONES));
  }

  private static long slide(long entering, long leaving, int phase) {
    return ((entering >>> phase) & ONES) - ((leaving >>> phase) & ONES);
  }

  @Override
  public void judge(int word, int rows, int parity, long[] live, long[] verdicts) {
    long[] tests = packing.tests[parity];
    Arrays.fill(verdicts, 0, rows, 0);
    for (int test = 0; test < tests.length; test += Packing.TEST) {
      test(tests, test, live, verdicts, rows);
    }
  }

  private void test(long[] tests, int test, long[] live, long[] verdicts, int rows) {
    long[] all = sums;
    long starts = tests[test];
    long stops = tests[test + 1];
    // What a live cell adds to a lane, to turn the limits of birth into those of survival.
    long toStart = (tests[test + 2] & 0xFF) - (starts & 0xFF) - uncounted;
    long toStop = (tests[test + 3] & 0xFF) - (stops & 0xFF) - uncounted;
    int below = 8 * (2 * range + 1);
    for (int i = 0; i < rows; i++) {
      int at = 8 * i;
      int to = at + below;
      long cells = live[i];
      verdicts[i] |=
          (within(all[to] - all[at], cells, starts, toStart, stops, toStop) >>> 7)
              | (within(all[to + 1] - all[at + 1], cells >>> 1, starts, toStart, stops, toStop)
                  >>> 6)
              | (within(all[to + 2] - all[at + 2], cells >>> 2, starts, toStart, stops, toStop)
                  >>> 5)
              | (within(all[to + 3] - all[at + 3], cells >>> 3, starts, toStart, stops, toStop)
                  >>> 4)
              | (within(all[to + 4] - all[at + 4], cells >>> 4, starts, toStart, stops, toStop)
                  >>> 3)
              | (within(all[to + 5] - all[at + 5], cells >>> 5, starts, toStart, stops, toStop)
                  >>> 2)
              | (within(all[to + 6] - all[at + 6], cells >>> 6, starts, toStart, stops, toStop)
                  >>> 1)
              | within(all[to + 7] - all[at + 7], cells >>> 7, starts, toStart, stops, toStop);
    }
  }

  /** The top bits of the lanes whose counts are within the limits for their cells. */
  private static long within(
      long counts, long cells, long starts, long toStart, long stops, long toStop) {
    long live = cells & ONES;
    return ((counts + starts + live * toStart) ^ (counts + stops + live * toStop)) & TOPS;
  }
}
