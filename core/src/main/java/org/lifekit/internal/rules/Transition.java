package org.lifekit.internal.rules;

import java.math.BigInteger;

/**
 * What a rule does to a cell, apart from the grid. Transitions are equal by content, and print as
 * Golly spells them.
 */
public sealed interface Transition permits BlockRule, RangeRule, TreeRule {
  int MOST_STATES = 256;

  /** The states of the cells around one, by their offset from it. */
  interface Surroundings {
    int state(int dx, int dy);

    /** Whether x + y, counted from a finite grid's corner, is odd. That turns a triangle over. */
    default boolean isOdd() {
      return false;
    }
  }

  /**
   * A cell's next state, in a step from an even (0) or an odd (1) generation. This is the rule's
   * definition, which every kernel must match. It leaves empty space empty: under B0 the cells are
   * stored complemented whenever the background is live.
   */
  int next(Surroundings around, int parity);

  int states();

  /** How far a cell sees along either axis. */
  default int range() {
    return 1;
  }

  /** Throws if the rule does not run on a grid. */
  default void requireGrid(Topology grid) {}

  /** Whether a state is a live cell, and not a mark, a memory or a cell that is dying. */
  boolean isLive(int state);

  /** Whether the cells stand for hexagons, of which NE and SW do not touch. */
  boolean isHexagonal();

  /** Whether the cells stand for triangles, so that a shift by an odd x + y changes a pattern. */
  default boolean isTriangular() {
    return false;
  }

  RuleSymmetry symmetry();

  /** The colours and names that the rule gives its states. */
  Legend legend();

  /** The same rule with another look. */
  Transition withLegend(Legend legend);

  /** Whether Golly needs a multi-state algorithm, as it does even for {@code 23/3/2}. */
  default boolean isMultiStateInGolly() {
    return true;
  }

  default int planes() {
    return 32 - Integer.numberOfLeadingZeros(states() - 1);
  }

  /** Whether empty space comes alive (B0). */
  default boolean fillsEmptySpace() {
    return false;
  }

  /** Whether even and odd generations need different steps to keep the background dead. */
  default boolean alternates() {
    return false;
  }

  /** Whether the stored cells are the complement of the true ones. */
  default boolean isComplemented(BigInteger generation) {
    return fillsEmptySpace() && (!alternates() || generation.testBit(0));
  }
}
