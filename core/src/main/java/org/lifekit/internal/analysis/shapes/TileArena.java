package org.lifekit.internal.analysis.shapes;

import java.util.ArrayList;
import java.util.List;
import org.lifekit.internal.cells.Cells;
import org.lifekit.internal.engine.Setup;
import org.lifekit.internal.engine.tiles.TileClusters;
import org.lifekit.internal.engine.tiles.TileField;
import org.lifekit.internal.rules.Topology;
import org.lifekit.internal.support.Bits;

/** An arena on a field of tiles, from which cells can also be lifted out. */
public final class TileArena extends Arena {
  /** The budget's prices for one plane: of a visit apart from its steps, and of reading a tile. */
  private static final long PRICE_OF_VISIT = 150;

  private static final long PRICE_OF_READING = 250;

  /** A twisted edge is stepped cell by cell. */
  private static final long PRICE_FACTOR_OF_TWIST = 8;

  /** Tiles of several planes soon outgrow the cache. */
  private static final long PRICE_FACTOR_OF_PLANES = 2;

  public final TileField field;
  private final Setup setup;

  /** Most tiles of a strip lie at an edge, where a visit takes several times as long. */
  private final long visitCost;

  private final long generationPrice;
  private final long priceFactor;
  private final Shape.Builder found = new Shape.Builder();
  private final TileClusters flood = new TileClusters();

  TileArena(Setup setup, Budget budget, long generationPrice) {
    super(budget);
    this.setup = setup;
    Topology grid = setup.topology();
    field = new TileField(setup, Cells.EMPTY, 0);
    visitCost = (grid.isUnbounded() || grid.isFinite() ? 1L : 8L) * setup.planes();
    this.generationPrice = generationPrice;
    long ofEdges = grid.isPlain() ? 1 : PRICE_FACTOR_OF_TWIST;
    priceFactor = ofEdges * (setup.planes() == 1 ? 1 : PRICE_FACTOR_OF_PLANES);
  }

  @Override
  void replaceCells(Shape shape) {
    field.clear((int) generation & 1);
    field.refreshKernels();
    toggle(shape);
  }

  /** Adds cells to empty space, or takes away cells that are there. */
  public void toggle(Shape shape) {
    long[] cells = shape.cells;
    for (int plane = 0; plane < setup.planes(); plane++) {
      for (int i = 0; i < cells.length; ) {
        long first = cells[i];
        long bits = 0;
        for (; i < cells.length && cells[i] - first < Long.SIZE; i++) {
          bits |= (long) ((shape.state(i) >> plane) & 1) << (cells[i] - first);
        }
        field.toggle(Shape.x(first), Shape.y(first), plane, bits);
      }
    }
  }

  @Override
  public void advance(long generations) {
    int longestVisit = field.longestVisit();
    for (long rest = generations; rest > 0; rest -= longestVisit) {
      int length = (int) Math.min(rest, longestVisit);
      long units = visitCost * field.visit(length);
      work += units;
      budget.spend(
          (units + 1) * priceFactor * (PRICE_OF_VISIT + generationPrice * length / setup.planes()));
    }
    generation += generations;
  }

  @Override
  public boolean isAsleep() {
    return field.isAsleep(TileField.LONGEST_VISIT);
  }

  @Override
  public void tend() {
    setup.kernels().warmUp();
    field.refreshKernels();
    field.tiles().requireMemory();
  }

  @Override
  public long population() {
    work += field.tiles().size() / 2;
    budget.spend(priceFactor * PRICE_OF_READING * setup.planes() * field.tiles().size());
    return field.tiles().population();
  }

  @Override
  public Shape shape() {
    field.tiles().forEachWord(this::collect);
    Shape shape = found.take();
    payForReading(shape.size());
    return shape;
  }

  /** Only clusters at the borders of tiles need to be sorted and joined cell by cell. */
  @Override
  public List<Shape> clusters(Physics physics) {
    List<Shape> clusters = new ArrayList<>();
    List<Shape> atBorders = new ArrayList<>();
    flood.forEach(
        field.tiles(),
        new TileClusters.Visitor() {
          @Override
          public void visit(long x, long y, long bits) {
            collect(x, y, bits);
          }

          @Override
          public void endCluster(boolean isWhole) {
            (isWhole ? clusters : atBorders).add(found.take());
          }
        });
    clusters.addAll(physics.clusters(Shape.join(atBorders), TileClusters.REACH));
    int cells = 0;
    for (Shape cluster : clusters) {
      cells += cluster.size();
    }
    payForReading(cells);
    return clusters;
  }

  private void payForReading(int cells) {
    work += cells / 8;
    budget.spend(
        setup.planes() * (Budget.PER_CELL * cells + PRICE_OF_READING * field.tiles().size()));
  }

  /** The cells in a box at most 48 wide. */
  public Shape shapeIn(long x, long y, int width, int height) {
    for (int row = 0; row < height; row++) {
      collect(x, y + row, field.tiles().word(x, y + row) & Bits.low(width));
    }
    return found.take();
  }

  private void collect(long x, long y, long bits) {
    boolean twoStates = setup.planes() == 1;
    for (long rest = bits; rest != 0; rest &= rest - 1) {
      long column = x + Long.numberOfTrailingZeros(rest);
      found.add(Shape.cell(column, y), twoStates ? 1 : field.tiles().state(column, y));
    }
  }
}
