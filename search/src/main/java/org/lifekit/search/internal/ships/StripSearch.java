package org.lifekit.search.internal.ships;

import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.IntBuffer;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lifekit.LimitExceededException;
import org.lifekit.search.internal.Refusals;
import org.lifekit.search.internal.jobs.Frontier;
import org.lifekit.search.internal.jobs.Ints;

/**
 * The search of one strip, breadth first, so that short ships come first and no state is searched
 * twice.
 *
 * <p>When the tree is full, it is pruned by probing: each node in the queue is searched depth
 * first, and dropped unless it reaches a certain depth. That depth grows until there is room again.
 * So a lack of memory costs time, and loses no ship.
 *
 * <p>The work comes in sweeps, each over one level or one probing of the queue. Its state is the
 * tree and a place in the sweep. Pieces beyond that place are not saved.
 */
final class StripSearch {
  private static final int NODES_PER_BATCH = 128;
  private static final int[] NO_ROWS = {};

  final Strip strip;
  private final RowOrder order;
  private final RowTree tree;
  private final int capacity;
  private final Frontier frontier = new Frontier();

  /** The queue starts at this node, of which the children before some rows are in the tree. */
  private int head;

  private int[] headRows = NO_ROWS;

  /** The head's level in periods, and the first node of the next level. */
  private int level;

  private int levelEnd = 1;

  /** The node that is being probed, or 0, and the rows that its probe has reached. */
  private int probed;

  private int[] probedRows = NO_ROWS;
  private int probeLevel;
  private BitSet alive = new BitSet();

  /** The first node that is in no piece yet. */
  private int handedOut;

  private boolean isSweepOver;

  /** The longest beginning of a ship that has been seen. */
  int[] longest = NO_ROWS;

  /** The rows that it has tried, which does not depend on how the work was shared out. */
  long effort;

  /** It extends some whole periods of rows, which may be none. */
  StripSearch(RowOrder order, Strip strip, int[] front, int capacity) {
    this.order = order;
    this.strip = strip;
    this.capacity = capacity;
    tree = new RowTree(order, strip);
    for (; level * order.period < front.length; level++) {
      tree.append(front, level * order.period);
    }
    head = level;
    levelEnd = head + 1;
    handedOut = head;
    longest = front;
  }

  boolean isExhausted() {
    return head == tree.size();
  }

  int queue() {
    return tree.size() - head;
  }

  /** In rows of one generation. */
  int depth() {
    return Math.max(level, probeLevel);
  }

  List<int[]> nextPieces(int most) {
    return frontier.nextPieces(most, this::nextBatch);
  }

  private int @Nullable [] nextBatch() {
    int first = handedOut;
    int end = first < levelEnd ? levelEnd : probed > 0 ? tree.size() : first;
    handedOut = Math.min(end, first + NODES_PER_BATCH);
    if (handedOut == first) {
      return null;
    }
    int stateRows = order.blocksOfState * order.period + order.promise;
    int[] states = new int[(handedOut - first) * stateRows];
    for (int node = first; node < handedOut; node++) {
      int promise = (node - first + 1) * stateRows - order.promise;
      tree.copyRows(node, order.blocksOfState, states, promise);
      tree.copyPromise(node, states, promise);
    }
    int probe = probed == 0 ? 0 : (probeLevel - level - (first < levelEnd ? 0 : 1)) * order.period;
    int[] resume = first == head ? headRows : first == probed ? probedRows : NO_ROWS;
    return new Batch(strip, probe, first, resume, 0, states).toInts();
  }

  /** Takes answers, and passes on the rows of ships. */
  void take(List<byte[]> answers, Consumer<int[]> ships) {
    frontier.take(answers);
    isSweepOver = false;
    frontier.release(output -> read(output, ships));
    if (isSweepOver) {
      frontier.clear();
      handedOut = probed > 0 ? probed : head;
    }
  }

