package org.lifekit.internal.engine.hashlife;

import java.util.Arrays;

/** One thread's access to the tables: it gives the one id of a square, and makes it if need be. */
final class Interner {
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
