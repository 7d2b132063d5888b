package org.lifekit.internal.engine.tiles;

import java.math.BigInteger;
import java.util.Arrays;
import org.lifekit.Engine;
import org.lifekit.internal.cells.Algebra;
import org.lifekit.internal.cells.Cells;
import org.lifekit.internal.engine.Setup;
import org.lifekit.internal.engine.Stepper;
import org.lifekit.internal.support.Bits;
import org.lifekit.internal.support.Problems;

/**
 * Steps only where something happens, on any grid.
 *
 * <p>Space is cut into {@link Tile}s. A visit copies a tile and a ring of its neighbours' cells
 * into a window, and takes that eight generations on. If nothing in a window changed over the last
 * visit, the next would change nothing either, so the tile sleeps: still lifes and oscillators of
 * period 2, 4 and 8 cost nothing. A change wakes just the rows within its reach, and makes the
 * tiles that it needs; an empty tile that falls asleep is freed. Visits write to a second copy of
 * the cells, so they can run on any thread in any order.
 *
 * <p>Sleep only holds while visits are equally long, so a change of length wakes everything. The
 * weak spot is regular activity, such as a stream of gliders, which costs as much as chaos.
 */
public final class TileStepper implements Stepper {
  /** A visit takes a fraction of a microsecond, and handing out a task about as long as one. */
  private static final int TILES_PER_TASK = 24;

  private static final int MOST_PLACE_BITS = 58;

  private final Setup setup;
  private final TileMap tiles;
  private final Edges edges;
  private final Visitor[] visitors;

  private Tile[] awake = new Tile[16];
  private Tile[] visited = new Tile[16];
  private int awakeCount;
  private long step;
  private int parity;

  /** The generations of the last visit, or 0 where sleep cannot be trusted. */
  private int visitLength;

  public TileStepper(Setup setup, Cells start, int parity) {
    this.setup = setup;
    this.parity = parity;
    if (!fits(setup, start)) {
      throw Problems.limit("limit.tiles", Problems.megabytes((double) setup.maxMemory()));
    }
    tiles = new TileMap(setup, start);
    edges = new Edges(setup.topology(), tiles, setup.planes());
    visitors = new Visitor[setup.crew().size()];
    Arrays.setAll(visitors, worker -> new Visitor(setup, edges));
  }

  public static boolean fits(Setup setup, Cells cells) {
    return cells.level() <= MOST_PLACE_BITS
        && Algebra.leafCount(cells) * Tile.bytes(setup.planes()) <= setup.maxMemory();
  }

  @Override
  public BigInteger advance(BigInteger limit) {
    tiles.requireMemory();
    for (Visitor visitor : visitors) {
      visitor.bench.refresh(setup.kernels());
    }
    long wanted = limit.bitLength() < 63 ? limit.longValue() : Long.MAX_VALUE;
    int longest = setup.topology().isPlain() ? Tile.HALO : 1;
    long start = System.nanoTime();
    long done = 0;
    do {
      int length = (int) Math.min(longest, wanted - done);
      if (length != visitLength) {
        if (done > 0) {
          break;
        }
        wakeAll();
      }
      if (awakeCount == 0) {
        // Nothing changes any more, however many visits there are.
        BigInteger rest = limit.subtract(BigInteger.valueOf(done));
        BigInteger all = limit.subtract(rest.mod(BigInteger.valueOf(length)));
        parity ^= all.subtract(BigInteger.valueOf(done)).intValue() & 1;
        return all;
      }
      visitAwake(length);
      done += length;
    } while (done < wanted && !tiles.isOverBudget() && System.nanoTime() - start < SLICE_NANOS);
    return BigInteger.valueOf(done);
  }

  private void wakeAll() {
    visitLength = 0;
    awakeCount = 0;
    step++;
    for (Tile tile : tiles.all()) {
      tile.markAllChanged();
      if (tile.changedColumns != 0) {
        announce(tile);
        tiles.requireMemory();
      } else {
        wake(tile, 0, 1);
      }
    }
  }

  private void visitAwake(int length) {
    Tile[] due = awake;
    int count = awakeCount;
    int startParity = parity;
    setup
        .crew()
        .run(
            Math.max(1, count / TILES_PER_TASK),
            (worker, task) -> {
              int first = task * TILES_PER_TASK;
              int end = first + 2 * TILES_PER_TASK > count ? count : first + TILES_PER_TASK;
              for (int i = first; i < end; i++) {
                visitors[worker].visit(due[i], length, startParity);
              }
            });
    awake = visited;
    visited = due;
    awakeCount = 0;
    step++;
    commit(due, count);
    parity = (parity + length) & 1;
    visitLength = setup.rule().alternates() && length % 2 != 0 ? 0 : length;
  }

  private void commit(Tile[] due, int count) {
    for (int i = 0; i < count; i++) {
      Tile tile = due[i];
      if (tile.changedColumns != 0) {
        tile.current = tile.other();
        announce(tile);
      }
    }
    for (int i = 0; i < count; i++) {
      if (due[i].wokenFor != step && due[i].isEmpty()) {
        tiles.remove(due[i]);
      }
    }
  }

  /** Wakes the rows, in this tile and around it, that its last change can reach in a visit. */
  private void announce(Tile tile) {
    if (tile.atEdge) {
      edges.forEachReached(tile, reached -> wake(reached, 0, Tile.SIDE));
      return;
    }
    int top = tile.changedTop - Tile.HALO;
    int bottom = tile.changedBottom + Tile.HALO;
    int west = (tile.changedColumns & Bits.low(2 * Tile.HALO)) != 0 ? -1 : 0;
    int east = tile.changedColumns >>> Tile.SIDE != 0 ? 1 : 0;
    for (int dy = top < 0 ? -1 : 0; dy <= (bottom > Tile.SIDE ? 1 : 0); dy++) {
      for (int dx = west; dx <= east; dx++) {
        Tile reached = tile.around[4 + 3 * dy + dx];
        wake(
            tiles.isAbsent(reached) ? tiles.obtain(tile.column + dx, tile.row + dy) : reached,
            Math.max(0, top - dy * Tile.SIDE),
            Math.min(Tile.SIDE, bottom - dy * Tile.SIDE));
      }
    }
  }

  private void wake(Tile tile, int top, int bottom) {
    if (tile.wokenFor == step) {
      tile.dueTop = Math.min(tile.dueTop, top);
      tile.dueBottom = Math.max(tile.dueBottom, bottom);
      return;
    }
    tile.wokenFor = step;
    tile.dueTop = top;
    tile.dueBottom = bottom;
    if (awakeCount == awake.length) {
      awake = Arrays.copyOf(awake, 2 * awakeCount);
    }
    awake[awakeCount++] = tile;
  }

  @Override
  public Cells snapshot() {
    return tiles.save();
  }

  @Override
  public Engine engine() {
    return Engine.TILES;
  }
}
