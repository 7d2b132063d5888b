package org.lifekit.internal.circuit;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import org.lifekit.internal.rules.BlockRule;
import org.lifekit.internal.rules.Diagram;
import org.lifekit.internal.rules.Neighbourhood;
import org.lifekit.internal.rules.Transition;
import org.lifekit.internal.rules.TreeRule;
import org.lifekit.internal.support.SplitMix;

/**
 * Turns a rule into a circuit: gates for its table inside gates for its family, or for its diagram.
 */
public final class RuleCompiler {
  private final BlockRule rule;
  private final BitSet table;
  private final boolean linesAreRows;
  private final Circuit c = new Circuit();

  private RuleCompiler(BlockRule rule, BitSet table, boolean linesAreRows) {
    this.rule = rule;
    this.table = table;
    this.linesAreRows = linesAreRows;
  }

  /**
   * The smallest circuit found in some seeded attempts, for a step from an even (0) or an odd (1)
   * generation. With no attempts, a table that takes long to search is only expanded.
   */
  public static Circuit compile(Transition rule, int parity, boolean linesAreRows, int attempts) {
    if (rule instanceof BlockRule block) {
      return compile(block, block.storedTable(parity), linesAreRows, attempts);
    }
    if (rule.states() == 2) {
      return compile(BlockRule.LIFE, tableOf(rule), linesAreRows, attempts);
    }
    Circuit c = new Circuit();
    Diagram diagram = (Diagram) ((TreeRule) rule).function();
    c.setOutputs(new DiagramGates(c, diagram, rule.planes(), linesAreRows).outputs());
    return c;
  }

  private static BitSet tableOf(Transition twoStates) {
    BitSet table = new BitSet();
    for (int i = 0; i < Neighbourhood.BLOCKS; i++) {
      int block = i;
      table.set(
          i, twoStates.next((dx, dy) -> Math.min(1, block & Neighbourhood.bit(dx, dy)), 0) != 0);
    }
    return table;
  }

  /** A table within the family of a rule. */
  private static Circuit compile(
      BlockRule rule, BitSet byRows, boolean linesAreRows, int attempts) {
    BitSet table = linesAreRows ? byRows : transpose(byRows);
    RuleCompiler first = new RuleCompiler(rule, table, linesAreRows);
    if (table.equals(BlockRule.LIFE.storedTable(0))) {
      return first.build(null, false);
    }
    boolean countsOnly = dependsOnCountsOnly(table);
    if (attempts == 0 && !countsOnly) {
      return first.expand();
    }
    SplitMix random = new SplitMix(0);
    Circuit best = first.build(random, countsOnly);
    for (int attempt = 1; attempt < attempts; attempt++) {
      Circuit next = new RuleCompiler(rule, table, linesAreRows).build(random, countsOnly);
      best = next.used().cardinality() < best.used().cardinality() ? next : best;
    }
    return best;
  }

  private Circuit expand() {
    return inFamily(live -> new Expansion(c, live).gatesFor(table));
  }

  private Circuit build(@Nullable SplitMix random, boolean countsOnly) {
    return inFamily(live -> verdict(live, random, countsOnly));
  }

  private Circuit inFamily(ToIntFunction<int[]> verdict) {
    FamilyGates.Table gates =
        live ->
            verdict.applyAsInt(
                new int[] {live.applyAsInt(-1), live.applyAsInt(0), live.applyAsInt(1)});
    c.setOutputs(new FamilyGates(c, rule, linesAreRows).next(gates));
    return c;
  }

  /** Without a source of random choices the table is Life's, which has gates of its own. */
  private int verdict(int[] live, @Nullable SplitMix random, boolean countsOnly) {
    Adders adders = new Adders(c, live);
    if (random == null) {
      return adders.life();
    }
    List<Integer> signals = new ArrayList<>(adders.countSignals());
    if (!countsOnly) {
      // Counts and shapes cost gates, and do not repay them in every rule.
      if (random.nextInt() % 4 == 0) {
        signals.clear();
      }
      signals.addAll(adders.shapeSignals());
      signals.addAll(adders.cellSignals());
    }
    return new Synthesizer(c, live, signals, random).synthesize(table);
  }

  private static boolean dependsOnCountsOnly(BitSet table) {
    for (int block = 0; block < Neighbourhood.BLOCKS; block++) {
      int lowest = (1 << Integer.bitCount(block & Neighbourhood.MOORE.mask)) - 1;
      int sameCount = (lowest & 15) | ((lowest >> 4) << 5) | (block & Neighbourhood.CENTRE);
      if (table.get(block) != table.get(sameCount)) {
        return false;
      }
    }
    return true;
  }

  private static BitSet transpose(BitSet table) {
    BitSet transposed = new BitSet();
    for (int block = table.nextSetBit(0); block >= 0; block = table.nextSetBit(block + 1)) {
      int mirrored = 0;
      for (int place = 0; place < 9; place++) {
        mirrored |= ((block >> place) & 1) << (place % 3 * 3 + place / 3);
      }
      transposed.set(mirrored);
    }
    return transposed;
  }
}
