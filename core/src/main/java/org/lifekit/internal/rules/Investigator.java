package org.lifekit.internal.rules;

import java.util.function.IntPredicate;

/**
 * The states of the Investigator family. Only 0 and 1 follow the rule. The others stay or blink,
 * and act on their neighbours. A set of states is a number with a bit for each.
 */
public final class Investigator {
  public static final int STATES = 21;

  /** Beside one of these, a live cell dies. */
  public static final int KILLERS = setOf(2, 3, 6, 7, 14, 16);

  /** Beside one of these, a dead cell is born. */
  public static final int EGGS = setOf(8, 9, 12, 13, 14);

  /** Beside one of these, the table gives a birth only if a neighbour is in state 1. */
  public static final int CATALYSTS = setOf(15, 16);

  private static final int ALWAYS_COUNTED = setOf(1, 2, 4, 6, 8, 10, 12) | CATALYSTS;

  public static final int COUNTED_FOR_BIRTH = ALWAYS_COUNTED | setOf(17, 19);
  public static final int COUNTED_FOR_SURVIVAL = ALWAYS_COUNTED | setOf(18, 20);

  private Investigator() {}

  private static int setOf(int... states) {
    int set = 0;
    for (int state : states) {
      set |= 1 << state;
    }
    return set;
  }

  /**
   * @param beside the set of the neighbours' states
   * @param lives the table's verdict, if a given set of states counts as live
   */
  static int next(int state, int beside, IntPredicate lives) {
    if (state == 1) {
      return (beside & KILLERS) == 0 && lives.test(COUNTED_FOR_SURVIVAL) ? 1 : 0;
    }
    boolean isBarren = (beside & CATALYSTS) != 0 && (beside & setOf(1)) == 0;
    return state > 0
        ? blinked(state)
        : (beside & EGGS) != 0 || (!isBarren && lives.test(COUNTED_FOR_BIRTH)) ? 1 : 0;
  }

  /** What follows a state above 1. */
  public static int blinked(int state) {
    return switch (state) {
      case 6, 10, 12, 19 -> state + 1;
      case 7, 11, 13, 20 -> state - 1;
      default -> state;
    };
  }
}
