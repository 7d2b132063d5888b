package org.lifekit.internal.cells;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import org.lifekit.Bounds;
import org.lifekit.internal.support.Bits;
import org.lifekit.internal.support.Problems;

/** Set operations and symmetries. Each visits a shared subtree once, whatever the population. */
public final class Algebra {
  private Algebra() {}

  /** All cells of both sets; where both have one, the second set's state wins. */
  public static Cells union(Cells a, Cells b) {
    if (a.isEmpty() || b.isEmpty()) {
      return a.isEmpty() ? b : a;
    }
    // The square keeps to the first tree's lines, so that only the second one is cut.
    Bounds box = a.bounds().span(b.bounds());
    BigInteger x = a.x().add(box.x().subtract(a.x()).shiftRight(a.level()).shiftLeft(a.level()));
    BigInteger y = a.y().add(box.y().subtract(a.y()).shiftRight(a.level()).shiftLeft(a.level()));
    BigInteger reach =
        box.x().add(box.width()).subtract(x).max(box.y().add(box.height()).subtract(y));
    int level = Math.max(a.level(), reach.bitLength());
    if (level > Cells.MAX_LEVEL + 2) {
      throw Problems.limit("limit.levels", Cells.MAX_LEVEL);
    }
    Node root = overlay(a.square(x, y, level), b.square(x, y, level), level, true);
    return Cells.of(root, level, x, y);
  }

  /** The cells of the first set where the second has none. */
  public static Cells difference(Cells a, Cells b) {
    Node root = overlay(a.root(), b.square(a.x(), a.y(), a.level()), a.level(), false);
    return Cells.of(root, a.level(), a.x(), a.y());
  }

  /** Clears {@code a} wherever {@code b} has a cell, and then copies that cell if asked to. */
  private static Node overlay(Node a, Node b, int level, boolean copy) {
    return Recursion.through(level, () -> overlay(a, b, copy, new HashMap<>()));
  }

  private static Node overlay(Node a, Node b, boolean copy, Map<List<Node>, Node> done) {
    if (a.isEmpty() || b.isEmpty()) {
      return a.isEmpty() && copy ? b : a;
    }
    List<Node> pair = List.of(a, b);
    Node result = done.get(pair);
    if (result != null) {
      return result;
    }
    if (a.isLeaf()) {
      long[] words = new long[Math.max(a.planes(), b.planes()) * Node.SIDE];
      for (int i = 0; i < words.length; i++) {
        int plane = i / Node.SIDE;
        int y = i % Node.SIDE;
        words[i] = (a.row(plane, y) & ~b.occupied(y)) | (copy ? b.row(plane, y) : 0);
      }
      result = Node.leaf(words);
    } else {
      result =
          Node.of(
              overlay(a.nw, b.nw, copy, done),
              overlay(a.ne, b.ne, copy, done),
              overlay(a.sw, b.sw, copy, done),
              overlay(a.se, b.se, copy, done));
    }
    done.put(pair, result);
    return result;
  }

  public static Cells crop(Cells cells, Bounds box) {
    if (cells.isEmpty() || box.contains(cells.bounds())) {
      return cells;
    }
    BigInteger left = box.x().subtract(cells.x());
    BigInteger top = box.y().subtract(cells.y());
    Span columns = new Span(left, left.add(box.width()));
    Span rows = new Span(top, top.add(box.height()));
    Node root =
        Recursion.through(
            cells.level(), () -> crop(cells.root(), cells.level(), columns, rows, new HashMap<>()));
    return Cells.of(root, cells.level(), cells.x(), cells.y());
  }

  /** The columns or rows to keep, counted from a node's corner. */
  private record Span(BigInteger from, BigInteger to) {
    Span within(BigInteger side) {
      return new Span(from.max(BigInteger.ZERO), to.min(side));
    }

    Span less(BigInteger offset) {
      return new Span(from.subtract(offset), to.subtract(offset));
    }

    BigInteger length() {
      return to.subtract(from);
    }
  }

