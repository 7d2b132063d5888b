package org.lifekit.internal.jvm.kernel;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Function;
import org.lifekit.internal.kernel.KernelSlot;

/**
 * A scalar kernel, and its vector twin once that is the faster of the two.
 *
 * <p>Until the JIT has compiled it, vector code is a hundred times slower than scalar. So a daemon
 * thread exercises the twin on scratch data while the engine works, and then swaps it in.
 */
final class TieredKernel<K> implements KernelSlot<K> {
  /** Where the JIT has not delivered by then it never will, and the scalar kernel stays. */
  private static final long PATIENCE_NANOS = 20_000_000_000L;

  /** Calls in a batch. The JIT asks for a few thousand before it optimises a method. */
  private static final int CALLS = 100;

  private static final long BUSY_NANOS = 2_000_000_000;
  private static final long LONGEST_PAUSE_NANOS = 5_000_000;

  private final Function<Lanes, K> generator;
  private final Consumer<K> exercise;
  private final AtomicBoolean warming = new AtomicBoolean();

  /** The kernel that it started with. */
  final K first;

  private volatile K current;
  private volatile boolean busy;

  TieredKernel(Function<Lanes, K> generator, Consumer<K> exercise, Lanes firstLanes) {
    this.generator = generator;
    this.exercise = exercise;
    first = generator.apply(firstLanes);
    current = first;
    warming.set(firstLanes.count > 1);
  }

  @Override
  public K get() {
    return current;
  }

  @Override
  public boolean isWarmingUp() {
    return busy;
  }

  @Override
  public void warmUp() {
    if (!warming.getAndSet(true)) {
      busy = true;
      Thread thread = new Thread(this::promote, "lifekit-warm-up");
      thread.setDaemon(true);
      thread.start();
    }
  }

  private void promote() {
    try {
      Lanes lanes = VectorModule.LANES;
      if (lanes != null) {
        promote(generator.apply(lanes));
      } else {
        VectorAdvice.give();
      }
    } finally {
      busy = false;
    }
  }

  private void promote(K twin) {
    long start = System.nanoTime();
    long scalarNanos = Long.MAX_VALUE;
    while (System.nanoTime() - start < PATIENCE_NANOS) {
      scalarNanos = Math.min(scalarNanos, time(current));
      long slow = time(twin);
      // On a busy machine one timing of the scalar kernel may be far too long.
      if (slow < scalarNanos && slow < time(current)) {
        current = twin;
        return;
      }
      busy = System.nanoTime() - start < BUSY_NANOS;
      // The JIT needs the processor more than it needs further calls.
      LockSupport.parkNanos(Math.min(slow, LONGEST_PAUSE_NANOS));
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
