package org.lifekit.internal.engine.hashlife;

import java.util.function.IntUnaryOperator;
import org.lifekit.internal.support.Bits;
import org.lifekit.internal.support.IntStack;

/** One garbage collection: marks what is kept, then slides it to the front of the tables. */
final class Collector {
  /** Whatever holds ids from outside the tables. */
  interface Holder {
    /** Replaces each of them, without allocating. */
    void mapIds(IntUnaryOperator change);
  }

  private static final int BATCH = 64;

  private final NodeTable nodes;
  private final LeafTable leaves;
  private final Holder holder;
  private final int fieldsFollowed;
  private final Marks keptNodes;
  private final Marks keptLeaves;
  private final IntStack unvisited = new IntStack();
  private final int[] reached = new int[NodeTable.STRIDE * BATCH];

  /** With {@code keepResults}, all that is known about a kept node is kept too. */
  Collector(NodeTable nodes, LeafTable leaves, Holder holder, boolean keepResults) {
    this.nodes = nodes;
    this.leaves = leaves;
    this.holder = holder;
    fieldsFollowed = keepResults ? NodeTable.STRIDE : NodeTable.RESULT;
    keptNodes = new Marks(nodes.size());
    keptLeaves = new Marks(leaves.size());
    holder.mapIds(this::keep);
    visitAll();
    // Nothing leads to a question. It is as good as the squares that it is about, which are older.
    for (int entry = 1; keepResults && entry < nodes.size(); entry++) {
      if (nodes.isQuestion(entry)
          && isKept(nodes.field(entry, 0))
          && isKept(nodes.field(entry, 1))) {
        keep(entry);
        visitAll();
      }
    }
  }

  private boolean isKept(int square) {
    return square < 0 ? keptLeaves.has(-square) : keptNodes.has(square);
  }

  private int keep(int id) {
    if (id < 0) {
      if (Ids.isSquare(id)) {
        keptLeaves.add(-id);
      }
    } else if (keptNodes.add(id)) {
      unvisited.push(id);
    }
    return id;
  }

  /** Reads a batch of entries before it looks at any, so that their cache misses overlap. */
  private void visitAll() {
    while (!unvisited.isEmpty()) {
      int count = 0;
      while (count < reached.length - NodeTable.STRIDE && !unvisited.isEmpty()) {
        int entry = unvisited.pop();
        for (int field = 0; field < fieldsFollowed; field++) {
          reached[count++] = nodes.field(entry, field);
        }
      }
      for (int i = 0; i < count; i++) {
        keep(reached[i]);
      }
    }
  }

  long keptBytes() {
    return keptNodes.count * nodes.bytesPerEntry() + keptLeaves.count * leaves.bytesPerEntry();
  }

  /** Afterwards the tables' indexes must be rebuilt. */
  void compact() {
    IntUnaryOperator renumbering = this::renumber;
    // Nothing may be allocated from here on, until the ids match the tables again.
    keptNodes.rank();
    keptLeaves.rank();
    holder.mapIds(renumbering);
    for (int from = 1, to = 1, size = nodes.size(); from < size; from++) {
      if (keptNodes.has(from)) {
        moveNode(from, to++);
      }
    }
    for (int from = 1, to = 1, size = leaves.size(); from < size; from++) {
      if (keptLeaves.has(from)) {
        moveLeaf(from, to++);
      }
    }
    nodes.truncate(keptNodes.count);
    leaves.truncate(keptLeaves.count);
  }

  private void moveNode(int from, int to) {
    int[] source = nodes.segmentOf(from);
    int[] target = nodes.segmentOf(to);
    for (int field = 0; field < NodeTable.STRIDE; field++) {
      target[NodeTable.placeOf(to) + field] = renumber(source[NodeTable.placeOf(from) + field]);
    }
  }

  private void moveLeaf(int from, int to) {
    System.arraycopy(
        leaves.segmentOf(from),
        leaves.placeOf(from),
        leaves.segmentOf(to),
        leaves.placeOf(to),
        leaves.stride);
  }

  /** The new id of a square, or UNKNOWN if it was not kept. Marks stay as they are. */
  private int renumber(int id) {
    if (!Ids.isSquare(id)) {
      return id;
    }
    if (!isKept(id)) {
      return Ids.UNKNOWN;
    }
    return id >= 0 ? keptNodes.countBelow(id) : -keptLeaves.countBelow(-id);
  }

  /** A set of numbers, always with 0, that can tell how many members lie below one. */
  private static final class Marks {
    private final long[] bits;
    private final int[] before;
    int count;

    Marks(int size) {
      bits = new long[Bits.wordsFor(size)];
      before = new int[bits.length];
      add(0);
    }

    boolean has(int number) {
      return Bits.get(bits, number);
    }

    boolean add(int number) {
      if (has(number)) {
        return false;
      }
      Bits.set(bits, number);
      count++;
      return true;
    }

    void rank() {
      for (int word = 1; word < bits.length; word++) {
        before[word] = before[word - 1] + Long.bitCount(bits[word - 1]);
      }
    }

    int countBelow(int number) {
      return before[number >> 6] + Long.bitCount(bits[number >> 6] & ((1L << number) - 1));
    }
  }
}
