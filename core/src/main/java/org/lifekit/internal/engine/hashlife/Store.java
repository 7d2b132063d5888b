package org.lifekit.internal.engine.hashlife;

import java.util.List;
import org.lifekit.internal.engine.Setup;
import org.lifekit.internal.support.Crew;

/** The two tables within one memory budget: they grow while they may, and are then collected. */
final class Store {
  private static final int FIRST_CAPACITY = 1 << 14;

  /** A small table is cheap to over-allocate, and each growth builds its index again. */
  private static final long QUADRUPLE_BELOW_BYTES = 64 << 20;

  /** From here on new memory, and the cache misses in it, cost more than a collection does. */
  private static final long TIDY_FROM_BYTES = 200 << 20;

  private static final double WORTH_TIDYING = 0.4;

  /** The shares of the budget that may survive a collection, with and without old results. */
  private static final double ROOMY = 0.6;

  private static final double CRAMPED = 0.85;

  final NodeTable nodes = new NodeTable();
  final LeafTable leaves;
  private final Crew crew;
  private final long budget;
  private final int leastFree;
  private long tidiedAtBytes;

  Store(Setup setup) {
    leaves = new LeafTable(setup.planes());
    crew = setup.crew();
    budget = setup.maxMemory();
    leastFree = 2 * Table.CHUNK * setup.crew().size();
    for (Table table : List.of(nodes, leaves)) {
      long affordable = budget / 4 / table.bytesPerEntry();
      table.rebuild((int) Math.max(leastFree, Math.min(FIRST_CAPACITY, affordable)), crew);
    }
    setup.requireMemory((double) bytes());
  }

  long bytes() {
    return nodes.bytes() + leaves.bytes();
  }

  /**
   * Whether to try {@link #tidy} before growing. That is once for each size, so that a pattern
   * which needs all that it has learnt is held up for only a share of its time.
   */
  boolean isWorthTidying() {
    return bytes() >= Math.max(Math.min(TIDY_FROM_BYTES, budget / 2), tidiedAtBytes * 3 / 2);
  }

  /** Collects within the present tables, if that frees a good part of them. */
  void tidy(List<int[]> roots) {
    tidiedAtBytes = bytes();
    Collector collector = mark(roots, true);
    if (collector.keptBytes() < WORTH_TIDYING * (double) bytes()) {
      compact(collector, roots);
      nodes.rebuild(nodes.capacity, crew);
      leaves.rebuild(leaves.capacity, crew);
    }
  }

  private static void compact(Collector collector, List<int[]> roots) {
    collector.compact();
    // Nothing may be allocated, not even an iterator, until the ids match the tables again.
    for (int root = 0; root < roots.size(); root++) {
      int[] ids = roots.get(root);
      for (int i = 0; i < ids.length; i++) {
        ids[i] = collector.renumber(ids[i]);
      }
    }
  }

  /** Builds again any index that was left unfinished when the heap ran out. */
  void repair() {
    nodes.repair(crew);
    leaves.repair(crew);
  }

  /** Enlarges the full tables, and tells whether the budget allowed that. No id changes. */
  boolean grow() {
    return grow(nodes) && grow(leaves);
  }

  private boolean grow(Table table) {
    if (!table.isFull()) {
      return true;
    }
    long wanted = (long) table.capacity * (table.bytes() < QUADRUPLE_BELOW_BYTES ? 4 : 2);
    long affordable = table.capacity + (budget - bytes()) / table.bytesPerEntry();
    long capacity = Math.min(Math.min(wanted, affordable), table.mostEntries());
    if (capacity < table.capacity + table.capacity / 8 + leastFree) {
      return false;
    }
    table.rebuild((int) capacity, crew);
    return true;
  }

  /**
   * Frees what the ids in the arrays do not lead to, and renumbers them in place. Tells whether
   * that left room to work in.
   */
  boolean collect(List<int[]> roots) {
    double nodeShare = nodes.size() * (double) nodes.bytesPerEntry();
    nodeShare /= nodeShare + leaves.size() * (double) leaves.bytesPerEntry();
    long room = Math.min(budget, 2 * bytes());
    Collector collector = mark(roots, true);
    if (collector.keptBytes() > ROOMY * room) {
      collector = mark(roots, false);
    }
    compact(collector, roots);
    // The free room is shared out as the tables filled it, so that they run out together.
    double free = Math.max(0, room - collector.keptBytes());
    int nodeCapacity = capacityFor(nodes, free * nodeShare);
    int leafCapacity = capacityFor(leaves, free * (1 - nodeShare));
    boolean close = isClose(nodes, nodeCapacity) && isClose(leaves, leafCapacity);
    nodes.rebuild(close ? nodes.capacity : nodeCapacity, crew);
    leaves.rebuild(close ? leaves.capacity : leafCapacity, crew);
    return collector.keptBytes() < CRAMPED * room && !nodes.isFull() && !leaves.isFull();
  }

  private Collector mark(List<int[]> roots, boolean keepResults) {
    Collector collector = new Collector(nodes, leaves, keepResults);
    for (int[] ids : roots) {
      for (int id : ids) {
        collector.keep(id);
      }
    }
    return collector;
  }

  private int capacityFor(Table table, double freeBytes) {
    double free = Math.max(leastFree, freeBytes / (double) table.bytesPerEntry());
    return (int) Math.min(table.mostEntries(), table.size() + free);
  }

  /** Whether a table leaves nearly as much free as is wanted, which saves reallocating it. */
  private static boolean isClose(Table table, int wanted) {
    return table.capacity - table.size() >= 0.7 * (wanted - table.size());
  }
}
