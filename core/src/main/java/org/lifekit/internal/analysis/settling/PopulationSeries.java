package org.lifekit.internal.analysis.settling;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;
import org.lifekit.internal.analysis.objects.Body;
import org.lifekit.internal.analysis.shapes.Budget;

/** Populations at equal intervals. */
public final class PopulationSeries {
  /** The longest period that is looked for in what a source emits. */
  public static final int LONGEST_RIPPLE = 300;

  /** The cells may repeat only after this many periods of the population. */
  public static final int MOST_POPULATION_PERIODS = 12;

  /** Growth whose gain over a lag is not steady, but has the period of a ripple. */
  public record Rhythm(int lag, int ripple) {}

  private static final long PRICE_OF_COMPARISON = 5;

  private final Budget budget;
  private long[] values = new long[64];
  private int size;
  private int spoiler;

  public PopulationSeries(Budget budget) {
    this.budget = budget;
  }

  /** The populations of all but some bodies. The last is of now, and they are a stride apart. */
  public PopulationSeries without(List<Body> bodies, long now, int stride) {
    budget.spend(Budget.PER_CELL_PASSED * size * (bodies.size() + 1));
    PopulationSeries rest = new PopulationSeries(budget);
    for (int back = size - 1; back >= 0; back--) {
      long population = value(back);
      for (Body body : bodies) {
        population -= body.populationAt(now - (long) back * stride);
      }
      rest.add(population);
    }
    return rest;
  }

  public void clear() {
    size = 0;
    spoiler = 0;
  }

  public void add(long value) {
    if (size == values.length) {
      values = Arrays.copyOf(values, 2 * size);
    }
    values[size++] = value;
  }

  /** How much the last value exceeds the one a lag before. */
  long gain(int lag) {
    return gain(lag, 0);
  }

  /** The same, so many values back. */
  public long gain(int lag, int back) {
    return value(back) - value(back + lag);
  }

  long value(int back) {
    return values[size - 1 - back];
  }

  public long sumOfFirst(int count) {
    return Arrays.stream(values, 0, count).sum();
  }

  public int size() {
    return size;
  }

  /** Whether, in the later half, the gain over a lag repeats with a period. */
  public boolean ripples(int lag, int period) {
    int count = Math.max(size / 2 - lag - period, lag);
    return holds(count, lag + period, back -> gain(lag, back) == gain(lag, back + period));
  }

  /**
   * Whether a test holds for the last values, each of which it compares with those up to a span
   * before. A series that is regular but for one event would cost a long scan for every lag, so the
   * oldest value is tried first, and then the one that spoiled the last scan.
   */
  private boolean holds(int count, int span, IntPredicate test) {
    int suspect = spoiler >= span ? spoiler - span : spoiler;
    if (!test.test(count - 1) || (suspect < count && !test.test(suspect))) {
      return false;
    }
    int back = 0;
    while (back < count && test.test(back)) {
      back++;
    }
    budget.spend(PRICE_OF_COMPARISON * back);
    if (back < count) {
      spoiler = back + span;
    }
    return back == count;
  }

  /** The shortest lag over which the later half grows but for a shorter ripple, or null. */
  public @Nullable Rhythm rhythm() {
    for (int lag = 1; lag <= size / 5; lag++) {
      budget.spend(PRICE_OF_COMPARISON * Math.min(lag, LONGEST_RIPPLE));
      for (int ripple = 1; ripple <= Math.min(lag, LONGEST_RIPPLE); ripple++) {
        if (ripples(lag, ripple)) {
          long sum = 0;
          for (int back = 0; back < ripple; back++) {
            sum += gain(lag, back);
          }
          return sum > 0 ? new Rhythm(lag, ripple) : null;
        }
      }
    }
    return null;
  }

  /** How much the series gains in so many values, over which a rhythm's ripple cancels out. */
  public long gainOver(long count, Rhythm rhythm) {
    long gain = 0;
    for (long done = 0; done < count; done += rhythm.lag) {
      gain += gain(rhythm.lag, (int) (done % rhythm.ripple));
    }
    return gain;
  }

  /** Whether the last values each exceed the one a lag before by the same gain. */
  boolean repeats(int lag, int count, long gain) {
    return size >= lag + count && holds(count, lag, back -> gain(lag, back) == gain);
  }

  /** The shortest lag over which the later half repeats, at least three times; or 0. */
  public int repeatLag() {
    return shortestEvenLag(gain -> gain == 0);
  }

  /** The shortest lag over which the later half grows evenly, at least three times; or 0. */
  public int growthLag() {
    return shortestEvenLag(gain -> gain > 0);
  }

  private int shortestEvenLag(LongPredicate wantedGain) {
    for (int lag = 1; lag <= size / 8; lag++) {
      if (wantedGain.test(gain(lag)) && repeats(lag, size / 2 - lag, gain(lag))) {
        return lag;
      }
    }
    return 0;
  }
}
