package org.lifekit.internal.analysis.shapes;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.lifekit.internal.cells.CellList;
import org.lifekit.internal.cells.Cells;
import org.lifekit.internal.cells.CellsBuilder;
import org.lifekit.internal.support.Orientation;

/**
 * An immutable list of cells, for the small objects that analysis takes apart. A cell is the number
 * {@code y * 2^32 + x}, so sorting gives reading order and moving is adding.
 */
public final class Shape {
  /** Coordinates must stay within this distance of the origin. */
  public static final int REACH = 1 << 26;

  public final long[] cells;

  /** The cells' states, or null if all are 1. */
  private final byte @Nullable [] states;

  /** Takes over a sorted array of cells in state 1. */
  public Shape(long[] cells) {
    this(cells, null);
  }

  private Shape(long[] cells, byte @Nullable [] states) {
    this.cells = cells;
    this.states = states;
  }

  /** Gathers cells in any order. */
  public static final class Builder {
    private long[] cells = new long[32];
    private byte[] states = new byte[32];
    private int count;
    private boolean manyStates;
    private boolean isShuffled;

    public void add(long cell, int state) {
      if (count == cells.length) {
        cells = Arrays.copyOf(cells, 2 * count);
        states = Arrays.copyOf(states, 2 * count);
      }
      isShuffled |= count > 0 && cell < cells[count - 1];
      cells[count] = cell;
      states[count++] = (byte) state;
      manyStates |= state != 1;
    }

    /** The shape, after which the builder is empty. */
    public Shape take() {
      long[] sorted = Arrays.copyOf(cells, count);
      if (isShuffled) {
        Arrays.sort(sorted);
      }
      byte[] inOrder = manyStates ? new byte[count] : null;
      for (int i = 0; inOrder != null && i < count; i++) {
        inOrder[Arrays.binarySearch(sorted, cells[i])] = states[i];
      }
      count = 0;
      manyStates = false;
      isShuffled = false;
      return new Shape(sorted, inOrder);
    }
  }

  /** The cells, counted from an origin that they are near. */
  public static Shape of(Cells cells, BigInteger left, BigInteger top) {
    Builder found = new Builder();
    CellList.forEach(cells, left, top, (x, y, state) -> found.add(cell(x, y), state));
    return found.take();
  }

  public Cells toCells() {
    CellsBuilder builder = new CellsBuilder();
    for (int i = 0; i < cells.length; i++) {
      builder.addRun(x(cells[i]), y(cells[i]), 1, state(i));
    }
    return builder.build();
  }

  /** A cell that is in several parts is listed several times. */
  public static Shape join(List<Shape> parts) {
    Builder all = new Builder();
    for (Shape part : parts) {
      for (int i = 0; i < part.size(); i++) {
        all.add(part.cells[i], part.state(i));
      }
    }
    return all.take();
  }

  public static long cell(long x, long y) {
    return (y << 32) + x;
  }

  public static int x(long cell) {
    return (int) cell;
  }

  public static int y(long cell) {
    return (int) ((cell - (int) cell) >> 32);
  }

  /** How far a shift goes, across or down. */
  public static int length(long shift) {
    return Math.max(Math.abs(x(shift)), Math.abs(y(shift)));
  }

  public int size() {
    return cells.length;
  }

  /** The first cell in reading order, from which places within a shape are counted. */
  public long anchor() {
    return cells.length == 0 ? 0 : cells[0];
  }

  public Shape move(long offset) {
    long[] moved = new long[cells.length];
    for (int i = 0; i < moved.length; i++) {
      moved[i] = cells[i] + offset;
    }
    return new Shape(moved, states);
  }

  public int state(int index) {
    return states == null ? 1 : states[index] & 255;
  }

  public Shape mapped(LongUnaryOperator newPlace) {
    Builder moved = new Builder();
    for (int i = 0; i < cells.length; i++) {
      moved.add(newPlace.applyAsLong(cells[i]), state(i));
    }
    return moved.take();
  }

  public Shape turned(Orientation turn) {
    return mapped(cell -> cell(turn.x(x(cell), y(cell)), turn.y(x(cell), y(cell))));
  }

  /** The cells with some of the indices. */
  public Shape select(IntPredicate wanted) {
    Builder chosen = new Builder();
    for (int i = 0; i < cells.length; i++) {
      if (wanted.test(i)) {
        chosen.add(cells[i], state(i));
      }
    }
    return chosen.take();
  }

  /** The cells that the other shape has too, in the same state. */
  public Shape shared(Shape other) {
    return sieve(other, true);
  }

  /** The cells that the other shape lacks, or has in another state. */
  public Shape without(Shape other) {
    return sieve(other, false);
  }

