package org.lifekit.search.internal.rules;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.lifekit.Bounds;
import org.lifekit.Cell;
import org.lifekit.Job;
import org.lifekit.search.internal.jobs.Ints;
import org.lifekit.search.internal.jobs.Phases;
import org.lifekit.search.internal.jobs.TreeSearch;

/**
 * Runs a pattern in a whole range of rules at once.
 *
 * <p>A generation's cells are sorted by their class of neighbourhood. Most classes are decided, or
 * are not there at all. The run branches only on those that are there and undecided, and each
 * choice adds that class's cells to the next generation. The last generation needs no branch: it
 * must be the pattern itself, which decides every class that it meets.
 *
 * <p>A piece is a period, and the classes that are on and those that are off. A result is such a
 * piece, and then how far the pattern moves.
 */
final class RuleWalker implements Job.Solver {
  /** A row and two cells on either side fill a word. */
  static final int WIDEST = 60;

  /** Some milliseconds. */
  private static final int BRANCHES_PER_PIECE = 20_000;

  /** What running a result in two rules will cost, in branches. */
  private static final int BRANCHES_PER_RESULT = 500;

  /** One generation, from the top left of its bounding box. */
  private static final class Generation {
    final long[] rows = new long[WIDEST];
    int width;
    int height;
    int x;
    int y;

    /** The next generation as far as it is chosen, in a box one cell larger all round. */
    final long[] next = new long[WIDEST + 2];

    int nextCells;

    /** The undecided classes, and for each the cells that it would add to that. */
    final int[] open = new int[2 * Transitions.SURVIVAL];

    final List<long[]> cellsOfOpen = new ArrayList<>();
    final int[] sizeOfOpen = new int[open.length];
    int openCount;
  }

  private final RuleSearch.Plan plan;
  private final byte[] classes;
  private final List<Generation> generations = new ArrayList<>();
  private final Generation start = new Generation();
  private final int startCells;
  private final long[] on = new long[2];
  private final long[] off = new long[2];
  private final int[] placeOfClass = new int[2 * Transitions.SURVIVAL];
  private final List<int[]> results = new ArrayList<>();
  private final List<int[]> rest = new ArrayList<>();
  private int period;
  private int branches;
  private boolean hasOutgrown;

  RuleWalker(RuleSearch.Plan plan) {
    this.plan = plan;
    classes = plan.transitions().ofBlock;
    Bounds box = plan.pattern().bounds().orElseThrow();
    start.width = box.width().intValue();
    start.height = box.height().intValue();
    List<Cell> cells = Phases.atOrigin(plan.pattern()).cells();
    cells.forEach(cell -> start.rows[(int) cell.y()] |= 1L << cell.x());
    startCells = cells.size();
    generations.add(start);
  }

  static int[] piece(int period, long[] on, long[] off) {
    return new Ints()
        .add(period)
        .addLong(on[0])
        .addLong(on[1])
        .addLong(off[0])
        .addLong(off[1])
        .toArray();
  }

  @Override
  public byte[] answer(byte[] piece, BooleanSupplier isStopped) {
    IntBuffer in = Ints.of(piece);
    period = in.position(1).get();
    for (long[] set : List.of(on, off)) {
      set[0] = Ints.readLong(in);
      set[1] = Ints.readLong(in);
    }
    results.clear();
    rest.clear();
    branches = 0;
    hasOutgrown = false;
    run(0);
    if (hasOutgrown) {
      results.add(RuleSearch.outgrown());
    }
    return TreeSearch.answer(branches, results, rest);
  }

  private void run(int t) {
    Generation now = generations.get(t);
    boolean isLast = t + 1 == period;
    if (!sort(now, isLast ? startCells : plan.maxCells())) {
      return;
    }
    if (isLast) {
      close(now);
    } else {
      choose(t, 0);
    }
  }

  /** Sorts the cells by class. Gives up if the decided ones alone are more than so many. */
  private boolean sort(Generation now, int mostCells) {
    now.openCount = 0;
    now.nextCells = 0;
    long above = 0;
    long middle = 0;
    for (int y = 0; y < now.height + 2 && now.nextCells <= mostCells; y++) {
      long below = y < now.height ? now.rows[y] << 2 : 0;
      long any = above | middle | below;
      long live = 0;
      for (long near = any | any >>> 1 | any >>> 2; near != 0; near &= near - 1) {
        int x = Long.numberOfTrailingZeros(near);
        int number =
            classes[(int) ((above >>> x & 7) << 6 | (middle >>> x & 7) << 3 | (below >>> x & 7))];
        live |= (on[number >> 6] >>> number & 1) << x;
        if (((on[number >> 6] | off[number >> 6]) >>> number & 1) == 0) {
          int place = placeOf(number, now);
          now.cellsOfOpen.get(place)[y] |= 1L << x;
          now.sizeOfOpen[place]++;
        }
      }
      now.next[y] = live;
      now.nextCells += Long.bitCount(live);
      above = middle;
      middle = below;
    }
    return now.nextCells <= mostCells;
  }

