package org.lifekit;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.lifekit.internal.cells.Bands;
import org.lifekit.internal.cells.CellsBuilder;
import org.lifekit.internal.pattern.Document;
import org.lifekit.internal.rules.Topology;
import org.lifekit.internal.rules.Transition;

/** The rules applied one cell at a time to a map of cells. Slow, and plainly right. */
public final class Oracle {
  /** A place on the plane. */
  public record Cell(long x, long y) {
    @Override
    public boolean equals(Object other) {
      return other instanceof Cell that && x == that.x && y == that.y;
    }

    @Override
    public int hashCode() {
      return (int) (((x + y * 1_000_003) * 0x9E3779B97F4A7C15L) >>> 32);
    }
  }

  private Oracle() {}

  public static Map<Cell, Integer> advance(Pattern pattern, int generations) {
    Map<Cell, Integer> cells = cellsOf(pattern);
    Rule rule = pattern.rule();
    for (int g = 0; g < generations; g++) {
      cells = step(cells, rule, (pattern.generation().intValue() + g) & 1);
    }
    return cells;
  }

  static Map<Cell, Integer> step(Map<Cell, Integer> cells, Rule rule, int parity) {
    Map<Cell, Integer> next = new HashMap<>();
    for (Cell cell : candidates(cells, rule.topology, rule.transition.range())) {
      int state =
          rule.transition.next(
              new Transition.Surroundings() {
                @Override
                public int state(int dx, int dy) {
                  return cells.getOrDefault(onGrid(cell.x + dx, cell.y + dy, rule.topology), 0);
                }

                @Override
                public boolean isOdd() {
                  return (cell.x - rule.topology.left() + cell.y - rule.topology.top()) % 2 != 0;
                }
              },
              parity);
      if (state != 0) {
        next.put(cell, state);
      }
    }
    return next;
  }

  private static Set<Cell> candidates(Map<Cell, Integer> cells, Topology grid, int range) {
    int side = 2 * range + 1;
    Set<Cell> candidates = new HashSet<>();
    for (long i = 0; i < grid.width() * grid.height() && !grid.isPlain(); i++) {
      candidates.add(new Cell(grid.left() + i % grid.width(), grid.top() + i / grid.width()));
    }
    for (Cell cell : cells.keySet()) {
      for (int i = 0; i < side * side; i++) {
        candidates.add(onGrid(cell.x + i % side - range, cell.y + i / side - range, grid));
      }
    }
    candidates.remove(null);
    return candidates;
  }

  /** The cell that a place stands for, or null behind a wall. */
  private static Cell onGrid(long x, long y, Topology grid) {
    long i = x - grid.left();
    long j = y - grid.top();
    if (!grid.isPlain()) {
      long place = grid.resolve(i, j);
      return new Cell(Topology.column(place) + grid.left(), Topology.row(place) + grid.top());
    }
    long column = grid.width() == 0 ? i : Math.floorMod(i, grid.width());
    long row = grid.height() == 0 ? j : Math.floorMod(j, grid.height());
    boolean behindWall = grid.isWalled() && (column != i || row != j);
    return behindWall ? null : new Cell(column + grid.left(), row + grid.top());
  }

  public static Map<Cell, Integer> cellsOf(Pattern pattern) {
    Map<Cell, Integer> cells = new HashMap<>();
    Bands.forEach(
        pattern.document.cells(),
        BigInteger.ZERO,
        BigInteger.ZERO,
        (top, leaves) -> {
          for (Bands.Placed leaf : leaves) {
            for (int i = 0; i < 64 * 64; i++) {
              int state = leaf.node().state(i % 64, i / 64);
              if (state != 0) {
                cells.put(new Cell(leaf.x() + i % 64, top + i / 64), state);
              }
            }
          }
        });
    return cells;
  }

  public static Pattern patternOf(Map<Cell, Integer> cells, Rule rule) {
    CellsBuilder builder = new CellsBuilder();
    cells.forEach((cell, state) -> builder.addRun(cell.x, cell.y, 1, state));
    return new Pattern(Document.of(builder.build(), rule.transition, rule.topology));
  }
}
