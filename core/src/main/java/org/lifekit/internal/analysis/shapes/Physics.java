package org.lifekit.internal.analysis.shapes;

import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lifekit.internal.circuit.Blueprint;
import org.lifekit.internal.circuit.RuleCompiler;
import org.lifekit.internal.rules.BlockRule;
import org.lifekit.internal.rules.RuleSymmetry;
import org.lifekit.internal.rules.Topology;
import org.lifekit.internal.rules.Transition;
import org.lifekit.internal.support.Problems;

/** A rule as analysis needs it: how it steps a small shape, and how far and how often to look. */
public final class Physics {
  /** The budget's prices for a generation of the rows that a glider keeps awake, as measured. */
  private static final long PRICE_OF_GATE = 4;

  private static final long PRICE_OF_LOOKUPS = 10_000;

  public final Transition rule;
  public final RuleSymmetry symmetry;
  public final Budget budget = new Budget();

  /** Cells this far apart can share a neighbour. */
  public final int reach;

  /** The generations between phases. Where B0 makes the background blink, only even ones count. */
  public final int stride;

  /** By parity, for a two-state rule on the 3×3 block. */
  private final BitSet @Nullable [] tables;

  private @Nullable Arena arena;
  private long tilePrice;

  public Physics(Transition rule) {
    if (rule.isTriangular()) {
      throw Problems.invalid("analysis.triangles", rule);
    }
    this.rule = rule;
    symmetry = rule.symmetry();
    reach = 2 * rule.range();
    stride = rule.alternates() ? 2 : 1;
    tables =
        rule instanceof BlockRule block && rule.states() == 2
            ? new BitSet[] {block.storedTable(0), block.storedTable(1)}
            : null;
  }

  /** The shape that follows one of a given generation on the plane. */
  public Shape step(Shape shape, long generation) {
    if (tables != null) {
      budget.spend(Budget.PER_CELL * (shape.size() + 2));
      return shape.step(tables[(int) generation & 1], null);
    }
    if (arena == null) {
      arena = Arena.of(this, Topology.INFINITE);
    }
    return arena.run(shape, generation, 1);
  }

  /** What a unit of a tile arena's work costs for each generation. Rules differ a hundredfold. */
  long tilePrice() {
    if (tilePrice == 0) {
      Blueprint blueprint = new Blueprint(rule, 0, false);
      tilePrice =
          blueprint.isTooLarge()
              ? PRICE_OF_LOOKUPS
              : PRICE_OF_GATE * (RuleCompiler.compile(rule, 0, false, 1).used().cardinality() + 1);
    }
    return tilePrice;
  }

  /** {@link Shape#clusters}, paid for. */
  public List<Shape> clusters(Shape cells, int distance) {
    budget.spend((Budget.PER_CELL + 2 * Budget.PER_CELL_PASSED * distance) * cells.size());
    return cells.clusters(distance);
  }
}
