package org.lifekit.internal.rules;

import java.util.BitSet;

/** How states follow from the verdict, for each cell, on whether it should be live. */
public enum Family {
  TWO_STATE,
  /** Only state 1 is live; a cell that fails counts up through the others back to 0. */
  GENERATIONS,
  /** Odd states are live, even ones remember, and state 6 kills its neighbours. */
  HISTORY,
  /** History with 19 more states, most of which pass a label from parents to children. */
  SUPER,
  /** States 0 and 1 follow the table, among {@link Investigator}'s others. */
  INVESTIGATOR;

  public boolean hasLiveOddStates() {
    return this == HISTORY || this == SUPER;
  }

  public boolean isLive(int state) {
    return hasLiveOddStates() ? state % 2 != 0 : state == 1;
  }

  Legend legend() {
    if (this == TWO_STATE || this == GENERATIONS) {
      return Legend.NONE;
    }
    return this == HISTORY
        ? CustomaryLegends.HISTORY
        : this == SUPER ? CustomaryLegends.SUPER : CustomaryLegends.INVESTIGATOR;
  }

  /** The next state where cells decay, of which two states are the shortest case. */
  static int decayed(int state, boolean lives, int states) {
    return state <= 1 && lives ? 1 : state == 0 ? 0 : (state + 1) % states;
  }

  /** The next state in History or Super, given the set of the neighbours' states. */
  static int remembered(int state, boolean lives, int neighbours, boolean labels) {
    BitSet beside = BitSet.valueOf(new long[] {neighbours});
    if (state == 6) {
      return 6;
    }
    if (beside.get(6) && (state == 7 || state == 8 || state >= 13)) {
      return 0;
    }
    if (state % 2 != 0) {
      return lives && !beside.get(6) ? state : state == 5 ? 4 : state >= 13 ? 0 : state + 1;
    }
    if (lives) {
      return state == 4 ? 3 : state == 8 ? 7 : labels ? inherited(beside) : 1;
    }
    boolean besideLive = beside.stream().anyMatch(other -> other % 2 != 0);
    return switch (state) {
      case 14 -> 0;
      case 16 -> besideLive || beside.get(14) ? 14 : 16;
      case 18 -> beside.get(22) ? 22 : 18;
      case 20 -> beside.get(18) ? 18 : 20;
      case 22 -> beside.get(20) ? 20 : 22;
      case 24 -> besideLive || beside.get(14) || beside.get(18) ? 18 : 24;
      default -> state;
    };
  }

  private static int inherited(BitSet beside) {
    int[] parents = beside.stream().filter(state -> state % 2 != 0).toArray();
    int lowest = parents[0];
    int highest = parents[parents.length - 1];
    if (parents.length == 1 && highest >= 9) {
      return highest;
    }
    if (parents.length == 2 && ((lowest == 3 && highest >= 13) || (lowest == 7 && highest <= 11))) {
      return highest;
    }
    return lowest >= 7 && !beside.get(9) && !beside.get(11) ? 13 : 1;
  }
}