  private Shape sieve(Shape other, boolean keepShared) {
    Builder kept = new Builder();
    for (int i = 0, j = 0; i < cells.length; i++) {
      while (j < other.size() && other.cells[j] < cells[i]) {
        j++;
      }
      boolean shared = j < other.size() && other.cells[j] == cells[i] && other.state(j) == state(i);
      if (shared == keepShared) {
        kept.add(cells[i], state(i));
      }
    }
    return kept.take();
  }

  /** The cells at the places of another shape's. */
  public Shape at(Shape places) {
    Builder found = new Builder();
    for (long cell : places.cells) {
      int state = stateAt(cell);
      if (state != 0) {
        found.add(cell, state);
      }
    }
    return found.take();
  }

  /** Whether there is a cell at each place of another shape, once that is moved. */
  public boolean covers(Shape places, long offset) {
    int i = places.size() - 1;
    while (i >= 0 && indexOf(places.cells[i] + offset) >= 0) {
      i--;
    }
    return i < 0;
  }

  public Shape union(Shape other) {
    Shape more = other.select(i -> indexOf(other.cells[i]) < 0);
    return more.size() == 0 ? this : join(List.of(this, more));
  }

  /** The number of places at which the two differ. */
  public int differences(Shape other) {
    int count = other.size();
    for (int i = 0; i < cells.length; i++) {
      int state = other.stateAt(cells[i]);
      count += state == 0 ? 1 : state == state(i) ? -1 : 0;
    }
    return count;
  }

  private int stateAt(long cell) {
    int index = indexOf(cell);
    return index < 0 ? 0 : state(index);
  }

  public Shape anchored() {
    return move(-anchor());
  }

  public int indexOf(long cell) {
    return Arrays.binarySearch(cells, cell);
  }

  /** Whether any cell is within a distance of one of the other shape's, both across and down. */
  public boolean isNear(Shape other, int distance) {
    for (long cell : cells) {
      for (int dy = -distance; dy <= distance; dy++) {
        int at = other.indexOf(cell + cell(-distance, dy));
        if (at >= 0 || (~at < other.size() && other.cells[~at] <= cell + cell(distance, dy))) {
          return true;
        }
      }
    }
    return false;
  }

  /**
   * The next generation under a two-state rule's table. A 3×3 block slides along each row and jumps
   * the gaps; three cursors feed its right column from the rows above, at and below it. Each block
   * that it meets may be noted.
   */
  public Shape step(BitSet table, @Nullable BitSet met) {
    long row = cell(0, 1);
    long end = Long.MAX_VALUE - row;
    long[] live = Arrays.copyOf(cells, cells.length + 1);
    live[cells.length] = end;
    long[] next = new long[9 * cells.length + 1];
    int count = 0;
    int block = 0;
    long right = 0;
    for (int above = 0, level = 0, below = 0; ; ) {
      block = (block << 1) & 0b110_110_110;
      right =
          block != 0
              ? right + 1
              : Math.min(live[above] + row, Math.min(live[level], live[below] - row));
      if (right == end - row) {
        return new Shape(Arrays.copyOf(next, count));
      }
      int top = live[above] + row == right ? 1 : 0;
      int middle = live[level] == right ? 1 : 0;
      int bottom = live[below] - row == right ? 1 : 0;
      above += top;
      level += middle;
      below += bottom;
      block |= (top << 6) | (middle << 3) | bottom;
      if (met != null) {
        met.set(block);
      }
      next[count] = right - 1;
      count += table.get(block) ? 1 : 0;
    }
  }

  /** The groups of cells that are linked by steps of at most a distance, both across and down. */
  public List<Shape> clusters(int distance) {
    Groups groups = new Groups(cells.length);
    for (int dy = 0; dy <= distance; dy++) {
      // The cells in reach within a row are linked to the first or the last of them already.
      for (int i = 0, first = 0, end = 0; i < cells.length; i++) {
        while (first < i && cells[first] < cells[i] + cell(-distance, -dy)) {
          first++;
        }
        while (end < i && cells[end] <= cells[i] + cell(distance, -dy)) {
          end++;
        }
        if (first < end) {
          groups.join(i, first);
          groups.join(i, end - 1);
        }
      }
    }
    int[] labels = groups.labels();
    int[] sizes = new int[groups.count()];
    for (int label : labels) {
      sizes[label]++;
    }
    List<Shape> clusters = new ArrayList<>(sizes.length);
    for (int size : sizes) {
      clusters.add(new Shape(new long[size]));
    }
    for (int i = cells.length - 1; i >= 0; i--) {
      clusters.get(labels[i]).cells[--sizes[labels[i]]] = cells[i];
    }
    if (states != null) {
      clusters.replaceAll(this::at);
    }
    return clusters;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Shape that
        && Arrays.equals(cells, that.cells)
        && Arrays.equals(states, that.states);
  }

  @Override
  public int hashCode() {
    long hash = 0;
    for (long cell : cells) {
      hash = (hash + cell) * 0x9E3779B97F4A7C15L + (hash >>> 29);
    }
    return Long.hashCode(hash) + Arrays.hashCode(states);
  }
}
