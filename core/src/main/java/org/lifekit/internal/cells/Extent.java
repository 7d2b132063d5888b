package org.lifekit.internal.cells;

import java.math.BigInteger;
import java.util.HashSet;
import java.util.Set;
import org.lifekit.Bounds;

/** Finds a bounding box by walking only the nodes that touch each of its sides. */
final class Extent {
  private Extent() {}

  static Bounds of(Cells cells) {
    BigInteger side = BigInteger.ONE.shiftLeft(cells.level());
    BigInteger left = margin(cells, true, 0);
    BigInteger top = margin(cells, false, 0);
    return new Bounds(
        cells.x().add(left),
        cells.y().add(top),
        side.subtract(left).subtract(margin(cells, true, 1)),
        side.subtract(top).subtract(margin(cells, false, 1)));
  }

  /** The number of empty columns or rows at the start (0) or the end (1) of the tree. */
  private static BigInteger margin(Cells cells, boolean columns, int end) {
    BigInteger margin = BigInteger.ZERO;
    Set<Node> edge = Set.of(cells.root());
    for (int level = cells.level(); level > Node.LEAF_LEVEL; level--) {
      Set<Node> halves = halves(edge, columns, end);
      if (halves.isEmpty()) {
        halves = halves(edge, columns, 1 - end);
        margin = margin.setBit(level - 1);
      }
      edge = halves;
    }
    long used = 0;
    for (Node leaf : edge) {
      for (int y = 0; y < Node.SIDE; y++) {
        long row = leaf.occupied(y);
        used |= columns || row == 0 ? row : 1L << y;
      }
    }
    int inLeaf = end == 0 ? Long.numberOfTrailingZeros(used) : Long.numberOfLeadingZeros(used);
    return margin.add(BigInteger.valueOf(inLeaf));
  }

  private static Set<Node> halves(Set<Node> nodes, boolean columns, int half) {
    Set<Node> children = new HashSet<>();
    for (Node node : nodes) {
      children.add(columns ? node.child(half, 0) : node.child(0, half));
      children.add(columns ? node.child(half, 1) : node.child(1, half));
    }
    children.remove(Node.EMPTY);
    return children;
  }
}
