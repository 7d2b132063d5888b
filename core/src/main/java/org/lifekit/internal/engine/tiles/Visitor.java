package org.lifekit.internal.engine.tiles;

import static org.lifekit.internal.engine.tiles.Tile.HEIGHT;
import static org.lifekit.internal.engine.tiles.Tile.OWN_COLUMNS;
import static org.lifekit.internal.engine.tiles.Tile.OWN_SLATS;
import static org.lifekit.internal.engine.tiles.Tile.ROWS;
import static org.lifekit.internal.engine.tiles.Tile.SLAT;
import static org.lifekit.internal.engine.tiles.Tile.WIDTH;

import org.lifekit.internal.engine.Setup;
import org.lifekit.internal.kernel.Window;
import org.lifekit.internal.kernel.Workbench;

/**
 * One thread's means of computing tiles' next cells. It writes to the visited tiles alone.
 *
 * <p>The slats that are due, and a rim around them, are stacked on a {@link Workbench} with no
 * regard for gaps or for whose they are. Where strangers meet they spoil each other, but only by a
 * row a generation, which is what the rim is for. So the kernel runs in long loops.
 */
final class Visitor {
  final Workbench bench;
  private final Edges edges;
  private final int planes;
  private final long[] onGrid = new long[ROWS];

  Visitor(Setup setup, Edges edges) {
    bench = new Workbench(setup.kernels());
    this.edges = edges;
    planes = setup.planes();
  }

  /** Reads the copy of the cells that starts at an index, and writes the other. */
  void visit(Tile[] tiles, int first, int end, int copy, int generations, int parity) {
    for (int i = first; i < end; ) {
      if (tiles[i].atEdge) {
        visitAtEdge(tiles[i++], copy, generations, parity);
        continue;
      }
      int next = i;
      int rows = 0;
      for (; next < end && !tiles[next].atEdge; next++) {
        if (rows + rowsOf(tiles[next]) > Window.MOST_ROWS) {
          break;
        }
        rows += stack(tiles[next], copy, Workbench.INPUT + rows);
      }
      for (int at = bench.run(rows, generations, parity); i < next; at += rowsOf(tiles[i++])) {
        keep(tiles[i], copy, at);
      }
    }
  }

  private void visitAtEdge(Tile tile, int copy, int generations, int parity) {
    int rows = stack(tile, copy, Workbench.INPUT);
    edges.prepare(tile, bench.words, onGrid);
    int result =
        edges.areWalls()
            ? bench.runWalled(rows, onGrid, generations, parity)
            : bench.run(rows, generations, parity);
    bench.mask(result, rows, onGrid);
    keep(tile, copy, result);
  }

  private static int rowsOf(Tile tile) {
    return SLAT * Long.bitCount(Tile.near(tile.due));
  }

  /** Puts the window's slats that are near a due one on the bench, and returns their rows. */
  private int stack(Tile tile, int copy, int start) {
    long slats = Tile.near(tile.due);
    long above = slats & ~OWN_SLATS & Integer.MAX_VALUE;
    long below = slats & ~OWN_SLATS & ~above;
    for (int plane = 0; plane < planes; plane++) {
      int from = copy + plane * ROWS;
      int to = start + plane * Window.PLANE;
      if (above != 0) {
        to = merge(tile.around, 0, above, from + HEIGHT, to);
      }
      to = merge(tile.around, 3, slats & OWN_SLATS, from, to);
      if (below != 0) {
        merge(tile.around, 6, below, from - HEIGHT, to);
      }
    }
    return SLAT * Long.bitCount(slats);
  }

  /** Fills rows from three tiles side by side, and returns the index after them. */
  private int merge(Tile[] around, int first, long slats, int row0, int start) {
    long[] west = around[first].words;
    long[] middle = around[first + 1].words;
    long[] east = around[first + 2].words;
    long[] stack = bench.words;
    int to = start;
    for (long rest = slats; rest != 0; rest &= rest - 1, to += SLAT) {
      int y = row0 + Tile.firstRow(rest);
      stack[to] = (west[y] >>> WIDTH) | middle[y] | (east[y] << WIDTH);
      stack[to + 3] = (west[y + 3] >>> WIDTH) | middle[y + 3] | (east[y + 3] << WIDTH);
      stack[to + 1] = (west[y + 1] >>> WIDTH) | middle[y + 1] | (east[y + 1] << WIDTH);
      stack[to + 2] = (west[y + 2] >>> WIDTH) | middle[y + 2] | (east[y + 2] << WIDTH);
    }
    return to;
  }

  /** Writes the due slats to the tile's other copy, and notes where they differ. */
  private void keep(Tile tile, int copy, int start) {
    tile.filled = 0;
    tile.markChanged(0, 0);
    int other = planes * ROWS - copy;
    for (int plane = 0; plane < planes; plane++) {
      keepPlane(tile, copy + plane * ROWS, other + plane * ROWS, start + plane * Window.PLANE);
    }
  }

  private void keepPlane(Tile tile, int old, int next, int start) {
    long[] stack = bench.words;
    long[] words = tile.words;
    long stacked = Tile.near(tile.due);
    long filled = 0;
    long changed = 0;
    long west = 0;
    long east = 0;
    long columns = 0;
    for (long rest = tile.due; rest != 0; rest &= rest - 1) {
      long slat = Long.lowestOneBit(rest);
      int from = start + SLAT * Long.bitCount(stacked & (slat - 1));
      long a = stack[from] & OWN_COLUMNS;
      long d = stack[from + 3] & OWN_COLUMNS;
      long b = stack[from + 1] & OWN_COLUMNS;
      long c = stack[from + 2] & OWN_COLUMNS;
      int y = old + Tile.firstRow(rest);
      long change = (a ^ words[y]) | (d ^ words[y + 3]) | (b ^ words[y + 1]) | (c ^ words[y + 2]);
      y += next - old;
      words[y] = a;
      words[y + 3] = d;
      words[y + 1] = b;
      words[y + 2] = c;
      filled |= slat & ifAny(a | b | c | d);
      changed |= slat & ifAny(change);
      west |= slat & ifAny(change & Tile.WEST_COLUMNS);
      east |= slat & ifAny(change >>> WIDTH);
      columns |= change;
    }
    tile.filled |= filled;
    tile.changed |= changed;
    tile.changedWest |= west;
    tile.changedEast |= east;
    tile.changedColumns |= columns;
  }

  /** All ones if a tile's row has a cell. A branch here would be unpredictable. */
  private static long ifAny(long cells) {
    return -cells >> 63;
  }
}
