package org.lifekit.internal.analysis.shapes;

import java.util.List;
import org.lifekit.internal.engine.Setup;
import org.lifekit.internal.kernel.Kernels;
import org.lifekit.internal.platform.Memory;
import org.lifekit.internal.platform.WorkerPool;
import org.lifekit.internal.rules.RangeRule;
import org.lifekit.internal.rules.Topology;

/**
 * An engine for one thread, seen as shapes and populations. It can be used again and again. Places
 * are counted from a bounded grid's top-left cell.
 */
public abstract sealed class Arena permits TileArena, RangeArena {
  /** Tiles visited or counted since the cells were loaded, as a measure of time that repeats. */
  public long work;

  public long generation;

  public final Budget budget;

  Arena(Budget budget) {
    this.budget = budget;
  }

  public static Arena of(Physics physics, Topology grid) {
    Setup setup = new Setup(Kernels.of(physics.rule), grid, WorkerPool.ALONE, Memory.forEngine());
    return physics.rule instanceof RangeRule
        ? new RangeArena(setup, physics.budget)
        : new TileArena(setup, physics.budget, physics.tilePrice());
  }

  /** Starts afresh, with the cells of a generation. */
  public final void load(Shape shape, long when) {
    work = 0;
    generation = when;
    budget.spend(Budget.PER_CELL * shape.size());
    replaceCells(shape);
  }

  abstract void replaceCells(Shape shape);

  public abstract void advance(long generations);

  public abstract long population();

  public abstract Shape shape();

  /** The cells, in groups that share no neighbour with each other. */
  public List<Shape> clusters(Physics physics) {
    return physics.clusters(shape(), physics.reach);
  }

  /** Whether it is known that nothing will change but oscillators of a short period. */
  public boolean isAsleep() {
    return false;
  }

  /** Prepares for a long run, and refuses one that has outgrown the memory. */
  public void tend() {}

  /** A shape of one generation, so many later. */
  public final Shape run(Shape shape, long when, long generations) {
    load(shape, when);
    advance(generations);
    return shape();
  }
}
