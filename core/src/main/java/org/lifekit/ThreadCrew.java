package org.lifekit;

import static org.lifekit.internal.platform.Host.PLATFORM;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.lifekit.internal.platform.WorkerPool;

/** This machine's threads as a crew. Waves grow until they hide the wait at their end. */
final class ThreadCrew implements JobRunner.Crew {
  private static final long WAVE_NANOS = 100_000_000;
  private static final int MOST_PIECES = 1 << 16;

  private final Job job;
  private final WorkerPool pool;
  private final Job.@Nullable Solver[] solvers;
  private int waveSize;

  ThreadCrew(Job job, int threads) {
    this.job = job;
    pool = PLATFORM.workers(threads);
    solvers = new Job.Solver[pool.size()];
    waveSize = pool.size();
  }

  @Override
  public int waveSize() {
    return waveSize;
  }

  @Override
  public List<byte[]> answer(List<byte[]> pieces, BooleanSupplier isStopped) {
    long start = PLATFORM.nanoTime();
    byte[][] answers = new byte[pieces.size()][];
    try {
      pool.run(
          pieces.size(),
          (worker, index) -> {
            if (index == 0 || PLATFORM.nanoTime() - start < 3 * WAVE_NANOS) {
              answers[index] = solverOf(worker).answer(pieces.get(index), isStopped);
            }
          });
    } catch (CancellationException stopped) {
      // The answers before the first gap are kept.
    }
    if (PLATFORM.nanoTime() - start > WAVE_NANOS) {
      waveSize = Math.max(4 * pool.size(), waveSize - waveSize / 4);
    } else if (pieces.size() == waveSize) {
      waveSize = Math.min(MOST_PIECES, 2 * waveSize);
    }
    int count = 0;
    while (count < answers.length && answers[count] != null) {
      count++;
    }
    return Arrays.asList(answers).subList(0, count);
  }

  private Job.Solver solverOf(int worker) {
    Job.Solver solver = solvers[worker];
    if (solver == null) {
      solver = job.newSolver();
      solvers[worker] = solver;
    }
    return solver;
  }
}
