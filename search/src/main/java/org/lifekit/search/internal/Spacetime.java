package org.lifekit.search.internal;

import static org.lifekit.search.internal.Problem.DEAD;
import static org.lifekit.search.internal.Problem.FIRST_FREE;
import static org.lifekit.search.internal.Problem.LIVE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.lifekit.Cell;
import org.lifekit.Grid;

/**
 * Builds a {@link Problem}. Each generation has a box, outside which it is dead. First its sites
 * are joined to each other and to the constants; then they are numbered; then steps are added.
 */
final class Spacetime {
  private final Grid grid;
  private final List<Box> boxes;
  private final int[] firstSites;
  private final int[] parents;
  private final int[] numbers;
  private final IntStream.Builder steps = IntStream.builder();
  private final List<Condition> conditions = new ArrayList<>();
  private int variables = FIRST_FREE;

  Spacetime(Grid grid, List<Box> boxes) {
    this.grid = grid;
    this.boxes = boxes;
    firstSites = new int[boxes.size()];
    int sites = FIRST_FREE;
    for (int t = 0; t < boxes.size(); t++) {
      firstSites[t] = sites;
      sites += (int) boxes.get(t).area();
    }
    parents = IntStream.range(0, sites).toArray();
    numbers = new int[sites];
    numbers[LIVE] = LIVE;
  }

  int site(long x, long y, int t) {
    Box box = boxes.get(t);
    return box.contains(x, y)
        ? (int) (firstSites[t] + (y - box.y()) * box.width() + x - box.x())
        : DEAD;
  }

  /** Makes two sites one. The lower is the root, so that a constant always is. */
  void join(int site, int other) {
    int low = Math.min(root(site), root(other));
    int high = Math.max(root(site), root(other));
    if (high >= FIRST_FREE) {
      parents[high] = low;
    } else if (low != high && conditions.isEmpty()) {
      require(Condition.someLive(new int[] {DEAD}));
    }
  }

  private int root(int site) {
    int root = site;
    while (parents[root] != root) {
      parents[root] = parents[parents[root]];
      root = parents[root];
    }
    return root;
  }

  /** The variable of a site. It gets the next number if it has none yet. */
  int variable(long x, long y, int t) {
    int root = root(site(x, y, t));
    if (root >= FIRST_FREE && numbers[root] == 0) {
      numbers[root] = variables++;
    }
    return numbers[root];
  }

  /** Says that a cell's state in generation t + 1 follows from generation t. */
  void step(long x, long y, int t) {
    for (int place = 0; place < Problem.NEXT; place++) {
      Cell seen = grid.cellSeenAt(x + Problem.dx(place), y + Problem.dy(place)).orElse(null);
      steps.add(seen == null ? DEAD : variable(seen.x(), seen.y(), t));
    }
    steps.add(variable(x, y, t + 1));
  }

  void require(Condition condition) {
    conditions.add(condition);
  }

  boolean hasRoomForCondition() {
    return conditions.size() < Problem.MOST_CONDITIONS;
  }

  Problem problem(Implications implications) {
    List<Cell> cells = new ArrayList<>();
    boxes
        .get(0)
        .forEach(
            (x, y) -> {
              if (variable(x, y, 0) != DEAD) {
                cells.add(new Cell(x, y));
              }
            });
    int[] cellVariables = new int[cells.size()];
    Arrays.setAll(cellVariables, i -> variable(cells.get(i).x(), cells.get(i).y(), 0));
    return new Problem(
        implications, variables, steps.build().toArray(), conditions, cells, cellVariables);
  }
}
