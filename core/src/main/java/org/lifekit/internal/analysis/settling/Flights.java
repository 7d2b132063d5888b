package org.lifekit.internal.analysis.settling;

import java.util.ArrayList;
import java.util.List;
import org.lifekit.internal.analysis.objects.Body;
import org.lifekit.internal.analysis.objects.Catalogue;
import org.lifekit.internal.analysis.shapes.Budget;
import org.lifekit.internal.analysis.shapes.Shape;
import org.lifekit.internal.analysis.shapes.TileArena;
import org.lifekit.internal.analysis.shapes.Track;
import org.lifekit.internal.engine.tiles.TileField;
import org.lifekit.internal.engine.tiles.TileMap;

/**
 * Spaceships that have been lifted out of an arena while they fly through empty space, so that its
 * tiles can sleep. A ship is put back before anything could touch it, so no result changes.
 */
final class Flights {
  private static final int VISIT = TileField.LONGEST_VISIT;

  /** Cells this far apart can share a neighbour. */
  private static final int REACH = 2;

  /** A ship that is far from everything is looked after this seldom. */
  private static final int LONGEST_CLEAR_RUN = 64;

  /** What a small ship changes in a visit fits a square of this side. */
  private static final int LARGEST_CHANGE = 11;

  /** Each flight is scheduled against all others, so beyond this many they stay in the arena. */
  private static final int MOST_FLIGHTS = 256;

  /** A ship, and the generation by which another one may be near. */
  private static final class Flight {
    final Body body;
    final int population;
    double landing = Double.POSITIVE_INFINITY;

    /** Nothing in the arena can touch the ship before this generation. */
    long clearUntil;

    Flight(Body body, int population) {
      this.body = body;
      this.population = population;
    }
  }

  private final TileArena arena;
  private final TileMap tiles;
  private final Catalogue catalogue;
  private final List<Flight> flights = new ArrayList<>();
  private final List<Flight> leaving = new ArrayList<>();
  private final TileField.BoxVisitor examiner = this::examine;

  Flights(TileArena arena, Catalogue catalogue) {
    this.arena = arena;
    tiles = arena.field.tiles();
    this.catalogue = catalogue;
  }

  void clear() {
    flights.clear();
  }

  long population() {
    long population = 0;
    for (int i = 0; i < flights.size(); i++) {
      population += flights.get(i).population;
    }
    return population;
  }

  /** Adds the ships, as they are now, to a list. */
  void addShipsTo(List<Shape> shapes) {
    for (Flight flight : flights) {
      shapes.add(flight.body.at(arena.generation));
    }
  }

  /** Lifts out the ships that the last visit shows to be alone. */
  void takeOff() {
    leaving.clear();
    arena.field.forEachSmallMove(LARGEST_CHANGE, examiner);
    for (int i = 0; i < leaving.size(); i++) {
      Flight flight = leaving.get(i);
      if (flights.size() < MOST_FLIGHTS
          && populationNear(flight, VISIT) == flight.population
          && schedule(flight)) {
        arena.toggle(flight.body.at(arena.generation));
        flights.add(flight);
      }
    }
  }

  private void examine(long x, long y, int width, int height) {
    int population = tiles.population(x, y, x + width, y + height);
    if (population > 0
        && tiles.population(x - VISIT, y - VISIT, x + width + VISIT, y + height + VISIT)
            == population) {
      Shape shape = arena.shapeIn(x, y, width, height);
      Catalogue.Entry entry = catalogue.find(shape, VISIT);
      if (entry != null && entry.orbit.shift != 0 && VISIT % entry.orbit.period() == 0) {
        leaving.add(new Flight(Body.of(entry, shape.anchor(), arena.generation), population));
      }
    }
  }

  /** Notes when a new flight and the others may meet, and tells whether that is far enough off. */
  private boolean schedule(Flight flight) {
    for (int i = 0; i < flights.size(); i++) {
      Flight other = flights.get(i);
      double landing =
          flight.body.track().meets(other.body.track(), (double) arena.generation) - 2 * VISIT;
      flight.landing = Math.min(flight.landing, landing);
      other.landing = Math.min(other.landing, landing);
    }
    return flight.landing > arena.generation;
  }

  /** Puts back the ships that the next visit could disturb. */
  void land() {
    arena.budget.spend(Budget.PER_CELL * flights.size());
    for (int i = flights.size() - 1; i >= 0; i--) {
      Flight flight = flights.get(i);
      if (flight.landing <= arena.generation || !isClear(flight)) {
        arena.toggle(flight.body.at(arena.generation));
        flights.remove(i);
        // It may have landed beside a ship that was passed as clear.
        flights.forEach(other -> other.clearUntil = 0);
        i = flights.size();
      }
    }
  }

  /** Whether the next visit leaves a ship alone. The longer it has flown, the further it looks. */
  private boolean isClear(Flight flight) {
    long now = arena.generation;
    if (flight.clearUntil <= now) {
      long flown = now - flight.body.generation();
      int run = VISIT * (int) Math.min(LONGEST_CLEAR_RUN / VISIT, 1 + flown / (6 * VISIT));
      if (populationNear(flight, run) == 0) {
        flight.clearUntil = now + run;
      } else if (run > VISIT && populationNear(flight, VISIT) == 0) {
        flight.clearUntil = now + VISIT;
      }
    }
    return flight.clearUntil > now;
  }

  /** The arena's cells that could reach the ship's path within so many generations. */
  private int populationNear(Flight flight, int generations) {
    Track track = flight.body.track();
    double x = track.dx() * (double) arena.generation;
    double y = track.dy() * (double) arena.generation;
    double dx = track.dx() * generations;
    double dy = track.dy() * generations;
    int clearance = generations + REACH;
    return tiles.population(
        (long) Math.floor(track.left() + x + Math.min(0, dx)) - clearance,
        (long) Math.floor(track.top() + y + Math.min(0, dy)) - clearance,
        (long) Math.floor(track.right() + x + Math.max(0, dx)) + clearance + 1,
        (long) Math.floor(track.bottom() + y + Math.max(0, dy)) + clearance + 1);
  }
}
