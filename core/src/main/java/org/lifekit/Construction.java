package org.lifekit;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.lifekit.internal.analysis.shapes.Shape;
import org.lifekit.internal.support.Problems;

/**
 * A pattern as its separate objects, such as gliders on their way to a block. It can be taken back
 * in time, for as long as those would not have met.
 */
public final class Construction {
  private static final String GLIDER = "xq4_153";

  /** Rewinding more takes longer than an analysis may. */
  private static final int MOST_OBJECTS_IN_SYNTHESIS = 3000;

  /** Beyond the boxes of their present phases, objects are taken to reach so far. */
  private static final int MARGIN = 64;

  /**
   * Two objects that would have met.
   *
   * @param generationsAgo how far back they would have disturbed each other
   */
  public record Meeting(Part first, Part second, BigInteger generationsAgo) {}

  /**
   * Gliders that are on their way to react, with or without objects at rest.
   *
   * @param gliders how many there are
   * @param fromInfinity whether they can be rewound for ever
   */
  public record Synthesis(int gliders, boolean fromInfinity) {}

  private final Pattern pattern;
  private final List<Part> parts;

  /** No generation has more, while the objects keep apart. */
  private final long mostCells;

  private Construction(Pattern pattern, PartFinder finder) {
    this.pattern = pattern;
    parts = finder.parts();
    mostCells = finder.mostCells;
  }

  /**
   * Cuts a pattern into objects.
   *
   * @throws InvalidInputException if the rule has B0 or a bounded grid
   * @throws LimitExceededException if it has over 200,000 cells, or is 2^26 cells wide
   */
  public static Construction of(Pattern pattern) {
    return new Construction(pattern, new PartFinder(pattern));
  }

  /** Tells whether a pattern is a synthesis of up to 3,000 objects, given what it becomes. */
  public static Optional<Synthesis> synthesisOf(Pattern pattern, Analysis analysis) {
    boolean reacts =
        analysis instanceof Analysis.Settles settles
            ? settles.elapsed() > 0
            : !(analysis instanceof Analysis.Periodic);
    Rule rule = pattern.rule();
    if (!reacts
        || rule.blockTable().isEmpty()
        || !rule.grid().equals(Grid.INFINITE)
        || !PartFinder.takes(pattern)) {
      return Optional.empty();
    }
    // Most patterns show by their largest cluster, or by a lack of gliders, that they are none.
    PartFinder finder = new PartFinder(pattern);
    List<Shape> clusters = finder.clusters;
    if (clusters.size() > MOST_OBJECTS_IN_SYNTHESIS
        || clusters.stream().anyMatch(cluster -> cluster.size() > 1000)
        || clusters.stream().noneMatch(cluster -> cluster.size() == 5 && finder.isShip(cluster))) {
      return Optional.empty();
    }
    Construction construction = new Construction(pattern, finder);
    List<Part> parts = construction.parts;
    int gliders = (int) parts.stream().filter(part -> part.apgcode().equals(GLIDER)).count();
    long resting =
        parts.stream().filter(part -> part.period() > 0 && (part.dx() | part.dy()) == 0).count();
    return gliders == 0 || gliders + resting < parts.size()
        ? Optional.empty()
        : Optional.of(new Synthesis(gliders, construction.isFromInfinity()));
  }

  /** Returns the objects, in reading order. Cells that are not periodic come in groups. */
  public List<Part> parts() {
    return parts;
  }

  /**
   * Tells whether the objects can be taken back for ever.
   *
   * @throws InvalidInputException if one is not periodic
   */
  public boolean isFromInfinity() {
    return firstFailure(horizon()).isEmpty();
  }

  /**
   * Returns two objects that would have met within so many generations back, if any would.
   *
   * @throws InvalidInputException if one is not periodic, or the number is negative
   */
  public Optional<Meeting> meetingWithin(BigInteger generations) {
    if (generations.signum() < 0) {
      throw Problems.invalid("generation.negative", generations);
    }
    BigInteger bad = firstFailure(generations.min(horizon())).orElse(null);
    if (bad == null) {
      return Optional.empty();
    }
    BigInteger good = BigInteger.ZERO;
    while (bad.subtract(good).compareTo(BigInteger.ONE) > 0) {
      BigInteger middle = good.add(bad).shiftRight(1);
      if (comesBack(middle)) {
        good = middle;
      } else {
        bad = middle;
      }
    }
    return Optional.of(meetingAt(bad));
  }

