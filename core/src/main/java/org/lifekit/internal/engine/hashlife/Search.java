package org.lifekit.internal.engine.hashlife;

import static org.lifekit.internal.engine.hashlife.NodeTable.BUSY;
import static org.lifekit.internal.engine.hashlife.NodeTable.RESULT;
import static org.lifekit.internal.engine.hashlife.NodeTable.STRIDE;
import static org.lifekit.internal.engine.hashlife.NodeTable.UNKNOWN;

import java.util.Arrays;
import org.lifekit.internal.kernel.Kernels;
import org.lifekit.internal.kernel.Window;
import org.lifekit.internal.kernel.Workbench;

/**
 * One thread's share of HashLife's recursion.
 *
 * <p>The result of a node 2^k wide is its central half, some generations later. Nine overlapping
 * squares of half the size are advanced; their results form four squares, which are advanced again;
 * and those results are the quadrants of the answer. A full result is 2^(k-2) generations on. A
 * partial one is (step mod 2^(k-2)) on, so that a step of any length is one recursion.
 *
 * <p>All threads start at the root. Each marks the node that it works on, and leaves nodes marked
 * by others until it has nothing else to do; then it joins in there. No thread waits, and the same
 * result may be computed twice, which does no harm.
 */
final class Search {
  /** What a node is advanced by. */
  static final int CENTRE = 0;

  static final int PARTIAL = 1;
  static final int FULL = 2;

  private static final int BASE_LEVEL = LeafTable.LEVEL + 1;

  /** Below this level a node is done in microseconds, and threads do not share it. */
  private static final int SHARED_LEVEL = BASE_LEVEL + 2;

  /** A frame has the nine squares, their results, the four squares and their results. */
  private static final int FRAME = 26;

  private static final int NODES_PER_POLL = 64;

  final Interner interner;
  private final Workbench bench;
  private final Kernels kernels;
  private final NodeTable nodes;
  private final LeafTable leaves;
  private final long[] leaf;
  private final boolean backwards;
  private Step step;
  private int untilPoll;

  /**
   * The nodes of the calls under way, by level. They outlive a collection, and so does the work.
   */
  int[] frames = {};

  Search(NodeTable nodes, LeafTable leaves, Kernels kernels, int worker, Step step) {
    this.nodes = nodes;
    this.leaves = leaves;
    this.step = step;
    this.kernels = kernels;
    interner = new Interner(nodes, leaves);
    bench = new Workbench(kernels);
    leaf = new long[leaves.stride];
    backwards = worker % 2 != 0;
  }

  int run(Step newStep, int root, int level) {
    step = newStep;
    if (frames.length < FRAME * (level + 1)) {
      frames = Arrays.copyOf(frames, 2 * FRAME * level);
    }
    int known = known(root, PARTIAL);
    return known > BUSY ? known : compute(root, level, PARTIAL);
  }

  private int known(int node, int kind) {
    if (kind == FULL) {
      return nodes.fields[STRIDE * node + RESULT];
    }
    return node == 0 ? 0 : kind == PARTIAL ? nodes.partials[node] ^ UNKNOWN : UNKNOWN;
  }

  private void remember(int node, int kind, int result) {
    if (kind == FULL) {
      nodes.fields[STRIDE * node + RESULT] = result;
    } else {
      nodes.partials[node] = result ^ UNKNOWN;
    }
  }

  private int compute(int node, int level, int kind) {
    int result;
    if (level == BASE_LEVEL) {
      result = stepLeaves(node, kind == FULL ? 16 : kind == PARTIAL ? step.lowBits : 0);
    } else if (kind == CENTRE) {
      result = centre(node);
    } else {
      result = recurse(node, level, kind);
    }
    if (kind != CENTRE) {
      remember(node, kind, result);
    }
    return result;
  }

