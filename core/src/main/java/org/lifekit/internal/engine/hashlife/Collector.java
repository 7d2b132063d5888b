package org.lifekit.internal.engine.hashlife;

import java.util.Arrays;
import org.lifekit.internal.support.Bits;

/** One garbage collection: marks what is kept, then slides it to the front of the tables. */
final class Collector {
  private final NodeTable nodes;
  private final LeafTable leaves;
  private final boolean keepResults;
  private final Marks keptNodes;
  private final Marks keptLeaves;

  /** With {@code keepResults}, a kept node's results are kept too, and theirs. */
  Collector(NodeTable nodes, LeafTable leaves, boolean keepResults) {
    this.nodes = nodes;
    this.leaves = leaves;
    this.keepResults = keepResults;
    keptNodes = new Marks(nodes.size());
    keptLeaves = new Marks(leaves.size());
  }

  void keep(int id) {
    if (id < 0) {
      if (id > NodeTable.BUSY) {
        keptLeaves.add(-id);
      }
    } else if (keptNodes.add(id)) {
      for (int field = 0; field < (keepResults ? NodeTable.STRIDE : 4); field++) {
        keep(nodes.child(id, field));
      }
      if (keepResults) {
        keep(nodes.partials[id] ^ NodeTable.UNKNOWN);
      }
    }
  }

  long keptBytes() {
    return keptNodes.count * nodes.bytesPerEntry() + keptLeaves.count * leaves.bytesPerEntry();
  }

  /** Afterwards ids must go through {@link #renumber}, and the tables' indexes be rebuilt. */
  void compact() {
    keptNodes.rank();
    keptLeaves.rank();
    int[] fields = nodes.fields;
    int size = nodes.size();
    for (int from = 1, to = 1; from < size; from++) {
      if (keptNodes.has(from)) {
        for (int field = 0; field < NodeTable.STRIDE; field++) {
          fields[NodeTable.STRIDE * to + field] = renumber(fields[NodeTable.STRIDE * from + field]);
        }
        nodes.partials[to++] =
            renumber(nodes.partials[from] ^ NodeTable.UNKNOWN) ^ NodeTable.UNKNOWN;
      }
    }
    Arrays.fill(fields, NodeTable.STRIDE * keptNodes.count, NodeTable.STRIDE * size, 0);
    Arrays.fill(nodes.partials, keptNodes.count, size, 0);
    nodes.truncate(keptNodes.count);

    int stride = leaves.stride;
    for (int from = 1, to = 1; from < leaves.size(); from++) {
      if (keptLeaves.has(from)) {
        System.arraycopy(leaves.words, stride * from, leaves.words, stride * to++, stride);
      }
    }
    Arrays.fill(leaves.words, stride * keptLeaves.count, stride * leaves.size(), 0);
    leaves.truncate(keptLeaves.count);
  }

  /** The new id of a square, or UNKNOWN if it was not kept. */
  int renumber(int id) {
    if (id >= 0) {
      return keptNodes.has(id) ? keptNodes.countBelow(id) : NodeTable.UNKNOWN;
    }
    return id > NodeTable.BUSY && keptLeaves.has(-id)
        ? -keptLeaves.countBelow(-id)
        : NodeTable.UNKNOWN;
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
