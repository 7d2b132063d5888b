package org.lifekit.internal.engine.hashlife;

import java.util.IdentityHashMap;
import org.lifekit.internal.cells.Node;
import org.lifekit.internal.support.Memory;
import org.lifekit.internal.support.PointMap;
import org.lifekit.internal.support.Problems;

/** Converts between the tables and the immutable trees of patterns. */
final class Exchange {
  private static final int NODE_BYTES = 96;

  private final Store store;
  private final Interner interner;

  /** Kept between snapshots, which then cost only what has changed. Ids are its keys. */
  private PointMap<Node> exported = new PointMap<>();

  private long exportedBytes;

  Exchange(Store store, Interner interner) {
    this.store = store;
    this.interner = interner;
  }

  void forgetIds() {
    exported = new PointMap<>();
    exportedBytes = 0;
  }

  int importTree(Node node, IdentityHashMap<Node, Integer> done) {
    Integer id = node.isEmpty() ? Integer.valueOf(0) : done.get(node);
    if (id == null) {
      int[] parts = new int[4];
      for (int i = 0; i < 4; i++) {
        parts[i] =
            node.isLeaf() ? importQuarter(node, i) : importTree(node.child(i & 1, i >> 1), done);
      }
      id = interner.node(parts[0], parts[1], parts[2], parts[3]);
      done.put(node, id);
    }
    return id;
  }

  private int importQuarter(Node square, int quadrant) {
    long[] rows = square.copyOfWords();
    long[] leaf = new long[store.leaves.stride];
    for (int plane = 0; plane < square.planes(); plane++) {
      LeafTable.pack(
          rows, plane * Node.SIDE + 32 * (quadrant >> 1), 32 * (quadrant & 1), leaf, plane);
    }
    return interner.leaf(leaf);
  }

  Node exportTree(int id, int level) {
    if (exportedBytes > Memory.forPattern() / 8) {
      forgetIds();
    }
    return export(id, level);
  }

  private Node export(int id, int level) {
    Node node = id == 0 ? Node.EMPTY : exported.get(id, 0);
    if (node != null) {
      return node;
    }
    int nw = store.nodes.child(id, 0);
    int ne = store.nodes.child(id, 1);
    int sw = store.nodes.child(id, 2);
    int se = store.nodes.child(id, 3);
    if (level > Node.LEAF_LEVEL) {
      int below = level - 1;
      node = Node.of(export(nw, below), export(ne, below), export(sw, below), export(se, below));
    } else {
      long[] words = new long[store.leaves.planes * Node.SIDE];
      for (int plane = 0; plane < store.leaves.planes; plane++) {
        store.leaves.unpack(nw, ne, sw, se, plane, words, plane * Node.SIDE);
      }
      exportedBytes += (long) words.length * Long.BYTES;
      node = Node.leaf(words);
    }
    exportedBytes += NODE_BYTES;
    if (exportedBytes > Memory.forPattern()) {
      forgetIds();
      throw Problems.limit(
          "limit.pattern-memory", Problems.megabytes((double) Memory.forPattern()));
    }
    exported.put(id, 0, node);
    return node;
  }
}
