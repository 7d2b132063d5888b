package org.lifekit.internal.analysis.objects;

import java.math.BigInteger;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.lifekit.internal.analysis.shapes.Physics;
import org.lifekit.internal.analysis.shapes.Shape;
import org.lifekit.internal.cells.Cells;
import org.lifekit.internal.pattern.Apgcode;
import org.lifekit.internal.pattern.NameTable;
import org.lifekit.internal.rules.BlockRule;

/**
 * The names of objects under one rule. They are Life's, and hold in another rule for an object that
 * does the same there.
 */
public final class ObjectNames {
  private final Physics physics;
  private final Map<String, Boolean> asInLife = new HashMap<>();

  public ObjectNames(Physics physics) {
    this.physics = physics;
  }

  /** The name, or nothing. A label for soups that give no objects holds in any rule. */
  public String of(String apgcode) {
    String name = NameTable.nameOf(apgcode.startsWith("yl") ? "yl" : apgcode);
    boolean holds =
        name != null
            && (physics.rule.equals(BlockRule.LIFE)
                || !apgcode.startsWith("x")
                || asInLife.computeIfAbsent(apgcode, this::runsAsInLife));
    return name != null && holds ? name : "";
  }

  private boolean runsAsInLife(String apgcode) {
    int split = apgcode.indexOf('_');
    int period = apgcode.startsWith("xs") ? 1 : Integer.parseInt(apgcode.substring(2, split));
    Cells cells = Apgcode.decode(apgcode.substring(split + 1), BlockRule.LIFE);
    Shape phase = Shape.of(cells, BigInteger.ZERO, BigInteger.ZERO);
    // The answer is kept, so paying for it would make a budget depend on earlier patterns.
    Physics unpaid = new Physics(physics.rule);
    BitSet life = BlockRule.LIFE.storedTable(0);
    for (int generation = 0; generation < period; generation++) {
      Shape next = phase.step(life, null);
      if (!unpaid.step(phase, generation).equals(next)) {
        return false;
      }
      phase = next;
    }
    return true;
  }
}
