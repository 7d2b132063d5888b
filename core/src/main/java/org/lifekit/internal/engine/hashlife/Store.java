package org.lifekit.internal.engine.hashlife;

import org.lifekit.internal.engine.Setup;
import org.lifekit.internal.platform.WorkerPool;

/** The two tables within one memory budget: they grow while they may, and are then collected. */
final class Store {
  /** More entries in a batch than this overlap no more misses, and spill out of the cache. */
  private static final int WIDEST_BATCH = 128;

  /** The most lookups that one phase makes for one entry. */
  private static final int NODES_PER_ENTRY = 20;

  private static final int FIRST_CAPACITY = 1 << 14;

  private static final long WORTH_PROVIDING = 1 << 20;

  /** The shares of the budget that may survive a collection, with and without old results. */
  private static final double ROOMY = 0.6;

  private static final double CRAMPED = 0.85;

  final NodeTable nodes;
  final LeafTable leaves;

  /** The number of workers, and of entries in a batch, for which the budget has room. */
  final int workers;

  final int width;
  private final WorkerPool pool;
  private long budget;

  Store(Setup setup) {
    pool = setup.pool();
    budget = setup.maxMemory();
    // What the batches in hand may add to the tables must be a small part of the budget.
    long bytesPerEntry = NODES_PER_ENTRY * 28L + 2 * 136L * setup.planes();
    long entries = budget / 8 / bytesPerEntry;
    workers = (int) Math.max(1, Math.min(Math.min(pool.size(), Worker.MOST_WORKERS), entries / 4));
    width = (int) Math.max(4, Math.min(WIDEST_BATCH, entries / workers));
    nodes = new NodeTable(workers * (NODES_PER_ENTRY * width + Table.CHUNK));
    leaves = new LeafTable(setup.kernels(), workers * (2 * width + Table.CHUNK));
    for (Table table : new Table[] {nodes, leaves}) {
      long affordable = budget / 4 / table.bytesPerEntry();
      reshape(table, (int) Math.max(2L * table.reserve, Math.min(FIRST_CAPACITY, affordable)));
    }
    setup.requireMemory((double) bytes());
  }

  long bytes() {
    return nodes.bytes() + leaves.bytes();
  }

  void setBudget(long bytes) {
    budget = bytes;
  }

  /** Whether a further phase might run out of entries. */
  boolean isFull() {
    return nodes.isFull() || leaves.isFull();
  }

  /** Whether a table will soon grow, and the budget has ample room to prepare for that. */
  boolean wantsMemory() {
    long more = nodes.bytesSoonNeeded() + leaves.bytesSoonNeeded();
    return more >= WORTH_PROVIDING && bytes() + more < budget / 2;
  }

  /** Allocates ahead of need, because the first touch of a page can cost more than its use. */
  void provide() {
    nodes.provide();
    leaves.provide();
  }

  /** Builds again any index that was left unfinished when the heap ran out. */
  void repair() {
    nodes.repair(pool);
    leaves.repair(pool);
  }

  /** Enlarges the full tables, and tells whether the budget allowed that. No id changes. */
  boolean grow() {
    return grow(nodes) && grow(leaves);
  }

  private boolean grow(Table table) {
    long most = (budget - bytes() + table.bytes()) / table.bytesPerEntry();
    most = Math.min(most, Table.MOST_CAPACITY);
    long needed = table.size() + 2L * table.reserve;
    if (!table.isFull() || most < needed + table.size() / 32) {
      return !table.isFull();
    }
    if (table.capacity() < table.size() + table.reserve) {
      table.resize((int) Math.min(most, Math.max(needed, table.nextCapacity())));
    }
    if (table.indexCapacity() < table.size() + table.reserve) {
      table.reindex((int) Math.min(most, Math.max(needed, table.nextIndexCapacity())), pool);
    }
    return true;
  }

  /** Frees what the holder's ids do not lead to. Tells whether that left room to work in. */
  boolean collect(Collector.Holder holder, boolean keepResults) {
    double nodeShare = nodes.size() * (double) nodes.bytesPerEntry();
    nodeShare /= nodeShare + leaves.size() * (double) leaves.bytesPerEntry();
    long room = Math.min(budget, 2 * bytes());
    Collector collector = new Collector(nodes, leaves, holder, keepResults);
    if (keepResults && collector.keptBytes() > ROOMY * (double) room) {
      collector = new Collector(nodes, leaves, holder, false);
    }
    collector.compact();
    // The free room is shared out as the tables filled it, so that they run out together.
    double free = Math.max(0, room - collector.keptBytes());
    int nodeCapacity = capacityFor(nodes, free * nodeShare);
    int leafCapacity = capacityFor(leaves, free * (1 - nodeShare));
    if (isClose(nodes, nodeCapacity) && isClose(leaves, leafCapacity)) {
      nodes.reindex(nodes.indexCapacity(), pool);
      leaves.reindex(leaves.indexCapacity(), pool);
    } else {
      // The table that shrinks goes first, to make way for the other.
      leaves.resize(Math.min(leaves.capacity(), leafCapacity));
      reshape(nodes, nodeCapacity);
      reshape(leaves, leafCapacity);
    }
    return (double) collector.keptBytes() < CRAMPED * (double) room;
  }

  private void reshape(Table table, int capacity) {
    table.resize(capacity);
    table.reindex(capacity, pool);
  }

  private static int capacityFor(Table table, double freeBytes) {
    double free = Math.max(2.0 * table.reserve, freeBytes / (double) table.bytesPerEntry());
    return (int) Math.min(Table.MOST_CAPACITY, table.size() + free);
  }

  /** Whether a table leaves nearly as much free as is wanted, which saves reallocating it. */
  private static boolean isClose(Table table, int wanted) {
    int free = Math.min(table.capacity(), table.indexCapacity()) - table.size();
    return free >= 0.7 * (wanted - table.size()) && free > table.reserve;
  }
}
