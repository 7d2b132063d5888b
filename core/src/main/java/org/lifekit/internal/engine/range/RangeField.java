package org.lifekit.internal.engine.range;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.lifekit.internal.cells.Algebra;
import org.lifekit.internal.cells.Bands;
import org.lifekit.internal.cells.Cells;
import org.lifekit.internal.cells.CellsBuilder;
import org.lifekit.internal.cells.Node;
import org.lifekit.internal.engine.Setup;
import org.lifekit.internal.rules.Topology;
import org.lifekit.internal.support.Bits;
import org.lifekit.internal.support.PointMap;
import org.lifekit.internal.support.Problems;

/** The tiles that have cells or are about to, and which of their rows a step must visit. */
final class RangeField {
  private static final int MOST_PLACE_BITS = 58;

  /** Roughly what a tile takes beside its words, with its entries in the map and the lists. */
  private static final int TILE_OVERHEAD = 200;

  final Axis across;
  final Axis down;
  final int layers;
  final int layerWords;

  /** The memory that others hold out of the same budget. */
  long reserved;

  private final Setup setup;
  private final int side;
  private final int range;
  private final BigInteger originX;
  private final BigInteger originY;
  private final PointMap<RangeTile> tiles = new PointMap<>();
  private List<RangeTile> visited = new ArrayList<>();
  private List<RangeTile> due = new ArrayList<>();

  RangeField(Setup setup, int side, Cells start, long reserved) {
    this.setup = setup;
    this.side = side;
    this.reserved = reserved;
    Topology grid = setup.topology();
    range = setup.rule().range();
    across = new Axis(grid.width(), !grid.isWalled());
    down = new Axis(grid.height(), !grid.isWalled());
    layers = setup.planes() == 1 ? 1 : 1 + setup.planes();
    layerWords = side * side / Long.SIZE;
    if (start.level() > MOST_PLACE_BITS) {
      throw Problems.limit("limit.levels", MOST_PLACE_BITS);
    }
    setup.requireMemory(reserved + Algebra.leafCount(start) * Node.SIDE / layerWords * tileBytes());
    originX = grid.isFinite() ? BigInteger.valueOf(grid.left()) : start.x();
    originY = grid.isFinite() ? BigInteger.valueOf(grid.top()) : start.y();
    // Leaves must be cut along the lines of the tiles.
    int level = Long.SIZE - Long.numberOfLeadingZeros(grid.width() | grid.height() | Node.SIDE);
    Cells aligned =
        grid.isFinite()
            ? Cells.of(start.square(originX, originY, level), level, originX, originY)
            : start;
    Bands.forEach(
        aligned,
        originX,
        originY,
        (y, leaves) -> {
          for (Bands.Placed leaf : leaves) {
            load(leaf.node(), leaf.x(), y);
          }
        });
  }

  private void load(Node leaf, long x, long y) {
    RangeTile tile = tileAt(x, y);
    if (!tile.isStirred()) {
      visited.add(tile);
    }
    int word = (int) (x - tile.x) / Long.SIZE;
    for (int i = 0, row = (int) (y - tile.y); i < Node.SIDE; i++, row++) {
      long live = leaf.row(0, i);
      for (int plane = 0; plane < layers - 1; plane++) {
        tile.cells[(plane + 1) * layerWords + word * side + row] = leaf.row(plane, i);
        live &= plane == 0 ? live : ~leaf.row(plane, i);
      }
      tile.cells[word * side + row] = live;
      tile.stir(word, leaf.occupied(i), row, row);
    }
  }

  Cells save() {
    CellsBuilder cells = new CellsBuilder();
    int planes = setup.planes();
    tiles.forEach(
        (x, y, tile) -> {
          for (int plane = planes - 1; plane >= 0; plane--) {
            int first = (layers - planes + plane) * layerWords;
            for (int i = 0; i < layerWords; i++) {
              long bits = tile.cells[first + i];
              if (bits != 0) {
                cells.add(x + (long) (i / side) * Long.SIZE, y + i % side, plane, bits);
              }
            }
          }
        });
    return cells.build().move(originX, originY);
  }

