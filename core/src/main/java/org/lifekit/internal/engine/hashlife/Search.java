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

  // The places of the nine squares in a frame. Those that have to be looked up come first.
  private static final int N = 0;
  private static final int W = 1;
  private static final int C = 2;
  private static final int E = 3;
  private static final int S = 4;
  private static final int NW = 5;
  private static final int NE = 6;
  private static final int SW = 7;
  private static final int SE = 8;

  private static final int NODES_PER_POLL = 64;

  /** With more recursions than this for each step of leaves, a vector kernel hardly helps. */
  private static final int RECURSIONS_PER_LEAF_STEP = 8;

  /** By then the scalar kernel has taken a fair part of what warming up its twin costs. */
  private static final int CREDIT_FOR_WARM_UP = 150_000;

  final Interner interner;
  private final Workbench bench;
  private final Kernels kernels;
  private final NodeTable nodes;
  private final LeafTable leaves;
  private final long[] leaf;

  /** Threads go through a frame in opposite orders, so that they seldom want the same node. */
  private final int stride;

  /** Grows while the kernel takes a good part of the time. */
  private long leafCredit;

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
    stride = worker % 2 == 0 ? 1 : -1;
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
    leafCredit += RECURSIONS_PER_LEAF_STEP;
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

  /** One long method, which the JIT does not inline: inlining the recursion takes it a second. */
  private int recurse(int node, int level, int kind) {
    if (--untilPoll < 0) {
      untilPoll = NODES_PER_POLL;
      step.poll();
      bench.refresh(kernels);
      leafCredit = Math.max(0, leafCredit - NODES_PER_POLL);
      if (leafCredit > CREDIT_FOR_WARM_UP) {
        kernels.warmUp();
      }
    }
    if (level >= SHARED_LEVEL && known(node, kind) == UNKNOWN) {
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
    int[] fields = nodes.fields;
    int nw = STRIDE * (f[at + NW] = fields[STRIDE * node]);
    int ne = STRIDE * (f[at + NE] = fields[STRIDE * node + 1]);
    int sw = STRIDE * (f[at + SW] = fields[STRIDE * node + 2]);
    int se = STRIDE * (f[at + SE] = fields[STRIDE * node + 3]);
    interner.ask(N, fields[nw + 1], fields[ne], fields[nw + 3], fields[ne + 2]);
    interner.ask(W, fields[nw + 2], fields[nw + 3], fields[sw], fields[sw + 1]);
    interner.ask(C, fields[nw + 3], fields[ne + 2], fields[sw + 1], fields[se]);
    interner.ask(E, fields[ne + 2], fields[ne + 3], fields[se], fields[se + 1]);
    interner.ask(S, fields[sw + 1], fields[se], fields[sw + 3], fields[se + 2]);
    interner.answer(5, f, at);
    advanceAll(at, 9, level - 1, first);
    int done = at + 9;
    interner.ask(0, f[done + NW], f[done + N], f[done + W], f[done + C]);
    interner.ask(1, f[done + N], f[done + NE], f[done + C], f[done + E]);
    interner.ask(2, f[done + W], f[done + C], f[done + SW], f[done + S]);
    interner.ask(3, f[done + C], f[done + E], f[done + S], f[done + SE]);
    interner.answer(4, f, at + 18);
    advanceAll(at + 18, 4, level - 1, second);
    return interner.node(f[at + 22], f[at + 23], f[at + 24], f[at + 25]);
  }

  /** Puts the results of some nodes of a frame right after them. */
  private void advanceAll(int at, int count, int level, int kind) {
    int[] f = frames;
    // A bit for each turn: the first round, and above it a second for nodes that were busy.
    for (int turns = (1 << count) - 1; turns != 0; turns &= turns - 1) {
      int turn = Integer.numberOfTrailingZeros(turns);
      int i = (turn & 15) * stride + (stride < 0 ? count - 1 : 0);
      int result = known(f[at + i], kind);
      if (result == BUSY && turn < 16) {
        turns |= 1 << (turn + 16);
      } else {
        f[at + count + i] = result > BUSY ? result : compute(f[at + i], level, kind);
      }
    }
  }
}
