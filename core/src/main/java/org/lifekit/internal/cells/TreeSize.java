package org.lifekit.internal.cells;

import java.util.IdentityHashMap;

/**
 * How large a tree is.
 *
 * @param leaves how many there would be without sharing
 * @param distinctNodes the nodes above the leaves, each once however often it is used
 * @param bytes about as much memory as it takes, or more where leaves are shared
 */
record TreeSize(double leaves, int distinctNodes, long bytes) {
  private static final int NODE_BYTES = 64;

  static TreeSize of(Cells cells) {
    IdentityHashMap<Node, Double> done = new IdentityHashMap<>();
    double leaves = Recursion.through(cells.level(), () -> leaves(cells.root(), done));
    long bytes = bytesOfLeaf(cells.root());
    for (Node node : done.keySet()) {
      bytes +=
          NODE_BYTES
              + bytesOfLeaf(node.nw)
              + bytesOfLeaf(node.ne)
              + bytesOfLeaf(node.sw)
              + bytesOfLeaf(node.se);
    }
    return new TreeSize(leaves, done.size(), bytes);
  }

  private static int bytesOfLeaf(Node node) {
    return node.isLeaf() ? NODE_BYTES + node.planes() * Node.SIDE * Long.BYTES : 0;
  }

  private static double leaves(Node node, IdentityHashMap<Node, Double> done) {
    if (node.isEmpty() || node.isLeaf()) {
      return node.isEmpty() ? 0 : 1;
    }
    Double count = done.get(node);
    if (count == null) {
      count =
          leaves(node.nw, done)
              + leaves(node.ne, done)
              + leaves(node.sw, done)
              + leaves(node.se, done);
      done.put(node, count);
    }
    return count;
  }
}
