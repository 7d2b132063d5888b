package org.lifekit.internal.analysis;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.lifekit.Analysis;
import org.lifekit.internal.rules.Topology;
import org.lifekit.internal.rules.Transition;

/** Confirms on the cells that a pattern whose population grows evenly repeats itself. */
final class Growth {
  /** The cells may repeat only after this many periods of the population. */
  private static final int MOST_POPULATION_PERIODS = 12;

  private static final int LONGEST_DEBRIS_PERIOD = 30;

  private final Shape start;
  private final long age;
  private final Arena ahead;
  private final Catalogue catalogue;

  Growth(Transition rule, Arena arena) {
    start = arena.shape();
    age = arena.generation;
    ahead = new Arena(rule, Topology.INFINITE);
    catalogue = new Catalogue(rule);
  }

  /** Growth counts if each period leaves all the clusters that there were, and adds more. */
  @Nullable Analysis confirm(Series populations, int lag) {
    ahead.load(start);
    List<Map<Shape, Long>> stocks = new ArrayList<>();
    for (int periods = 1; periods <= MOST_POPULATION_PERIODS; periods++) {
      for (; stocks.size() <= 2 * periods; ahead.advance(lag)) {
        stocks.add(stock());
      }
      if (keepsAll(stocks.get(0), stocks.get(periods))
          && keepsAll(stocks.get(periods), stocks.get(2 * periods))) {
        return ofEngine((long) lag * periods, populations.gain(lag) * periods, stocks.get(0));
      }
    }
    // A wick is one cluster that lengthens, so it has only its population to go by.
    boolean lengthens =
        stocks.get(0).keySet().stream().anyMatch(shape -> shape.size() > age / lag / 2);
    return lengthens ? new Analysis.Grows(lag, populations.gain(lag)) : null;
  }

  /** An oscillator in the debris multiplies the period of the whole, but not that of the growth. */
  private Analysis ofEngine(long period, long gain, Map<Shape, Long> first) {
    Map<Shape, Long> engine = engineIn(first);
    ahead.load(start);
    for (long part = 1; part < period && !engine.isEmpty(); part++) {
      if (period % part == 0 && gain * part % period == 0) {
        ahead.advance(part - ahead.generation);
        if (engineIn(stock()).equals(engine)) {
          return new Analysis.Grows(part, gain * part / period);
        }
      }
    }
    return new Analysis.Grows(period, gain);
  }

  /** How many clusters there are of each shape. */
  private Map<Shape, Long> stock() {
    return ahead.shape().clusters().stream()
        .collect(Collectors.groupingBy(Shape::anchored, Collectors.counting()));
  }

  /** The clusters that are not periodic by themselves. */
  private Map<Shape, Long> engineIn(Map<Shape, Long> stock) {
    Map<Shape, Long> engine = new HashMap<>(stock);
    engine.keySet().removeIf(shape -> catalogue.find(shape, LONGEST_DEBRIS_PERIOD) != null);
    return engine;
  }

  private static boolean keepsAll(Map<Shape, Long> before, Map<Shape, Long> after) {
    return before.entrySet().stream()
        .allMatch(entry -> entry.getValue() <= after.getOrDefault(entry.getKey(), 0L));
  }
}
