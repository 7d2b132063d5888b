package org.lifekit.internal.circuit;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** The gates of the Super family, case by case as in {@link org.lifekit.internal.rules.Family}. */
final class SuperGates {
  private static final int PLANES = 5;

  private final Circuit c;
  private final FamilyGates family;

  /** By plane, the cases so far that set it, or -1. */
  private final int[] next = new int[PLANES];

  SuperGates(Circuit c, FamilyGates family) {
    this.c = c;
    this.family = family;
    Arrays.fill(next, -1);
  }

  int[] next(int lives) {
    int odd = c.cell(0, 0);
    int high = isHigh(0);
    int besideSix = beside(6);
    int erased = c.and(besideSix, c.or(high, c.or(is(7, 0), is(8, 0))));
    int survives = c.andNot(c.and(odd, lives), besideSix);
    int dies = c.andNot(c.xor(odd, survives), erased);
    int dead = c.not(c.or(c.or(odd, erased), is(6, 0)));
    int born = c.and(dead, lives);
    int unborn = c.xor(dead, born);

    give(2, c.and(dies, is(1, 0)));
    give(4, c.and(dies, c.or(is(3, 0), is(5, 0))));
    for (int state = 7; state <= 11; state += 2) {
      give(state + 1, c.and(dies, is(state, 0)));
    }
    give(3, c.and(born, is(4, 0)));
    give(7, c.and(born, is(8, 0)));
    inherit(c.andNot(born, c.or(is(4, 0), is(8, 0))));

    int touched = c.or(family.anyNeighbour(along -> c.cell(0, along)), beside(14));
    int moves = c.and(unborn, is(14, 0));
    moves = c.or(moves, turn(unborn, 16, touched, 14));
    moves = c.or(moves, turn(unborn, 18, beside(22), 22));
    moves = c.or(moves, turn(unborn, 20, beside(18), 18));
    moves = c.or(moves, turn(unborn, 22, beside(20), 20));
    moves = c.or(moves, turn(unborn, 24, c.or(touched, beside(18)), 18));
    give(plane -> c.cell(plane, 0), c.or(c.or(survives, is(6, 0)), c.xor(unborn, moves)));
    return next;
  }

  /** A birth takes its parents' label, which is a live state from 9 up, if they agree on one. */
  private void inherit(int born) {
    IntUnaryOperator labelled = along -> c.and(c.cell(0, along), isFromEight(along));
    int[] label = new int[PLANES];
    label[0] = family.anyNeighbour(labelled);
    int unanimous = label[0];
    for (int plane = 1; plane < PLANES; plane++) {
      int bit = plane;
      label[plane] =
          family.anyNeighbour(along -> c.and(labelled.applyAsInt(along), c.cell(bit, along)));
      int lacking =
          family.anyNeighbour(along -> c.andNot(labelled.applyAsInt(along), c.cell(bit, along)));
      unanimous = c.and(unanimous, c.xor(label[plane], lacking));
    }
    int plain = family.anyNeighbour(along -> c.or(is(1, along), is(5, along)));
    int three = beside(3);
    int seven = beside(7);
    int low = c.or(beside(9), beside(11));
    int inherits = c.andNot(unanimous, c.or(plain, c.choose(low, three, seven)));
    inherits = c.and(born, inherits);
    int other = c.xor(born, inherits);
    give(plane -> label[plane], inherits);
    give(1, other);
    give(13, c.andNot(other, c.or(c.or(plain, three), low)));
  }

  /** Turns one dead state into another on a condition, and returns where it does. */
  private int turn(int unborn, int from, int condition, int to) {
    int turns = c.and(c.and(unborn, is(from, 0)), condition);
    give(to, turns);
    return turns;
  }

  private void give(int state, int where) {
    for (int plane = 0; plane < PLANES; plane++) {
      if (((state >> plane) & 1) != 0) {
        add(plane, where);
      }
    }
  }

  private void give(IntUnaryOperator planes, int where) {
    for (int plane = 0; plane < PLANES; plane++) {
      add(plane, c.and(planes.applyAsInt(plane), where));
    }
  }

  private void add(int plane, int signal) {
    next[plane] = next[plane] < 0 ? signal : c.or(next[plane], signal);
  }

  private int beside(int state) {
    return family.anyNeighbour(along -> is(state, along));
  }

  /** The higher bits and the lower ones are matched apart, so that states share those gates. */
  private int is(int state, int along) {
    return c.and(family.matches(state, 2, PLANES, along), family.matches(state, 0, 2, along));
  }

  private int isFromEight(int along) {
    return c.or(c.cell(3, along), c.cell(4, along));
  }

  /** Whether the state is 13 or more. */
  private int isHigh(int along) {
    int twelve = c.and(c.cell(3, along), c.cell(2, along));
    return c.or(c.cell(4, along), c.and(twelve, c.or(c.cell(1, along), c.cell(0, along))));
  }
}
