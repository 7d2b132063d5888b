package org.lifekit.search;

import org.lifekit.Bounds;
import org.lifekit.search.internal.Statement;

/** What a {@link Searcher} looks for. A question is an immutable value. */
public abstract class Question {
  Question() {}

  /** Returns the box that is searched, which is all that the outcome {@code NONE} speaks of. */
  public Bounds box() {
    return statement().box().bounds();
  }

  abstract Statement statement();
}
