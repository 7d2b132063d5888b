package org.lifekit.internal.circuit;

import java.util.function.IntUnaryOperator;
import org.lifekit.internal.rules.BlockRule;
import org.lifekit.internal.rules.Family;
import org.lifekit.internal.rules.Neighbourhood;

/** The gates of a {@link Family}: which cells are live, and what state follows from a verdict. */
final class FamilyGates {
  /** Makes the gates of the rule's table. */
  interface Table {
    /** Whether a cell should be live, given which are, by their offset along a line. */
    int verdict(IntUnaryOperator isLive);
  }

  private final Circuit c;
  private final Family family;
  private final int states;
  private final int planes;
  private final int neighbours;
  private final boolean linesAreRows;

  FamilyGates(Circuit c, BlockRule rule, boolean linesAreRows) {
    this.c = c;
    family = rule.family();
    states = rule.states();
    planes = rule.planes();
    neighbours = rule.neighbourhood().mask;
    this.linesAreRows = linesAreRows;
  }

  private int isLive(int along) {
    int lowest = c.cell(0, along);
    return family == Family.GENERATIONS ? c.andNot(lowest, isDying(along)) : lowest;
  }

  int[] next(Table table) {
    return switch (family) {
      case TWO_STATE -> new int[] {table.verdict(this::isLive)};
      case GENERATIONS -> generations(table.verdict(this::isLive));
      case HISTORY -> history(table.verdict(this::isLive));
      case SUPER -> new SuperGates(c, this).next(table.verdict(this::isLive));
      case INVESTIGATOR -> new InvestigatorGates(c, this).next(table);
    };
  }

  /** Whether a cell agrees with a state in the planes from one up to another. */
  int matches(int state, int from, int to, int along) {
    int all = -1;
    for (int plane = to - 1; plane >= from; plane--) {
      int same = ((state >> plane) & 1) != 0 ? c.cell(plane, along) : c.not(c.cell(plane, along));
      all = all < 0 ? same : c.and(all, same);
    }
    return all;
  }

  /** Whether any neighbour has a property, which is given by the offset along its line. */
  int anyNeighbour(IntUnaryOperator property) {
    int any = -1;
    for (int line = -1; line <= 1; line++) {
      int inLine = -1;
      // The ends come first, so that all three lines share their gate.
      for (int along : new int[] {-1, 1, 0}) {
        int bit = linesAreRows ? Neighbourhood.bit(along, line) : Neighbourhood.bit(line, along);
        if ((neighbours & bit) != 0) {
          int signal = property.applyAsInt(along);
          inLine = inLine < 0 ? signal : c.or(inLine, signal);
        }
      }
      any = any < 0 ? c.tap(inLine, line) : c.or(any, c.tap(inLine, line));
    }
    return any;
  }

  private int isDying(int offset) {
    int any = c.cell(1, offset);
    for (int plane = 2; plane < planes; plane++) {
      any = c.or(any, c.cell(plane, offset));
    }
    return any;
  }

  private int[] generations(int lives) {
    int becomesLive = c.andNot(lives, isDying(0));
    int carry = c.andNot(c.or(c.cell(0, 0), isDying(0)), becomesLive);
    int[] next = new int[planes];
    int isLast = c.cell(next.length - 1, 0);
    for (int plane = 0; plane < next.length; plane++) {
      int bit = c.cell(plane, 0);
      next[plane] = c.xor(bit, carry);
      carry = c.and(bit, carry);
      if (plane < next.length - 1 && (((states - 1) >> plane) & 1) != 0) {
        isLast = c.and(isLast, bit);
      }
    }
    for (int plane = 0; plane < next.length; plane++) {
      if (((states >> plane) & 1) != 0) {
        next[plane] = c.andNot(next[plane], isLast);
      }
    }
    next[0] = c.or(next[0], becomesLive);
    return next;
  }

  private int[] history(int lives) {
    int one = c.cell(0, 0);
    int two = c.cell(1, 0);
    int four = c.cell(2, 0);
    int besideSix = anyNeighbour(along -> c.and(c.cell(1, along), c.cell(2, along)));
    int live = c.andNot(lives, c.or(c.and(two, four), c.and(one, besideSix)));
    int isThree = c.and(one, two);
    int isFive = c.and(one, four);
    int isMarked = c.or(four, isThree);
    // Live: 3 and 4 give 3, 5 stays, the rest give 1. Dead: 1 and 2 give 2, 3 to 5 give 4.
    return new int[] {
      live,
      c.choose(live, c.xor(isMarked, isFive), c.andNot(c.xor(one, two), isFive)),
      c.choose(live, isFive, isMarked)
    };
  }
}
