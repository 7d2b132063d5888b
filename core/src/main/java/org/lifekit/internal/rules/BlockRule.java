package org.lifekit.internal.rules;

import java.math.BigInteger;
import java.util.BitSet;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.lifekit.internal.support.Orientation;

/**
 * A table that says which 3×3 blocks of live cells make the centre live, and a {@link Family} that
 * dresses this in further states. Its name spells all of it.
 */
public final class BlockRule implements Transition {
  public static final BlockRule LIFE = (BlockRule) RuleParser.parse("B3/S23");

  private final String name;
  private final Family family;
  private final int states;
  private final boolean multiStateInGolly;
  private final Neighbourhood neighbourhood;
  private final BitSet table;
  private final Legend legend;

  /** Indexed by the parity of a generation. */
  private final BitSet[] storedTables;

  BlockRule(
      String name,
      Family family,
      int states,
      boolean multiStateInGolly,
      Neighbourhood neighbourhood,
      BitSet table) {
    this(name, family, states, multiStateInGolly, neighbourhood, table, family.legend());
  }

  private BlockRule(
      String name,
      Family family,
      int states,
      boolean multiStateInGolly,
      Neighbourhood neighbourhood,
      BitSet table,
      Legend legend) {
    this.legend = legend;
    this.name = name;
    this.family = family;
    this.states = states;
    this.multiStateInGolly = multiStateInGolly;
    this.neighbourhood = neighbourhood;
    this.table = table;
    storedTables =
        fillsEmptySpace()
            ? new BitSet[] {complemented(0), complemented(1)}
            : new BitSet[] {table, table};
  }

  public Family family() {
    return family;
  }

  @Override
  public int states() {
    return states;
  }

  @Override
  public boolean isMultiStateInGolly() {
    return multiStateInGolly;
  }

  /** Super is History for as long as no cell is past History's states, and none ever gets there. */
  public BlockRule withoutLabels() {
    return (BlockRule) RuleParser.parse(name.replaceFirst("Super$", "History"));
  }

  /** What a History or Super rule does to live cells, where there is no state 6. */
  public BlockRule inTwoStates() {
    BlockRule plain = (BlockRule) RuleParser.parse(name.replaceFirst("(History|Super)$", ""));
    // The bits of a hexagonal MAP have another order in two states, so its name cannot be kept.
    return plain.table.equals(table)
        ? plain
        : new BlockRule(name + " in two states", Family.TWO_STATE, 2, false, neighbourhood, table);
  }

  public Neighbourhood neighbourhood() {
    return neighbourhood;
  }

  @Override
  public boolean isHexagonal() {
    return neighbourhood == Neighbourhood.HEXAGONAL;
  }

  @Override
  public boolean isLive(int state) {
    return family.isLive(state);
  }

  @Override
  public Legend legend() {
    return legend;
  }

  @Override
  public BlockRule withLegend(Legend other) {
    return new BlockRule(name, family, states, multiStateInGolly, neighbourhood, table, other);
  }

  @Override
  public int next(Surroundings around, int parity) {
    int state = around.state(0, 0);
    if (family == Family.INVESTIGATOR) {
      return Investigator.next(
          state,
          statesBeside(around),
          counted -> table.get(blockOf(around, other -> ((counted >> other) & 1) != 0)));
    }
    boolean lives = storedTables[parity].get(blockOf(around, this::isLive));
    return family.hasLiveOddStates()
        ? Family.remembered(state, lives, statesBeside(around), family == Family.SUPER)
        : Family.decayed(state, lives, states);
  }

  private static int blockOf(Surroundings around, IntPredicate isCounted) {
    int block = 0;
    for (int dy = -1; dy <= 1; dy++) {
      for (int dx = -1; dx <= 1; dx++) {
        block |= isCounted.test(around.state(dx, dy)) ? Neighbourhood.bit(dx, dy) : 0;
      }
    }
    return block;
  }

  /** A bit for each state that a neighbour has. The families that ask have under 32. */
  private int statesBeside(Surroundings around) {
    int beside = 0;
    for (int dy = -1; dy <= 1; dy++) {
      for (int dx = -1; dx <= 1; dx++) {
        if ((neighbourhood.mask & Neighbourhood.bit(dx, dy)) != 0) {
          beside |= 1 << around.state(dx, dy);
        }
      }
    }
    return beside;
  }

  /** The orientations are found in the table, since a MAP rule can spell any other. */
  @Override
  public RuleSymmetry symmetry() {
    BitSet stored = storedTable(0);
    return RuleSymmetry.of(isHexagonal(), turn -> preserves(turn, stored));
  }

  /** Compares the table with its image, on every block and on every block's image. */
  private static boolean preserves(Orientation turn, BitSet table) {
    int[] images = new int[9];
    for (int place = 0; place < 9; place++) {
      int x = turn.x(1 - place % 3, 1 - place / 3);
      int y = turn.y(1 - place % 3, 1 - place / 3);
      images[place] = Math.abs(x) <= 1 && Math.abs(y) <= 1 ? Neighbourhood.bit(x, y) : 0;
    }
    for (int block = 0; block < Neighbourhood.BLOCKS; block++) {
      int image = 0;
      int source = 0;
      for (int place = 0; place < 9; place++) {
        image |= images[place] & -((block >> place) & 1);
        source |= (block & images[place]) != 0 ? 1 << place : 0;
      }
      if (table.get(image) != table.get(block) || table.get(source) != table.get(block)) {
        return false;
      }
    }
    return true;
  }

  @Override
  public boolean fillsEmptySpace() {
    return table.get(0);
  }

  @Override
  public boolean alternates() {
    return fillsEmptySpace() && !table.get(Neighbourhood.BLOCKS - 1);
  }

  /** The table for the stored cells, in a step from an even (0) or an odd (1) generation. */
  public BitSet storedTable(int parity) {
    return (BitSet) storedTables[parity].clone();
  }

  private BitSet complemented(int parity) {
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
    return other instanceof BlockRule that && name.equals(that.name);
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
