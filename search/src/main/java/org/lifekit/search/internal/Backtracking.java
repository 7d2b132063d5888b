package org.lifekit.search.internal;

import java.util.Iterator;

/**
 * The backtracking search of a problem, which threads share, and which comes before a SAT solver.
 */
final class Backtracking {
  /** A thread that is alone leaves nobody to backtrack, so it stays so many times as long. */
  private static final int LONE_PATIENCE = 16;

  final Problem problem;
  private final Statement statement;
  private final SolutionCollector collector;
  private final Branches branches;

  Backtracking(Statement statement, SolutionCollector collector) {
    this.statement = statement;
    this.collector = collector;
    problem = statement.state(collector.wantsFewest());
    branches = new Branches(collector::exhaust);
  }

  /** Tries the small parts of the question and then the whole, until its patience ends. */
  void lead(int threads, long bytes) throws InterruptedException {
    Iterator<Statement> parts = statement.parts().iterator();
    for (boolean easy = true; easy && !collector.isOver() && parts.hasNext(); ) {
      Branches own = new Branches(() -> {});
      Problem part = parts.next().state(collector.wantsFewest());
      new Backtracker(part, collector, own, share(threads, bytes)).run(statement.patience());
      easy = own.isFinished();
    }
    new Backtracker(problem, collector, branches, share(threads, bytes))
        .run(statement.patience() * (threads == 1 ? LONE_PATIENCE : 1));
  }

  /** Takes branches until the search is over. */
  void help(int threads, long bytes) throws InterruptedException {
    new Backtracker(problem, collector, branches, share(threads, bytes)).run(Long.MAX_VALUE);
  }

  private static long share(int threads, long bytes) {
    return bytes / (4L * threads);
  }
}
