package org.lifekit.search.internal;

/**
 * A comparison of two rows of variables, place by place.
 *
 * @param differ true if they must differ somewhere, which says "not empty" and "no shorter period";
 *     false if the left must be live where they first differ, which picks one of two symmetric
 *     solutions
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and read in hot loops.
record Condition(boolean differ, int[] left, int[] right) {
  enum Verdict {
    OPEN,
    MET,
    BROKEN
  }

  static Condition someLive(int[] variables) {
    return new Condition(true, variables, new int[variables.length]);
  }

  /** Judges by the places before the first one that is not known. */
  Verdict judge(byte[] values) {
    for (int i = 0; i < left.length; i++) {
      int mine = values[left[i]];
      int other = values[right[i]];
      if (mine == Implications.UNKNOWN || other == Implications.UNKNOWN) {
        return Verdict.OPEN;
      }
      if (mine != other) {
        return differ || mine > other ? Verdict.MET : Verdict.BROKEN;
      }
    }
    return differ ? Verdict.BROKEN : Verdict.MET;
  }
}
