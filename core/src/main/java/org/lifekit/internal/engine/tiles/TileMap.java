package org.lifekit.internal.engine.tiles;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import org.lifekit.Bounds;
import org.lifekit.internal.cells.Bands;
import org.lifekit.internal.cells.Cells;
import org.lifekit.internal.cells.CellsBuilder;
import org.lifekit.internal.cells.Node;
import org.lifekit.internal.cells.Tally;
import org.lifekit.internal.engine.Setup;
import org.lifekit.internal.rules.Topology;
import org.lifekit.internal.support.Bits;
import org.lifekit.internal.support.PointMap;

/**
 * The tiles that exist, linked to their neighbours. Places are counted from the grid's top-left
 * cell, or along an endless axis from where the pattern started.
 */
public final class TileMap {
  /** Receives the cells from (x, y) on, as bits. */
  public interface WordVisitor {
    void visit(long x, long y, long bits);
  }

  private interface RowVisitor {
    void visit(Tile tile, int row);
  }

  /** A census, or a ship, makes and frees tiles all the time. */
  private static final int MOST_SPARES = 256;

  private final Setup setup;
  private final Topology grid;
  private PointMap<Tile> tiles = new PointMap<>();
  private final BigInteger left;
  private final BigInteger top;

  /** Stands in for every tile that does not exist. */
  final Tile absent;

  /** Where, in every tile's words, the copy with the present generation starts. */
  int copy;

  private final Deque<Tile> spares = new ArrayDeque<>();

  /** The most bytes that the tiles may take. */
  long budget;

  TileMap(Setup setup, Cells cells) {
    budget = setup.maxMemory();
    this.setup = setup;
    grid = setup.topology();
    absent = new Tile(setup.planes());
    Bounds box = cells.boundsOrOrigin();
    left = grid.width() > 0 ? BigInteger.valueOf(grid.left()) : box.x();
    top = grid.height() > 0 ? BigInteger.valueOf(grid.top()) : box.y();
    Bands.forEach(
        cells,
        left,
        top,
        (y, leaves) -> {
          for (Bands.Placed leaf : leaves) {
            load(leaf.node(), leaf.x(), y);
            requireMemory();
          }
        });
  }

  static long columnOf(long x) {
    return Math.floorDiv(x, Tile.WIDTH);
  }

  static long rowOf(long y) {
    return Math.floorDiv(y, Tile.HEIGHT);
  }

  void swapCopies() {
    copy = setup.planes() * Tile.ROWS - copy;
  }

  private void load(Node leaf, long x, long y) {
    for (long column = columnOf(x); column <= columnOf(x + Node.SIDE - 1); column++) {
      long shift = x - column * Tile.WIDTH + Tile.RIM;
      Tile tile = absent;
      for (int i = 0; i < Node.SIDE; i++) {
        if ((Bits.shift(leaf.occupied(i), shift) & Tile.OWN_COLUMNS) != 0) {
          tile = isAbsent(tile) || tile.row != rowOf(y + i) ? obtain(column, rowOf(y + i)) : tile;
          int row = (int) (y + i - tile.top());
          tile.occupied |= Tile.slatOf(row);
          for (int plane = 0; plane < leaf.planes(); plane++) {
            tile.words[plane * Tile.ROWS + row] |=
                Bits.shift(leaf.row(plane, i), shift) & Tile.OWN_COLUMNS;
          }
        }
      }
    }
  }

  private void forEachRow(RowVisitor visitor) {
    tiles.forEach(
        (column, row, tile) -> {
          for (long slats = tile.occupied; slats != 0; slats &= slats - 1) {
            for (int i = 0; i < Tile.SLAT; i++) {
              visitor.visit(tile, Tile.firstRow(slats) + i);
            }
          }
        });
  }

  /** Visits the cells of any state, in no particular order. */
  public void forEachWord(WordVisitor visitor) {
    forEachRow(
        (tile, y) ->
            visitor.visit(
                tile.left() + Tile.RIM, tile.top() + y, tile.cells(copy, y) >>> Tile.RIM));
  }

  Tally tally() {
    Tally.Counter counter = new Tally.Counter();
    forEachWord((x, y, bits) -> counter.add(x, y, bits, 1));
    return counter.from(left, top);
  }

  Cells save() {
    CellsBuilder cells = new CellsBuilder();
    forEachRow(
        (tile, y) -> {
          for (int plane = 0; plane < setup.planes(); plane++) {
            long bits = tile.words[copy + plane * Tile.ROWS + y] >>> Tile.RIM;
            cells.add(tile.left() + Tile.RIM, tile.top() + y, plane, bits);
          }
        });
    return cells.build().move(left, top);
  }

