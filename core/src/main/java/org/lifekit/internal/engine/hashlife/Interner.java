package org.lifekit.internal.engine.hashlife;

import java.util.Arrays;

/** One thread's access to the tables: it gives the one id of a square, and makes it if need be. */
final class Interner {
  /** A question of a batch is four quadrants, and what their first slot holds less their tag. */
  private static final int QUESTION = 5;

  private final int[] questions = new int[5 * QUESTION];
  private final NodeTable nodes;
  private final LeafTable leaves;

  /** Numbers taken from the tables and not used yet. */
  private int nextNode;

  private int endNode;
  private int nextLeaf;
  private int endLeaf;

  Interner(NodeTable nodes, LeafTable leaves) {
    this.nodes = nodes;
    this.leaves = leaves;
  }

  /** Gives up the spare numbers, which a collection makes void. */
  void reset() {
    nextNode = endNode = nextLeaf = endLeaf = 0;
  }

  /** Asks for a node as one of a batch, and starts to fetch its slot. */
  void ask(int turn, int nw, int ne, int sw, int se) {
    int at = QUESTION * turn;
    questions[at] = nw;
    questions[at + 1] = ne;
    questions[at + 2] = sw;
    questions[at + 3] = se;
    long hash = NodeTable.hash(nw, ne, sw, se);
    int guess = nodes.slots[nodes.home(hash)] ^ nodes.tag(hash);
    questions[at + 4] = guess;
  }

  /**
   * Gives the ids of a batch. A lookup waits for memory twice, so the batch first touches all the
   * nodes that are likely to be its answers, and the waits overlap.
   */
  void answer(int count, int[] ids, int to) {
    int[] asked = questions;
    int[] fields = nodes.fields;
    int mask = nodes.numberMask;
    int missed = 0;
    for (int turns = (1 << count) - 1; turns != 0; turns &= turns - 1) {
      int turn = Integer.numberOfTrailingZeros(turns);
      int q = QUESTION * turn;
      int guess = asked[q + 4];
      // With a wrong tag, or no quadrants, the guess is empty space. No branch may wait for it.
      int empty = asked[q] | asked[q + 1] | asked[q + 2] | asked[q + 3];
      int id =
          guess
              & (int) ((Integer.toUnsignedLong(guess) - mask - 1) >> 63)
              & ((empty | -empty) >> 31);
      int at = NodeTable.STRIDE * id;
      int difference =
          (fields[at] ^ asked[q])
              | (fields[at + 1] ^ asked[q + 1])
              | (fields[at + 2] ^ asked[q + 2])
              | (fields[at + 3] ^ asked[q + 3]);
      missed |= ((difference | -difference) >>> 31) << turn;
      ids[to + turn] = id;
    }
    for (; missed != 0; missed &= missed - 1) {
      int turn = Integer.numberOfTrailingZeros(missed);
      int q = QUESTION * turn;
      ids[to + turn] = node(asked[q], asked[q + 1], asked[q + 2], asked[q + 3]);
    }
  }

  int node(int nw, int ne, int sw, int se) {
    if ((nw | ne | sw | se) == 0) {
      return 0;
    }
    long hash = NodeTable.hash(nw, ne, sw, se);
    int[] slots = nodes.slots;
    int[] fields = nodes.fields;
    int mask = nodes.numberMask;
    int tag = nodes.tag(hash);
    for (int slot = nodes.home(hash); ; slot = nodes.after(slot)) {
      int entry = slots[slot];
      if (entry == 0) {
        return addNode(nw, ne, sw, se, slot, tag);
      }
      if ((entry & ~mask) == tag) {
        int at = NodeTable.STRIDE * (entry & mask);
        if (((fields[at] ^ nw)
                | (fields[at + 1] ^ ne)
                | (fields[at + 2] ^ sw)
                | (fields[at + 3] ^ se))
            == 0) {
          return entry & mask;
        }
      }
    }
  }

  private int addNode(int nw, int ne, int sw, int se, int slot, int tag) {
    if (nextNode == endNode) {
      nextNode = nodes.takeChunk();
      endNode = nextNode + Table.CHUNK;
    }
    int[] fields = nodes.fields;
    int at = NodeTable.STRIDE * nextNode;
    fields[at] = nw;
    fields[at + 1] = ne;
    fields[at + 2] = sw;
    fields[at + 3] = se;
    fields[at + NodeTable.RESULT] = NodeTable.UNKNOWN;
    if (nodes.claim(slot, tag | nextNode)) {
      return nextNode++;
    }
    Arrays.fill(fields, at, at + NodeTable.STRIDE, 0);
    return node(nw, ne, sw, se);
  }

  int leaf(long[] words) {
    long hash = leaves.hash(words, 0);
    if (hash == 0) {
      return 0;
    }
    int stride = leaves.stride;
    int mask = leaves.numberMask;
    int tag = leaves.tag(hash);
    for (int slot = leaves.home(hash); ; slot = leaves.after(slot)) {
      int entry = leaves.slots[slot];
      if (entry == 0) {
        return addLeaf(words, slot, tag);
      }
      int at = stride * (entry & mask);
      if ((entry & ~mask) == tag
          && Arrays.equals(words, 0, stride, leaves.words, at, at + stride)) {
        return -(entry & mask);
      }
    }
  }

  private int addLeaf(long[] words, int slot, int tag) {
    if (nextLeaf == endLeaf) {
      nextLeaf = leaves.takeChunk();
      endLeaf = nextLeaf + Table.CHUNK;
    }
    int at = leaves.stride * nextLeaf;
    System.arraycopy(words, 0, leaves.words, at, leaves.stride);
    if (leaves.claim(slot, tag | nextLeaf)) {
      return -nextLeaf++;
    }
    Arrays.fill(leaves.words, at, at + leaves.stride, 0);
    return leaf(words);
  }
}
