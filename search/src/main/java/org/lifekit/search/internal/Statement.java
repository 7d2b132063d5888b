package org.lifekit.search.internal;

import java.util.List;
import java.util.stream.Stream;
import org.lifekit.Cell;
import org.lifekit.Pattern;

/** A question as the solvers need it: how to state it, and how to judge an answer. */
public interface Statement {
  /** Where generation 0 lies. */
  Box box();

  /** At least as many as the steps that {@link #state} would make, found without making them. */
  double steps();

  /** The bound on the cells of generation 0, or {@link Integer#MAX_VALUE}. */
  int maxCells();

  /** States it. Symmetries that change the number of cells are not broken if the fewest count. */
  Problem state(boolean fewest);

  /** Ever larger parts of the question. An answer to one of them is an answer to all of it. */
  default Stream<Statement> parts() {
    return Stream.empty();
  }

  /** After how many nodes without a solution a SAT solver is the better use of a core. */
  long patience();

  Pattern pattern(List<Cell> cells);

  /** Runs a result on an engine, and tells whether it does what was asked. */
  boolean isAnsweredBy(Pattern pattern);

  /** A value that two results share exactly when they count as one. */
  Object identity(Pattern pattern);
}
