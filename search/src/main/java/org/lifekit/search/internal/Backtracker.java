package org.lifekit.search.internal;

import static org.lifekit.search.internal.Implications.OFF;
import static org.lifekit.search.internal.Implications.ON;
import static org.lifekit.search.internal.Implications.UNKNOWN;

import org.lifekit.search.internal.Condition.Verdict;

/**
 * One thread of a depth-first search in the manner of David Bell's lifesrc: take the first unknown
 * cell, try it dead and then live, and set all that follows. It visits a million nodes a second,
 * but learns only {@link DeadEnds}, so a far-off contradiction in a wide box defeats it.
 */
final class Backtracker {
  private static final int POLL = 255;
  private static final int WORTH_REMEMBERING = 8;

  private final Problem problem;
  private final Condition[] conditions;
  private final Solutions collector;
  private final Branches branches;
  private final Assignment assignment;
  private final byte[] values;
  private final DeadEnds deadEnds;

  /** How many cells of generation 0 each variable stands for. */
  private final int[] cellsOf;

  private final boolean isPossible;
  private final int startMark;
  private final Node[] path;
  private int depth;
  private long visited;
  private long solvedAt;

  /** Nodes above this depth have a solution or a given-away branch below, so are no dead ends. */
  private int fruitful;

  /** A decision, and how things stood before it. */
  private static final class Node {
    int variable;
    int value;
    boolean hasAlternative;
    int mark;
    int openConditions;
    int cells;
    int cellsBeforeCut;
    long visitedBefore;
  }

  Backtracker(Problem problem, Solutions collector, Branches branches, long bytes) {
    this.problem = problem;
    this.collector = collector;
    this.branches = branches;
    conditions = problem.conditions().toArray(Condition[]::new);
    assignment = new Assignment(problem);
    values = assignment.values;
    deadEnds = new DeadEnds(problem, bytes);
    cellsOf = new int[values.length];
    for (int variable : problem.cellVariables()) {
      cellsOf[variable]++;
    }
    path = new Node[values.length + 1];
    for (int i = 0; i < path.length; i++) {
      path[i] = new Node();
    }
    path[0].openConditions = (1 << conditions.length) - 1;
    isPossible = assignment.start();
    startMark = assignment.mark();
  }

  /** Works until the search is over, or gives its work back after so many fruitless nodes. */
  void run(long nodes) throws InterruptedException {
    while (!collector.isOver() && !branches.isFinished() && visited - solvedAt < nodes) {
      int[] branch = branches.take().orElse(null);
      if (branch != null) {
        explore(branch, nodes);
        branches.finish();
      }
    }
  }

  /** Searches one branch, and returns how many nodes that took. What it leaves is given back. */
  long explore(int[] branch, long nodes) {
    long before = visited;
    search(isPossible && follow(branch), nodes);
    assignment.undo(startMark);
    return visited - before;
  }

  private boolean follow(int[] branch) {
    depth = 0;
    fruitful = branch.length + 1;
    boolean possible = true;
    for (int i = 0; possible && i < branch.length; i++) {
      possible = arrive() && decide(branch[i] & 3, false);
    }
    return possible;
  }

  private void search(boolean possibleAtFirst, long nodes) {
    boolean possible = possibleAtFirst;
    while (possible || retreat()) {
      if (possible && (++visited & POLL) == 0 && !goesOn(nodes)) {
        return;
      }
      possible = possible ? descend() : decide(OFF + ON - path[depth + 1].value, false);
    }
  }

  private boolean goesOn(long nodes) {
    boolean leaving = visited - solvedAt >= nodes || collector.wantsPause();
    for (int at = 1; at <= depth && (leaving || branches.isWanted()); at++) {
      if (path[at].hasAlternative) {
        int[] branch = branch(at);
        branch[at - 1] ^= OFF ^ ON;
        path[at].hasAlternative = false;
        fruitful = Math.max(fruitful, at + 1);
        branches.give(branch);
      }
    }
    if (leaving) {
      branches.give(branch(depth));
    }
    return !leaving && !collector.isOver();
  }

  private int[] branch(int length) {
    int[] branch = new int[length];
    for (int i = 0; i < length; i++) {
      branch[i] = path[i + 1].variable << 2 | path[i + 1].value;
    }
    return branch;
  }

  private boolean descend() {
    if (!arrive()) {
      return false;
    }
    Node node = path[depth + 1];
    if (node.variable == values.length) {
      if (!collector.offer(problem, variable -> values[variable] == ON)) {
        throw new IllegalStateException("A solution failed its run on an engine.");
      }
      solvedAt = visited;
      // Where the bound falls below each solution, what has been searched holds none.
      fruitful = collector.wantsFewest() ? fruitful : depth + 1;
      return false;
    }
    return !deadEnds.contains(node.variable, node.openConditions, assignment.live, spare(node))
        && decide(OFF, true);
  }

  /** Fills in the next node, and tells whether the conditions and the bound allow it. */
  private boolean arrive() {
    Node parent = path[depth];
    Node node = path[depth + 1];
    node.mark = assignment.mark();
    node.visitedBefore = visited;
    node.cells = parent.cells;
    for (int mark = parent.mark; mark < node.mark; mark++) {
      int variable = assignment.setAt(mark);
      node.cells += cellsOf[variable] * (values[variable] >> 1);
    }
    int variable = parent.variable;
    node.cellsBeforeCut = parent.cellsBeforeCut;
    for (; variable < values.length && values[variable] != UNKNOWN; variable++) {
      node.cellsBeforeCut += cellsOf[variable] * (values[variable] >> 1);
    }
    node.variable = variable;
    node.openConditions = parent.openConditions;
    for (int rest = parent.openConditions; rest != 0; rest &= rest - 1) {
      Verdict verdict = conditions[Integer.numberOfTrailingZeros(rest)].judge(values);
      if (verdict == Verdict.BROKEN) {
        return false;
      }
      node.openConditions &= verdict == Verdict.MET ? ~Integer.lowestOneBit(rest) : -1;
    }
    return node.cells <= collector.maxCells();
  }

  private boolean decide(int value, boolean hasAlternative) {
    Node node = path[++depth];
    node.value = value;
    node.hasAlternative = hasAlternative;
    return assignment.set(node.variable, value);
  }

  /** Backs up to just before the last decision with an untried value, if there is one. */
  private boolean retreat() {
    while (depth > 0) {
      Node node = path[depth--];
      if (node.hasAlternative) {
        assignment.undo(node.mark);
        return true;
      }
      if (depth + 1 < fruitful) {
        fruitful = depth + 1;
      } else if (visited - node.visitedBefore >= WORTH_REMEMBERING) {
        deadEnds.add(node.variable, node.openConditions, assignment.live, spare(node));
      }
    }
    return false;
  }

  private int spare(Node node) {
    return collector.maxCells() - node.cellsBeforeCut;
  }
}
