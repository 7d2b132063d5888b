package org.lifekit.internal.engine.range;

import java.util.Arrays;
import org.lifekit.internal.rules.RangeRule;

/**
 * Counts any neighbourhood, from the table of running sums that its {@link Plan} describes. Every
 * loop runs down a column, and is a method of its own so that the JIT has it early.
 */
final class TableCounter implements Counter {
  private final Plan plan;
  private final Packing packing;
  private final long[] table;
  private final long[] counts;
  private final StateWeigher weigher;

  // By the digit of the states' weights.
  private final long[][] shifted;
  private long[][] west;
  private long[][] east;

  TableCounter(RangeRule rule, Plan plan) {
    this.plan = plan;
    packing = plan.packing;
    table = new long[plan.tableSize()];
    counts = new long[plan.side];
    weigher = new StateWeigher(rule, plan.height());
    shifted = new long[weigher.digits][plan.height()];
    west = new long[weigher.digits][plan.height()];
    east = new long[weigher.digits][plan.height()];
  }

  static long bytes(Plan plan) {
    return Long.BYTES * (plan.tableSize() + 4L * plan.height());
  }

  @Override
  public void sumAround(RangeField field, long x, long y, int words, int rows) {
    int range = plan.range;
    int height = plan.height();
    int length = rows + 2 * range;
    int columns = plan.columns(words);
    int strip = -range & -Long.SIZE;
    weigher.read(field, x + strip, y - range, length, west);
    weigher.read(field, x + strip + Long.SIZE, y - range, length, east);
    for (int column = 0; column < columns; column++) {
      int phase = column % packing.phases;
      if (phase == 0) {
        if (column - range >= strip + Long.SIZE) {
          strip += Long.SIZE;
          long[][] spare = west;
          west = east;
          east = spare;
          weigher.read(field, x + strip + Long.SIZE, y - range, length, east);
        }
        for (int digit = 0; digit < weigher.digits; digit++) {
          shift(west[digit], east[digit], column - range - strip, shifted[digit], length);
        }
      }
      int to = (Plan.LONGEST_STRIDE + column) * height + 1;
      sum(phase, plan.stride == 0 ? 0 : to - plan.stride * height, to, length);
      for (int digit = 1; digit < weigher.digits; digit++) {
        addDigit(digit, phase, to, length);
      }
    }
  }

  private static void shift(long[] west, long[] east, int by, long[] into, int length) {
    for (int i = 0; i < length; i++) {
      into[i] = (west[i] >>> by) | (east[i] << 1 << ~by);
    }
  }

  private void sum(int phase, int continued, int to, int length) {
    long[] sums = table;
    long[] cells = shifted[0];
    long ones = packing.ones;
    long running = 0;
    for (int i = 0; i < length; i++) {
      running += (cells[i] >>> phase) & ones;
      sums[to + i] = running + sums[continued + i];
    }
  }

  private void addDigit(int digit, int phase, int to, int length) {
    long running = 0;
    for (int i = 0; i < length; i++) {
      running += (shifted[digit][i] >>> phase) & packing.ones;
      table[to + i] += running << digit;
    }
  }

  @Override
  public void judge(int word, int rows, int parity, long[] live, long[] verdicts) {
    int[] terms = plan.terms;
    long[] tests = packing.tests[parity];
    Arrays.fill(verdicts, 0, rows, 0);
    for (int phase = 0; phase < packing.phases; phase++) {
      int corner = (Plan.LONGEST_STRIDE + word * Long.SIZE + phase) * plan.height();
      Arrays.fill(counts, 0, rows, 0);
      for (int term = 0; term < terms.length; term += Plan.TERM) {
        add(terms, term, corner, rows);
      }
      for (int test = 0; test < tests.length; test += Packing.TEST) {
        test(tests, test, phase, live, verdicts, rows);
      }
    }
  }

  private void add(int[] terms, int term, int corner, int rows) {
    long[] sums = table;
    long[] into = counts;
    long weight = terms[term];
    int a = corner + terms[term + 1];
    int b = corner + terms[term + 2];
    int c = corner + terms[term + 3];
    int d = corner + terms[term + 4];
    for (int i = 0; i < rows; i++) {
      into[i] += weight * (sums[a + i] - sums[b + i] + sums[c + i] - sums[d + i]);
    }
  }

  private void test(long[] tests, int test, int phase, long[] live, long[] verdicts, int rows) {
    long[] all = counts;
    long birthStarts = tests[test];
    long birthStops = tests[test + 1];
    long survivalStarts = tests[test + 2];
    long survivalStops = tests[test + 3];
    long cells = packing.ones << phase;
    // From a lane's top bit to its cell.
    int turn = phase - packing.bits + 1;
    for (int i = 0; i < rows; i++) {
      long count = all[i];
      long born = Long.rotateLeft((count + birthStarts) ^ (count + birthStops), turn);
      long stays = Long.rotateLeft((count + survivalStarts) ^ (count + survivalStops), turn);
      verdicts[i] |= (born ^ ((born ^ stays) & live[i])) & cells;
    }
  }
}
