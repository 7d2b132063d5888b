package org.lifekit.internal.run;

import org.lifekit.Bounds;
import org.lifekit.Engine;
import org.lifekit.internal.cells.Algebra;
import org.lifekit.internal.cells.Cells;
import org.lifekit.internal.cells.Node;
import org.lifekit.internal.engine.Setup;
import org.lifekit.internal.engine.Stepper;
import org.lifekit.internal.engine.dense.DenseStepper;
import org.lifekit.internal.engine.hashlife.HashLifeStepper;
import org.lifekit.internal.engine.tiles.TileStepper;
import org.lifekit.internal.rules.Topology;
import org.lifekit.internal.support.Problems;

/** Which engines run what, and how each is started. */
final class Engines {
  /** Below this many cells a whole board is stepped as quickly as a few tiles. */
  private static final long SMALL_BOARD = 1 << 16;

  /** A tile costs a few times its area on the dense engine, so tiles need mostly empty space. */
  private static final double DENSE_FROM_SHARE = 0.05;

  /** A pattern this full, and not made of copies, is chaos. Any other is likely to be a design. */
  private static final double SOUP_DENSITY = 0.08;

  private static final double MOST_REPEATS_IN_SOUP = 16;

  private Engines() {}

  static Stepper start(Engine engine, Setup setup, Cells cells, int parity) {
    Topology grid = setup.topology();
    if (engine == Engine.DENSE && !grid.isFinite()) {
      throw Problems.invalid("engine.dense-grid");
    }
    if (engine == Engine.HASHLIFE && !grid.isUnbounded()) {
      throw Problems.invalid("engine.hashlife-grid", grid.suffix());
    }
    if (engine == Engine.HASHLIFE && setup.rule().alternates()) {
      throw Problems.invalid("engine.hashlife-rule", setup.rule());
    }
    return switch (engine) {
      case DENSE -> new DenseStepper(setup, cells, parity);
      case TILES -> new TileStepper(setup, cells, parity);
      case HASHLIFE -> new HashLifeStepper(setup, cells);
      case AUTO -> {
        Engine rival = rivalOfTiles(setup);
        if (rival == Engine.TILES || (rival == Engine.DENSE && area(grid) <= SMALL_BOARD)) {
          yield start(rival, setup, cells, parity);
        }
        yield new AutoStepper(setup, cells, parity, rival, first(setup, cells, rival));
      }
    };
  }

  /** Tiles run everything. This is the other engine that can, or tiles again if none does. */
  private static Engine rivalOfTiles(Setup setup) {
    if (setup.topology().isFinite()) {
      return DenseStepper.fits(setup) ? Engine.DENSE : Engine.TILES;
    }
    return setup.topology().isUnbounded() && !setup.rule().alternates()
        ? Engine.HASHLIFE
        : Engine.TILES;
  }

  private static Engine first(Setup setup, Cells cells, Engine rival) {
    double population = cells.population().doubleValue();
    Bounds box = cells.isEmpty() ? Bounds.of(0, 0, 1, 1) : cells.bounds();
    double leaves = Algebra.leafCount(cells);
    boolean soup =
        population > SOUP_DENSITY * box.width().doubleValue() * box.height().doubleValue()
            && leaves < MOST_REPEATS_IN_SOUP * (1.0 + Algebra.distinctNodes(cells));
    boolean rivalFirst =
        rival == Engine.DENSE
            ? leaves * Node.SIDE * Node.SIDE > DENSE_FROM_SHARE * area(setup.topology())
            : !soup;
    return rivalFirst || !TileStepper.fits(setup, cells) ? rival : Engine.TILES;
  }

  private static double area(Topology grid) {
    return (double) grid.width() * (double) grid.height();
  }
}
