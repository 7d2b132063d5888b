package org.lifekit.internal.analysis.census;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.lifekit.Census;
import org.lifekit.internal.analysis.identify.Identifier;
import org.lifekit.internal.analysis.identify.Observation;
import org.lifekit.internal.analysis.identify.PlaneIdentifier;
import org.lifekit.internal.analysis.objects.Body;
import org.lifekit.internal.analysis.settling.AnalysisContext;
import org.lifekit.internal.analysis.settling.Settler;
import org.lifekit.internal.analysis.shapes.MarkStripper;
import org.lifekit.internal.analysis.shapes.Shape;
import org.lifekit.internal.analysis.shapes.Track;
import org.lifekit.internal.analysis.sources.GrowthSource;
import org.lifekit.internal.cells.Cells;
import org.lifekit.internal.pattern.Document;
import org.lifekit.internal.rules.Topology;
import org.lifekit.internal.rules.Transition;

/** One thread's part of a census. */
public final class SoupCounter {
  /** Twice the longest life known for such a soup in Life, and several times its work. */
  private static final long LAST_GENERATION = 120_000;

  private static final long MOST_WORK = 1_000_000;
  private static final long LARGEST_POPULATION = 30_000;

  private static final long GENERATIONS_FOR_SOURCE = 16_384;
  private static final int LONGEST_DEBRIS_PERIOD = 60;
  private static final int SOURCE_RADIUS = 200;

  private final Transition rule;
  private final MarkStripper stripper;
  private final AnalysisContext plain;

  /** For listed patterns that have walls of History or Super. */
  private final Map<Transition, AnalysisContext> walled = new HashMap<>();

  private final Map<String, Count> counts = new HashMap<>();
  private final List<Census.Lifespan> longLived = new ArrayList<>();

  private static final class Count {
    final List<String> samples = new ArrayList<>();
    long total;
  }

  public SoupCounter(Transition rule) {
    this.rule = rule;
    stripper = new MarkStripper(rule);
    plain = new AnalysisContext(stripper.plain);
    plain.warmUp();
  }

  /**
   * Counts a soup. Samples are kept in the order of the calls. Only a lifespan that may reach the
   * bar is worked out.
   */
  public void count(String id, Cells soup, long lifespanBar) {
    Document pattern = stripper.of(Document.of(soup, rule, Topology.INFINITE));
    AnalysisContext context =
        pattern.rule().equals(plain.rule())
            ? plain
            : walled.computeIfAbsent(pattern.rule(), AnalysisContext::new);
    Settler settler = context.settler;
    Shape start = ask(pattern.cells()).start();
    settler.load(start);
    switch (settler.run(LAST_GENERATION, MOST_WORK, LARGEST_POPULATION)) {
      case GROWS -> add(growthCode(context, settler.cells()), id);
      case UNSETTLED -> add(GrowthLabel.of(settler.populations(), start.size()), id);
      case SETTLED -> {
        for (Body body : settler.bodies()) {
          context.catalogue.parts(body.entry()).forEach(part -> add(part.apgcode(), id));
        }
        if (settler.settledBy() >= lifespanBar) {
          longLived.add(new Census.Lifespan(id, settler.lifespan()));
        }
      }
    }
  }

  private static Observation.Question ask(Cells cells) {
    return Identifier.ask(cells, BigInteger.ZERO, Topology.INFINITE, GENERATIONS_FOR_SOURCE, false);
  }

  /** A symmetric soup has several sources, so the cells around one reaction are run alone. */
  private static String growthCode(AnalysisContext context, Shape cells) {
    List<Shape> clusters = cells.clusters(context.physics.reach);
    Shape reaction =
        context.catalogue.restless(clusters, LONGEST_DEBRIS_PERIOD).stream()
            .max(Comparator.comparingInt(Shape::size))
            .orElse(cells);
    Track near = Track.around(reaction).grow(SOURCE_RADIUS);
    Shape alone = Shape.join(clusters.stream().filter(c -> Track.around(c).touches(near)).toList());
    GrowthSource source =
        new PlaneIdentifier(new Observation(context, ask(alone.toCells()))).firstSource();
    return Optional.ofNullable(source).map(GrowthSource::apgcode).orElse(GrowthLabel.LINEAR);
  }

  private void add(String apgcode, String id) {
    Count count = counts.computeIfAbsent(apgcode, key -> new Count());
    count.total++;
    if (count.samples.size() < Census.MOST_SAMPLES && !count.samples.contains(id)) {
      count.samples.add(id);
    }
  }

  /** Hands over what has been counted since the last call. */
  public void drainTo(List<Census.Entry> entries, List<Census.Lifespan> lifespans) {
    counts.forEach(
        (apgcode, count) ->
            entries.add(
                new Census.Entry(apgcode, plain.names.of(apgcode), count.total, count.samples)));
    lifespans.addAll(longLived);
    counts.clear();
    longLived.clear();
  }
}
