package org.lifekit.internal.engine.tiles;

import org.lifekit.internal.engine.Setup;
import org.lifekit.internal.kernel.Window;
import org.lifekit.internal.kernel.Workbench;

/** One thread's means of computing a tile's next cells. It writes to that tile alone. */
final class Visitor {
  final Workbench bench;
  private final Edges edges;
  private final int planes;

  Visitor(Setup setup, Edges edges) {
    bench = new Workbench(setup.kernels());
    this.edges = edges;
    planes = setup.planes();
  }

  void visit(Tile tile, int generations, int parity) {
    if (tile.atEdge) {
      visitAtEdge(tile, generations, parity);
      return;
    }
    int top = tile.dueTop + Tile.HALO - generations;
    int bottom = tile.dueBottom + Tile.HALO + generations;
    gather(tile, top, bottom);
    keep(
        tile, bench.run(top, bottom, generations, parity), tile.dueTop, tile.dueBottom, Tile.INNER);
  }

  private void visitAtEdge(Tile tile, int generations, int parity) {
    long rows = edges.rows(tile);
    long columns = edges.columns(tile);
    gather(tile, 0, 64);
    int result;
    if (edges.areWalls()) {
      result = bench.runWalled(rows, columns, generations, parity);
    } else {
      edges.join(tile, bench.words);
      result = bench.run(0, 64, generations, parity);
    }
    keep(tile, result, 0, Long.bitCount(rows & Tile.INNER), columns & Tile.INNER);
  }

  /** Fills some rows of the window from the tile and its neighbours. */
  private void gather(Tile tile, int top, int bottom) {
    for (int band = 0; band < 3; band++) {
      int firstRow = Tile.HALO + (band - 1) * Tile.SIDE;
      int from = Math.max(top, firstRow);
      int count = Math.min(bottom, firstRow + Tile.SIDE) - from;
      for (int plane = 0; plane < planes && count > 0; plane++) {
        gatherRows(
            tile.around,
            3 * band,
            plane * Tile.SIDE + from - firstRow,
            Workbench.INPUT + plane * Window.PLANE + from,
            count);
      }
    }
  }

  private void gatherRows(Tile[] around, int first, int from, int to, int count) {
    long[] window = bench.words;
    long[] west = around[first].words;
    long[] middle = around[first + 1].words;
    long[] east = around[first + 2].words;
    int westAt = around[first].current + from;
    int middleAt = around[first + 1].current + from;
    int eastAt = around[first + 2].current + from;
    for (int i = 0; i < count; i++) {
      window[to + i] =
          (west[westAt + i] >>> Tile.SIDE) | middle[middleAt + i] | (east[eastAt + i] << Tile.SIDE);
    }
  }

  /** Writes the tile's other copy if the result differs, and notes the box around the change. */
  private void keep(Tile tile, int result, int top, int bottom, long columns) {
    long[] window = bench.words;
    long[] words = tile.words;
    int next = tile.other();
    long changedColumns = 0;
    long changedRows = 0;
    for (int plane = 0; plane < planes; plane++) {
      int from = result + plane * Window.PLANE + Tile.HALO;
      int old = tile.current + plane * Tile.SIDE;
      int to = next + plane * Tile.SIDE;
      for (int y = top; y < bottom; y++) {
        long cells = window[from + y] & columns;
        long change = cells ^ words[old + y];
        words[to + y] = cells;
        changedColumns |= change;
        // The top bit is outside the tile, so a change is positive.
        changedRows |= (-change >>> 63) << y;
      }
    }
    tile.changedColumns = changedColumns;
    if (changedColumns != 0) {
      tile.changedTop = Long.numberOfTrailingZeros(changedRows);
      tile.changedBottom = 64 - Long.numberOfLeadingZeros(changedRows);
      for (int at = 0; at < planes * Tile.SIDE; at += Tile.SIDE) {
        System.arraycopy(words, tile.current + at, words, next + at, top);
        System.arraycopy(
            words, tile.current + at + bottom, words, next + at + bottom, Tile.SIDE - bottom);
      }
    }
  }
}
