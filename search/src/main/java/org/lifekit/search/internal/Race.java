package org.lifekit.search.internal;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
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
public final class Race {
  private static final long NODES_FOR_A_PART = 100_000;

  /** A thread that is alone leaves nobody to backtrack, so it stays so many times as long. */
  private static final int LONE_PATIENCE = 16;

  private interface Work {
    void run() throws InterruptedException;
  }

  private final Statement statement;
  private final Problem problem;
  private final Harvest harvest;
  private final @Nullable OutsideSolver outside;
  private final Branches branches;

  public Race(Statement statement, Harvest harvest, Optional<Path> program) {
    this.statement = statement;
    this.harvest = harvest;
    problem = statement.state(harvest.wantsFewest());
    outside = program.map(path -> new OutsideSolver(path, problem, harvest)).orElse(null);
    branches = new Branches(harvest::exhaust);
  }

  public void run(int threads, long bytes, Duration limit) {
    long share = bytes / (4L * threads);
    long patience = statement.patience() * (threads == 1 ? LONE_PATIENCE : 1);
    List<CompletableFuture<Void>> workers = new ArrayList<>();
    workers.add(start(() -> tryEverything(patience, share)));
    for (int i = 1; i < threads; i++) {
      workers.add(
          start(() -> new Backtracker(problem, harvest, branches, share).run(Long.MAX_VALUE)));
    }
    try {
      harvest.await(TimeUnit.NANOSECONDS.convert(limit));
    } catch (InterruptedException interrupt) {
      Thread.currentThread().interrupt();
    }
    harvest.stop();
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

  private void tryEverything(long patience, long bytes) throws InterruptedException {
    Iterator<Statement> parts = statement.parts().iterator();
    for (boolean easy = true; easy && !harvest.isOver() && parts.hasNext(); ) {
      Branches own = new Branches(() -> {});
      Problem part = parts.next().state(harvest.wantsFewest());
      new Backtracker(part, harvest, own, bytes).run(NODES_FOR_A_PART);
      easy = own.isFinished();
    }
    new Backtracker(problem, harvest, branches, bytes).run(patience);
    if (outside != null) {
      outside.run();
    } else if (!harvest.isOver()) {
      new EmbeddedSolver(problem, harvest).run();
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
            harvest.stop();
          }
        },
        job -> new Thread(job, "lifekit-search").start());
  }
}
