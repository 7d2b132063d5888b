package org.lifekit.internal.cells;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.lifekit.internal.support.Bits;

/**
 * Cuts a square out of a tree at any offset. The offset within a block of four nodes is the same
 * all over one level, so each distinct block is cut once and shared subtrees stay shared.
 */
final class Reframing {
  private final BigInteger dx;
  private final BigInteger dy;

  /** Nodes of this level and below need no cutting. */
  private final int alignedLevel;

  private final Map<List<Node>, Node> done = new HashMap<>();

  private Reframing(BigInteger dx, BigInteger dy) {
    this.dx = dx;
    this.dy = dy;
    int lowest = dx.or(dy).getLowestSetBit();
    alignedLevel = lowest < 0 ? Integer.MAX_VALUE : lowest;
  }

  static Node square(Cells cells, BigInteger left, BigInteger top, int level) {
    BigInteger dx = left.subtract(cells.x());
    BigInteger dy = top.subtract(cells.y());
    BigInteger column = dx.shiftRight(level);
    BigInteger row = dy.shiftRight(level);
    BigInteger nextColumn = column.add(BigInteger.ONE);
    BigInteger nextRow = row.add(BigInteger.ONE);
    return new Reframing(dx, dy)
        .cut(
            cells.nodeAt(column, row, level),
            cells.nodeAt(nextColumn, row, level),
            cells.nodeAt(column, nextRow, level),
            cells.nodeAt(nextColumn, nextRow, level),
            level);
  }

  private Node cut(Node nw, Node ne, Node sw, Node se, int level) {
    if (level <= alignedLevel || (nw.isEmpty() && ne.isEmpty() && sw.isEmpty() && se.isEmpty())) {
      return nw;
    }
    List<Node> block = List.of(nw, ne, sw, se);
    Node result = done.get(block);
    if (result == null) {
      result =
          level == Node.LEAF_LEVEL
              ? cutLeaves(nw, ne, sw, se)
              : cutQuadrants(Node.of(nw, ne, sw, se), level - 1);
      done.put(block, result);
    }
    return result;
  }

  private Node cutQuadrants(Node block, int level) {
    Node[] quadrants = new Node[4];
    for (int i = 0; i < 4; i++) {
      int column = (i & 1) + (dx.testBit(level) ? 1 : 0);
      int row = (i >> 1) + (dy.testBit(level) ? 1 : 0);
      quadrants[i] =
          cut(
              block.grandchild(column, row),
              block.grandchild(column + 1, row),
              block.grandchild(column, row + 1),
              block.grandchild(column + 1, row + 1),
              level);
    }
    return Node.of(quadrants[0], quadrants[1], quadrants[2], quadrants[3]);
  }

  private Node cutLeaves(Node nw, Node ne, Node sw, Node se) {
    int left = dx.intValue() & (Node.SIDE - 1);
    int top = dy.intValue() & (Node.SIDE - 1);
    int planes = Math.max(Math.max(nw.planes(), ne.planes()), Math.max(sw.planes(), se.planes()));
    long[] words = new long[planes * Node.SIDE];
    for (int plane = 0; plane < planes; plane++) {
      for (int y = top; y < top + Node.SIDE; y++) {
        long west = (y < Node.SIDE ? nw : sw).row(plane, y % Node.SIDE);
        long east = (y < Node.SIDE ? ne : se).row(plane, y % Node.SIDE);
        words[plane * Node.SIDE + y - top] = (west >>> left) | Bits.shift(east, Node.SIDE - left);
      }
    }
    return Node.leaf(words);
  }
}
