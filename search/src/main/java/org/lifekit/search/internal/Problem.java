package org.lifekit.search.internal;

import java.util.List;
import org.lifekit.Cell;

/**
 * Cells through time as boolean variables, numbered in the order in which to decide them. Cells
 * that must be equal are one variable, and those that are known are {@link #DEAD} or {@link #LIVE}.
 *
 * @param variables their number, the two constants included
 * @param steps ten variables each: a 3×3 block from its bottom right, then its centre's next state
 * @param conditions what the steps cannot say; at most {@link #MOST_CONDITIONS}
 * @param cells the cells of generation 0 that may be live
 * @param cellVariables the variable of each of those
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and read in hot loops.
public record Problem(
    Implications implications,
    int variables,
    int[] steps,
    List<Condition> conditions,
    List<Cell> cells,
    int[] cellVariables) {
  static final int DEAD = 0;
  static final int LIVE = 1;
  static final int FIRST_FREE = 2;
  static final int STEP = 10;
  static final int NEXT = 9;
  static final int MOST_CONDITIONS = 16;

  static int dx(int place) {
    return 1 - place % 3;
  }

  static int dy(int place) {
    return 1 - place / 3;
  }
}
