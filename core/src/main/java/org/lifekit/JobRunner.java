package org.lifekit;

import static org.lifekit.internal.platform.Host.PLATFORM;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.lifekit.internal.platform.Cancellation;
import org.lifekit.internal.platform.WorkerPool;

/** Runs {@link Job}s in waves of pieces. It is an immutable set of settings. */
public final class JobRunner {
  /** Those who answer the pieces of one job: threads, or a cluster. */
  public interface Crew {
    /** Returns how many pieces the next wave should have. */
    int waveSize();

    /** Returns the answers to the first pieces. Unless it is stopped, there is at least one. */
    List<byte[]> answer(List<byte[]> pieces, BooleanSupplier isStopped);
  }

  private final Function<Job, Crew> crews;
  private final long limitNanos;
  private final List<Runnable> listeners;

  /** Uses all cores, and has no time limit. */
  public JobRunner() {
    this(job -> new ThreadCrew(job, PLATFORM.cores()), Long.MAX_VALUE, List.of());
  }

  private JobRunner(Function<Job, Crew> crews, long limitNanos, List<Runnable> listeners) {
    this.crews = crews;
    this.limitNanos = limitNanos;
    this.listeners = listeners;
  }

  /**
   * Uses at most so many threads, the caller's included.
   *
   * @throws InvalidInputException if that is below 1 or over 1,024
   */
  public JobRunner threads(int count) {
    WorkerPool.requireSize(count);
    return new JobRunner(job -> new ThreadCrew(job, count), limitNanos, listeners);
  }

  /** Has pieces answered elsewhere than on this machine's threads. */
  public JobRunner crew(Crew crew) {
    return new JobRunner(job -> crew, limitNanos, listeners);
  }

  /** Stops after so long. */
  public JobRunner timeLimit(Duration limit) {
    boolean isEndless = limit.toSeconds() >= Long.MAX_VALUE / 2_000_000_000L;
    return new JobRunner(crews, isEndless ? Long.MAX_VALUE : limit.toNanos(), listeners);
  }

  /** Also calls a listener after each wave, on the calling thread. It may then read the job. */
  public JobRunner onProgress(Runnable listener) {
    List<Runnable> all = new ArrayList<>(listeners);
    all.add(listener);
    return new JobRunner(crews, limitNanos, all);
  }

  /**
   * Runs a job, and tells whether it is done. It is not if the time is up or the thread is
   * interrupted, whose flag then stays set. The job can go on from there.
   */
  public boolean run(Job job) {
    long start = PLATFORM.nanoTime();
    Cancellation cancellation = PLATFORM.cancellation();
    Crew crew = crews.apply(job);
    // However short the limit, a run gets somewhere.
    for (boolean isFirst = true; ; isFirst = false) {
      List<byte[]> pieces = job.nextPieces(crew.waveSize());
      long limit = isFirst ? Long.MAX_VALUE : limitNanos;
      BooleanSupplier isStopped =
          () -> cancellation.isRequested() || PLATFORM.nanoTime() - start >= limit;
      if (pieces.isEmpty() || isStopped.getAsBoolean()) {
        return pieces.isEmpty();
      }
      job.take(crew.answer(pieces, isStopped));
      listeners.forEach(Runnable::run);
    }
  }
}