  /** Goes back ever further, which keeps short whatever chaos a meeting sets off. */
  private Optional<BigInteger> firstFailure(BigInteger far) {
    BigInteger ago = far.min(BigInteger.ONE);
    while (comesBack(ago)) {
      if (ago.equals(far)) {
        return Optional.empty();
      }
      ago = far.min(ago.shiftLeft(2));
    }
    return Optional.of(ago);
  }

  /**
   * Returns what becomes the pattern, in the same place, after so many generations. Each spaceship
   * is moved back, and each oscillator put in its earlier phase. The count of generations stops at
   * 0.
   *
   * @throws InvalidInputException if {@link #meetingWithin} throws or finds a meeting
   */
  public Pattern rewind(BigInteger generations) {
    Meeting meeting = meetingWithin(generations).orElse(null);
    if (meeting != null) {
      throw Problems.invalid(
          "parts.meeting", placeOf(meeting.first), placeOf(meeting.second), meeting.generationsAgo);
    }
    return earlier(generations)
        .withCredits(pattern.name(), pattern.author(), pattern.comments())
        .withGeneration(pattern.generation().subtract(generations).max(BigInteger.ZERO));
  }

  private static String placeOf(Part part) {
    return (part.pattern().name() + " (" + part.bounds().x() + ", " + part.bounds().y() + ")")
        .strip();
  }

  /** Before this, objects of different speeds are apart, and those of one speed only repeat. */
  private BigInteger horizon() {
    BigInteger cycle = BigInteger.ONE;
    for (Part part : parts) {
      if (part.period() == 0) {
        throw Problems.invalid("parts.restless", placeOf(part));
      }
      BigInteger period = BigInteger.valueOf(part.period());
      cycle = cycle.multiply(period.divide(cycle.gcd(period)));
    }
    long slowest =
        parts.stream()
            .filter(part -> (part.dx() | part.dy()) != 0)
            .mapToLong(Part::period)
            .max()
            .orElse(0);
    Bounds box = pattern.document.cells().boundsOrOrigin();
    // Two speeds differ by at least one cell in the product of their periods.
    BigInteger gap = box.width().max(box.height()).add(BigInteger.valueOf(MARGIN + 2 * slowest));
    return gap.multiply(BigInteger.valueOf(slowest * slowest)).add(cycle);
  }

  private Pattern earlier(BigInteger generations) {
    List<Pattern> all = parts.stream().map(part -> part.earlier(generations)).toList();
    return unionOf(all, 0, all.size());
  }

  private Pattern unionOf(List<Pattern> all, int from, int to) {
    int middle = (from + to) / 2;
    return to - from > 1
        ? unionOf(all, from, middle).union(unionOf(all, middle, to))
        : from < to ? all.get(from) : pattern;
  }

  private boolean comesBack(BigInteger generations) {
    Universe universe = Universe.builder(earlier(generations)).build();
    try {
      // In a rule that explodes, a meeting would otherwise be followed to the end.
      universe.advance(
          generations,
          reached -> {
            if (universe.population().compareTo(BigInteger.valueOf(mostCells)) > 0) {
              throw new Outgrown();
            }
          });
    } catch (Outgrown met) {
      return false;
    }
    return universe.snapshot().equals(pattern);
  }

  private static final class Outgrown extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  /** The two that were nearest to a cell that goes wrong in the step from then. */
  private Meeting meetingAt(BigInteger ago) {
    Pattern wrong = Life.advance(earlier(ago), 1).xor(earlier(ago.subtract(BigInteger.ONE)));
    Cell cell = (wrong.isEmpty() ? pattern : wrong).cells().get(0);
    Map<Part, Long> distances = new HashMap<>();
    for (Part part : parts) {
      distances.put(
          part,
          part.earlier(ago).cells().stream()
              .mapToLong(
                  own -> Math.max(Math.abs(own.x() - cell.x()), Math.abs(own.y() - cell.y())))
              .min()
              .orElseThrow());
    }
    List<Part> nearest =
        parts.stream()
            .sorted(Comparator.comparing(part -> requireNonNull(distances.get(part))))
            .toList();
    return new Meeting(nearest.get(0), nearest.get(1), ago);
  }
}
