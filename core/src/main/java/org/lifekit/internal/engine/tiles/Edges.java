package org.lifekit.internal.engine.tiles;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.lifekit.internal.kernel.Window;
import org.lifekit.internal.kernel.Workbench;
import org.lifekit.internal.rules.Topology;
import org.lifekit.internal.support.Bits;

/** What differs for a tile whose window reaches past an edge of a bounded grid. */
final class Edges {
  private final Topology grid;
  private final TileMap tiles;
  private final int planes;

  Edges(Topology grid, TileMap tiles, int planes) {
    this.grid = grid;
    this.tiles = tiles;
    this.planes = planes;
  }

  boolean areWalls() {
    return grid.isWalled();
  }

  /** The window's columns that lie on the grid. */
  long columns(Tile tile) {
    return onGrid(tile.column, grid.width());
  }

  /** The window's rows that lie on the grid. */
  long rows(Tile tile) {
    return onGrid(tile.row, grid.height());
  }

  private static long onGrid(long index, long size) {
    long start = index * Tile.SIDE - Tile.HALO;
    return size == 0 ? -1 : Bits.low(size - start) & ~Bits.low(-start);
  }

  /** Adds to a window what lies across joined edges. */
  void join(Tile tile, long[] window) {
    long left = tile.column * Tile.SIDE - Tile.HALO;
    long top = tile.row * Tile.SIDE - Tile.HALO;
    long columns = columns(tile);
    long rows = rows(tile);
    // A twist is only defined for one ring of cells, so there a visit is one generation.
    long wantedColumns = grid.isPlain() ? -1 : columns | (columns << 1) | (columns >>> 1);
    long wantedRows = grid.isPlain() ? -1 : rows | (rows << 1) | (rows >>> 1);
    for (int plane = 0; plane < planes; plane++) {
      for (long rest = wantedRows; rest != 0; rest &= rest - 1) {
        int y = Long.numberOfTrailingZeros(rest);
        long missing = ((rows >>> y) & 1) != 0 ? wantedColumns & ~columns : wantedColumns;
        window[Workbench.INPUT + plane * Window.PLANE + y] |= fetch(left, top + y, plane, missing);
      }
    }
  }

  private long fetch(long left, long y, int plane, long wanted) {
    long found = 0;
    for (long rest = wanted; rest != 0; ) {
      int bit = Long.numberOfTrailingZeros(rest);
      long length = 1;
      long cells;
      if (grid.isPlain()) {
        long x = wrap(left + bit, grid.width());
        length = (long) Tile.SIDE - Math.floorMod(x, Tile.SIDE);
        length = grid.width() == 0 ? length : Math.min(length, grid.width() - x);
        cells = tiles.cellsFrom(x, wrap(y, grid.height()), plane);
      } else {
        long place = grid.resolve(left + bit, y);
        cells = tiles.cellsFrom(Topology.column(place), Topology.row(place), plane) & 1;
      }
      found |= cells << bit;
      rest &= ~Bits.low(bit + length);
    }
    return found & wanted;
  }

  private static long wrap(long place, long size) {
    return size == 0 ? place : Math.floorMod(place, size);
  }

  /** Passes on every tile that the last change to this one can reach in a visit. */
  void forEachReached(Tile tile, Consumer<Tile> wake) {
    int reach = grid.isPlain() ? Tile.HALO : 2;
    long windowLeft = tile.column * Tile.SIDE - Tile.HALO;
    long left = windowLeft + Long.numberOfTrailingZeros(tile.changedColumns) - reach;
    long right = windowLeft + 64 - Long.numberOfLeadingZeros(tile.changedColumns) + reach;
    long top = tile.row * Tile.SIDE + tile.changedTop - reach;
    long bottom = tile.row * Tile.SIDE + tile.changedBottom + reach;
    List<Long> columns = indices(left, right, grid.width());
    for (long row : indices(top, bottom, grid.height())) {
      for (long column : columns) {
        wake.accept(tiles.obtain(column, row));
      }
    }
    if (grid.isPlain()) {
      return;
    }
    for (long y = Math.max(-1, top); y < Math.min(grid.height() + 1, bottom); y++) {
      for (long x = Math.max(-1, left); x < Math.min(grid.width() + 1, right); x++) {
        if (x < 0 || y < 0 || x == grid.width() || y == grid.height()) {
          long place = grid.resolve(x, y);
          wake.accept(
              tiles.obtain(
                  TileMap.indexOf(Topology.column(place)), TileMap.indexOf(Topology.row(place))));
        }
      }
    }
  }

  /** The tiles along one axis that hold a range of places. */
  private List<Long> indices(long from, long to, long size) {
    boolean wraps = grid.isPlain() && !grid.isWalled();
    List<Long> indices = new ArrayList<>();
    long last = Long.MIN_VALUE;
    for (long place = from; place < to; place++) {
      long index = TileMap.indexOf(wrap(place, size));
      if (index != last && (wraps || wrap(place, size) == place)) {
        indices.add(index);
        last = index;
      }
    }
    return indices;
  }
}
