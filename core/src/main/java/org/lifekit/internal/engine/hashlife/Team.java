package org.lifekit.internal.engine.hashlife;

import static org.lifekit.internal.platform.Host.PLATFORM;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntUnaryOperator;
import org.lifekit.internal.engine.Setup;
import org.lifekit.internal.kernel.Kernels;
import org.lifekit.internal.platform.WorkerPool;

/** The workers of one step. They can pause between any two phases, and go on with nothing lost. */
final class Team {
  private static final long PROVIDING_NANOS = 300_000_000;
  private static final int PHASES_PER_LOOK = 64;

  /** A run that is over by then would not repay starting a thread. */
  private static final long SOLO_NANOS = 3_000_000;

  /** By then the scalar kernel has taken a fair part of what warming up its twin costs. */
  private static final long SQUARES_BEFORE_WARM_UP = 30_000;

  /** With more entries than this for each square stepped, a vector kernel hardly helps. */
  private static final int ENTRIES_PER_SQUARE = 25;

  /**
   * Until the JIT has compiled the phases it needs a core, and threads that count calls for it slow
   * each other down. So in a new JVM only half of the cores have a worker at first.
   */
  private static final AtomicLong COLD_NANOS_LEFT = new AtomicLong(1_200_000_000);

  /** On a quick machine the JIT is done sooner, so each entry worked on counts as time too. */
  private static final long COLD_NANOS_PER_ENTRY = 1000;

  private static final int COLD_WORKERS = Math.max(1, PLATFORM.cores() / 2);

  final Schedule schedule;
  private final Store store;
  private final WorkerPool pool;
  private final Kernels kernels;
  private final Worker[] workers;
  private volatile boolean paused;
  private boolean atWork;
  private long workedNanos;

  /** Whether a worker is allocating. The others then go on past their time, rather than wait. */
  private volatile boolean providing;

  /** The root's result, once a worker has it. */
  private volatile int result = Ids.UNKNOWN;

  Team(Setup setup, Store store) {
    this.store = store;
    schedule = new Schedule(store.leaves.level + 1);
    pool = setup.pool();
    kernels = setup.kernels();
    workers = new Worker[store.workers];
    Arrays.setAll(workers, number -> new Worker(number, store, kernels, schedule));
  }

  /** For work outside the steps. */
  Worker first() {
    return workers[0];
  }

  boolean isAtWork() {
    return atWork;
  }

  void start(int[] root, int level) {
    for (Worker worker : workers) {
      worker.start(root, level);
    }
    atWork = true;
  }

  boolean isDone() {
    return result != Ids.UNKNOWN;
  }

  int result() {
    return result;
  }

  /** Works until the step is done, a table is full or the time is up. */
  void work(long deadline) {
    paused = false;
    long start = PLATFORM.nanoTime();
    long startedBefore = first().started;
    int most = COLD_NANOS_LEFT.get() > 0 ? COLD_WORKERS : workers.length;
    int active = workedNanos < SOLO_NANOS ? 1 : Math.min(most, workers.length);
    providing = workers.length > 1 && store.wantsMemory();
    int provider = providing ? Math.max(1, active - 1) : -1;
    pool.run(
        Math.max(active, provider + 1),
        (thread, number) -> {
          if (number == provider) {
            provide();
          }
          if (number < active) {
            work(workers[number], active > 1, deadline);
          }
        });
    workedNanos += PLATFORM.nanoTime() - start;
    // Without a kernel to compile, the JIT is done in about half the time.
    long nanos = (PLATFORM.nanoTime() - start) * (kernels.lookup() == null ? 1 : 2);
    COLD_NANOS_LEFT.addAndGet(-nanos - COLD_NANOS_PER_ENTRY * (first().started - startedBefore));
  }

  private void provide() {
    try {
      store.provide();
    } finally {
      providing = false;
    }
  }

  private void work(Worker worker, boolean shared, long deadline) {
    try {
      while (!paused && PLATFORM.nanoTime() - deadline < (providing ? PROVIDING_NANOS : 0)) {
        runPhases(worker, shared);
        worker.base.refresh();
        long squares = worker.base.steppedTogether;
        if (squares > SQUARES_BEFORE_WARM_UP && squares * ENTRIES_PER_SQUARE > worker.started) {
          kernels.warmUpSquares();
        }
      }
    } finally {
      paused = true;
    }
  }

  private void runPhases(Worker worker, boolean shared) {
    for (int phase = 0; phase < PHASES_PER_LOOK && !paused; phase++) {
      if (store.isFull()) {
        paused = true;
      } else if (worker.proceed(shared)) {
        result = worker.result();
        paused = true;
      }
    }
  }

  long squaresStepped() {
    return Arrays.stream(workers).mapToLong(worker -> worker.base.stepped).sum();
  }

  /** Replaces each id that the step in hand depends on. */
  void mapIds(IntUnaryOperator change) {
    for (Worker worker : workers) {
      worker.mapIds(change);
    }
  }

  /** Ends the step, done or not. What has been computed stays known. */
  void abandon() {
    atWork = false;
    result = Ids.UNKNOWN;
    for (Worker worker : workers) {
      worker.stop();
    }
  }
}
