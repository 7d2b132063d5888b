package org.lifekit.internal.rules;

import java.util.BitSet;

/**
 * The isotropic rules that agree with one on the 3×3 blocks that a pattern meets.
 *
 * @param met those blocks
 */
public record RuleRange(BlockRule rule, BitSet met) {
  public String narrowest() {
    BitSet table = rule.storedTable(0);
    table.and(met);
    return spell(table, false);
  }

  /** It has no B0, as empty space is always met. */
  public String widest() {
    BitSet dead = (BitSet) met.clone();
    dead.andNot(rule.storedTable(0));
    dead.set(0);
    return spell(dead, true);
  }

  /** The rule that has the letters of some blocks, or all but those. */
  public static String spell(BitSet blocks, boolean allBut) {
    return "B"
        + Conditions.of(blocks, 0, allBut)
        + "/S"
        + Conditions.of(blocks, Neighbourhood.CENTRE, allBut);
  }
}
