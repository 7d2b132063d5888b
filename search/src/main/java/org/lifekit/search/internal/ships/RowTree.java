package org.lifekit.search.internal.ships;

import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.BitSet;

/**
 * The beginnings of spaceships. A node adds a period of rows to its parent, and node 0 is the empty
 * space in front.
 *
 * <p>What can follow a node depends only on its last rows, which are its state. Of two nodes in one
 * state, or in mirror images of one, only the first is kept. So a search ends, even where rows can
 * repeat for ever.
 */
final class RowTree {
  private static final int FIRST_ROOM = 1 << 10;
  private static final long MIXER = 0x9E3779B97F4A7C15L;

  private final RowOrder order;
  private final Strip strip;
  private final int period;
  private final int[] divisors;
  private char[] rows;
  private int[] parents;

  /** For each node, the first rows that were seen to follow it for long enough. */
  private char[] promises;

  /**
   * For each divisor, whether the rows so far rule out a period that many times shorter. It is part
   * of the state, or a ship of a shorter period would hide one of the full period.
   */
  private byte[] longer;

  /** An open-addressed set of the nodes. The high half of a slot is its state's hash. */
  private long[] slots = {};

  private int size = 1;

  /** The last rows of the node that is being looked up, and the hashes of the states in them. */
  private final int[] recent;

  private final int[] hashes;

  /** What a row counts for in a hash, as it leaves the state. */
  private final long lastWeight;

  /** Keeps reads that only fetch slots from being optimised away. */
  long fetched;

  RowTree(RowOrder order, Strip strip) {
    this.order = order;
    this.strip = strip;
    period = order.period;
    divisors = order.divisors();
    recent = new int[(order.blocksOfState + 1) * period];
    hashes = new int[period];
    lastWeight = BigInteger.valueOf(MIXER).pow(order.blocksOfState * period + 1).longValue();
    rows = new char[FIRST_ROOM * period];
    parents = new int[FIRST_ROOM];
    promises = new char[FIRST_ROOM * order.promise];
    longer = new byte[FIRST_ROOM];
    index();
  }

  /** With the copy that growing makes. */
  static long bytesPerNode(RowOrder order) {
    return 3
        * (Character.BYTES * (order.period + order.promise) + Integer.BYTES + 1L + 2 * Long.BYTES)
        / 2;
  }

  int size() {
    return size;
  }

  /**
   * Adds a child with some of these rows, unless it ends in empty space or passes through a state
   * that is known. Without a common factor, a state is the same at whichever row of a period it
   * ends.
   */
  void offer(int parent, int[] source, int from) {
    write(parent, source, from);
    copyRows(size, order.blocksOfState + 1, recent, recent.length);
    int windows = order.group == 1 ? period : 1;
    hashWindows(windows);
    // These reads wait for memory all at once, and the later ones not at all.
    for (int back = 0; back < windows; back++) {
      fetched += slots[homeOf(hashes[back])];
    }
    for (int back = 0; back < windows; back++) {
      if (hashes[back] == 0 || isKnown(hashes[back], recent.length - back)) {
        return;
      }
    }
    for (int i = 0; i < order.promise; i++) {
      promises[size * order.promise + i] = (char) source[from + period + i];
    }
    place(size++, hashes[0]);
  }

  /** Adds a child of the last node, whatever its state. */
  void append(int[] source, int from) {
    write(size - 1, source, from);
    place(size, hashOf(size));
    size++;
  }

  private void write(int parent, int[] source, int from) {
    if (size == parents.length) {
      resize(2 * size);
      index();
    }
    int marks = longer[parent];
    for (int i = 0; i < period; i++) {
      rows[size * period + i] = (char) source[from + i];
      for (int d = 0; d < divisors.length; d++) {
        int twin = i - i % order.group + (i + order.group / divisors[d]) % order.group;
        marks |= source[from + i] == source[from + twin] ? 0 : 1 << d;
      }
    }
    parents[size] = parent;
    longer[size] = (byte) marks;
  }

  private void resize(int room) {
    rows = Arrays.copyOf(rows, room * period);
    parents = Arrays.copyOf(parents, room);
    promises = Arrays.copyOf(promises, room * order.promise);
    longer = Arrays.copyOf(longer, room);
  }

  private void index() {
    // The old slots go first, so that they need not fit beside the new ones.
    slots = new long[0];
    slots = new long[2 * parents.length];
    for (int node = 1; node < size; node++) {
      place(node, hashOf(node));
    }
  }

  private int homeOf(int hash) {
    return hash >>> 1 & (slots.length - 1);
  }

  private void place(int node, int hash) {
    int slot = homeOf(hash);
    while (slots[slot] != 0) {
      slot = (slot + 1) & (slots.length - 1);
    }
    slots[slot] = (long) hash << 32 | node;
  }

