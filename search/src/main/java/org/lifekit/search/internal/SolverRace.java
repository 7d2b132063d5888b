package org.lifekit.search.internal;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Sets the solvers on a problem until one is through. All threads share a backtracking search. One
 * of them first tries the small parts of the question, and in the end leaves for a SAT solver.
 */
public final class SolverRace {
  private interface Work {
    void run() throws InterruptedException;
  }

  private final Backtracking backtracking;
  private final SolutionCollector collector;
  private final @Nullable OutsideSolver outside;

  public SolverRace(Statement statement, SolutionCollector collector, Optional<Path> program) {
    this.collector = collector;
    backtracking = new Backtracking(statement, collector);
    outside =
        program.map(path -> new OutsideSolver(path, backtracking.problem, collector)).orElse(null);
  }

  public void run(int threads, long bytes, Duration limit) {
    List<CompletableFuture<Void>> workers = new ArrayList<>();
    workers.add(start(() -> tryEverything(threads, bytes)));
    for (int i = 1; i < threads; i++) {
      workers.add(start(() -> backtracking.help(threads, bytes)));
    }

    try {
      collector.await(TimeUnit.NANOSECONDS.convert(limit));
    } catch (InterruptedException interrupt) {
      Thread.currentThread().interrupt();
    }
    collector.stop();
    if (outside != null) {
      outside.kill();
    }
    try {
      CompletableFuture.allOf(workers.toArray(CompletableFuture[]::new)).join();
    } catch (CompletionException failure) {
      if (failure.getCause() instanceof Error error) {
        throw error;
      }
      throw failure.getCause() instanceof RuntimeException cause ? cause : failure;
    }
  }

  private void tryEverything(int threads, long bytes) throws InterruptedException {
    backtracking.lead(threads, bytes);
    if (outside != null) {
      outside.run();
    } else if (!collector.isOver()) {
      new EmbeddedSolver(backtracking.problem, collector).run();
    }
  }

  private CompletableFuture<Void> start(Work work) {
    return CompletableFuture.runAsync(
        () -> {
          try {
            work.run();
          } catch (CancellationException | InterruptedException over) {
            // Somebody else has ended the search.
          } finally {
            collector.stop();
          }
        },
        job -> new Thread(job, "lifekit-search").start());
  }
}
