package org.lifekit.internal.engine.hashlife;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import org.lifekit.Bounds;
import org.lifekit.Engine;
import org.lifekit.internal.cells.Cells;
import org.lifekit.internal.cells.Node;
import org.lifekit.internal.cells.Recursion;
import org.lifekit.internal.engine.Setup;
import org.lifekit.internal.engine.Stepper;
import org.lifekit.internal.support.Problems;

/**
 * Gosper's HashLife, for the infinite plane.
 *
 * <p>Space is a quadtree in which equal squares are one node, and a node remembers its own future
 * (see {@link Search}). A pattern that repeats itself in space or time therefore costs only its
 * distinct parts, and steps can double for ever. Leaves are large, so that the kernels do the chaos
 * at the smallest scales, where remembering does not pay.
 *
 * <p>When a table fills, every thread unwinds, the {@link Store} makes room, and the step starts
 * again; what was finished is remembered, so that costs little. The root changes only when a step
 * is complete. The weak spot is chaos, where nothing is met twice.
 */
public final class HashLifeStepper implements Stepper {
  /** A step is at most 2 to this power, which keeps the tree within its limit. */
  public static final int LONGEST_STEP_BITS = Cells.MAX_LEVEL - 48;

  private static final int FIRST_STEP_BITS = 6;

  /** The root stays large enough for its great-grandchildren to exist. */
  private static final int LOWEST_LEVEL = 8;

  /** Longer steps are more efficient, but an interrupted one is lost. */
  private static final long LONG_STEP_NANOS = 4_000_000_000L;

  /** Steps quicker than this grow faster than by doubling. */
  private static final long QUICK_STEP_NANOS = 2_000_000;

  private static final int MOST_COLLECTIONS_PER_STEP = 16;

  private final Setup setup;
  private final Store store;
  private final Search[] searches;
  private final Exchange exchange;
  private final int[] root = new int[1];
  private int level;

  /** The root's centre, which stays where it is so that squares stay aligned with known ones. */
  private final BigInteger centreX;

  private final BigInteger centreY;
  private Step step = new Step(BigInteger.ZERO, 0);
  private int stepBits = FIRST_STEP_BITS;

  private int collections;
  private BigInteger elapsed = BigInteger.ZERO;

  public HashLifeStepper(Setup setup, Cells start) {
    this.setup = setup;
    store = new Store(setup);
    searches = new Search[setup.crew().size()];
    Arrays.setAll(searches, i -> new Search(store.nodes, store.leaves, setup.kernels(), i, step));
    exchange = new Exchange(store, searches[0].interner);
    centreX = start.x().add(BigInteger.ONE.shiftLeft(start.level() - 1));
    centreY = start.y().add(BigInteger.ONE.shiftLeft(start.level() - 1));
    load(start);
  }

  /** Replaces the cells, and keeps what has been learnt. */
  public void load(Cells cells) {
    store.repair();
    level = LOWEST_LEVEL;
    root[0] = 0;
    if (!cells.isEmpty()) {
      Bounds box =
          cells.move(centreX.negate(), centreY.negate()).bounds().span(Bounds.of(0, 0, 1, 1));
      level = Math.max(level, box.width().max(box.height()).bitLength() + 1);
    }
    Node tree = cells.square(corner(centreX), corner(centreY), level);
    root[0] = Recursion.through(level, () -> importTree(tree));
    stepBits = Math.max(FIRST_STEP_BITS, Math.min(stepBits - 2, 16));
  }

  private int importTree(Node tree) {
    IdentityHashMap<Node, Integer> done = new IdentityHashMap<>();
    for (int collected = 0; ; ) {
      try {
        return exchange.importTree(tree, done);
      } catch (Table.Full full) {
        if (!store.grow()) {
          if (collected++ == 2) {
            throw setup.outOfMemory();
          }
          collect();
          done.clear();
        }
      }
    }
  }

  private BigInteger corner(BigInteger centre) {
    return centre.subtract(BigInteger.ONE.shiftLeft(level - 1));
  }

  public long bytes() {
    return store.bytes();
  }

  /** The number of garbage collections so far. */
  public int collections() {
    return collections;
  }

  @Override
  public BigInteger advance(BigInteger limit) {
    return advance(limit, Long.MAX_VALUE);
  }

  /** Gives up and returns 0 when the step has taken too long, or the thread is interrupted. */
  public BigInteger advance(BigInteger limit, long patienceNanos) {
    int levels = Math.max(level, Math.min(stepBits, limit.bitLength()));
    return Recursion.through(levels, () -> takeStep(limit, patienceNanos));
  }