  private static Node crop(
      Node node, int level, Span anyColumns, Span anyRows, Map<List<Object>, Node> done) {
    BigInteger side = BigInteger.ONE.shiftLeft(level);
    Span columns = anyColumns.within(side);
    Span rows = anyRows.within(side);
    if (node.isEmpty() || columns.length().signum() <= 0 || rows.length().signum() <= 0) {
      return Node.EMPTY;
    }
    if (columns.length().equals(side) && rows.length().equals(side)) {
      return node;
    }
    List<Object> key = List.of(node, columns, rows);
    Node result = done.get(key);
    if (result == null && node.isLeaf()) {
      long mask = Bits.low(columns.to().intValue()) & ~Bits.low(columns.from().intValue());
      long[] words = node.copyOfWords();
      for (int i = 0; i < words.length; i++) {
        int y = i % Node.SIDE;
        words[i] &= y >= rows.from().intValue() && y < rows.to().intValue() ? mask : 0;
      }
      result = Node.leaf(words);
    } else if (result == null) {
      BigInteger half = side.shiftRight(1);
      result =
          Node.of(
              crop(node.nw, level - 1, columns, rows, done),
              crop(node.ne, level - 1, columns.less(half), rows, done),
              crop(node.sw, level - 1, columns, rows.less(half), done),
              crop(node.se, level - 1, columns.less(half), rows.less(half), done));
    }
    done.put(key, result);
    return result;
  }

  /** Sends (x, y) to (y, x). */
  public static Cells transpose(Cells cells) {
    Consumer<long[]> mirror =
        words -> {
          for (int offset = 0; offset < words.length; offset += Node.SIDE) {
            Bits.transpose(words, offset);
          }
        };
    Node root = rebuild(cells, new int[] {0, 2, 1, 3}, mirror);
    return Cells.of(root, cells.level(), cells.y(), cells.x());
  }

  /** Sends (x, y) to (-1 - x, y). */
  public static Cells mirror(Cells cells) {
    Consumer<long[]> reverse = words -> Arrays.setAll(words, i -> Long.reverse(words[i]));
    Node root = rebuild(cells, new int[] {1, 0, 3, 2}, reverse);
    BigInteger right = cells.x().add(BigInteger.ONE.shiftLeft(cells.level()));
    return Cells.of(root, cells.level(), right.negate(), cells.y());
  }

  /** Gives each cell a new state, which must not need more planes than the old one. */
  public static Cells mapStates(Cells cells, IntUnaryOperator newState) {
    Consumer<long[]> change =
        words -> {
          Node leaf = Node.leaf(words.clone());
          Arrays.fill(words, 0);
          for (int y = 0; y < Node.SIDE; y++) {
            for (long rest = leaf.occupied(y); rest != 0; rest &= rest - 1) {
              int x = Long.numberOfTrailingZeros(rest);
              for (int bits = newState.applyAsInt(leaf.state(x, y)); bits != 0; bits &= bits - 1) {
                words[Integer.numberOfTrailingZeros(bits) * Node.SIDE + y] |= 1L << x;
              }
            }
          }
        };
    Node root = rebuild(cells, new int[] {0, 1, 2, 3}, change);
    return Cells.of(root, cells.level(), cells.x(), cells.y());
  }

  /** Edits a copy of each leaf, and puts quadrants in a new order (0 to 3, in reading order). */
  private static Node rebuild(Cells cells, int[] order, Consumer<long[]> edit) {
    return Recursion.through(
        cells.level(), () -> rebuild(cells.root(), order, edit, new IdentityHashMap<>()));
  }

  private static Node rebuild(
      Node node, int[] order, Consumer<long[]> edit, IdentityHashMap<Node, Node> done) {
    Node result = node.isEmpty() ? node : done.get(node);
    if (result != null) {
      return result;
    }
    if (node.isLeaf()) {
      long[] words = node.copyOfWords();
      edit.accept(words);
      result = Node.leaf(words);
    } else {
      Node[] parts = new Node[4];
      for (int i = 0; i < 4; i++) {
        parts[i] = rebuild(node.child(order[i] & 1, order[i] >> 1), order, edit, done);
      }
      result = Node.of(parts[0], parts[1], parts[2], parts[3]);
    }
    done.put(node, result);
    return result;
  }

  public static int highestState(Cells cells) {
    int[] highest = {0};
    Consumer<long[]> look =
        words -> {
          for (int y = 0; y < Node.SIDE; y++) {
            // Keeps the cells with the highest bit that any has, from the top plane down.
            long candidates = -1;
            int state = 0;
            for (int plane = words.length / Node.SIDE - 1; plane >= 0; plane--) {
              long having = candidates & words[plane * Node.SIDE + y];
              candidates = having == 0 ? candidates : having;
              state |= having == 0 ? 0 : 1 << plane;
            }
            highest[0] = Math.max(highest[0], state);
          }
          Arrays.fill(words, 0);
        };
    rebuild(cells, new int[] {0, 1, 2, 3}, look);
    return highest[0];
  }

  /** The number of nodes above the leaves, each once however often it is used. */
  public static int distinctNodes(Cells cells) {
    return cells.footprint().distinctNodes();
  }

  /** How many leaves there would be without sharing, which is what a flat engine must hold. */
  public static double leafCount(Cells cells) {
    return cells.footprint().leaves();
  }
}
