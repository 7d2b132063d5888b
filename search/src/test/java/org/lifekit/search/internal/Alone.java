package org.lifekit.search.internal;

import java.nio.file.Path;
import org.lifekit.search.Findings;

/** Runs one solver with no other beside it. */
public final class Alone {
  private interface Solver {
    void run(Problem problem, Harvest harvest) throws InterruptedException;
  }

  private Alone() {}

  /** Two backtrackers take turns, each handing all its work over after a few hundred nodes. */
  public static Findings backtracking(Statement statement, int count, boolean fewest) {
    return run(
        statement,
        count,
        fewest,
        (problem, harvest) -> {
          Branches branches = new Branches(harvest::exhaust);
          new Backtracker(problem, harvest, branches, 1 << 20).run(1);
          new Backtracker(problem, harvest, branches, 1 << 20).run(Long.MAX_VALUE);
        });
  }

  public static Findings embedded(Statement statement, int count, boolean fewest) {
    return run(
        statement, count, fewest, (problem, harvest) -> new EmbeddedSolver(problem, harvest).run());
  }

  public static Findings outside(Path program, Statement statement, int count, boolean fewest) {
    return run(
        statement,
        count,
        fewest,
        (problem, harvest) -> new OutsideSolver(program, problem, harvest).run());
  }

  private static Findings run(Statement statement, int count, boolean fewest, Solver solver) {
    Harvest harvest = new Harvest(statement, count, fewest, pattern -> {});
    try {
      solver.run(statement.state(fewest), harvest);
    } catch (InterruptedException unexpected) {
      throw new AssertionError(unexpected);
    }
    return harvest.findings();
  }
}
