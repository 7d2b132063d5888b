package org.lifekit.internal.analysis;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.lifekit.Analysis;
import org.lifekit.Bounds;
import org.lifekit.internal.cells.Bands;
import org.lifekit.internal.cells.Cells;
import org.lifekit.internal.cells.Node;
import org.lifekit.internal.kernel.Kernels;
import org.lifekit.internal.pattern.Apgcode;
import org.lifekit.internal.pattern.Document;
import org.lifekit.internal.rules.Topology;
import org.lifekit.internal.rules.Transition;
import org.lifekit.internal.support.Problems;

/**
 * Finds out what a pattern is. It looks to ever further horizons for three things: a return to the
 * first shape, a proof of settling, and growth that repeats.
 */
public final class Identifier {
  private static final long LARGEST_POPULATION = 1 << 21;

  /** Even at the speed of light, cells stay within a shape's reach. */
  private static final long HIGHEST_LIMIT = 30_000_000;

  private static final long FIRST_HORIZON = 256;
  private static final long NEAREST_HORIZON_FOR_GROWTH = 4096;

  /** Large patterns are given up early: a generation of the limit buys this many tile visits. */
  private static final long WORK_PER_GENERATION = 250;

  /** Beyond this many cells in all phases, or this side, an object is labelled oversized. */
  private static final long MOST_ENCODED_CELLS = 1 << 20;

  private static final long LONGEST_ENCODED_SIDE = 4096;

  private final Transition rule;
  private final Topology grid;
  private final Shape start;
  private final long limit;
  private final Arena arena;
  private final Series populations = new Series();

  public Identifier(Document pattern, long limit) {
    rule = pattern.rule();
    grid = pattern.topology();
    this.limit = limit;
    if (limit < 1 || limit > HIGHEST_LIMIT) {
      throw Problems.invalid("analysis.limit", limit, HIGHEST_LIMIT);
    }
    requireAnalysable(rule);
    start = shapeOf(pattern.cells(), grid);
    arena = new Arena(rule, grid);
  }

  public static void requireAnalysable(Transition rule) {
    if (rule.states() > 2 || rule.fillsEmptySpace()) {
      throw Problems.invalid("analysis.rule", rule);
    }
  }

  /** Places are those of the tiles: from a grid's corner, or else from the bounding box's. */
  private static Shape shapeOf(Cells cells, Topology grid) {
    Bounds box = cells.isEmpty() ? Bounds.of(0, 0, 1, 1) : cells.bounds();
    if (cells.population().compareTo(BigInteger.valueOf(LARGEST_POPULATION)) > 0
        || box.width().max(box.height()).compareTo(BigInteger.valueOf(Shape.REACH / 4)) > 0) {
      throw Problems.limit("limit.analysis", LARGEST_POPULATION, Shape.REACH / 4);
    }
    LongStream.Builder found = LongStream.builder();
    Bands.forEach(
        cells,
        grid.width() > 0 ? BigInteger.valueOf(grid.left()) : box.x(),
        grid.height() > 0 ? BigInteger.valueOf(grid.top()) : box.y(),
        (top, leaves) -> {
          for (Bands.Placed leaf : leaves) {
            for (int y = 0; y < Node.SIDE; y++) {
              for (long rest = leaf.node().occupied(y); rest != 0; rest &= rest - 1) {
                found.add(Shape.cell(leaf.x() + Long.numberOfTrailingZeros(rest), top + y));
              }
            }
          }
        });
    return Shape.sorting(found.build().toArray());
  }

  public Analysis identify() {
    if (start.size() == 0) {
      return new Analysis.Settles(0, 0, List.of(), OptionalLong.empty());
    }
    arena.load(start);
    return grid.isUnbounded() ? onThePlane() : onAGrid();
  }

