package org.lifekit.search;

import java.util.function.BooleanSupplier;
import org.lifekit.search.internal.Formula;
import org.lifekit.search.internal.SolutionCollector;
import org.lifekit.search.internal.SolverRelay;
import org.lifekit.search.internal.Statement;

/**
 * Searches as a {@link Searcher} with one core does, but starts no thread and no process. It is for
 * hosts that have neither, such as a browser.
 *
 * @param maxMemory the bytes that a search may plan with
 * @param givesUp is asked often, and ends the search as {@code UNDECIDED} once it says so
 */
public record SoloSearcher(long maxMemory, BooleanSupplier givesUp) {
  /** Finds any one pattern, or else one with the fewest cells. */
  public Findings find(Question question, boolean fewest) {
    Statement statement = question.statement();
    Formula.requireRoom(statement, fewest, maxMemory);
    SolutionCollector collector = new SolutionCollector(statement, 1, fewest, found -> {}, givesUp);
    SolverRelay.run(statement, collector, maxMemory);
    return collector.findings();
  }
}
