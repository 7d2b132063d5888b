package org.lifekit.internal.analysis;

import java.util.List;
import java.util.OptionalLong;
import org.lifekit.Analysis;

/** Finds when a pattern on a bounded grid starts to repeat. */
final class GridIdentifier {
  private static final long LONGEST_NAMED_PERIOD = 256;

  private final Watch watch;
  private final Arena arena;
  private final Shape start;

  GridIdentifier(Watch watch) {
    this.watch = watch;
    arena = watch.arena;
    start = watch.start;
  }

  /** Brent's method finds the period; two runs that far apart then find where it starts. */
  Analysis identify() {
    Shape saved = start;
    long savedAt = 0;
    for (boolean mayGoOn = true; mayGoOn; ) {
      mayGoOn = watch.step(arena);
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
    Arena ahead = watch.runUntilRepeating(period, shape -> shape);
    // Objects keep their names only where the edges play no part in what they do.
    Shape last = arena.shape();
    Catalogue catalogue = new Catalogue(watch.rule);
    boolean small = period <= LONGEST_NAMED_PERIOD && watch.grid.height() < Shape.REACH;
    List<Body> bodies = small ? new Separation(catalogue, last, 0, (int) period).bodies() : null;
    for (long t = 1; bodies != null && t <= period; t++) {
      long later = t;
      watch.step(ahead);
      bodies =
          ahead.shape().equals(Shape.join(bodies.stream().map(body -> body.at(later)).toList()))
              ? bodies
              : null;
    }
    if (arena.generation == 0) {
      return watch.periodic(start, period, 0, bodies != null);
    }
    List<String> codes =
        bodies == null
            ? List.of()
            : bodies.stream().flatMap(body -> catalogue.apgcodes(body.entry()).stream()).toList();
    return new Analysis.Settles(
        arena.generation, last.size(), watch.tally(codes), OptionalLong.of(period));
  }
}