  @SuppressWarnings("ReferenceEquality") // There is one stand-in.
  boolean isAbsent(Tile tile) {
    return tile == absent;
  }

  public int size() {
    return tiles.size();
  }

  void clear() {
    tiles.forEach((column, row, tile) -> recycle(tile));
    tiles = new PointMap<>();
  }

  public long population() {
    long[] total = {0};
    tiles.forEach((column, row, tile) -> total[0] += tile.population(copy));
    return total[0];
  }

  /** The cells in a small box, whose ends are exclusive. */
  public int population(long boxLeft, long boxTop, long right, long bottom) {
    int total = 0;
    for (long row = rowOf(boxTop); row * Tile.HEIGHT < bottom; row++) {
      for (long column = columnOf(boxLeft); column * Tile.WIDTH < right; column++) {
        Tile tile = tiles.get(column, row);
        if (tile != null) {
          total +=
              tile.population(
                  copy,
                  (int) Math.max(0, boxTop - tile.top()),
                  (int) Math.min(Tile.ROWS, bottom - tile.top()),
                  Bits.low(right - tile.left()) & ~Bits.low(boxLeft - tile.left()));
        }
      }
    }
    return total;
  }

  /** At least 48 cells of any state from a place on. */
  public long word(long x, long y) {
    int inFirst = Tile.WIDTH - Math.floorMod(x, Tile.WIDTH);
    long any = 0;
    for (int plane = 0; plane < setup.planes(); plane++) {
      any |= cellsFrom(x, y, plane) | (cellsFrom(x + inFirst, y, plane) << inFirst);
    }
    return any;
  }

  public int state(long x, long y) {
    int state = 0;
    for (int plane = 0; plane < setup.planes(); plane++) {
      state |= (int) (cellsFrom(x, y, plane) & 1) << plane;
    }
    return state;
  }

  /** All tiles, in an order that keeps neighbours close. */
  List<Tile> all() {
    List<Tile> all = new ArrayList<>(tiles.size());
    tiles.forEach((column, row, tile) -> all.add(tile));
    all.sort(
        (a, b) -> a.row != b.row ? Long.compare(a.row, b.row) : Long.compare(a.column, b.column));
    return all;
  }

  long bytes() {
    return tiles.size() * Tile.bytes(setup.planes());
  }

  boolean isOverBudget() {
    return bytes() > budget;
  }

  public void requireMemory() {
    if (isOverBudget()) {
      throw setup.outOfMemory();
    }
  }

  Tile find(long column, long row) {
    Tile tile = tiles.get(column, row);
    return tile == null ? absent : tile;
  }

  /** The tile at an offset of -1, 0 or 1 from another, which is made if need be. */
  Tile beside(Tile tile, int dx, int dy) {
    Tile known = tile.around[4 + 3 * dy + dx];
    return isAbsent(known) ? make(tile.column + dx, tile.row + dy) : known;
  }

  Tile obtain(long column, long row) {
    Tile known = tiles.get(column, row);
    return known == null ? make(column, row) : known;
  }

  private Tile make(long column, long row) {
    Tile tile = spares.isEmpty() ? new Tile(setup.planes()) : spares.pop();
    tile.column = column;
    tile.row = row;
    tile.atEdge =
        reachesEdge(tile.left(), Long.SIZE, grid.width())
            || reachesEdge(tile.top(), Tile.ROWS, grid.height());
    tiles.put(column, row, tile);
    for (int i = 0; i < 9; i++) {
      Tile neighbour = find(column + i % 3 - 1, row + i / 3 - 1);
      tile.around[i] = neighbour;
      neighbour.around[8 - i] = isAbsent(neighbour) ? absent : tile;
    }
    return tile;
  }

  private static boolean reachesEdge(long start, int length, long size) {
    return size > 0 && (start < 0 || start + length > size);
  }

  void remove(Tile tile) {
    tiles.remove(tile.column, tile.row);
    for (int i = 0; i < 9; i++) {
      tile.around[i].around[8 - i] = absent;
    }
    recycle(tile);
  }

  private void recycle(Tile tile) {
    // Otherwise one dead tile would keep a spaceship's whole trail from being collected.
    Arrays.fill(tile.around, absent);
    if (spares.size() < MOST_SPARES) {
      tile.clear();
      spares.push(tile);
    }
  }

  /** The cells from a place to the right end of its tile, from bit 0 on. */
  long cellsFrom(long x, long y, int plane) {
    Tile tile = find(columnOf(x), rowOf(y));
    long word = tile.words[copy + plane * Tile.ROWS + Tile.RIM + Math.floorMod(y, Tile.HEIGHT)];
    return word >>> (Tile.RIM + Math.floorMod(x, Tile.WIDTH));
  }
}
