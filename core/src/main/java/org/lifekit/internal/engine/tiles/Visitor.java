package org.lifekit.internal.engine.tiles;

import java.util.Arrays;
import org.lifekit.internal.engine.Setup;
import org.lifekit.internal.kernel.Sweep;
import org.lifekit.internal.kernel.Window;
import org.lifekit.internal.kernel.Workbench;

/** One thread's means of computing a tile's next cells. It writes to the visited tiles alone. */
final class Visitor {
  final Workbench bench;
  private final Edges edges;
  private final int size;

  Visitor(Setup setup, Edges edges) {
    bench = new Workbench(setup.kernels());
    this.edges = edges;
    size = setup.planes() * Tile.SIDE;
  }

  void visit(Tile[] tiles, int first, int end, int generations, int parity) {
    // With the widest vectors a window is so few of them that each generation waits for the last.
    // Several windows at once hide that, which is worth more than leaving out empty rows.
    boolean stacks = size == Tile.SIDE && bench.kernel().lanes() == Sweep.MOST_LANES;
    for (int i = first; i < end; ) {
      if (tiles[i].atEdge) {
        visitAtEdge(tiles[i++], generations, parity);
      } else if (stacks) {
        i = visitStack(tiles, i, end, generations, parity);
      } else {
        visitAlone(tiles[i++], generations, parity);
      }
    }
  }

  private void visitAlone(Tile tile, int generations, int parity) {
    tile.roundDueRows(bench.kernel().lanes());
    int top = tile.dueTop + Tile.HALO - generations;
    int bottom = tile.dueBottom + Tile.HALO + generations;
    gather(tile, top, bottom, Workbench.INPUT);
    keep(
        tile, bench.run(top, bottom, generations, parity), tile.dueTop, tile.dueBottom, Tile.INNER);
  }

  /** Visits as many tiles as fit in one stack, and returns the index of the next. */
  private int visitStack(Tile[] tiles, int first, int end, int generations, int parity) {
    int next = first;
    int rows = 0;
    for (; next < end && !tiles[next].atEdge && rows + 64 <= Workbench.STACK_ROWS; next++) {
      Tile tile = tiles[next];
      tile.roundDueRows(bench.kernel().lanes());
      int top = tile.dueTop + Tile.HALO - generations;
      int bottom = tile.dueBottom + Tile.HALO + generations;
      gather(tile, top, bottom, Workbench.INPUT + rows - top);
      rows += bottom - top;
    }
    int at = bench.runStack(rows, generations, parity);
    for (int i = first; i < next; i++) {
      Tile tile = tiles[i];
      int top = tile.dueTop + Tile.HALO - generations;
      keep(tile, at - top, tile.dueTop, tile.dueBottom, Tile.INNER);
      at += tile.dueBottom - tile.dueTop + 2 * generations;
    }
    return next;
  }

  private void visitAtEdge(Tile tile, int generations, int parity) {
    long rows = edges.rows(tile);
    long columns = edges.columns(tile);
    gather(tile, 0, 64, Workbench.INPUT);
    int result;
    if (edges.areWalls()) {
      result = bench.runWalled(rows, columns, generations, parity);
    } else {
      edges.join(tile, bench.words);
      result = bench.run(0, 64, generations, parity);
    }
    int pastGrid = Tile.HALO + Long.bitCount(rows & Tile.INNER);
    for (int at = 0, row0 = result; at < size; at += Tile.SIDE, row0 += Window.PLANE) {
      Arrays.fill(bench.words, row0 + pastGrid, row0 + 64, 0);
    }
    keep(tile, result, 0, Tile.SIDE, columns & Tile.INNER);
  }

  /** Fills some rows of the window from the tile and its neighbours. */
  private void gather(Tile tile, int top, int bottom, int row0) {
    Window kernel = bench.kernel();
    Tile[] around = tile.around;
    for (int from = top; from < bottom; ) {
      int band = from < Tile.HALO ? 0 : from < Tile.HALO + Tile.SIDE ? 1 : 2;
      int firstRow = Tile.HALO + (band - 1) * Tile.SIDE;
      int count = Math.min(bottom, firstRow + Tile.SIDE) - from;
      Tile west = around[3 * band];
      Tile middle = around[3 * band + 1];
      Tile east = around[3 * band + 2];
      int to = row0 + from;
      for (int at = from - firstRow; at < size; at += Tile.SIDE, to += Window.PLANE) {
        kernel.merge(
            west.words,
            west.current + at,
            middle.words,
            middle.current + at,
            east.words,
            east.current + at,
            bench.words,
            to,
            count,
            Tile.SIDE);
      }
      from += count;
    }
  }

  /** Writes the tile's other copy if the result differs, and notes the box around the change. */
  private void keep(Tile tile, int result, int top, int bottom, long columns) {
    long[] window = bench.words;
    long[] words = tile.words;
    int next = tile.other();
    tile.changedColumns = 0;
    tile.changedTop = bottom;
    tile.changedBottom = top;
    for (int at = 0, row0 = result + Tile.HALO; at < size; at += Tile.SIDE, row0 += Window.PLANE) {
      long changed =
          bench
              .kernel()
              .keep(
                  window,
                  row0 + top,
                  words,
                  tile.current + at + top,
                  next + at + top,
                  bottom - top,
                  columns);
      if (changed != 0) {
        int first = top;
        int end = bottom;
        while (window[row0 + first] == 0) {
          first++;
        }
        while (window[row0 + end - 1] == 0) {
          end--;
        }
        tile.changedColumns |= changed;
        tile.changedTop = Math.min(tile.changedTop, first);
        tile.changedBottom = Math.max(tile.changedBottom, end);
      }
    }
    for (int at = 0;
        at < size && tile.changedColumns != 0 && bottom - top < Tile.SIDE;
        at += Tile.SIDE) {
      System.arraycopy(words, tile.current + at, words, next + at, top);
      System.arraycopy(
          words, tile.current + at + bottom, words, next + at + bottom, Tile.SIDE - bottom);
    }
  }
}
