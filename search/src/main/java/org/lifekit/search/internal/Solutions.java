package org.lifekit.search.internal;

import java.util.function.IntPredicate;

/** Where a solver takes its solutions, and learns what is still wanted. */
interface Solutions {
  /** How many cells a solution may have. In a search for the fewest, it falls with each one. */
  int maxCells();

  boolean wantsFewest();

  /** Takes a solution, as a test of which variables are live. Returns false if it is wrong. */
  boolean offer(Problem problem, IntPredicate isLive);

  boolean isOver();

  /** Whether a solver should give its work back, although it is finding solutions. */
  default boolean wantsPause() {
    return false;
  }
}