  private boolean isKnown(int hash, int end) {
    for (int slot = homeOf(hash); slots[slot] != 0; slot = (slot + 1) & (slots.length - 1)) {
      int other = (int) slots[slot];
      if ((int) (slots[slot] >> 32) == hash
          && longer[other] == longer[size]
          && (isStateOf(other, end, false) || isStateOf(other, end, true))) {
        return true;
      }
    }
    return false;
  }

  private int hashOf(int node) {
    copyRows(node, order.blocksOfState, recent, recent.length);
    hashWindows(1);
    return hashes[0];
  }

  /**
   * Hashes the states that end 0, 1, 2 and so on rows before the end of the recent ones. A hash is
   * the same for mirror images, and 0 for empty rows.
   */
  private void hashWindows(int windows) {
    int length = order.blocksOfState * period;
    int first = recent.length - length - (windows - 1);
    long plain = 0;
    long flipped = 0;
    int lastLive = -1;
    for (int i = first; i < recent.length; i++) {
      int leaving = i - length >= first ? recent[i - length] : 0;
      plain = (plain + recent[i]) * MIXER - leaving * lastWeight;
      flipped = (flipped + strip.flipped(recent[i])) * MIXER - strip.flipped(leaving) * lastWeight;
      lastLive = recent[i] == 0 ? lastLive : i;
      if (i >= recent.length - windows) {
        long both = (plain ^ plain >>> 29) * MIXER + (flipped ^ flipped >>> 29) * MIXER;
        hashes[recent.length - 1 - i] =
            lastLive <= i - length || lastLive < 0 ? 0 : (int) (both >> 32) | 1;
      }
    }
  }

  /** Whether a node's state is that of the recent rows before a place. */
  private boolean isStateOf(int node, int end, boolean flipped) {
    for (int block = 1, at = node; block <= order.blocksOfState; block++, at = parents[at]) {
      for (int i = 0; i < period; i++) {
        int row = recent[end - block * period + i];
        if ((flipped ? strip.flipped(row) : row) != rows[at * period + i]) {
          return false;
        }
      }
    }
    return true;
  }

  /** Writes the last rows of a node, so many periods of them, before a place. */
  void copyRows(int node, int blocks, int[] into, int end) {
    for (int block = 1, at = node; block <= blocks; block++, at = parents[at]) {
      for (int i = 0; i < period; i++) {
        into[end - block * period + i] = rows[at * period + i];
      }
    }
  }

  void copyPromise(int node, int[] into, int start) {
    for (int i = 0; i < order.promise; i++) {
      into[start + i] = promises[node * order.promise + i];
    }
  }

  /** All the rows of a node, and then some more. */
  int[] rowsOf(int node, int[] more) {
    int blocks = 0;
    for (int at = node; at != 0; at = parents[at]) {
      blocks++;
    }
    int[] all = new int[blocks * period + more.length];
    copyRows(node, blocks, all, blocks * period);
    System.arraycopy(more, 0, all, blocks * period, more.length);
    return all;
  }

  /** Drops all but some nodes and their ancestors, which are added to the set. The order stays. */
  void keepOnly(BitSet kept) {
    kept.set(0);
    for (int node = kept.length() - 1; node > 0; node = kept.previousSetBit(node - 1)) {
      kept.set(parents[node]);
    }
    // The slots are free until they are filled again, and hold the new numbers meanwhile.
    size = 0;
    for (int node = 0; node >= 0; node = kept.nextSetBit(node + 1)) {
      slots[node] = size;
      System.arraycopy(rows, node * period, rows, size * period, period);
      System.arraycopy(
          promises, node * order.promise, promises, size * order.promise, order.promise);
      parents[size] = (int) slots[parents[node]];
      longer[size++] = longer[node];
    }
    index();
  }

  void save(DataOutput out) throws IOException {
    out.writeInt(size);
    ByteBuffer bytes =
        ByteBuffer.allocate(Character.BYTES * (period + order.promise) + Integer.BYTES + 1);
    for (int node = 0; node < size; node++) {
      bytes.clear().putInt(parents[node]).put(longer[node]);
      for (int i = 0; i < period; i++) {
        bytes.putChar(rows[node * period + i]);
      }
      for (int i = 0; i < order.promise; i++) {
        bytes.putChar(promises[node * order.promise + i]);
      }
      out.write(bytes.array());
    }
  }

  /** Reads so many nodes, which follow their number in what was saved. */
  void load(DataInputStream in, int count) throws IOException {
    size = count;
    resize(Math.max(FIRST_ROOM, 2 * Integer.highestOneBit(count - 1)));
    ByteBuffer bytes =
        ByteBuffer.allocate(Character.BYTES * (period + order.promise) + Integer.BYTES + 1);
    for (int node = 0; node < size; node++) {
      in.readFully(bytes.clear().array());
      parents[node] = bytes.getInt();
      longer[node] = bytes.get();
      for (int i = 0; i < period; i++) {
        rows[node * period + i] = bytes.getChar();
      }
      for (int i = 0; i < order.promise; i++) {
        promises[node * order.promise + i] = bytes.getChar();
      }
    }
    index();
  }
}