  /** Whether x + y is odd for a cell, counted from a finite grid's corner or else the origin. */
  boolean isOdd(long x, long y) {
    boolean isShifted = !setup.topology().isFinite() && originX.testBit(0) != originY.testBit(0);
    return isShifted != (((x + y) & 1) != 0);
  }

  long bytes() {
    return reserved + tiles.size() * tileBytes();
  }

  private long tileBytes() {
    return TILE_OVERHEAD + 2L * Long.BYTES * layers * layerWords;
  }

  private RangeTile tileAt(long x, long y) {
    RangeTile tile = tiles.get(x & -side, y & -side);
    if (tile == null) {
      setup.requireMemory((double) (bytes() + tileBytes()));
      tile = new RangeTile(x & -side, y & -side, layers * layerWords);
      tiles.put(tile.x, tile.y, tile);
    }
    return tile;
  }

  /** The tiles within range of the last step's changes. If it throws, it can be called again. */
  List<RangeTile> wake() {
    for (RangeTile tile : visited) {
      if (tile.isStirred()) {
        wakeAround(tile);
      }
    }
    for (RangeTile tile : visited) {
      if (tile.endRow == 0 && tile.isEmpty()) {
        tiles.remove(tile.x, tile.y);
      }
    }
    visited.clear();
    return due;
  }

  private void wakeAround(RangeTile source) {
    for (int j = source.top - range, rows; j <= source.bottom + range; j += rows) {
      long y = down.resolve(source.y + j);
      rows = down.stretch(y, side, source.bottom + range + 1 - j);
      for (int i = source.left - range, columns; i <= source.right + range; i += columns) {
        long x = across.resolve(source.x + i);
        columns = across.stretch(x, side, side);
        if (across.contains(x) && down.contains(y)) {
          RangeTile tile = tileAt(x, y);
          if (tile.endRow == 0) {
            due.add(tile);
            tile.firstRow = side;
          }
          tile.firstRow = Math.min(tile.firstRow, (int) (y - tile.y));
          tile.endRow = Math.max(tile.endRow, (int) (y - tile.y) + rows);
        }
      }
    }
  }

  /** Makes the coming generation the present one. It allocates nothing, and so cannot fail. */
  void commit() {
    List<RangeTile> done = due;
    for (int i = 0; i < done.size(); i++) {
      RangeTile tile = done.get(i);
      long[] former = tile.cells;
      tile.cells = tile.next;
      tile.next = former;
      tile.endRow = 0;
    }
    due = visited;
    visited = done;
  }

  /** Copies a layer of a strip 64 wide, which may cross any edge, a word for each row. */
  void read(int layer, long left, long top, int rows, long[] into) {
    Arrays.fill(into, 0, rows, 0);
    for (int i = 0, columns; i < Long.SIZE; i += columns) {
      long x = across.resolve(left + i);
      columns = across.stretch(x, Long.SIZE, Long.SIZE - i);
      for (int j = 0, length; j < rows; j += length) {
        long y = down.resolve(top + j);
        length = down.stretch(y, side, rows - j);
        RangeTile tile =
            across.contains(x) && down.contains(y) ? tiles.get(x & -side, y & -side) : null;
        if (tile == null) {
          continue;
        }
        int from = layer * layerWords + (int) (x - tile.x) / Long.SIZE * side + (int) (y - tile.y);
        if (columns == Long.SIZE) {
          System.arraycopy(tile.cells, from, into, j, length);
        } else {
          for (int k = 0; k < length; k++) {
            into[j + k] |= ((tile.cells[from + k] >>> x) & Bits.low(columns)) << i;
          }
        }
      }
    }
  }
}
