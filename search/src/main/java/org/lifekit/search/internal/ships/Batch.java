package org.lifekit.search.internal.ships;

import java.nio.IntBuffer;
import java.util.Arrays;
import org.lifekit.search.internal.jobs.Ints;

/**
 * A piece of a spaceship search: nodes in a row, below each of which rows are to be tried.
 *
 * @param probe 0 to list its children, or else how many rows one descendant must have
 * @param first the number of the first node
 * @param resume the rows below that node before which all has been tried
 * @param fixed how many of those rows are to stay, as another piece has what lies beyond them
 * @param states for each node in turn, its last rows and then those of its promise
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Batch(Strip strip, int probe, int first, int[] resume, int fixed, int[] states) {
  /**
   * What an output says of a node. Each record is one of these, the node, the rows tried since the
   * last, and some rows below the node.
   */
  enum Report {
    CHILD,
    SHIP,
    /** A probe has reached its depth. */
    ALIVE,
    /** All before these rows has been reported. */
    REACHED
  }

  @SuppressWarnings("EnumOrdinal")
  static Batch of(IntBuffer in) {
    Strip strip = new Strip(Strip.Mirror.values()[in.get()], in.get());
    return new Batch(strip, in.get(), in.get(), Ints.readList(in), in.get(), Ints.readList(in));
  }

  @SuppressWarnings("EnumOrdinal")
  int[] toInts() {
    Ints ints = new Ints().add(strip.mirror().ordinal(), strip.bits(), probe, first);
    return ints.add(resume.length).add(resume).add(fixed, states.length).add(states).toArray();
  }

  /** Some of its nodes, whose states have so many rows. */
  Batch part(int from, int to, int stateRows, int[] resume, int fixed) {
    int[] own = Arrays.copyOfRange(states, from * stateRows, to * stateRows);
    return new Batch(strip, probe, first + from, resume, fixed, own);
  }
}
