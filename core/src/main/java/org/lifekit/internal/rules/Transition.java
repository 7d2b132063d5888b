package org.lifekit.internal.rules;

import java.math.BigInteger;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * What a rule does to a cell, apart from the grid. Every family is a table that says which 3×3
 * blocks of live cells make the centre live, and a way to dress that in further states.
 */
public final class Transition {
  /** How states follow from the table. */
  public enum Family {
    TWO_STATE,
    /** Only state 1 is live; a cell that fails counts up through the others back to 0. */
    GENERATIONS,
    /** Odd states are live, even ones remember, and state 6 kills its neighbours. */
    HISTORY
  }

  public static final Transition LIFE = RuleParser.parse("B3/S23");

  private final String name;
  private final Family family;
  private final int states;
  private final boolean multiStateInGolly;
  private final Neighbourhood neighbourhood;
  private final BitSet table;

  Transition(
      String name,
      Family family,
      int states,
      boolean multiStateInGolly,
      Neighbourhood neighbourhood,
      BitSet table) {
    this.name = name;
    this.family = family;
    this.states = states;
    this.multiStateInGolly = multiStateInGolly;
    this.neighbourhood = neighbourhood;
    this.table = table;
  }

  public Family family() {
    return family;
  }

  public int states() {
    return states;
  }

  /** Whether Golly needs a multi-state algorithm, as it does even for {@code 23/3/2}. */
  public boolean isMultiStateInGolly() {
    return multiStateInGolly;
  }

  public int planes() {
    return 32 - Integer.numberOfLeadingZeros(states - 1);
  }

  public Neighbourhood neighbourhood() {
    return neighbourhood;
  }

  /** Whether empty space comes alive (B0). */
  public boolean fillsEmptySpace() {
    return table.get(0);
  }

  /** Whether even and odd generations need different tables to keep the background dead. */
  public boolean alternates() {
    return fillsEmptySpace() && !table.get(Neighbourhood.BLOCKS - 1);
  }

  /** Whether the stored cells are the complement of the true ones. */
  public boolean isComplemented(BigInteger generation) {
    return fillsEmptySpace() && (!alternates() || generation.testBit(0));
  }

  /**
   * The table for the stored cells, in a step from an even (0) or an odd (1) generation. It leaves
   * empty space empty: under B0 the cells are complemented whenever the background is live.
   */
  public BitSet storedTable(int parity) {
    boolean before = isComplemented(BigInteger.valueOf(parity));
    boolean after = isComplemented(BigInteger.valueOf(parity + 1L));
    BitSet stored = new BitSet(Neighbourhood.BLOCKS);
    for (int block = 0; block < Neighbourhood.BLOCKS; block++) {
      stored.set(block, after != table.get(before ? Neighbourhood.BLOCKS - 1 - block : block));
    }
    return stored;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Transition that && name.equals(that.name);
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }

  /** Golly's canonical spelling. */
  @Override
  public String toString() {
    return name;
  }
}
