package org.lifekit.internal.run;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.lifekit.Engine;
import org.lifekit.LimitExceededException;
import org.lifekit.internal.cells.Algebra;
import org.lifekit.internal.cells.Cells;
import org.lifekit.internal.engine.Setup;
import org.lifekit.internal.engine.Stepper;
import org.lifekit.internal.engine.hashlife.HashLifeStepper;

/**
 * Runs whichever of two engines is faster at the moment.
 *
 * <p>No property of a pattern says when its chaos will turn into order, so the other engine is
 * given a trial now and then, and takes over if it does more generations a second. Trials double in
 * length, because HashLife has to learn before it is quick. Failed ones, with the cost of moving
 * the cells, are held to a share of the time; the generations that they did are kept.
 */
final class AutoStepper implements Stepper {
  private static final double TRIAL_SHARE = 0.1;

  /** Tiles on course to need this many times as long as they have had give trials equal time. */
  private static final double HOPELESS = 500;

  /** Before this, rates say more about the JIT than about the pattern. */
  private static final double SETTLING_NANOS = 1e9;

  /** On pure chaos HashLife is slower than tiles by more than this. */
  private static final double LONGEST_ODDS = 2.5;

  /** With less than this to go, compiling a second engine costs more than it can save. */
  private static final double SHORTEST_RUN_NANOS = 1.8e9;

  /**
   * With fewer generations to go HashLife has little time to skip, and seldom makes up its cost.
   */
  private static final double FEW_GENERATIONS = 1 << 16;

  /** Even then it gets a trial where tiles will need this many times as long as they have had. */
  private static final double LONG_WAY = 30;

  private static final long SHORTEST_TRIAL_NANOS = 30_000_000;

  /** Moving one leaf's cells from one engine to another and back, before any was timed. */
  private static final double MOVE_NANOS_PER_LEAF = 8_000;

  /** The best that tiles can do for one leaf and one generation, when most of them sleep. */
  private static final double TILE_NANOS_PER_LEAF = 2;

  private final Setup setup;
  private final Engine rival;
  private Stepper current;
  private final int firstParity;

  /** The generations so far that are not in the current engine's own count. */
  private BigInteger elapsedElsewhere = BigInteger.ZERO;

  /** HashLife's tables while it is not running, so that a later trial starts with what it knew. */
  private @Nullable HashLifeStepper resting;

  private long workNanos;
  private long wastedNanos;
  private long trialNanos;

  /** The leader's recent slices, in which older ones count less and less. */
  private double recentGenerations;

  private double recentNanos;

  /** The rate a while ago and when it was noted, which is done each time the work grows by half. */
  private double earlierRate;

  private double notedRate;
  private long notedAt;

  /** The slices since a warm-up last held the leader back. */
  private int fullSpeedSlices;

  AutoStepper(Setup setup, Cells cells, int parity, Engine rival, Engine first) {
    this.setup = setup;
    this.rival = rival;
    firstParity = parity;
    current = Engines.start(first, setup, cells, parity);
    double leaves = Math.min(Algebra.leafCount(cells), 4.0 * Algebra.distinctNodes(cells));
    trialNanos = Math.max(SHORTEST_TRIAL_NANOS, (long) (2 * leaves * MOVE_NANOS_PER_LEAF));
  }

  @Override
  public BigInteger advance(BigInteger limit) {
    BigInteger tried = isTrialDue(limit) ? trial(limit) : BigInteger.ZERO;
    if (tried.signum() > 0) {
      return tried;
    }
    long start = System.nanoTime();
    BigInteger done;
    try {
      done = slice(limit, Long.MAX_VALUE);
    } catch (LimitExceededException full) {
      // Tiles hold every cell, so they run out of memory where their rival need not.
      if (current.engine() != Engine.TILES || !moveTo(rival, current.snapshot())) {
        throw full;
      }
      done = slice(limit, Long.MAX_VALUE);
    }
    long nanos = System.nanoTime() - start;
    workNanos += nanos;
    fullSpeedSlices = setup.kernels().isWarmingUp() ? 0 : Math.min(100, fullSpeedSlices + 1);
    recentGenerations = recentGenerations / 2 + done.doubleValue();
    recentNanos = recentNanos / 2 + (double) nanos;
    if (workNanos > notedAt + notedAt / 2) {
      earlierRate = notedRate;
      notedRate = rate();
      notedAt = workNanos;
    }
    return done;
  }

  private BigInteger slice(BigInteger limit, long patienceNanos) {
    return current instanceof HashLifeStepper hashLife
        ? hashLife.advance(limit, patienceNanos)
        : current.advance(limit);
  }

  private double rate() {
    return recentGenerations / Math.max(1, recentNanos);
  }

