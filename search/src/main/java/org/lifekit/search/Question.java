package org.lifekit.search;

import org.lifekit.Bounds;
import org.lifekit.search.internal.BoxSearch;
import org.lifekit.search.internal.Statement;
import org.lifekit.search.internal.jobs.Wording;

/**
 * What a {@link Searcher} looks for. A question is immutable: each method that narrows one returns
 * another.
 */
public abstract class Question {
  Question() {}

  /**
   * Returns the box that is searched, which is all that the outcome {@code NONE} speaks of.
   *
   * @throws org.lifekit.InvalidInputException if the question's parts contradict each other
   * @throws org.lifekit.LimitExceededException if the box is about 2^56 cells or more from the
   *     origin
   */
  public Bounds box() {
    return statement().box().bounds();
  }

  abstract Statement statement();

  abstract Wording wording();

  final Search<Findings> search(int count, boolean fewest, long memory) {
    return new BoxSearch(wording().with("fewest", fewest), statement(), count, fewest, memory);
  }
}
