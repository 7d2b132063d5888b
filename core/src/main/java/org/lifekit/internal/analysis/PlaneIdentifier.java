package org.lifekit.internal.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.lifekit.Analysis;
import org.lifekit.Description;

/**
 * Finds out what a pattern on the plane is. It looks to ever further horizons for three things: a
 * return to the first shape, a proof of settling, and growth that repeats.
 */
final class PlaneIdentifier {
  private static final long FIRST_HORIZON = 256;
  private static final long NEAREST_HORIZON_FOR_GROWTH = 4096;

  /** Most patterns of so few cells soon settle, which the settler finds quickest on its own. */
  private static final int FEW_CELLS = 256;

  private static final long WORK_FOR_FEW = 50_000;

  /** By this age, and this many periods, the settler has had its chance to tell objects apart. */
  private static final long NEAREST_HORIZON_FOR_WHOLE = 16_384;

  private static final long PERIODS_FOR_WHOLE = 32;

  /** The cells may repeat only after this many periods of the population. */
  static final int MOST_POPULATION_PERIODS = 12;

  private final Watch watch;
  private final Workshop workshop;
  private final Settler settler;
  private final Shape start;
  private final Arena arena;
  private final Series populations = new Series();
  private @Nullable Source source;

  PlaneIdentifier(Watch watch) {
    this.watch = watch;
    workshop = watch.workshop;
    settler = workshop.settler;
    start = watch.start;
    arena = watch.arena;
  }

  Description identify() {
    settler.load(start);
    Description found =
        start.size() > FEW_CELLS
            ? null
            : settle(Math.min(watch.limit, NEAREST_HORIZON_FOR_GROWTH), WORK_FOR_FEW, 0);
    if (found != null) {
      return found;
    }
    arena.load(start, 0);
    Period.Finder finder = new Period.Finder(Shape::anchor);
    Period period = finder.see(0, start.size(), () -> start);
    boolean mayGoOn = true;
    for (long horizon = FIRST_HORIZON; mayGoOn && found == null; horizon *= 2) {
      while (mayGoOn && arena.generation < horizon) {
        mayGoOn = watch.step(arena);
        long population = arena.population();
        populations.add(population);
        mayGoOn &= population <= Identifier.LARGEST_POPULATION;
        // Once some later shape has come back, the first never will.
        period = period != null ? period : finder.see(arena.generation, population, arena::shape);
        if (period != null && period.fromStart()) {
          return watch.periodic(start, period, true);
        }
      }
      found = settle(arena.generation, watch.mostWork, arena.generation);
      if (found == null && (horizon >= NEAREST_HORIZON_FOR_GROWTH || !mayGoOn)) {
        found = growth();
      }
      if (found == null && (horizon >= NEAREST_HORIZON_FOR_WHOLE || !mayGoOn)) {
        found = settledAroundOne(mayGoOn ? horizon / PERIODS_FOR_WHOLE : Long.MAX_VALUE);
      }
    }
    return found != null ? found : watch.undecided();
  }

  /** The source, if the pattern was found to grow from one. */
  @Nullable Source source() {
    return source;
  }

  /** Null also where the pattern is periodic as a whole, with a period longer than was watched. */
  private @Nullable Description settle(long generation, long mostWork, long watched) {
    // The settler is the quicker, and needs a little longer to be sure.
    if (settler.run(generation + FIRST_HORIZON, mostWork, Identifier.LARGEST_POPULATION)
        != Settler.Outcome.SETTLED) {
      return null;
    }
    long lifespan = settler.lifespan();
    if (lifespan == 0
        && settler.commonPeriod() <= watch.limit
        && settler.commonPeriod() > watched) {
      settler.load(start);
      return null;
    }
    List<Watch.Final> objects = Watch.objectsOf(settler.bodies(), workshop.catalogue, lifespan);
    long population = objects.stream().mapToLong(object -> object.cells().size()).sum();
    return watch.settles(lifespan, population, objects, OptionalLong.empty());
  }

  private @Nullable Description growth() {
    Series.Rhythm rhythm = populations.rhythm();
    int lag = populations.growthLag();
    if (rhythm == null && lag == 0) {
      return null;
    }
    Shape now = arena.shape();
    Growth growth = new Growth(workshop, now, arena.generation);
    source =
        rhythm == null ? null : Source.find(workshop, now, arena.generation, populations, rhythm);
    Analysis.Grows grows;
    if (source != null) {
      Analysis.Grows evenly = source.evenGrowth();
      grows = Optional.ofNullable(growth.confirm(evenly)).orElse(evenly);
    } else {
      grows =
          lag == 0
              ? null
              : growth.confirm(
                  new Analysis.Grows((long) lag * watch.stride, populations.gain(lag)));
    }
    if (grows == null) {
      return null;
    }
    Description.Source described =
        source != null
            ? source.describe()
            : new Description.Source(
                Description.Source.Kind.OTHER, grows.period(), 0, 0, List.of());
    return new Description(grows, Optional.empty(), Optional.of(described), List.of());
  }

  /** What repeats but is too large to take apart counts as one object, beside ships that escape. */
  private @Nullable Description settledAroundOne(long longestPeriod) {
    long lag = (long) populations.repeatLag() * watch.stride;
    if (lag == 0 || lag > longestPeriod) {
      return null;
    }
    long now = arena.generation;
    Shape all = arena.shape();
    Escape escape = Escape.of(workshop, all, now);
    Period period = escape == null ? null : periodOf(escape.rest(), lag);
    if (escape == null || period == null || period.generations() > longestPeriod) {
      return null;
    }
    Phases phases = new Phases(watch, escape.rest(), period, true, false);
    arena.load(all, now);
    if (!escape.isClearOf(phases.track)) {
      return null;
    }
    long lifespan =
        Onset.of(
            arena,
            start,
            now,
            watch.stride,
            (when, cells) -> repeats(escape.restOf(cells, when), period));
    Shape last = arena.run(start, 0, lifespan);
    List<Watch.Final> objects =
        new ArrayList<>(Watch.objectsOf(escape.ships(), workshop.catalogue, lifespan));
    Shape rest = Optional.ofNullable(escape.restOf(last, lifespan)).orElseThrow();
    objects.add(
        new Watch.Final(phases.periodic().apgcode(), rest, period.generations(), period.shift()));
    return watch.settles(lifespan, last.size(), objects, OptionalLong.empty());
  }

  private @Nullable Period periodOf(Shape cells, long lag) {
    Arena side = workshop.side;
    Period.Finder finder = new Period.Finder(Shape::anchor);
    // The ships may have lengthened the population's period, so its divisors are looked at too.
    for (side.load(cells, 0); side.generation <= MOST_POPULATION_PERIODS * lag; watch.step(side)) {
      Period period = finder.see(side.generation, side.population(), side::shape);
      if (period != null) {
        return period.fromStart() && cells.size() > 0 ? period : null;
      }
    }
    return null;
  }

  private boolean repeats(@Nullable Shape cells, Period period) {
    return cells != null
        && workshop.side.run(cells, 0, period.generations()).equals(cells.move(period.shift()));
  }
}
