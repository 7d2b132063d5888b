package org.lifekit.internal.analysis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An immutable list of live cells, for the small objects that analysis takes apart. A cell is the
 * number {@code y * 2^32 + x}, so sorting gives reading order and moving is adding.
 */
public final class Shape {
  /** Coordinates must stay within this distance of the origin. */
  public static final int REACH = 1 << 26;

  final long[] cells;

  /** Takes over a sorted array. */
  Shape(long[] cells) {
    this.cells = cells;
  }

  static Shape sorting(long[] cells) {
    Arrays.sort(cells);
    return new Shape(cells);
  }

  /** A cell that is in several parts is listed several times. */
  static Shape join(List<Shape> parts) {
    int size = 0;
    for (Shape part : parts) {
      size += part.size();
    }
    long[] all = new long[size];
    for (Shape part : parts) {
      size -= part.size();
      System.arraycopy(part.cells, 0, all, size, part.size());
    }
    return sorting(all);
  }

  static long cell(long x, long y) {
    return (y << 32) + x;
  }

  static int x(long cell) {
    return (int) cell;
  }

  static int y(long cell) {
    return (int) ((cell - (int) cell) >> 32);
  }

  int size() {
    return cells.length;
  }

  /** The first cell in reading order, from which places within a shape are counted. */
  long anchor() {
    return cells.length == 0 ? 0 : cells[0];
  }

  Shape move(long offset) {
    long[] moved = new long[cells.length];
    for (int i = 0; i < moved.length; i++) {
      moved[i] = cells[i] + offset;
    }
    return new Shape(moved);
  }

  Shape anchored() {
    return move(-anchor());
  }

  int indexOf(long cell) {
    return Arrays.binarySearch(cells, cell);
  }

  /** Whether any cell is within a distance of one of the other shape's, both across and down. */
  boolean isNear(Shape other, int distance) {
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
   * The next generation under a rule's table. A 3×3 block slides along each row and jumps the gaps;
   * three cursors feed its right column from the rows above, at and below it.
   */
  Shape step(BitSet table) {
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
      next[count] = right - 1;
      count += table.get(block) ? 1 : 0;
    }
  }

  /**
   * The groups of cells that are linked by steps of at most two cells, so that they can interact.
   */
  List<Shape> clusters() {
    Groups groups = new Groups(cells.length);
    for (int dy = 0; dy <= 2; dy++) {
      int first = 0;
      for (int i = 0; i < cells.length; i++) {
        while (first < i && cells[first] < cells[i] + cell(-2, -dy)) {
          first++;
        }
        for (int j = first; j < i && cells[j] <= cells[i] + cell(2, -dy); j++) {
          groups.join(i, j);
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
    return clusters;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Shape that && Arrays.equals(cells, that.cells);
  }

  @Override
  public int hashCode() {
    long hash = 0;
    for (long cell : cells) {
      hash = (hash + cell) * 0x9E3779B97F4A7C15L + (hash >>> 29);
    }
    return Long.hashCode(hash);
  }
}
