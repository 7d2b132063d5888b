package org.lifekit.internal.run;

import static org.lifekit.internal.platform.Host.PLATFORM;

import java.math.BigInteger;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.lifekit.Engine;
import org.lifekit.internal.engine.Stepper;

/**
 * The policy of the default engine: when another engine gets a trial, and whether it has won.
 *
 * <p>No property of a pattern says when its chaos will turn into order, so the others are tried now
 * and then, and take over if they do more generations a second. An engine's trials double in
 * length, because one that learns needs time before it is quick. Lost trials are held to a share of
 * the time, and each to a multiple of the leader's memory.
 */
final class EngineTrials {
  private static final double TRIAL_SHARE = 0.1;

  /** A leader on course to need this many times as long as it has had gives trials equal time. */
  private static final double HOPELESS = 500;

  /** Before this, rates say more about the JIT than about the pattern. */
  private static final double SETTLING_NANOS = 1e9;

  /** On pure chaos HashLife is slower than tiles by more than this. */
  private static final double LONGEST_ODDS = 2.5;

  /** Between two engines that learn, a change throws knowledge away, so it needs a clear lead. */
  private static final double CLEAR_LEAD = 1.5;

  /** An engine that speeds up so much while its work doubles will outrun any other. */
  private static final double LEARNING_FAST = 3;

  /**
   * A trial goes on to this many times its length, for an engine that is that close and learning.
   */
  private static final int MOST_EXTENSION = 8;

  /** With less than this to go, compiling a second engine costs more than it can save. */
  private static final double SHORTEST_RUN_NANOS = 1.8e9;

  /** With fewer generations to go there is little time to skip, and learning seldom pays. */
  private static final double FEW_GENERATIONS = 1 << 16;

  /** Even then it gets a trial where the leader will need this many times as long as it has had. */
  private static final double LONG_WAY = 30;

  /** A soup is far slower at first than later, so its early rate foretells no long way. */
  private static final double FIRST_BURST_NANOS = 5e9;

  /** A trial may take twice the leader's memory, this, and more as a long run goes on. */
  private static final double TRIAL_BYTES = 32 << 20;

  private static final double TRIAL_BYTES_PER_NANO = 0.008;

  private final LongSupplier clock;
  private final List<Engine> engines;
  private final Map<Engine, Long> nextTrialNanos = new EnumMap<>(Engine.class);
  private long workNanos;
  private long wastedNanos;

  /** The time since the leader last finished any generations. */
  private long unfinishedNanos;

  /** The leader's recent progress, in which older slices count less and less. */
  private double recentGenerations;

  private double recentNanos;

  /** The rate a while ago and when it was noted, which is done each time the work grows by half. */
  private double earlierRate;

  private double notedRate;
  private long notedAt;

  /** The clock counts nanoseconds. */
  EngineTrials(LongSupplier clock, List<Engine> engines, long firstTrialNanos) {
    this.clock = clock;
    this.engines = engines;
    for (Engine engine : engines) {
      nextTrialNanos.put(engine, firstTrialNanos);
    }
  }

  /** Generations a nanosecond. */
  double rate() {
    return recentGenerations / Math.max(1, recentNanos);
  }

  /** Runs and times a slice of the leader. */
  BigInteger lead(Stepper leader, BigInteger limit) {
    long start = clock.getAsLong();
    BigInteger done = leader.advance(limit);
    long nanos = clock.getAsLong() - start;
    workNanos += nanos;
    unfinishedNanos += nanos;
    if (done.signum() > 0) {
      recentGenerations = recentGenerations / 2 + done.doubleValue();
      recentNanos = recentNanos / 2 + (double) unfinishedNanos;
      unfinishedNanos = 0;
    }
    if (workNanos > notedAt + notedAt / 2) {
      earlierRate = notedRate;
      notedRate = rate();
      notedAt = workNanos;
    }
    return done;
  }

  /** The engine whose trial is due, if one is. None is while the leader has unfinished work. */
  @Nullable Engine due(Stepper leader, BigInteger remaining) {
    if (unfinishedNanos > 0 || workNanos == 0) {
      return null;
    }
    Engine next = null;
    for (Engine engine : engines) {
      if (engine != leader.engine() && (next == null || lengthFor(engine) < lengthFor(next))) {
        next = engine;
      }
    }
    return next != null && canAfford(next, leader.engine(), remaining.doubleValue()) ? next : null;
  }

  private long lengthFor(Engine engine) {
    return nextTrialNanos.getOrDefault(engine, Long.MAX_VALUE);
  }