  int centre(int node) {
    return interner.node(
        nodes.child(nodes.child(node, 0), 3),
        nodes.child(nodes.child(node, 1), 2),
        nodes.child(nodes.child(node, 2), 1),
        nodes.child(nodes.child(node, 3), 0));
  }

  private int stepLeaves(int node, int generations) {
    int[] fields = nodes.fields;
    int at = STRIDE * node;
    for (int plane = 0; plane < leaves.planes; plane++) {
      int rows = Workbench.INPUT + plane * Window.PLANE;
      leaves.unpack(
          fields[at], fields[at + 1], fields[at + 2], fields[at + 3], plane, bench.words, rows);
    }
    int result = bench.run(16 - generations, 48 + generations, generations, 0);
    for (int plane = 0; plane < leaves.planes; plane++) {
      LeafTable.pack(bench.words, result + plane * Window.PLANE + 16, 16, leaf, plane);
    }
    return interner.leaf(leaf);
  }

  private int recurse(int node, int level, int kind) {
    if (--untilPoll < 0) {
      untilPoll = NODES_PER_POLL;
      step.poll();
      bench.refresh(kernels);
    }
    if (nodes.shared && level >= SHARED_LEVEL && known(node, kind) == UNKNOWN) {
      remember(node, kind, BUSY);
    }
    int first = FULL;
    int second = FULL;
    if (kind == PARTIAL) {
      int remainder = step.hasRemainderAt(level - 1) ? PARTIAL : CENTRE;
      boolean half = step.length.testBit(level - 3);
      first = half ? remainder : CENTRE;
      second = half ? FULL : remainder;
    }
    int[] f = frames;
    int at = FRAME * level;
    splitInNine(node, f, at);
    advanceAll(at, 9, level - 1, first);
    for (int i = 0; i < 4; i++) {
      int corner = at + 9 + i + (i >> 1);
      f[at + 18 + i] = interner.node(f[corner], f[corner + 1], f[corner + 3], f[corner + 4]);
    }
    advanceAll(at + 18, 4, level - 1, second);
    return interner.node(f[at + 22], f[at + 23], f[at + 24], f[at + 25]);
  }

  private void splitInNine(int node, int[] f, int at) {
    int[] fields = nodes.fields;
    int nw = STRIDE * (f[at] = fields[STRIDE * node]);
    int ne = STRIDE * (f[at + 2] = fields[STRIDE * node + 1]);
    int sw = STRIDE * (f[at + 6] = fields[STRIDE * node + 2]);
    int se = STRIDE * (f[at + 8] = fields[STRIDE * node + 3]);
    f[at + 1] = interner.node(fields[nw + 1], fields[ne], fields[nw + 3], fields[ne + 2]);
    f[at + 3] = interner.node(fields[nw + 2], fields[nw + 3], fields[sw], fields[sw + 1]);
    f[at + 4] = interner.node(fields[nw + 3], fields[ne + 2], fields[sw + 1], fields[se]);
    f[at + 5] = interner.node(fields[ne + 2], fields[ne + 3], fields[se], fields[se + 1]);
    f[at + 7] = interner.node(fields[sw + 1], fields[se], fields[sw + 3], fields[se + 2]);
  }

  /** Puts the results of some nodes of a frame right after them. */
  private void advanceAll(int at, int count, int level, int kind) {
    int[] f = frames;
    int postponed = 0;
    for (int turn = 0; turn < count; turn++) {
      int i = backwards ? count - 1 - turn : turn;
      int result = known(f[at + i], kind);
      if (result == BUSY) {
        postponed |= 1 << i;
      } else {
        f[at + count + i] = result == UNKNOWN ? compute(f[at + i], level, kind) : result;
      }
    }
    for (; postponed != 0; postponed &= postponed - 1) {
      int i = Integer.numberOfTrailingZeros(postponed);
      int result = known(f[at + i], kind);
      f[at + count + i] = result > BUSY ? result : compute(f[at + i], level, kind);
    }
  }
}
