package org.lifekit.internal.analysis;

import java.util.Arrays;
import org.lifekit.internal.cells.Cells;
import org.lifekit.internal.engine.Setup;
import org.lifekit.internal.engine.tiles.TileField;
import org.lifekit.internal.kernel.Kernels;
import org.lifekit.internal.rules.Topology;
import org.lifekit.internal.rules.Transition;
import org.lifekit.internal.support.Bits;
import org.lifekit.internal.support.Crew;
import org.lifekit.internal.support.Memory;

/**
 * A field of tiles for one thread, seen as shapes and populations. It can be used again and again.
 */
final class Arena {
  final TileField field;
  private final int longestVisit;

  /** Most tiles of a strip lie at an edge, where a visit takes several times as long. */
  private final long visitCost;

  /** Tiles visited or counted since the cells were loaded, as a measure of time that repeats. */
  long work;

  long generation;
  private long[] found = new long[256];
  private int count;

  Arena(Transition rule, Topology grid) {
    field =
        new TileField(
            new Setup(Kernels.of(rule), grid, new Crew(1), Memory.forEngine()), Cells.EMPTY, 0);
    visitCost = grid.isUnbounded() || grid.isFinite() ? 1 : 8;
    longestVisit = grid.isPlain() ? TileField.LONGEST_VISIT : 1;
  }

  void load(Shape shape) {
    field.clear();
    field.refreshKernels();
    work = 0;
    generation = 0;
    toggle(shape);
  }

  void toggle(Shape shape) {
    long[] cells = shape.cells;
    for (int i = 0; i < cells.length; ) {
      long first = cells[i];
      long bits = 0;
      for (; i < cells.length && cells[i] - first < Long.SIZE; i++) {
        bits |= 1L << (cells[i] - first);
      }
      field.toggle(Shape.x(first), Shape.y(first), bits);
    }
  }

  void advance(long generations) {
    for (long rest = generations; rest > 0; rest -= longestVisit) {
      work += visitCost * field.visit((int) Math.min(rest, longestVisit));
    }
    generation += generations;
  }

  long population() {
    work += field.tiles().size() / 8;
    return field.tiles().population();
  }

  Shape shape() {
    count = 0;
    field.tiles().forEachWord(this::collect);
    work += count / 8;
    return Shape.sorting(Arrays.copyOf(found, count));
  }

  /** The cells in a box at most 48 wide. */
  Shape shapeIn(long x, long y, int width, int height) {
    count = 0;
    for (int row = 0; row < height; row++) {
      collect(x, y + row, field.tiles().word(x, y + row) & Bits.low(width));
    }
    return new Shape(Arrays.copyOf(found, count));
  }

  private void collect(long x, long y, long bits) {
    if (count + Long.SIZE > found.length) {
      found = Arrays.copyOf(found, 2 * found.length);
    }
    for (long rest = bits; rest != 0; rest &= rest - 1) {
      found[count++] = Shape.cell(x + Long.numberOfTrailingZeros(rest), y);
    }
  }
}
