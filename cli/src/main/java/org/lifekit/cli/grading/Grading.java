package org.lifekit.cli.grading;

import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import org.lifekit.cli.terminal.Progress;
import org.lifekit.cli.terminal.Terminal;
import org.lifekit.learn.check.Submission;

/** Grades files side by side, and hands on the grades in the order of the files. */
public record Grading(Function<Submission, Grade> grader, int threads, Terminal terminal) {
  /** Takes each grade as soon as those before it are there. */
  public interface Sink {
    void take(Grade grade) throws IOException;
  }

  public void run(List<Submission> files, Sink sink) throws IOException {
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    List<Future<Grade>> grades = new ArrayList<>();
    try (Progress progress =
        new Progress(terminal, "check.progress", BigInteger.valueOf(files.size()))) {
      files.forEach(file -> grades.add(pool.submit(() -> grader.apply(file))));
      for (Future<Grade> future : grades) {
        Grade grade = await(future, grades, progress);
        progress.clear();
        sink.take(grade);
      }
    } catch (InterruptedException e) {
      throw new CancellationException();
    } finally {
      stop(pool);
    }
  }

  private static Grade await(Future<Grade> next, List<Future<Grade>> all, Progress progress)
      throws InterruptedException {
    while (true) {
      if (all.size() > 1) {
        progress.update(BigInteger.valueOf(all.stream().filter(Future::isDone).count()));
      }
      try {
        return next.get(200, TimeUnit.MILLISECONDS);
      } catch (TimeoutException notYet) {
        // The bar moves on.
      } catch (ExecutionException e) {
        throw new IllegalStateException(e.getCause());
      }
    }
  }

  /** Gives the checks time to end their processes and delete their folders. */
  private static void stop(ExecutorService pool) {
    pool.shutdownNow();
    try {
      pool.awaitTermination(2, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
