package org.lifekit.internal.engine.hashlife;

import java.math.BigInteger;
import org.lifekit.internal.cells.Cells;
import org.lifekit.internal.support.Problems;

/** The square that holds all the cells, in one layer or two, and that is kept about one centre. */
final class Root {
  /** The root stays large enough for its great-grandchildren to exist. */
  static final int LOWEST_LEVEL = 8;

  final int[] layers;
  int level = LOWEST_LEVEL;
  private final NodeTable nodes;
  private final NodeBatch lookups;

  Root(int layerCount, NodeTable nodes, NodeBatch lookups) {
    layers = new int[layerCount];
    this.nodes = nodes;
    this.lookups = lookups;
  }

  boolean isEmpty() {
    return layers[0] == 0 && layers[layers.length - 1] == 0;
  }

  /**
   * Takes one step towards just enough empty margin that no cell can leave the root's result in so
   * many generations. Tells whether it had that already. A step makes at most ten nodes.
   */
  boolean frameFor(BigInteger generations) {
    int lowest = Math.max(LOWEST_LEVEL + 1, generations.subtract(BigInteger.ONE).bitLength() + 3);
    if (level > lowest && liesWithinCentre(3)) {
      for (int i = 0; i < layers.length; i++) {
        layers[i] = centre(layers[i]);
      }
      level--;
      return false;
    }
    if (level >= lowest && liesWithinCentre(2)) {
      return true;
    }
    if (level > Cells.MAX_LEVEL + 2) {
      throw Problems.limit("limit.levels", Cells.MAX_LEVEL);
    }
    for (int i = 0; i < layers.length; i++) {
      layers[i] = withMargin(layers[i]);
    }
    level++;
    return false;
  }

  private int centre(int square) {
    return lookups.lookUp(
        nodes.inner(square, 0),
        nodes.inner(square, 1),
        nodes.inner(square, 2),
        nodes.inner(square, 3));
  }

  private int withMargin(int square) {
    return lookups.lookUp(
        lookups.lookUp(0, 0, 0, nodes.field(square, 0)),
        lookups.lookUp(0, 0, nodes.field(square, 1), 0),
        lookups.lookUp(0, nodes.field(square, 2), 0, 0),
        lookups.lookUp(nodes.field(square, 3), 0, 0, 0));
  }

  /** Whether all cells are in the central square whose side is the root's halved so many times. */
  private boolean liesWithinCentre(int halvings) {
    for (int i = 0; i < 4 * layers.length; i++) {
      int quadrant = i % 4;
      int node = nodes.field(layers[i / 4], quadrant);
      for (int depth = 0; depth < halvings; depth++) {
        for (int part = 0; part < 4; part++) {
          if (part != 3 - quadrant && nodes.field(node, part) != 0) {
            return false;
          }
        }
        node = nodes.field(node, 3 - quadrant);
      }
    }
    return true;
  }

  /** Becomes its own result, which for two layers is a pair. */
  void moveOn(int result) {
    for (int i = 0; i < layers.length; i++) {
      layers[i] = layers.length == 1 ? result : nodes.field(result, i);
    }
    level--;
  }
}