  private boolean canAfford(Engine challenger, Engine leader, double remaining) {
    double nanosToGo = remaining / rate();
    double spent = (double) workNanos;
    if (Stepper.learns(leader) && rate() > LEARNING_FAST * earlierRate) {
      return false;
    }
    boolean needsLearning = Stepper.learns(challenger) && !Stepper.learns(leader);
    boolean longWay = nanosToGo > LONG_WAY * spent && spent > FIRST_BURST_NANOS;
    if (needsLearning && remaining < FEW_GENERATIONS && !longWay) {
      return false;
    }
    // An engine that is not getting faster will need all the time that its rate foretells. And
    // StreamLife is chosen from a look, which cannot tell if the streams are timed to suit
    // HashLife.
    boolean foreseeable =
        leader == Engine.DENSE
            || (needsLearning && rate() < earlierRate)
            || (leader == Engine.STREAMLIFE && challenger == Engine.HASHLIFE);
    double allowance =
        spent < SETTLING_NANOS ? 0 : TRIAL_SHARE * (foreseeable ? spent + nanosToGo : spent);
    if (!Stepper.learns(leader) && nanosToGo > HOPELESS * spent) {
      allowance = Math.max(allowance, spent);
    }
    double length = (double) lengthFor(challenger);
    return (double) wastedNanos + length <= Math.min(allowance, 2 * spent)
        && nanosToGo > Math.max(SHORTEST_RUN_NANOS, 4 * length);
  }

  /** Starts the clock for a trial, before the cells are handed over. */
  Trial begin(Engine challenger, Stepper leader, BigInteger remaining) {
    long length = lengthFor(challenger);
    nextTrialNanos.put(challenger, length + (Stepper.learns(challenger) ? length : length / 4));
    double nanos = Math.min((double) workNanos, remaining.doubleValue() / rate());
    double bytes = 2.0 * (double) leader.bytes() + TRIAL_BYTES + TRIAL_BYTES_PER_NANO * nanos;
    // The dense engine's size is fixed by the grid, and was found to fit.
    bytes = challenger == Engine.DENSE ? Long.MAX_VALUE : bytes;
    return new Trial(leader.engine(), length, (long) bytes);
  }

  /** One engine's attempt to beat the leader, from the leader's cells. */
  final class Trial {
    /** The most memory that the challenger may take. */
    final long mostBytes;

    private final Engine leader;
    private final long length;
    private final long start = clock.getAsLong();

    private Trial(Engine leader, long length, long mostBytes) {
      this.leader = leader;
      this.length = length;
      this.mostBytes = mostBytes;
    }

    /** Runs the challenger, and tells whether it is the leader now. */
    boolean isWonBy(Stepper challenger, BigInteger limit) {
      long since = clock.getAsLong();
      long began = since;
      long deadline = since + length;
      double early = 0;
      BigInteger left = limit;
      int quickSlices = 0;
      for (long now = since; now - deadline < 0 && challenger.bytes() <= mostBytes; ) {
        BigInteger done = challenger.advance(left);
        now = clock.getAsLong();
        left = left.subtract(done);
        if (done.signum() > 0) {
          double nanos = (double) Math.max(1, now - since);
          since = now;
          boolean quick =
              beats(challenger.engine(), done.doubleValue() / nanos, left.doubleValue());
          quickSlices = quick ? quickSlices + 1 : 0;
          // One quick slice of an engine that learns may only finish what an earlier trial began.
          if (quickSlices == 2 || left.signum() == 0) {
            recentGenerations = done.doubleValue();
            recentNanos = nanos;
            if (Stepper.learns(leader)) {
              // It has just lost with all that it had learnt, so no short trial can favour it.
              nextTrialNanos.put(leader, Math.max(lengthFor(leader), workNanos));
            }
            return true;
          }
        }
        double total = limit.subtract(left).doubleValue();
        if (2 * (now - began) <= deadline - began) {
          early = total;
        } else if (now - deadline >= 0
            && deservesMore(challenger.engine(), early, total, deadline - began)) {
          early = total;
          deadline += deadline - began;
        }
        if (PLATFORM.cancellation().isRequested()) {
          break;
        }
      }
      return false;
    }

    /**
     * A learner's time goes into new nodes. If the second half of its trial did far more
     * generations than the first, it needs ever fewer for each, and may yet win.
     */
    private boolean deservesMore(Engine challenger, double firstHalf, double all, long nanos) {
      return Stepper.learns(challenger)
          && firstHalf > 0
          && all > LEARNING_FAST * firstHalf
          && all * MOST_EXTENSION > rate() * (double) nanos
          && nanos < MOST_EXTENSION * length;
    }

    private boolean beats(Engine challenger, double challengerRate, double remaining) {
      double margin = 1;
      if (Stepper.learns(leader)) {
        // The leader gets faster as it learns, so with far to go it keeps its place at odds.
        double timesAsLong = remaining / challengerRate / (double) workNanos;
        margin =
            Stepper.learns(challenger)
                ? CLEAR_LEAD
                : Math.max(1, Math.min(LONGEST_ODDS, timesAsLong / 4));
      }
      return challengerRate > margin * rate();
    }

    /** Ends a trial that was lost, or that the engine could not enter. */
    void lose() {
      wastedNanos += clock.getAsLong() - start;
    }
  }
}