  /** Tells whether the output after this is still of use. */
  private boolean read(IntBuffer output, Consumer<int[]> ships) {
    Batch.Report[] reports = Batch.Report.values();
    while (output.hasRemaining()) {
      Batch.Report report = reports[output.get()];
      int node = output.get();
      effort += output.get();
      if (report == Batch.Report.CHILD && tree.size() < capacity) {
        int length = output.get();
        if (isNeeded(node, output.array(), output.position())) {
          tree.offer(node, output.array(), output.position());
        }
        output.position(output.position() + length);
        continue;
      }
      int[] rows = Ints.readList(output);
      switch (report) {
        case CHILD -> {
          moveTo(node, rows);
          BitSet queue = new BitSet();
          queue.set(head, tree.size());
          prune(queue);
          return false;
        }
        case SHIP -> {
          if (isNeeded(node, rows, 0)) {
            ships.accept(tree.rowsOf(node, rows));
          }
        }
        case ALIVE -> {
          alive.set(node);
          if (rows.length > 0) {
            noteDepth(tree.rowsOf(node, rows));
          }
        }
        case REACHED -> {
          moveTo(node, rows);
          endSweepIfOver();
        }
      }
    }
    return !isSweepOver;
  }

  /** A ship can be moved in space and time so that it starts in the first group of rows. */
  private boolean isNeeded(int parent, int[] rows, int from) {
    return parent > 0 || IntStream.range(from, from + order.group).anyMatch(i -> rows[i] != 0);
  }

  private void moveTo(int node, int[] rows) {
    if (probed > 0) {
      probed = node;
      probedRows = rows;
    } else {
      head = node;
      headRows = rows;
    }
  }

  private void noteDepth(int[] rows) {
    longest = rows.length > longest.length ? rows : longest;
  }

  private void endSweepIfOver() {
    if (probed == tree.size()) {
      alive.set(head);
      prune(alive);
    } else if (probed == 0 && head == levelEnd) {
      if (!isExhausted()) {
        noteDepth(tree.rowsOf(head, NO_ROWS));
      }
      level++;
      levelEnd = tree.size();
      isSweepOver = true;
    }
  }

  /** Keeps some nodes of the queue, and has them probed if that leaves too little room. */
  private void prune(BitSet kept) {
    tree.keepOnly(kept);
    levelEnd = kept.get(0, levelEnd).cardinality();
    head = kept.get(0, head).cardinality();
    boolean isCramped = tree.size() > capacity / 4 * 3 && queue() > 1;
    if (!isCramped && tree.size() >= capacity) {
      throw tooLittleRoom(2L * capacity);
    }
    probed = isCramped ? head + 1 : 0;
    probedRows = NO_ROWS;
    probeLevel =
        isCramped ? Math.max(probeLevel + 1, level + 2 + order.promise / order.period) : probeLevel;
    alive = new BitSet();
    isSweepOver = true;
  }

  private LimitExceededException tooLittleRoom(long nodes) {
    long bytes = 2 * RowTree.bytesPerNode(order);
    return Refusals.limit(
        "search.tree-memory", 1 + ((nodes * bytes) >> 20), (capacity * bytes) >> 20);
  }

  void save(DataOutput out) throws IOException {
    Ints.saveAll(
        out,
        List.of(
            new int[] {head, level, levelEnd, probed, probeLevel},
            headRows,
            probedRows,
            longest,
            alive.stream().toArray()));
    out.writeLong(effort);
    tree.save(out);
  }

  void load(DataInputStream in) throws IOException {
    List<int[]> lists = Ints.loadAll(in);
    IntBuffer numbers = IntBuffer.wrap(lists.get(0));
    head = numbers.get();
    level = numbers.get();
    levelEnd = numbers.get();
    probed = numbers.get();
    probeLevel = numbers.get();
    headRows = lists.get(1);
    probedRows = lists.get(2);
    longest = lists.get(3);
    IntStream.of(lists.get(4)).forEach(alive::set);
    effort = in.readLong();
    int size = in.readInt();
    if (size > capacity) {
      throw tooLittleRoom(2L * Integer.highestOneBit(size - 1));
    }
    tree.load(in, size);
    handedOut = probed > 0 ? probed : head;
  }
}
