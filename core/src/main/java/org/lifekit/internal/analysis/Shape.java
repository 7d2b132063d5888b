package org.lifekit.internal.analysis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lifekit.internal.pattern.Apgcode;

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

  /** The next generation under a rule's table. */
  Shape step(BitSet table) {
    // Each cell tells nine places about itself; the low four bits say which neighbour it is.
    long[] told = new long[9 * cells.length];
    for (int place = 0; place < 9; place++) {
      for (int i = 0; i < cells.length; i++) {
        told[place * cells.length + i] =
            (cells[i] + cell(place % 3 - 1L, place / 3 - 1L)) * 16 + place;
      }
    }
    Arrays.sort(told);
    int count = 0;
    for (int i = 0; i < told.length; ) {
      long cell = told[i] >> 4;
      int block = 0;
      for (; i < told.length && told[i] >> 4 == cell; i++) {
        block |= 1 << (int) (told[i] & 15);
      }
      if (table.get(block)) {
        told[count++] = cell;
      }
    }
    return new Shape(Arrays.copyOf(told, count));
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

  /** The apgcode of this phase, without its prefix. */
  String code() {
    int[] xs = new int[cells.length];
    int[] ys = new int[cells.length];
    for (int i = 0; i < cells.length; i++) {
      xs[i] = x(cells[i]);
      ys[i] = y(cells[i]);
    }
    return Apgcode.encode(xs, ys);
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
