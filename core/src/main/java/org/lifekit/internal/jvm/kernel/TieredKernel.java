package org.lifekit.internal.jvm.kernel;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.lifekit.internal.kernel.KernelSlot;

/**
 * A scalar kernel, and its vector twin once that is the faster of the two.
 *
 * <p>Until the JIT has compiled it, vector code is a hundred times slower than scalar. So a daemon
 * thread exercises the twin on scratch data while the engine works, and then swaps it in. The
 * thread stops if no engine asks for the kernel any more, and the next one to ask starts it again.
 */
final class TieredKernel<K> implements KernelSlot<K> {
  /** Where the JIT has not delivered by then it never will, and the scalar kernel stays. */
  private static final long PATIENCE_NANOS = 20_000_000_000L;

  /** Calls in a batch. The JIT asks for a few thousand before it optimises a method. */
  private static final int CALLS = 100;

  private static final long IDLE_NANOS = 300_000_000;
  private static final long BUSY_NANOS = 2_000_000_000;
  private static final long LONGEST_PAUSE_NANOS = 5_000_000;

  private final Function<Lanes, K> generator;
  private final Consumer<K> exercise;
  private final AtomicBoolean warming = new AtomicBoolean();

  /** The kernel that it started with. */
  final K first;

  private volatile K current;
  private volatile boolean busy;
  private volatile boolean wasAskedFor;
  private volatile boolean isPaused;

  // These are kept over a pause.
  private @Nullable K twin;
  private long spentNanos;

  TieredKernel(Function<Lanes, K> generator, Consumer<K> exercise, Lanes firstLanes) {
    this.generator = generator;
    this.exercise = exercise;
    first = generator.apply(firstLanes);
    current = first;
    warming.set(firstLanes.count > 1);
  }

  @Override
  public K get() {
    if (!wasAskedFor) {
      wasAskedFor = true;
    }
    if (isPaused) {
      warmUp();
    }
    return current;
  }

  @Override
  public boolean isWarmingUp() {
    return busy;
  }

  @Override
  public void warmUp() {
    if (!warming.getAndSet(true)) {
      isPaused = false;
      busy = spentNanos < BUSY_NANOS;
      Thread thread = new Thread(this::promote, "lifekit-warm-up");
      thread.setDaemon(true);
      thread.start();
    }
  }

  private void promote() {
    boolean isOver = true;
    try {
      Lanes lanes = VectorModule.LANES;
      if (lanes != null) {
        twin = twin != null ? twin : generator.apply(lanes);
        isOver = race(twin);
      } else {
        VectorAdvice.give();
      }
    } finally {
      busy = false;
    }
    if (!isOver) {
      isPaused = true;
      warming.set(false);
    }
  }

  /** Tells whether the race is over, and not just paused. */
  private boolean race(K vector) {
    long start = System.nanoTime() - spentNanos;
    long askedAt = System.nanoTime();
    long scalarNanos = Long.MAX_VALUE;
    while (spentNanos < PATIENCE_NANOS) {
      scalarNanos = Math.min(scalarNanos, time(current));
      long slow = time(vector);
      // On a busy machine one timing of the scalar kernel may be far too long.
      if (slow < scalarNanos && slow < time(current)) {
        current = vector;
        return true;
      }
      long now = System.nanoTime();
      spentNanos = now - start;
      if (wasAskedFor) {
        wasAskedFor = false;
        askedAt = now;
      } else if (now - askedAt > IDLE_NANOS) {
        return false;
      }
      busy = spentNanos < BUSY_NANOS;
      // The JIT needs the processor more than it needs further calls.
      LockSupport.parkNanos(Math.min(slow, LONGEST_PAUSE_NANOS));
    }
    return true;
  }

  private long time(K kernel) {
    long start = System.nanoTime();
    for (int call = 0; call < CALLS; call++) {
      exercise.accept(kernel);
    }
    return System.nanoTime() - start;
  }
}
