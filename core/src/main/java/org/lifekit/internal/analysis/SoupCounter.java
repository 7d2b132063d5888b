package org.lifekit.internal.analysis;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.lifekit.Census;
import org.lifekit.internal.pattern.Soups;
import org.lifekit.internal.rules.Transition;

/** One thread's part of a census. */
public final class SoupCounter {
  /** Twice the longest life known for such a soup in Life, and several times its work. */
  private static final long LAST_GENERATION = 120_000;

  private static final long MOST_WORK = 1_000_000;
  private static final long LARGEST_POPULATION = 30_000;

  /** The soup starts in the middle of a tile. */
  private static final int OFFSET = 16;

  private final Transition rule;
  private final String seed;
  private final Settler settler;
  private final MessageDigest sha256 = Soups.sha256();
  private final long[] cells = new long[Soups.SIDE * Soups.SIDE];
  private final Map<String, Count> counts = new HashMap<>();
  private final List<Census.Lifespan> longLived = new ArrayList<>();

  private static final class Count {
    final List<String> samples = new ArrayList<>();
    long total;
  }

  public SoupCounter(Transition rule, String seed) {
    this.rule = rule;
    this.seed = seed;
    settler = new Settler(rule);
  }

  /** Counts a soup. Indices must rise. Only a lifespan that may reach the bar is worked out. */
  public void count(long index, long lifespanBar) {
    String id = seed + index;
    settler.load(soup(id));
    switch (settler.run(LAST_GENERATION, MOST_WORK, LARGEST_POPULATION)) {
      case GROWS -> add(Names.GROWS, id);
      case UNSETTLED -> add(Names.UNSETTLED, id);
      case SETTLED -> {
        settler.forEachObject(apgcode -> add(apgcode, id));
        if (settler.settledBy() >= lifespanBar) {
          longLived.add(new Census.Lifespan(id, settler.lifespan()));
        }
      }
    }
  }

  private Shape soup(String id) {
    byte[] digest = sha256.digest(id.getBytes(UTF_8));
    int count = 0;
    for (int y = 0; y < Soups.SIDE; y++) {
      for (long rest = Soups.row(digest, y); rest != 0; rest &= rest - 1) {
        cells[count++] =
            Shape.cell((long) OFFSET + Long.numberOfTrailingZeros(rest), (long) OFFSET + y);
      }
    }
    return new Shape(Arrays.copyOf(cells, count));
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
                new Census.Entry(apgcode, Names.of(apgcode, rule), count.total, count.samples)));
    lifespans.addAll(longLived);
    counts.clear();
    longLived.clear();
  }
}
