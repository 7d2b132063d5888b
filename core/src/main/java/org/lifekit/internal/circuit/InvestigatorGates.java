package org.lifekit.internal.circuit;

import static org.lifekit.internal.rules.Investigator.CATALYSTS;
import static org.lifekit.internal.rules.Investigator.COUNTED_FOR_BIRTH;
import static org.lifekit.internal.rules.Investigator.COUNTED_FOR_SURVIVAL;
import static org.lifekit.internal.rules.Investigator.EGGS;
import static org.lifekit.internal.rules.Investigator.KILLERS;

import org.lifekit.internal.rules.Investigator;

/**
 * The gates of the {@link Investigator} family, whose table is asked for births and for survivals
 * apart.
 */
final class InvestigatorGates {
  private static final int PLANES = 5;

  private final Circuit c;
  private final FamilyGates family;

  InvestigatorGates(Circuit c, FamilyGates family) {
    this.c = c;
    this.family = family;
  }

  int[] next(FamilyGates.Table table) {
    int stays = c.andNot(verdict(table, COUNTED_FOR_SURVIVAL), beside(KILLERS));
    int barren = c.andNot(beside(CATALYSTS), beside(1 << 1));
    int born = c.andNot(verdict(table, COUNTED_FOR_BIRTH), barren);
    int[] next = new int[PLANES];
    for (int plane = 0; plane < PLANES; plane++) {
      int givers = 0;
      for (int state = 2; state < Investigator.STATES; state++) {
        givers |= ((Investigator.blinked(state) >> plane) & 1) << state;
      }
      next[plane] = isIn(givers, 0);
    }
    int lives = c.or(c.and(isIn(1 << 1, 0), stays), c.and(isIn(1, 0), c.or(born, beside(EGGS))));
    next[0] = c.or(next[0], lives);
    return next;
  }

  private int verdict(FamilyGates.Table table, int counted) {
    return table.verdict(along -> isIn(counted, along));
  }

  private int beside(int states) {
    return family.anyNeighbour(along -> isIn(states, along));
  }

  /** States are taken in fours that share their higher bits, so that sets share those gates. */
  private int isIn(int states, int along) {
    int any = -1;
    for (int first = 0; first < Investigator.STATES; first += 4) {
      int low = -1;
      for (int state = first; state < first + 4; state++) {
        if (((states >> state) & 1) != 0) {
          int matches = family.matches(state, 0, 2, along);
          low = low < 0 ? matches : c.or(low, matches);
        }
      }
      if (low >= 0) {
        int four = c.and(family.matches(first, 2, PLANES, along), low);
        any = any < 0 ? four : c.or(any, four);
      }
    }
    return any;
  }
}
