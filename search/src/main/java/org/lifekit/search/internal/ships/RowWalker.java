package org.lifekit.search.internal.ships;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.lifekit.search.internal.jobs.Frontier;
import org.lifekit.search.internal.jobs.Ints;

/** One thread's depth-first search below the nodes of a {@link Batch}, with the rows in order. */
final class RowWalker {
  /** Some milliseconds. */
  private static final int STEPS_PER_PIECE = 20_000;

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
    int stateRows = order.blocksOfState * period + order.promise;
    int count = batch.states().length / stateRows;
    int limit = base + (batch.probe() > 0 ? batch.probe() : period + order.promise);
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
      int promise = (i + 1) * stateRows - order.promise;
      System.arraycopy(
          batch.states(),
          i * stateRows,
          rows,
          base + order.promise - stateRows,
          stateRows - order.promise);
      // All before the rows that proved a node's promise has been found to die.
      int[] resume =
          i == 0 && batch.resume().length > 0
              ? batch.resume()
              : Arrays.copyOfRange(batch.states(), promise, promise + order.promise);
      int node = batch.first() + i;
      int paused = walk(node, limit, batch, resume);
      if (paused > 0) {
        report(Batch.Report.REACHED, node, paused);
        return Frontier.answer(output, restOf(batch, i, paused));
      }
    }
    if (batch.fixed() > 0) {
      rows[base + batch.fixed() - 1]++;
      report(Batch.Report.REACHED, batch.first(), base + batch.fixed());
    } else {
      report(Batch.Report.REACHED, batch.first() + count, base);
    }
    return Frontier.answer(output, List.of());
  }

  /**
   * What is left, in parts for other threads. A probe stays whole, since it may end at any time.
   */
  private List<int[]> restOf(Batch batch, int i, int paused) {
    int stateRows = order.blocksOfState * period + order.promise;
    int count = batch.states().length / stateRows;
    int fork = base + batch.fixed();
    int forkEnd = batch.probe() > 0 ? base : Math.min(paused - 1, base + period);
    while (fork < forkEnd && next[fork] == ends[fork]) {
      fork++;
    }
    int[] here = Arrays.copyOfRange(rows, base, paused);
    List<Batch> rest = new ArrayList<>();
    if (fork < forkEnd) {
      int[] beyond = Arrays.copyOfRange(rows, base, fork + 1);
      beyond[fork - base]++;
      rest.add(batch.part(i, i + 1, stateRows, here, beyond.length));
      rest.add(batch.part(i, i + 1, stateRows, beyond, batch.fixed()));
    } else {
      rest.add(batch.part(i, i + 1, stateRows, here, batch.fixed()));
    }
    int middle = (i + 1 + count) / 2;
    rest.add(batch.part(i + 1, middle, stateRows, FROM_THE_START, 0));
    rest.add(batch.part(middle, count, stateRows, FROM_THE_START, 0));
    return rest.stream().filter(part -> part.states().length > 0).map(Batch::toInts).toList();
  }

  /** Returns 0 once the node is finished, or else the end of the rows at which it has paused. */
  private int walk(int node, int limit, Batch batch, int[] resume) {
    boolean isProbe = batch.probe() > 0;
    int at = base;
    listOptions(at);
    for (int i = 0; i < resume.length; i++) {
      while (next[at] < ends[at] && options[next[at]] < resume[i]) {
        next[at]++;
      }
      if (i + 1 == resume.length || next[at] == ends[at] || options[next[at]] > resume[i]) {
        break;
      }
      rows[at] = options[next[at]++];
      listOptions(++at);
    }
    while (at >= base + batch.fixed()) {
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
        Arrays.fill(rows, end, limit, 0);
        report(Batch.Report.CHILD, node, limit);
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
