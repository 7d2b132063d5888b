package org.lifekit.search.internal;

import static org.lifekit.search.internal.Implications.IMPOSSIBLE;
import static org.lifekit.search.internal.Implications.ON;
import static org.lifekit.search.internal.Implications.UNKNOWN;
import static org.lifekit.search.internal.Problem.STEP;

/**
 * Values for some of a problem's variables, closed under the rule's implications. Each step keeps
 * its situation, so that setting a cell costs an addition and a lookup in each of its ten steps.
 */
final class Assignment {
  final byte[] values;

  /** The variables that are on, as bits. */
  final long[] live;

  private final int[] forced;
  private final int[] steps;
  private final int[] situations;
  private final int[] firstUse;
  private final int[] stepOfUse;
  private final int[] weightOfUse;

  /** The variables in the order in which they were set. The first few are in the situations. */
  private final int[] trail;

  private int size;
  private int applied;

  Assignment(Problem problem) {
    forced = problem.implications().forced;
    steps = problem.steps();
    values = new byte[problem.variables()];
    live = new long[values.length / 64 + 1];
    trail = new int[values.length];
    situations = new int[steps.length / STEP];
    firstUse = new int[values.length + 1];
    stepOfUse = new int[steps.length];
    weightOfUse = new int[steps.length];
    for (int variable : steps) {
      firstUse[variable]++;
    }
    for (int variable = 0; variable < values.length; variable++) {
      firstUse[variable + 1] += firstUse[variable];
    }
    for (int i = steps.length - 1; i >= 0; i--) {
      int use = --firstUse[steps[i]];
      stepOfUse[use] = i / STEP;
      weightOfUse[use] = Implications.WEIGHTS[i % STEP];
    }
  }

  /** Sets the constants, and tells whether the problem survives that. */
  boolean start() {
    put(Problem.DEAD, Implications.OFF);
    return set(Problem.LIVE, ON);
  }

  /** Sets an unknown variable and all that follows. After false, the caller must undo. */
  boolean set(int variable, int value) {
    put(variable, value);
    boolean possible = true;
    while (possible && applied < size) {
      int next = trail[applied++];
      int digit = values[next];
      for (int use = firstUse[next], end = firstUse[next + 1]; use < end; use++) {
        int step = stepOfUse[use];
        int situation = situations[step] + digit * weightOfUse[use];
        situations[step] = situation;
        int consequences = forced[situation];
        if (consequences != 0) {
          possible = possible && consequences != IMPOSSIBLE && force(step, consequences);
        }
      }
    }
    return possible;
  }

  private boolean force(int step, int consequences) {
    for (int rest = consequences; rest != 0; rest &= rest - 1) {
      int bit = Integer.numberOfTrailingZeros(rest);
      int variable = steps[step * STEP + (bit >> 1)];
      int value = (bit & 1) + 1;
      if (values[variable] == UNKNOWN) {
        put(variable, value);
      } else if (values[variable] != value) {
        return false;
      }
    }
    return true;
  }

  private void put(int variable, int value) {
    values[variable] = (byte) value;
    live[variable >> 6] |= (long) (value >> 1) << variable;
    trail[size++] = variable;
  }

  /** A point to which {@link #undo} can return. */
  int mark() {
    return size;
  }

  int setAt(int mark) {
    return trail[mark];
  }

  void undo(int mark) {
    while (size > mark) {
      int variable = trail[--size];
      int digit = values[variable];
      values[variable] = UNKNOWN;
      live[variable >> 6] &= ~(1L << variable);
      if (size < applied) {
        for (int use = firstUse[variable], end = firstUse[variable + 1]; use < end; use++) {
          situations[stepOfUse[use]] -= digit * weightOfUse[use];
        }
      }
    }
    applied = mark;
  }
}
