package org.lifekit.learn.check.run;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Runs Java's compiler, which some sources keep busy for ever and which cannot be stopped. */
final class TimedThread {
  private TimedThread() {}

  /** Gives up on the work, and leaves it running, once it has computed for so long. */
  static <T> Optional<T> call(Callable<T> work, Duration limit)
      throws IOException, InterruptedException {
    FutureTask<T> task = new FutureTask<>(work);
    Thread thread = new Thread(task, "life-check-compiler");
    thread.setDaemon(true);
    thread.start();
    while (true) {
      try {
        return Optional.of(task.get(1, TimeUnit.SECONDS));
      } catch (TimeoutException stillRunning) {
        if (ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId())
            > limit.toNanos()) {
          return Optional.empty();
        }
      } catch (ExecutionException e) {
        throw new IOException(e.getCause());
      }
    }
  }
}
