package org.lifekit.search.internal.ships;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.lifekit.search.internal.jobs.Frontier;
import org.lifekit.search.internal.jobs.Ints;

/** One thread's depth-first search below the nodes of a {@link Batch}, with the rows in order. */
final class RowWalker {
  /** Some milliseconds. */
  private static final int STEPS_PER_PIECE = 40_000;

  /**
   * Most children die within a period or two, so only those that last are reported. With none the
   * tree floods, and a search takes two or three times as long.
   */
  private static final int PERIODS_OF_PROMISE = 2;

  private static final int MOST_OUTPUT = 1 << 15;
  private static final int[] FROM_THE_START = {};

  final Successors successors;
  private final RowOrder order;
  private final LookAhead lookAhead;
  private final int period;

  /** The index of the first row below a node. */
  private final int base;

  private int[] rows = {};

  /** For each index, the rows that are left to try there lie in {@link #options}. */
  private int[] next = {};

  private int[] ends = {};
  private char[] options;
  private Ints output = new Ints();
  private int steps;
  private int stepsReported;
  private boolean hasShownDepth;

  RowWalker(RowOrder order, Successors successors) {
    this.order = order;
    this.successors = successors;
    lookAhead = new LookAhead(order, successors);
    period = order.period;
    base = 3 * period;
    options = new char[2 << successors.strip.bits()];
  }

  byte[] answer(Batch batch) {
    int stateRows = order.blocksOfState * period;
    int count = batch.states().length / stateRows;
    int limit = base + (batch.probe() > 0 ? batch.probe() : (1 + PERIODS_OF_PROMISE) * period);
    if (rows.length < limit + base) {
      rows = new int[limit + base];
      next = new int[rows.length];
      ends = new int[rows.length];
    }
    output = new Ints();
    steps = 0;
    stepsReported = 0;
    hasShownDepth = false;
    for (int i = 0; i < count; i++) {
      System.arraycopy(batch.states(), i * stateRows, rows, base - stateRows, stateRows);
      int node = batch.first() + i;
      int paused = walk(node, limit, batch.probe() > 0, i == 0 ? batch.resume() : FROM_THE_START);
      if (paused > 0) {
        report(Batch.Report.REACHED, node, paused);
        int middle = (i + 1 + count) / 2;
        return Frontier.answer(
            output,
            Stream.of(
                    batch.part(i, i + 1, stateRows, Arrays.copyOfRange(rows, base, paused)),
                    batch.part(i + 1, middle, stateRows, FROM_THE_START),
                    batch.part(middle, count, stateRows, FROM_THE_START))
                .filter(part -> part.states().length > 0)
                .map(Batch::toInts)
                .toList());
      }
    }
    report(Batch.Report.REACHED, batch.first() + count, base);
    return Frontier.answer(output, List.of());
  }

  /** Returns 0 once the node is finished, or else the end of the rows at which it has paused. */
  private int walk(int node, int limit, boolean isProbe, int[] resume) {
    int at = base;
    listOptions(at);
    // The rows that it went on from are among the options, since they were before.
    for (int i = 0; i < resume.length; i++) {
      while (options[next[at]] < resume[i]) {
        next[at]++;
      }
      if (i + 1 < resume.length) {
        rows[at] = options[next[at]++];
        listOptions(++at);
      }
    }
    while (at >= base) {
      if (next[at] == ends[at]) {
        at--;
        continue;
      }
      rows[at] = options[next[at]++];
      int end = at + 1;
      if (steps == STEPS_PER_PIECE || output.size() > MOST_OUTPUT) {
        return end;
      }
      steps++;
      boolean isShip = end % period == 0 && canEnd(end);
      if (isShip) {
        report(Batch.Report.SHIP, node, end);
      }
      if (isProbe && (isShip || end == limit)) {
        // One of them is enough to show how far the search has come.
        report(Batch.Report.ALIVE, node, hasShownDepth ? base : end);
        hasShownDepth = true;
        return 0;
      } else if (isShip || end == limit) {
        report(Batch.Report.CHILD, node, base + period);
        at = base + period - 1;
      } else {
        listOptions(++at);
      }
    }
    return 0;
  }

  private void listOptions(int at) {
    int start = at == base ? 0 : ends[at - 1];
    char[] list = successors.list(rows[at - 2 * period], rows[at - period]);
    int result = rows[order.later(at - period)];
    int from = list[result];
    int to = list[result + 1];
    if (start + to - from > options.length) {
      options = Arrays.copyOf(options, 2 * (start + to - from));
    }
    next[at] = start;
    ends[at] = from == to ? start : lookAhead.keep(rows, at, list, from, to, options, start);
  }

  /** Whether empty rows can follow for ever. */
  private boolean canEnd(int end) {
    for (int at = end; at < end + order.blocksOfState * period; at++) {
      rows[at] = 0;
      int result = rows[order.later(at - period)];
      char[] list = successors.list(rows[at - 2 * period], rows[at - period]);
      if (list[result] == list[result + 1] || list[list[result]] != 0) {
        return false;
      }
    }
    return true;
  }

  @SuppressWarnings("EnumOrdinal")
  private void report(Batch.Report what, int node, int end) {
    output.add(what.ordinal(), node, steps - stepsReported, end - base).add(rows, base, end);
    stepsReported = steps;
  }
}