  private int placeOf(int number, Generation now) {
    int place = placeOfClass[number];
    if (place >= now.openCount || now.open[place] != number) {
      place = now.openCount++;
      placeOfClass[number] = place;
      now.open[place] = number;
      now.sizeOfOpen[place] = 0;
      if (place == now.cellsOfOpen.size()) {
        now.cellsOfOpen.add(new long[now.next.length]);
      }
      Arrays.fill(now.cellsOfOpen.get(place), 0, now.height + 2, 0);
    }
    return place;
  }

  /** Tries a generation's undecided classes from a place on, each off and then on. */
  private void choose(int t, int place) {
    Generation now = generations.get(t);
    if (place == now.openCount) {
      branches++;
      if (advance(t)) {
        run(t + 1);
      }
      return;
    }
    if (branches + BRANCHES_PER_RESULT * results.size() > BRANCHES_PER_PIECE) {
      rest.add(piece(period, on, off));
      return;
    }
    int number = now.open[place];
    off[number >> 6] ^= 1L << number;
    choose(t, place + 1);
    off[number >> 6] ^= 1L << number;
    if (now.nextCells + now.sizeOfOpen[place] <= plan.maxCells()) {
      toggle(now, place, 1);
      choose(t, place + 1);
      toggle(now, place, -1);
    }
  }

  private void toggle(Generation now, int place, int sign) {
    int number = now.open[place];
    on[number >> 6] ^= 1L << number;
    long[] cells = now.cellsOfOpen.get(place);
    for (int y = 0; y < now.height + 2; y++) {
      now.next[y] ^= cells[y];
    }
    now.nextCells += sign * now.sizeOfOpen[place];
  }

  /**
   * Makes the chosen cells the next generation, unless they are none, too wide, or back too soon.
   */
  private boolean advance(int t) {
    Generation now = generations.get(t);
    if (now.nextCells == 0) {
      return false;
    }
    if (t + 1 == generations.size()) {
      generations.add(new Generation());
    }
    Generation next = generations.get(t + 1);
    int top = 0;
    int end = now.height + 2;
    while (now.next[top] == 0) {
      top++;
    }
    while (now.next[end - 1] == 0) {
      end--;
    }
    long columns = 0;
    for (int y = top; y < end; y++) {
      columns |= now.next[y];
    }
    int left = Long.numberOfTrailingZeros(columns);
    next.width = 64 - Long.numberOfLeadingZeros(columns) - left;
    next.height = end - top;
    if (next.width > plan.maxWidth() || next.height > plan.maxHeight()) {
      return false;
    }
    if (next.width > WIDEST || next.height > WIDEST) {
      hasOutgrown = true;
      return false;
    }
    next.x = now.x - 1 + left;
    next.y = now.y - 1 + top;
    boolean isBack = next.height == start.height;
    for (int y = 0; y < next.height; y++) {
      next.rows[y] = now.next[top + y] >>> left;
      isBack &= next.rows[y] == start.rows[y];
    }
    return !isBack;
  }

  /** Tries the pattern at each place that the last generation can reach. */
  private void close(Generation last) {
    for (int y = 0; y + start.height <= last.height + 2; y++) {
      for (int x = 0; x + start.width <= last.width + 2; x++) {
        int dx = last.x - 1 + x;
        int dy = last.y - 1 + y;
        if (cellsInside(last.next, x, y) == last.nextCells && plan.moves().allows(dx, dy)) {
          closeAt(last, x, y);
        }
      }
    }
  }

  private void closeAt(Generation last, int x, int y) {
    int cells = last.nextCells;
    for (int place = 0; place < last.openCount; place++) {
      int inside = cellsInside(last.cellsOfOpen.get(place), x, y);
      if (inside != 0 && inside != last.sizeOfOpen[place]) {
        return;
      }
      cells += inside;
    }
    if (cells == startCells) {
      long[] least = on.clone();
      long[] barred = off.clone();
      for (int place = 0; place < last.openCount; place++) {
        int number = last.open[place];
        long[] set = cellsInside(last.cellsOfOpen.get(place), x, y) > 0 ? least : barred;
        set[number >> 6] |= 1L << number;
      }
      results.add(
          new Ints()
              .add(piece(period, least, barred))
              .add(last.x - 1 + x, last.y - 1 + y)
              .toArray());
    }
  }

  /** How many of some cells are also the pattern's, if that lies at a place. */
  private int cellsInside(long[] cells, int x, int y) {
    int count = 0;
    for (int row = 0; row < start.height; row++) {
      count += Long.bitCount(cells[y + row] & start.rows[row] << x);
    }
    return count;
  }
}
