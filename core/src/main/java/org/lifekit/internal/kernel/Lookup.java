package org.lifekit.internal.kernel;

import org.lifekit.internal.rules.BlockFunction;
import org.lifekit.internal.rules.Diagram;
import org.lifekit.internal.rules.TransitionList;

/** A rule with too many gates, for cells that are bytes. */
public interface Lookup {
  static Lookup of(BlockFunction function) {
    return function instanceof TransitionList list
        ? list::next
        : new DiagramLookup((Diagram) function);
  }

  /** The next state of a cell whose neighbours to the east and the south are so far on. */
  int next(byte[] cells, int at, int east, int south);
}
