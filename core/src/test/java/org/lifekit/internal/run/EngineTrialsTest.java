package org.lifekit.internal.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lifekit.Engine.HASHLIFE;
import static org.lifekit.Engine.STREAMLIFE;
import static org.lifekit.Engine.TILES;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongUnaryOperator;
import org.junit.jupiter.api.Test;
import org.lifekit.Engine;
import org.lifekit.internal.cells.Cells;
import org.lifekit.internal.engine.Stepper;

/** The policy alone, with engines that only move a clock. */
class EngineTrialsTest {
  private static final long SECOND = 1_000_000_000;
  private static final long MEGABYTE = 1 << 20;

  private long now;
  private final List<Engine> tried = new ArrayList<>();

  /** Its generations a slice, and its memory, depend on the slices that it has had. */
  private final class Fake implements Stepper {
    final Engine engine;
    final LongUnaryOperator generations;
    LongUnaryOperator memory = slices -> 10 * MEGABYTE;
    long slices;

    Fake(Engine engine, LongUnaryOperator generations) {
      this.engine = engine;
      this.generations = generations;
    }

    @Override
    public BigInteger advance(BigInteger limit) {
      now += SLICE_NANOS;
      return limit.min(BigInteger.valueOf(generations.applyAsLong(slices++)));
    }

    @Override
    public long bytes() {
      return memory.applyAsLong(slices);
    }

    @Override
    public BigInteger elapsed() {
      throw new UnsupportedOperationException();
    }

    @Override
    public Cells snapshot() {
      throw new UnsupportedOperationException();
    }

    @Override
    public Engine engine() {
      return engine;
    }
  }

  /** Returns the engine that led at the end. */
  private Engine race(long generations, Fake... entrants) {
    List<Engine> engines = List.of(entrants).stream().map(Fake::engine).toList();
    EngineTrials trials = new EngineTrials(() -> now, engines, 30_000_000);
    Fake leader = entrants[0];
    for (BigInteger left = BigInteger.valueOf(generations); left.signum() > 0; ) {
      Engine due = trials.due(leader, left);
      if (due == null) {
        left = left.subtract(trials.lead(leader, left));
        continue;
      }
      tried.add(due);
      Fake challenger = entrants[engines.indexOf(due)];
      EngineTrials.Trial trial = trials.begin(due, leader, left);
      if (trial.isWonBy(challenger, left)) {
        leader = challenger;
      } else {
        trial.lose();
      }
    }
    return leader.engine;
  }

  @Test
  void aShortRunHasNoTrials() {
    assertThat(race(150_000, new Fake(TILES, n -> 1000), new Fake(HASHLIFE, n -> 9000)))
        .isEqualTo(TILES);
    assertThat(tried).isEmpty();
  }

  @Test
  void lostTrialsTakeAboutATenthOfTheTime() {
    Engine winner =
        race(
            10_000_000,
            new Fake(STREAMLIFE, n -> 1000),
            new Fake(HASHLIFE, n -> 100),
            new Fake(TILES, n -> 1));
    assertThat(winner).isEqualTo(STREAMLIFE);
    assertThat(tried).contains(HASHLIFE, TILES);
    assertThat(now).isBetween(103 * SECOND, 111 * SECOND);
  }

  @Test
  void theBestOfThreeTakesOver() {
    Engine winner =
        race(
            10_000_000,
            new Fake(TILES, n -> 100),
            new Fake(HASHLIFE, n -> 1000),
            new Fake(STREAMLIFE, n -> 10_000));
    assertThat(winner).isEqualTo(STREAMLIFE);
    assertThat(now).isLessThan(14 * SECOND);
  }

  @Test
  void trialsGrowUntilASlowLearnerShowsItself() {
    Fake learner = new Fake(HASHLIFE, slices -> slices < 200 ? 0 : 1_000_000);
    assertThat(race(100_000_000, new Fake(TILES, n -> 100), learner)).isEqualTo(HASHLIFE);
    assertThat(now).isLessThan(10 * SECOND);
  }

  @Test
  void aTrialGoesOnWhileItsEngineGetsFaster() {
    Fake learner = new Fake(HASHLIFE, slices -> 200L << Math.min(slices, 10));
    assertThat(race(10_000_000, new Fake(STREAMLIFE, n -> 2000), learner)).isEqualTo(HASHLIFE);
    assertThat(tried).startsWith(HASHLIFE).containsOnlyOnce(HASHLIFE);
    assertThat(now).isLessThan(2 * SECOND);
  }

  @Test
  void aNarrowLeadDoesNotUnseatAnEngineThatLearns() {
    assertThat(race(10_000_000, new Fake(HASHLIFE, n -> 1000), new Fake(STREAMLIFE, n -> 1200)))
        .isEqualTo(HASHLIFE);
    assertThat(tried).isNotEmpty();
  }

  @Test
  void oneLuckySliceDoesNotWin() {
    Fake lucky = new Fake(HASHLIFE, slices -> slices % 2 == 0 ? 5000 : 1);
    assertThat(race(10_000_000, new Fake(TILES, n -> 1000), lucky)).isEqualTo(TILES);
    assertThat(tried).isNotEmpty();
  }

  @Test
  void aTrialEndsAtItsMemory() {
    Fake greedy = new Fake(HASHLIFE, slices -> 0);
    greedy.memory = slices -> slices * 20 * MEGABYTE;
    assertThat(race(1_000_000, new Fake(TILES, n -> 1000), greedy)).isEqualTo(TILES);
    assertThat(greedy.bytes()).isBetween(40 * MEGABYTE, 120 * MEGABYTE);
  }
}
