package org.lifekit.internal.engine.range;

import org.lifekit.internal.rules.RangeRule;

/** Counts every cell as a triangle of both kinds, and keeps the verdict that is its own. */
final class TriangleCounter implements Counter {
  private static final long EVEN_COLUMNS = 0x5555555555555555L;

  private final Counter even;
  private final Counter odd;
  private final long[] oddVerdicts;

  /** The even cells of the first row. */
  private long evenCells;

  TriangleCounter(RangeRule rule, Plan plan) {
    even = new TableCounter(rule, plan);
    odd = new TableCounter(rule, new Plan(rule, rule.count().places().upsideDown()));
    oddVerdicts = new long[plan.side];
  }

  @Override
  public void sumAround(RangeField field, long x, long y, int words, int rows) {
    even.sumAround(field, x, y, words, rows);
    odd.sumAround(field, x, y, words, rows);
    evenCells = field.isOdd(x, y) ? ~EVEN_COLUMNS : EVEN_COLUMNS;
  }

  @Override
  public void judge(int word, int rows, int parity, long[] live, long[] verdicts) {
    even.judge(word, rows, parity, live, verdicts);
    odd.judge(word, rows, parity, live, oddVerdicts);
    for (int i = 0; i < rows; i++) {
      long own = evenCells ^ -(i & 1);
      verdicts[i] = (verdicts[i] & own) | (oddVerdicts[i] & ~own);
    }
  }
}
