package org.lifekit.internal.run;

import static org.lifekit.internal.platform.Host.PLATFORM;

import java.math.BigInteger;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lifekit.Engine;
import org.lifekit.internal.cells.Cells;
import org.lifekit.internal.cells.Tally;
import org.lifekit.internal.engine.Setup;
import org.lifekit.internal.engine.Stepper;
import org.lifekit.internal.kernel.Kernels;
import org.lifekit.internal.pattern.Credits;
import org.lifekit.internal.pattern.Document;
import org.lifekit.internal.platform.Memory;
import org.lifekit.internal.support.Problems;

/** Drives an engine slice by slice, and keeps count. Between slices it is at a whole generation. */
public final class Simulation {
  /** A job that has taken this long is likely to repay compiling the vector kernels. */
  private static final long WARM_UP_AFTER_NANOS = 60_000_000;

  /** So is one that has had a slice, and has this many times as far to go as it has come. */
  private static final int FAR_TO_GO = 50;

  private final Engine chosen;
  private Setup setup;
  private Stepper stepper;

  /** The pattern without its cells, which would double the memory that a large board takes. */
  private Document frame;

  /** The first generation and the laps skipped. The engine counts the rest, even if it throws. */
  private BigInteger unstepped;

  private @Nullable Document snapshot;
  private @Nullable Tally tally;

  /** Cells that the engine has yet to take in. */
  private @Nullable Cells edited;

  private long workNanos;

  public Simulation(Document start, Engine engine, Kernels kernels, int threads, long maxMemory) {
    setup = new Setup(kernels, start.topology(), PLATFORM.workers(threads), maxMemory);
    chosen = engine;
    unstepped = start.generation();
    frame = start.withCells(Cells.EMPTY);
    long before = PLATFORM.nanoTime();
    stepper = Engines.start(engine, setup, start.cells(), unstepped.intValue() & 1);
    workNanos = PLATFORM.nanoTime() - before;
  }

  /** Runs a pattern with the default settings on the calling thread alone. */
  public static Simulation alone(Document start, Engine engine) {
    return new Simulation(start, engine, Kernels.of(start.rule()), 1, Memory.forEngine());
  }

  /** Reports the generation reached after each slice. */
  public void advance(BigInteger generations, Consumer<BigInteger> progress) {
    if (generations.signum() < 0) {
      throw Problems.invalid("generation.negative", generations);
    }
    takeInEdits();
    Recurrence recurrence = new Recurrence(setup);
    BigInteger first = generation();
    for (BigInteger remaining = generations; remaining.signum() > 0; ) {
      PLATFORM.cancellation().check();
      // HashLife may hardly use its kernel, and so decides for itself.
      double behind = generations.subtract(remaining).doubleValue();
      boolean isFar = behind > 0 && remaining.doubleValue() > FAR_TO_GO * behind;
      long patience = isFar ? Stepper.SLICE_NANOS : WARM_UP_AFTER_NANOS;
      if (workNanos > patience && !Stepper.learns(stepper.engine())) {
        setup.kernels().warmUp();
      }
      // A core does more good compiling the vector kernel than running the scalar one.
      setup.pool().spareCore(!Stepper.learns(stepper.engine()) && setup.kernels().isWarmingUp());
      snapshot = null;
      tally = null;
      long before = PLATFORM.nanoTime();
      BigInteger done = stepper.advance(remaining);
      workNanos += PLATFORM.nanoTime() - before;
      remaining = remaining.subtract(done);
      BigInteger skipped =
          done.signum() == 0
              ? done
              : recurrence.skippable(stepper, generation().subtract(first), remaining);
      unstepped = unstepped.add(skipped);
      remaining = remaining.subtract(skipped);
      progress.accept(generation());
    }
  }

  public void advance(long generations) {
    advance(BigInteger.valueOf(generations), reached -> {});
  }

  /** Goes on from other cells, at the same generation. */
  public void replace(Cells cells, Credits texts) {
    frame = frame.withCredits(texts);
    snapshot = frame.withCells(cells).withGeneration(generation());
    edited = cells;
  }

  /** If this throws, the edits are still pending. */
  private void takeInEdits() {
    Cells cells = edited;
    if (cells == null) {
      return;
    }
    BigInteger now = generation();
    // New states may need more of the rule than the old ones did.
    boolean needsMore =
        !setup.rule().equals(frame.rule())
            && !setup.rule().equals(frame.withCells(cells).simplestRule());
    if (needsMore || !stepper.reload(cells)) {
      Kernels kernels = needsMore ? Kernels.of(frame.rule()) : setup.kernels();
      Setup next = new Setup(kernels, setup.topology(), setup.pool(), setup.maxMemory());
      stepper = Engines.start(chosen, next, cells, now.intValue() & 1);
      setup = next;
    }
    unstepped = now.subtract(stepper.elapsed());
    edited = null;
  }

  public Tally tally() {
    if (snapshot != null) {
      return Tally.of(snapshot.cells());
    }
    if (tally == null) {
      tally = stepper.tally();
    }
    return tally;
  }

  public BigInteger generation() {
    return unstepped.add(stepper.elapsed());
  }

  public Engine engine() {
    return stepper.engine();
  }

  public Document snapshot() {
    if (snapshot == null) {
      snapshot = frame.runTo(generation(), stepper.snapshot());
    }
    return snapshot;
  }
}
