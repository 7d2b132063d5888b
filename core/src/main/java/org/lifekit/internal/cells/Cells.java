package org.lifekit.internal.cells;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lifekit.Bounds;
import org.lifekit.internal.support.Problems;

/**
 * An immutable set of cells with states: a quadtree, and the place of its top-left corner.
 *
 * <p>Subtrees may be shared, so one storage serves a full board and a pattern 2^100 wide. The tree
 * need not be aligned with the origin, which makes moving free; operations on two sets first cut
 * one along the lines of the other.
 */
public final class Cells {
  /** Operations recurse once for each level, so each must go through {@link Recursion}. */
  public static final int MAX_LEVEL = 2048;

  public static final Cells EMPTY =
      new Cells(Node.EMPTY, Node.LEAF_LEVEL, BigInteger.ZERO, BigInteger.ZERO);

  private final Node root;
  private final int level;
  private final BigInteger x;
  private final BigInteger y;
  private volatile @Nullable Bounds bounds;
  private volatile @Nullable TreeSize footprint;

  private Cells(Node root, int level, BigInteger x, BigInteger y) {
    this.root = root;
    this.level = level;
    this.x = x;
    this.y = y;
  }

  /** Places a tree with its top-left corner at (x, y), and drops its empty margin. */
  public static Cells of(Node root, int level, BigInteger x, BigInteger y) {
    if (root.isEmpty()) {
      return EMPTY;
    }
    Cells cells = new Cells(root, level, x, y);
    for (Cells smaller = cells; smaller != null; smaller = cells.halved()) {
      cells = smaller;
    }
    if (cells.level > MAX_LEVEL) {
      throw Problems.limit("limit.levels", MAX_LEVEL);
    }
    return cells;
  }

  /** The same cells in a tree half as wide, if they fit one. */
  private @Nullable Cells halved() {
    if (level == Node.LEAF_LEVEL) {
      return null;
    }
    BigInteger population = root.population();
    boolean hasGrandchildren = level > Node.LEAF_LEVEL + 1;
    for (int row = 0; row < 3; row++) {
      for (int column = 0; column < 3; column++) {
        Node part = Node.EMPTY;
        if (row != 1 && column != 1) {
          part = root.child(column / 2, row / 2);
        } else if (hasGrandchildren) {
          part =
              Node.of(
                  root.grandchild(column, row),
                  root.grandchild(column + 1, row),
                  root.grandchild(column, row + 1),
                  root.grandchild(column + 1, row + 1));
        }
        if (part.population().equals(population)) {
          return new Cells(
              part,
              level - 1,
              x.add(BigInteger.valueOf(column).shiftLeft(level - 2)),
              y.add(BigInteger.valueOf(row).shiftLeft(level - 2)));
        }
      }
    }
    return null;
  }

  public Node root() {
    return root;
  }

  public int level() {
    return level;
  }

  /** The column of the tree's left edge. */
  public BigInteger x() {
    return x;
  }

  /** The row of the tree's top edge. */
  public BigInteger y() {
    return y;
  }

  public boolean isEmpty() {
    return root.isEmpty();
  }

  public BigInteger population() {
    return root.population();
  }

  /** The bounding box of a set that is not empty. */
  public Bounds bounds() {
    Bounds known = bounds;
    if (known == null) {
      known = Extent.of(this);
      bounds = known;
    }
    return known;
  }

  /** The bounding box, or for an empty set the one cell at the origin. */
  public Bounds boundsOrOrigin() {
    return isEmpty() ? Bounds.of(0, 0, 1, 1) : bounds();
  }

  /** It is kept, since choosing and starting an engine asks for it several times. */
  TreeSize footprint() {
    TreeSize known = footprint;
    if (known == null) {
      known = TreeSize.of(this);
      footprint = known;
    }
    return known;
  }

  /** About as much memory as the tree takes. */
  public long bytes() {
    return footprint().bytes();
  }

  public int stateAt(BigInteger cellX, BigInteger cellY) {
    BigInteger column = cellX.subtract(x);
    BigInteger row = cellY.subtract(y);
    return nodeAt(
            column.shiftRight(Node.LEAF_LEVEL), row.shiftRight(Node.LEAF_LEVEL), Node.LEAF_LEVEL)
        .state(column.intValue() & (Node.SIDE - 1), row.intValue() & (Node.SIDE - 1));
  }

  /** The node in a column and a row of the squares of one level, counted from the tree's corner. */
  Node nodeAt(BigInteger column, BigInteger row, int nodeLevel) {
    int depth = Math.max(0, level - nodeLevel);
    if (column.shiftRight(depth).signum() != 0 || row.shiftRight(depth).signum() != 0) {
      return Node.EMPTY;
    }
    Node node = root;
    for (int bit = depth - 1; bit >= 0; bit--) {
      node = node.child(column.testBit(bit) ? 1 : 0, row.testBit(bit) ? 1 : 0);
    }
    for (int grown = level; grown < nodeLevel; grown++) {
      node = Node.of(node, Node.EMPTY, Node.EMPTY, Node.EMPTY);
    }
    return node;
  }

  /** The square of 2^level cells whose top-left cell is (left, top), as a tree of its own. */
  public Node square(BigInteger left, BigInteger top, int squareLevel) {
    return Recursion.through(squareLevel, () -> Reframing.square(this, left, top, squareLevel));
  }

  public Cells move(BigInteger dx, BigInteger dy) {
    return isEmpty() ? this : new Cells(root, level, x.add(dx), y.add(dy));
  }

  public Cells move(long dx, long dy) {
    return move(BigInteger.valueOf(dx), BigInteger.valueOf(dy));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    if (!(other instanceof Cells that) || !population().equals(that.population())) {
      return false;
    }
    return isEmpty()
        || (bounds().equals(that.bounds())
            && Recursion.through(
                level, () -> same(root, that.square(x, y, level), new IdentityHashMap<>())));
  }

  @SuppressWarnings("ReferenceEquality") // Shared subtrees are known by identity.
  private static boolean same(Node a, Node b, IdentityHashMap<Node, Node> matched) {
    if (a == b || matched.get(a) == b) {
      return true;
    }
    if (a.isEmpty() || b.isEmpty() || a.isLeaf()) {
      return a.isLeaf() && a.hasSameWords(b);
    }
    matched.put(a, b);
    return same(a.nw, b.nw, matched)
        && same(a.ne, b.ne, matched)
        && same(a.sw, b.sw, matched)
        && same(a.se, b.se, matched);
  }

  /** Hashes what does not depend on how the tree is cut: population, box and the first cells. */
  @Override
  public int hashCode() {
    if (isEmpty()) {
      return 0;
    }
    Bounds box = bounds();
    int corner = Arrays.hashCode(square(box.x(), box.y(), Node.LEAF_LEVEL).copyOfWords());
    return Objects.hash(population(), box, corner);
  }
}
