package org.lifekit.internal.analysis;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.lifekit.Analysis;
import org.lifekit.Description;
import org.lifekit.Description.Source.Kind;

/**
 * A gun, a rake or a puffer.
 *
 * <p>Move a pattern as far as its source goes in a period, and it covers the pattern of a period
 * later: not only the source, but each of its products, which has taken the place of the one
 * before. Only the far ends differ. So what does not match must be separate periodic objects in
 * both, and those that the later one has more of are what a period adds.
 */
final class Source {
  private static final int LONGEST_PART_PERIOD = 30;
  private static final int SHIFTS_TRIED = 3;

  /** A shape that occurs more often than this says little about where the source has gone. */
  private static final int MOST_TWINS = 8;

  private record Product(String apgcode, long period, long shift) {}

  private final Workshop workshop;
  private final long now;
  private final Series populations;
  private final Series.Rhythm rhythm;
  private final List<Shape> clusters;

  /** The clusters that are not periodic alone: the source's reactions, and sparks. */
  private final List<Shape> active;

  private long period;
  private long shift;
  private Map<Product, Long> products = Map.of();

  /** The objects that the source's start has left, which belong to no period. */
  private List<Body> leftovers = List.of();

  private Source(
      Workshop workshop, Shape cells, long now, Series populations, Series.Rhythm rhythm) {
    this.workshop = workshop;
    this.now = now;
    this.populations = populations;
    this.rhythm = rhythm;
    clusters = cells.clusters(workshop.physics.reach);
    active = workshop.catalogue.restless(clusters, LONGEST_PART_PERIOD);
  }

  /** The populations are those up to now, a phase apart. */
  static @Nullable Source find(
      Workshop workshop, Shape cells, long now, Series populations, Series.Rhythm rhythm) {
    Source source = new Source(workshop, cells, now, populations, rhythm);
    Arena ahead = workshop.side;
    ahead.load(cells, now);
    for (int laps = 1; laps <= PlaneIdentifier.MOST_POPULATION_PERIODS; laps++) {
      ahead.advance((long) rhythm.lag() * workshop.physics.stride);
      if (source.repeatsAs(
          ahead.shape().clusters(workshop.physics.reach), ahead.generation - now)) {
        return source;
      }
    }
    return null;
  }

  private boolean repeatsAs(List<Shape> later, long generations) {
    Set<Shape> present = new HashSet<>(later);
    long weight = active.stream().mapToLong(Shape::size).sum();
    for (long candidate : likelyShifts(later, generations)) {
      long matched =
          active.stream()
              .filter(c -> present.contains(c.move(candidate)))
              .mapToLong(Shape::size)
              .sum();
      if (2 * matched >= weight && adds(later, present, candidate, generations)) {
        period = generations;
        shift = candidate;
        return true;
      }
    }
    return false;
  }

  /** Each active cluster votes for the ways to its twins. */
  private List<Long> likelyShifts(List<Shape> later, long generations) {
    Map<Shape, List<Shape>> twins = later.stream().collect(Collectors.groupingBy(Shape::anchored));
    long farthest = generations * workshop.physics.reach / 2;
    Map<Long, Long> votes = new HashMap<>(Map.of(0L, 1L));
    for (Shape cluster : active) {
      List<Shape> alike = twins.getOrDefault(cluster.anchored(), List.of());
      for (Shape twin : alike.size() <= MOST_TWINS ? alike : List.<Shape>of()) {
        long way = twin.anchor() - cluster.anchor();
        if (Math.max(Math.abs(Shape.x(way)), Math.abs(Shape.y(way))) <= farthest) {
          votes.merge(way, (long) cluster.size(), Long::sum);
        }
      }
    }
    return votes.keySet().stream()
        .sorted(
            Comparator.comparingLong(
                    (Long way) -> way == 0 ? Long.MIN_VALUE : -votes.getOrDefault(way, 0L))
                .thenComparing(way -> way))
        .limit(SHIFTS_TRIED + 1)
        .toList();
  }

