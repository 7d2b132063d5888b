package org.lifekit.search.internal;

import java.util.concurrent.CancellationException;

/** What a {@link SolverRace} of one thread does, on the calling thread. */
public final class SolverRelay {
  private SolverRelay() {}

  public static void run(Statement statement, SolutionCollector collector, long bytes) {
    Backtracking backtracking = new Backtracking(statement, collector);
    try {
      backtracking.lead(1, bytes);
      if (!collector.isOver()) {
        new EmbeddedSolver(backtracking.problem, collector).run();
      }
    } catch (CancellationException | InterruptedException over) {
      // The collector has what was found so far.
    }
  }
}
