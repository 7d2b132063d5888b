package org.lifekit;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.LongStream;
import org.lifekit.internal.analysis.shapes.Shape;
import org.lifekit.internal.support.Problems;

/** Cuts a pattern into the smallest groups of cells that are periodic alone. */
final class PartFinder {
  private static final int MOST_CELLS = 200_000;
  private static final int LONGEST_PERIOD = 1024;

  /** The parts of one oscillator, such as a shuttle and its blocks, may lie so far apart. */
  private static final int WIDEST_GAP = 12;

  /** The groups of cells that are close enough to affect each other in the next generation. */
  final List<Shape> clusters;

  private final Pattern whole;
  private final Bounds box;
  private final Analyser analyser = new Analyser(2L * LONGEST_PERIOD);
  private final Map<Shape, Optional<Analysis.Periodic>> known = new HashMap<>();

  /** The cells of the periodic parts so far, each in its largest phase. */
  long mostCells;

  PartFinder(Pattern pattern) {
    Rule rule = pattern.rule();
    if (!rule.grid().equals(Grid.INFINITE) || rule.transition.fillsEmptySpace()) {
      throw Problems.invalid("parts.rule", rule);
    }
    if (!takes(pattern)) {
      throw Problems.limit("limit.parts", MOST_CELLS, Shape.REACH);
    }
    whole = pattern.withCredits("", "", List.of());
    box = pattern.document.cells().boundsOrOrigin();
    clusters =
        Shape.of(whole.document.cells(), box.x(), box.y()).clusters(2 * rule.transition.range());
  }

  static boolean takes(Pattern pattern) {
    Bounds box = pattern.document.cells().boundsOrOrigin();
    return pattern.population().compareTo(BigInteger.valueOf(MOST_CELLS)) <= 0
        && box.width().max(box.height()).compareTo(BigInteger.valueOf(Shape.REACH)) < 0;
  }

  /** In reading order. */
  List<Part> parts() {
    // Both are by anchor.
    Map<Long, Shape> periodic = new TreeMap<>();
    Map<Long, Shape> restless = new TreeMap<>();
    for (Shape cluster : clusters) {
      List<Shape> pieces = isPeriodic(cluster) ? List.of(cluster) : cluster.clusters(1);
      if (pieces.stream().allMatch(this::isPeriodic)) {
        pieces.forEach(piece -> periodic.put(piece.anchor(), piece));
      } else {
        restless.put(cluster.anchor(), cluster);
      }
    }
    int range = whole.rule().transition.range();
    for (int gap = 3; gap <= WIDEST_GAP && !restless.isEmpty(); gap++) {
      joinWithin(gap * range, periodic, restless);
    }
    periodic.putAll(restless);
    return periodic.values().stream().map(this::partOf).toList();
  }

  /** Joins restless groups with each other, or else with all around them, if that is periodic. */
  private void joinWithin(int gap, Map<Long, Shape> periodic, Map<Long, Shape> restless) {
    Shape all = Shape.join(List.copyOf(restless.values()));
    List<Shape> resting = periodic.values().stream().filter(shape -> !isShip(shape)).toList();
    List<Shape> groups = new ArrayList<>(all.clusters(gap));
    groups.addAll(Shape.join(List.of(all, Shape.join(resting))).clusters(gap));
    for (Shape group : groups) {
      if (LongStream.of(group.cells).anyMatch(restless::containsKey) && isPeriodic(group)) {
        for (long cell : group.cells) {
          restless.remove(cell);
          periodic.remove(cell);
        }
        periodic.put(group.anchor(), group);
      }
    }
  }

  private boolean isPeriodic(Shape shape) {
    return motionOf(shape).isPresent();
  }

  boolean isShip(Shape shape) {
    return motionOf(shape).filter(motion -> (motion.dx() | motion.dy()) != 0).isPresent();
  }

  private Optional<Analysis.Periodic> motionOf(Shape shape) {
    return known.computeIfAbsent(
        shape.anchored(),
        any -> {
          Pattern alone = patternOf(shape);
          // Analysis passes over the trails of History rules, which do not repeat.
          return analyser.analyse(alone) instanceof Analysis.Periodic motion
                  && Life.advance(alone, motion.period())
                      .equals(alone.move(motion.dx(), motion.dy()))
              ? Optional.of(motion)
              : Optional.empty();
        });
  }

  private Pattern patternOf(Shape shape) {
    return new Pattern(whole.document.withCells(shape.toCells().move(box.x(), box.y())));
  }

  private Part partOf(Shape shape) {
    Pattern cells = patternOf(shape);
    Analysis.Periodic it = motionOf(shape).orElse(null);
    if (it == null) {
      return new Part(cells, "", "", 0, 0, 0);
    }
    mostCells += it.maxPopulation();
    Pattern named =
        cells.withCredits(it.name().isEmpty() ? it.apgcode() : it.name(), "", List.of());
    return new Part(named, it.apgcode(), it.name(), it.period(), it.dx(), it.dy());
  }
}
