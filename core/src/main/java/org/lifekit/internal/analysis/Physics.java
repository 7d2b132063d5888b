package org.lifekit.internal.analysis;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import org.lifekit.internal.rules.BlockRule;
import org.lifekit.internal.rules.Symmetry;
import org.lifekit.internal.rules.Topology;
import org.lifekit.internal.rules.Transition;

/** A rule as analysis needs it: how it steps a small shape, and how far and how often to look. */
final class Physics {
  final Transition rule;
  final Symmetry symmetry;

  /** Cells this far apart can share a neighbour. */
  final int reach;

  /** The generations between phases. Where B0 makes the background blink, only even ones count. */
  final int stride;

  /** By parity, for a two-state rule on the 3×3 block. */
  private final BitSet @Nullable [] tables;

  private @Nullable Arena arena;

  Physics(Transition rule) {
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
  Shape step(Shape shape, long generation) {
    if (tables != null) {
      return shape.step(tables[(int) generation & 1], null);
    }
    if (arena == null) {
      arena = Arena.of(rule, Topology.INFINITE);
    }
    return arena.run(shape, generation, 1);
  }
}
