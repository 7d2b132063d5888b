package org.lifekit.internal.kernel;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * A scalar kernel, and its vector twin once that is the faster of the two.
 *
 * <p>Until the JIT has compiled it, vector code is a hundred times slower than scalar. So a daemon
 * thread exercises the twin on scratch data while the engine works, and then swaps it in.
 */
final class Tiered<K> {
  /** Where the JIT has not delivered by then it never will, and the scalar kernel stays. */
  private static final long PATIENCE_NANOS = 20_000_000_000L;

  /** Calls in a batch. The JIT asks for a few thousand before it optimises a method. */
  private static final int CALLS = 100;

  private static final int BUSY_BATCHES = 60;
  private static final long POLL_NANOS = 2_000_000;

  private final Function<Lanes, K> generator;
  private final Consumer<K> exercise;
  private final AtomicBoolean warming = new AtomicBoolean();
  private volatile K current;

  Tiered(Function<Lanes, K> generator, Consumer<K> exercise, Lanes first) {
    this.generator = generator;
    this.exercise = exercise;
    current = generator.apply(first);
    warming.set(first.count > 1);
  }

  K get() {
    return current;
  }

  void warmUp() {
    if (!warming.getAndSet(true)) {
      Thread thread = new Thread(this::promote, "lifekit-warm-up");
      thread.setDaemon(true);
      thread.start();
    }
  }

  private void promote() {
    Lanes lanes = Lanes.vector();
    if (lanes == null) {
      return;
    }
    K twin = generator.apply(lanes);
    long start = System.nanoTime();
    long scalarNanos = Long.MAX_VALUE;
    for (int batch = 0; System.nanoTime() - start < PATIENCE_NANOS; batch++) {
      scalarNanos = Math.min(scalarNanos, time(current));
      if (time(twin) < scalarNanos) {
        current = twin;
        return;
      }
      if (batch > BUSY_BATCHES) {
        LockSupport.parkNanos(POLL_NANOS);
      }
    }
  }

  private long time(K kernel) {
    long start = System.nanoTime();
    for (int call = 0; call < CALLS; call++) {
      exercise.accept(kernel);
    }
    return System.nanoTime() - start;
  }
}