  private boolean isTrialDue(BigInteger remaining) {
    double nanosToGo = remaining.doubleValue() / rate();
    double spent = (double) workNanos;
    if (current.engine() == Engine.TILES
        && rival == Engine.HASHLIFE
        && remaining.doubleValue() < FEW_GENERATIONS
        && nanosToGo < LONG_WAY * spent) {
      return false;
    }
    // An engine that is not getting faster will need all the time that its rate foretells.
    boolean foreseeable =
        current.engine() == Engine.DENSE
            || (current.engine() == Engine.TILES && rate() < earlierRate);
    double allowance =
        spent < SETTLING_NANOS ? 0 : TRIAL_SHARE * (foreseeable ? spent + nanosToGo : spent);
    if (current.engine() == Engine.TILES && nanosToGo > HOPELESS * spent) {
      allowance = Math.max(allowance, spent);
    }
    return (double) (wastedNanos + trialNanos) <= Math.min(allowance, 2 * spent)
        && nanosToGo > Math.max(SHORTEST_RUN_NANOS, 4.0 * (double) trialNanos)
        && fullSpeedSlices >= (current.engine() == Engine.HASHLIFE ? 0 : 4);
  }

  /**
   * HashLife gets faster as it learns and tiles do not, so with far to go it keeps the lead at
   * odds.
   */
  private double oddsForHashLife(double tileRate, BigInteger remaining) {
    double timesAsLong = remaining.doubleValue() / tileRate / (double) workNanos;
    return rival == Engine.HASHLIFE ? Math.max(1, Math.min(LONGEST_ODDS, timesAsLong / 4)) : 1;
  }

  private boolean wins(double challenger, double leader, BigInteger remaining) {
    return current.engine() == Engine.TILES
        ? challenger > leader * oddsForHashLife(challenger, remaining)
        : challenger > leader;
  }

  /** Returns the generations that the other engine did, which may be none. */
  private BigInteger trial(BigInteger limit) {
    long start = System.nanoTime();
    long length = trialNanos;
    trialNanos += rival == Engine.HASHLIFE ? trialNanos : trialNanos / 4;
    Engine leader = current.engine();
    double toBeat = rate();
    BigInteger done = BigInteger.ZERO;
    Cells cells;
    try {
      cells = current.snapshot();
    } catch (LimitExceededException tooLarge) {
      wastedNanos += length;
      return done;
    }
    boolean mayWin =
        leader != Engine.HASHLIFE || toBeat * Algebra.leafCount(cells) * TILE_NANOS_PER_LEAF < 1;
    if (mayWin && moveTo(leader == Engine.TILES ? rival : Engine.TILES, cells)) {
      long deadline = System.nanoTime() + length;
      int lead = 0;
      try {
        for (long now = System.nanoTime();
            now < deadline && done.compareTo(limit) < 0;
            now = System.nanoTime()) {
          BigInteger more = slice(limit.subtract(done), deadline - now);
          long nanos = System.nanoTime() - now;
          done = done.add(more);
          // One quick slice of HashLife may only finish what an earlier trial began.
          lead = wins(more.doubleValue() / (double) nanos, toBeat, limit) ? lead + 1 : 0;
          if (lead > (current.engine() == Engine.HASHLIFE ? 1 : 0)
              || Thread.currentThread().isInterrupted()) {
            recentGenerations = more.doubleValue();
            recentNanos = (double) nanos;
            return done;
          }
        }
        moveTo(leader, done.signum() == 0 ? cells : current.snapshot());
      } catch (LimitExceededException full) {
        moveTo(leader, current.snapshot());
      }
    }
    wastedNanos += Math.max(0, System.nanoTime() - start - (long) (done.doubleValue() / toBeat));
    return done;
  }

  /** Tells whether the engine could take the cells; if not, the current one carries on. */
  private boolean moveTo(Engine engine, Cells cells) {
    HashLifeStepper known = current instanceof HashLifeStepper hashLife ? hashLife : resting;
    resting = known != null && known.bytes() < setup.maxMemory() / 4 ? known : null;
    BigInteger elapsed = elapsed();
    try {
      Stepper next;
      if (engine == Engine.HASHLIFE && resting != null) {
        resting.load(cells);
        next = resting;
      } else {
        long memory = setup.maxMemory() - (resting == null ? 0 : resting.bytes());
        Setup share = new Setup(setup.kernels(), setup.topology(), setup.crew(), memory);
        next = Engines.start(engine, share, cells, (firstParity + elapsed.intValue()) & 1);
      }
      elapsedElsewhere = elapsed.subtract(next.elapsed());
      current = next;
      return true;
    } catch (LimitExceededException full) {
      resting = null;
      return false;
    }
  }

  @Override
  public BigInteger elapsed() {
    return elapsedElsewhere.add(current.elapsed());
  }

  @Override
  public Cells snapshot() {
    return current.snapshot();
  }

  @Override
  public Engine engine() {
    return current.engine();
  }
}
