package org.lifekit.internal.analysis.settling;

import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lifekit.internal.analysis.objects.Body;
import org.lifekit.internal.analysis.objects.Catalogue;
import org.lifekit.internal.analysis.shapes.Arena;
import org.lifekit.internal.analysis.shapes.Physics;
import org.lifekit.internal.analysis.shapes.Shape;
import org.lifekit.internal.analysis.shapes.TileArena;
import org.lifekit.internal.engine.tiles.TileField;
import org.lifekit.internal.rules.Topology;

/**
 * Runs cells on the plane until they have provably settled. Sleeping tiles or a repeating
 * population only say when a proof (see {@link Separation}) is worth trying.
 */
public final class Settler {
  /** The population is counted this often. Most periods divide this, or five times this. */
  private static final int COUNT_INTERVAL = 48;

  private static final int TAKE_OFF_INTERVAL = 32;

  /** From here on a proof is tried at each doubling of the age, whatever the population does. */
  private static final int FIRST_FORCED_LOOK = 12_288;

  private static final int USUAL_LONGEST_PERIOD = 60;
  private static final int LONGEST_PERIOD = 4096;

  /** How a run ended. */
  public enum Outcome {
    SETTLED,
    GROWS,
    UNSETTLED
  }

  private final Arena arena;
  private final Catalogue catalogue;
  private final @Nullable Flights flights;
  private final PopulationSeries populations;
  private Shape start = new Shape(new long[0]);
  private List<Body> bodies = List.of();
  private long settledBy;
  private long nextLook;
  private long nextForcedLook;
  private int failedLooks;

  Settler(Physics physics, Catalogue catalogue) {
    arena = Arena.of(physics, Topology.INFINITE);
    this.catalogue = catalogue;
    populations = new PopulationSeries(physics.budget);
    flights = arena instanceof TileArena tiles ? new Flights(tiles, catalogue) : null;
  }

  public void load(Shape cells) {
    start = cells;
    arena.load(cells, 0);
    if (flights != null) {
      flights.clear();
    }
    populations.clear();
    nextLook = 0;
    nextForcedLook = FIRST_FORCED_LOOK;
    failedLooks = 0;
  }

  /** Runs on until an outcome or a limit. An unsettled run can be taken further. */
  public Outcome run(long lastGeneration, long mostWork, long largestPopulation) {
    while (arena.generation < lastGeneration && arena.work < mostWork && !arena.budget.isLow()) {
      if (flights != null) {
        flights.land();
      }
      arena.advance(TileField.LONGEST_VISIT);
      long now = arena.generation;
      if (flights != null && now % TAKE_OFF_INTERVAL == 0) {
        flights.takeOff();
      }
      boolean quiet = arena.isAsleep();
      if (now % COUNT_INTERVAL == 0) {
        long population = arena.population() + (flights == null ? 0 : flights.population());
        populations.add(population);
        if (population > largestPopulation) {
          break;
        }
        quiet |= populations.repeats(1, 3, 0) || populations.repeats(5, 5, 0);
      }
      if (now >= nextForcedLook) {
        nextForcedLook *= 2;
        if (populations.growthLag() > 0) {
          return Outcome.GROWS;
        }
        if (look((int) Math.min(LONGEST_PERIOD, now / 16))) {
          return Outcome.SETTLED;
        }
      } else if (quiet && now >= nextLook && look(USUAL_LONGEST_PERIOD)) {
        return Outcome.SETTLED;
      }
    }
    return Outcome.UNSETTLED;
  }

  /** The cells, in groups that share no neighbour with each other. */
  public List<Shape> clusters() {
    List<Shape> clusters = arena.clusters(catalogue.physics);
    if (flights != null) {
      flights.addShipsTo(clusters);
    }
    return clusters;
  }

  public Shape cells() {
    return Shape.join(clusters());
  }

  private boolean look(int longestPeriod) {
    long now = arena.generation;
    Separation separation = new Separation(catalogue, clusters(), now, longestPeriod);
    List<Body> found = separation.bodies();
    if (found == null) {
      long pause = (long) COUNT_INTERVAL << Math.min(20, failedLooks++ / 2);
      nextLook =
          Math.max(now, (long) Math.min(Integer.MAX_VALUE, separation.nextMeeting())) + pause;
      return false;
    }
    bodies = found;
    settledBy = now;
    return true;
  }

  /** A generation that is no earlier than the lifespan. */
  public long settledBy() {
    return settledBy;
  }

  public PopulationSeries populations() {
    return populations;
  }

  public List<Body> bodies() {
    return bodies;
  }

  /**
   * After how many generations the final objects repeat as a whole, or the largest long if never.
   */
  public long commonPeriod() {
    BigInteger period = BigInteger.ONE;
    for (Body body : bodies) {
      BigInteger own = BigInteger.valueOf(body.entry().orbit.period());
      period = period.divide(period.gcd(own)).multiply(own);
      if (!body.track().keepsPaceWith(bodies.get(0).track()) || period.bitLength() > 62) {
        return Long.MAX_VALUE;
      }
    }
    return period.longValue();
  }

  /** The final objects, run forwards or backwards to a generation. */
  private Shape finalObjectsAt(long generation) {
    return Shape.join(bodies.stream().map(body -> body.at(generation)).toList());
  }

  /** The first generation at which the cells are just the final objects. */
  public long lifespan() {
    return Onset.of(
        arena,
        start,
        settledBy,
        catalogue.physics.stride,
        (generation, cells) -> cells.equals(finalObjectsAt(generation)));
  }
}