  /**
   * Whole clusters are compared first, since a leftover may happen to share cells with a product.
   * Products that fly so close as to form one cluster have to be told apart cell by cell.
   */
  private boolean adds(List<Shape> later, Set<Shape> present, long way, long generations) {
    Set<Shape> moved = clusters.stream().map(c -> c.move(way)).collect(Collectors.toSet());
    Shape gone = Shape.join(clusters.stream().filter(c -> !present.contains(c.move(way))).toList());
    Shape come = Shape.join(later.stream().filter(c -> !moved.contains(c)).toList());
    return adds(gone, come, generations)
        || adds(gone.without(come.move(-way)), come.without(gone.move(way)), generations);
  }

  private boolean adds(Shape gone, Shape come, long generations) {
    List<Body> before = bodies(gone, now);
    List<Body> after = before == null ? null : bodies(come, now + generations);
    if (before == null || after == null) {
      return false;
    }
    Map<Product, Long> gained = new HashMap<>();
    count(after, 1, gained);
    count(before, -1, gained);
    gained.values().removeIf(count -> count == 0);
    products = gained;
    leftovers = before;
    return !gained.isEmpty() && gained.values().stream().allMatch(count -> count > 0);
  }

  private @Nullable List<Body> bodies(Shape cells, long when) {
    int longest = Series.LONGEST_RIPPLE * workshop.physics.stride;
    return new Separation(workshop.catalogue, cells, when, longest).bodies();
  }

  private void count(List<Body> bodies, long each, Map<Product, Long> counts) {
    for (Body body : bodies) {
      for (Splitter.Part part : workshop.catalogue.parts(body.entry())) {
        Orbit orbit = part.orbit();
        counts.merge(new Product(part.apgcode(), orbit.period(), orbit.shift), each, Long::sum);
      }
    }
  }

  Description.Source describe() {
    List<Description.Emission> emits = new ArrayList<>();
    products.forEach(
        (product, count) ->
            emits.add(
                new Description.Emission(
                    product.apgcode,
                    workshop.names.of(product.apgcode),
                    count,
                    product.period,
                    Shape.x(product.shift),
                    Shape.y(product.shift))));
    emits.sort(
        Comparator.comparingLong((Description.Emission emission) -> -emission.count())
            .thenComparing(Description.Emission::apgcode)
            .thenComparingLong(Description.Emission::dy)
            .thenComparingLong(Description.Emission::dx));
    boolean onlyShips = products.keySet().stream().allMatch(product -> product.shift != 0);
    Kind kind = shift == 0 ? Kind.GUN : onlyShips ? Kind.RAKE : Kind.PUFFER;
    return new Description.Source(kind, period, Shape.x(shift), Shape.y(shift), emits);
  }

  /** The fewest periods over which the population's gain is always the same. */
  Analysis.Grows evenGrowth() {
    int stride = workshop.physics.stride;
    long lags = period / stride / rhythm.lag();
    while (lags * rhythm.lag() % rhythm.ripple() != 0) {
      lags += period / stride / rhythm.lag();
    }
    long gain = 0;
    for (long i = 0; i < lags; i++) {
      gain += populations.gain(rhythm.lag(), (int) (i * rhythm.lag() % rhythm.ripple()));
    }
    return new Analysis.Grows(lags * rhythm.lag() * stride, gain);
  }

  /** Catagolue's {@code yl} code, which describes the population without the leftovers. */
  @Nullable String apgcode() {
    int stride = workshop.physics.stride;
    Series own = new Series();
    for (int back = populations.size() - 1; back >= 0; back--) {
      long when = now - (long) back * stride;
      own.add(
          populations.value(back)
              - leftovers.stream().mapToLong(body -> body.populationAt(when)).sum());
    }
    return GrowthCode.of(own, stride);
  }
}