  private boolean step(Arena stepped) {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException("Interrupted while identifying");
    }
    if (stepped.generation % FIRST_HORIZON == FIRST_HORIZON - 1) {
      Kernels.of(rule).warmUp();
      stepped.field.refreshKernels();
    }
    stepped.field.tiles().requireMemory();
    stepped.advance(1);
    return stepped.generation < limit
        && stepped.work < WORK_PER_GENERATION * Math.max(limit, 10_000);
  }

  private Analysis onThePlane() {
    Settler settler = new Settler(rule);
    settler.load(start);
    boolean mayGoOn = true;
    for (long horizon = FIRST_HORIZON; mayGoOn; horizon *= 2) {
      while (mayGoOn && arena.generation < horizon) {
        mayGoOn = step(arena);
        long population = arena.population();
        populations.add(population);
        mayGoOn &= population <= LARGEST_POPULATION;
        if (population == start.size() && arena.shape().anchored().equals(start.anchored())) {
          return periodic(arena.generation, arena.shape().anchor() - start.anchor(), true);
        }
      }
      // The settler is the quicker, and needs a little longer to be sure.
      if (settler.run(
              arena.generation + FIRST_HORIZON,
              WORK_PER_GENERATION * Math.max(limit, 10_000),
              LARGEST_POPULATION)
          == Settler.Outcome.SETTLED) {
        Analysis settles = settled(settler);
        if (settles != null) {
          return settles;
        }
        settler.load(start);
      }
      int lag = horizon >= NEAREST_HORIZON_FOR_GROWTH || !mayGoOn ? populations.growthLag() : 0;
      Analysis grows = lag > 0 ? new Growth(rule, arena).confirm(populations, lag) : null;
      if (grows != null) {
        return grows;
      }
    }
    return new Analysis.Undecided(arena.generation, arena.population());
  }

  /** Null where the pattern is periodic as a whole, with a period that is not yet in sight. */
  private @Nullable Analysis settled(Settler settler) {
    long lifespan = settler.lifespan();
    if (lifespan == 0
        && settler.commonPeriod() <= limit
        && settler.commonPeriod() > arena.generation) {
      return null;
    }
    List<String> codes = new ArrayList<>();
    settler.forEachObject(codes::add);
    return new Analysis.Settles(
        lifespan, settler.finalObjectsAt(lifespan).size(), tally(codes), OptionalLong.empty());
  }

  private List<Analysis.ObjectCount> tally(List<String> codes) {
    return codes.stream()
        .collect(Collectors.groupingBy(code -> code, TreeMap::new, Collectors.counting()))
        .entrySet()
        .stream()
        .map(
            entry ->
                new Analysis.ObjectCount(
                    entry.getKey(), Names.of(entry.getKey(), rule), entry.getValue()))
        .sorted(Comparator.comparingLong(object -> -object.count()))
        .toList();
  }

  private Analysis periodic(long period, long shift, boolean named) {
    arena.load(start);
    long least = Long.MAX_VALUE;
    long most = 0;
    long changes = 0;
    String best = "";
    Track box = Track.around(start);
    boolean encodable =
        period * start.size() <= MOST_ENCODED_CELLS
            && Math.max(box.right() - box.left(), box.bottom() - box.top()) < LONGEST_ENCODED_SIDE;
    Shape now = start;
    for (long t = 0; t < period; t++) {
      least = Math.min(least, now.size());
      most = Math.max(most, now.size());
      best = encodable ? Apgcode.better(best, now.code()) : "";
      step(arena);
      Shape next = arena.shape();
      changes +=
          now.size()
              + next.size()
              - 2L * Arrays.stream(now.cells).filter(cell -> next.indexOf(cell) >= 0).count();
      now = next;
    }
    String prefix = Orbit.prefix(period, shift != 0, start.size());
    String code = !named ? "" : encodable ? "x" + prefix + "_" + best : "ov_" + prefix;
    return new Analysis.Periodic(
        code,
        Names.of(code, rule),
        period,
        Shape.x(shift),
        Shape.y(shift),
        least,
        most,
        (double) changes / (double) period);
  }

  /** Brent's method finds the period; two runs that far apart then find where it starts. */
  private Analysis onAGrid() {
    Shape saved = start;
    long savedAt = 0;
    for (boolean mayGoOn = true; mayGoOn; ) {
      mayGoOn = step(arena);
      long population = arena.population();
      if (population == saved.size() && arena.shape().equals(saved)) {
        return repeating(arena.generation - savedAt);
      }
      if (population == start.size() && arena.shape().equals(start)) {
        return repeating(arena.generation);
      }
      if (Long.bitCount(arena.generation) == 1) {
        saved = arena.shape();
        savedAt = arena.generation;
      }
    }
    return new Analysis.Undecided(arena.generation, arena.population());
  }

  private Analysis repeating(long period) {
    Arena ahead = new Arena(rule, grid);
    arena.load(start);
    ahead.load(start);
    ahead.advance(period);
    while (arena.population() != ahead.population() || !arena.shape().equals(ahead.shape())) {
      step(arena);
      step(ahead);
    }
    // Objects keep their names only where the edges play no part in what they do.
    Shape last = arena.shape();
    Catalogue catalogue = new Catalogue(rule);
    boolean small = period <= FIRST_HORIZON && grid.height() < Shape.REACH;
    List<Body> bodies = small ? new Separation(catalogue, last, 0, (int) period).bodies() : null;
    for (long t = 1; bodies != null && t <= period; t++) {
      long later = t;
      step(ahead);
      bodies =
          ahead.shape().equals(Shape.join(bodies.stream().map(body -> body.at(later)).toList()))
              ? bodies
              : null;
    }
    if (arena.generation == 0) {
      return periodic(period, 0, bodies != null);
    }
    List<String> codes =
        bodies == null
            ? List.of()
            : bodies.stream().flatMap(body -> catalogue.apgcodes(body.entry()).stream()).toList();
    return new Analysis.Settles(
        arena.generation, last.size(), tally(codes), OptionalLong.of(period));
  }
}