  private BigInteger takeStep(BigInteger limit, long patienceNanos) {
    if (root[0] == 0) {
      elapsed = elapsed.add(limit);
      return limit;
    }
    store.repair();
    long start = System.nanoTime();
    int collectionsBefore = collections;
    while (true) {
      // What is left after this step is a whole number of steps.
      BigInteger length =
          limit
              .subtract(BigInteger.ONE)
              .mod(BigInteger.ONE.shiftLeft(stepBits))
              .add(BigInteger.ONE);
      if (!length.equals(step.length)) {
        store.nodes.forgetPartials();
      }
      step = new Step(length, patienceNanos);
      BigInteger reached = elapsed.add(length);
      if (completeStep()) {
        elapsed = reached;
        long lastStepNanos = System.nanoTime() - start;
        if (lastStepNanos < LONG_STEP_NANOS && collections - collectionsBefore < 2) {
          stepBits += lastStepNanos < QUICK_STEP_NANOS ? 1 + stepBits / 8 : 1;
          stepBits = Math.min(stepBits, LONGEST_STEP_BITS);
        }
        return length;
      }
      if (step.isAbandoned()) {
        return BigInteger.ZERO;
      }
      if (length.equals(BigInteger.ONE)) {
        throw setup.outOfMemory();
      }
      stepBits = (length.bitLength() - 1) / 2;
      clearFrames();
      collect();
    }
  }

  /** Tells whether the step was done, rather than abandoned or too large for the memory. */
  private boolean completeStep() {
    int collectionsBefore = collections;
    while (true) {
      try {
        frameRoot();
        search();
      } catch (Table.Full full) {
        step.stop();
      }
      if (step.result != NodeTable.UNKNOWN) {
        root[0] = step.result;
        level--;
        clearFrames();
        return true;
      }
      if (step.isAbandoned()) {
        return false;
      }
      if (store.isWorthTidying()) {
        store.tidy(roots());
      }
      boolean mayShorten = step.length.bitLength() > 1;
      if (!store.grow()
          && (!collect()
              || collections - collectionsBefore
                  > MOST_COLLECTIONS_PER_STEP * (mayShorten ? 1 : 8))) {
        return false;
      }
      step.resume();
    }
  }

  private void search() {
    setup.crew().run(searches.length, (worker, task) -> search(searches[worker]));
  }

  private void search(Search search) {
    try {
      step.poll();

      step.result = search.run(step, root[0], level);
    } catch (Table.Full | Step.Stopped unfinished) {
      // The caller sees that there is no result, and why.
    } finally {
      step.stop();
    }
  }

  /** Gives the root just enough empty margin that no cell can leave its result during the step. */
  private void frameRoot() {
    int lowest = Math.max(LOWEST_LEVEL + 1, step.length.subtract(BigInteger.ONE).bitLength() + 3);
    while (level > lowest && liesWithinCentre(3)) {
      root[0] = searches[0].centre(root[0]);
      level--;
    }
    Interner interner = searches[0].interner;
    while (level < lowest || !liesWithinCentre(2)) {
      if (level > Cells.MAX_LEVEL + 2) {
        throw Problems.limit("limit.levels", Cells.MAX_LEVEL);
      }
      NodeTable nodes = store.nodes;
      root[0] =
          interner.node(
              interner.node(0, 0, 0, nodes.child(root[0], 0)),
              interner.node(0, 0, nodes.child(root[0], 1), 0),
              interner.node(0, nodes.child(root[0], 2), 0, 0),
              interner.node(nodes.child(root[0], 3), 0, 0, 0));
      level++;
    }
  }

  /** Whether all cells are in the central square whose side is the root's halved so many times. */
  private boolean liesWithinCentre(int halvings) {
    for (int quadrant = 0; quadrant < 4; quadrant++) {
      int node = store.nodes.child(root[0], quadrant);
      for (int depth = 0; depth < halvings; depth++) {
        for (int part = 0; part < 4; part++) {
          if (part != 3 - quadrant && store.nodes.child(node, part) != 0) {
            return false;
          }
        }
        node = store.nodes.child(node, 3 - quadrant);
      }
    }
    return true;
  }

  private void clearFrames() {
    for (Search search : searches) {
      Arrays.fill(search.frames, 0);
    }
  }

  private boolean collect() {
    collections++;
    return store.collect(roots());
  }

  /** The ids that outlive a collection. All others are given up. */
  private List<int[]> roots() {
    exchange.forgetIds();
    List<int[]> roots = new ArrayList<>(List.of(root));
    for (Search search : searches) {
      roots.add(search.frames);
      search.interner.reset();
    }
    return roots;
  }

  @Override
  public BigInteger elapsed() {
    return elapsed;
  }

  @Override
  public Cells snapshot() {
    Node tree = Recursion.through(level, () -> exchange.exportTree(root[0], level));
    return Cells.of(tree, level, corner(centreX), corner(centreY));
  }

  @Override
  public Engine engine() {
    return Engine.HASHLIFE;
  }
}
