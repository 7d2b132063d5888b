package org.lifekit.internal.cells;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.lifekit.Bounds;
import org.lifekit.internal.support.Bits;

/**
 * Reads cells in reading order, a band of 64 rows at a time, and skips empty space. Coordinates are
 * counted from a reference point, which must lie within 2^60 of every cell.
 */
public final class Bands {
  /** A node and the column of its left edge. */
  public record Placed(long x, Node node) {}

  /** Receives the leaves whose top row is y, from left to right. */
  public interface BandVisitor<E extends Exception> {
    void visit(long y, List<Placed> leaves) throws E;
  }

  /** Receives one row as bit planes. The arrays are used again for the next row. */
  public interface RowVisitor<E extends Exception> {
    void visit(long y, long[][] planes) throws E;
  }

  private Bands() {}

  public static <E extends Exception> void forEach(
      Cells cells, BigInteger left, BigInteger top, BandVisitor<E> visitor) throws E {
    forEach(cells, left, top, Long.MIN_VALUE, Long.MAX_VALUE, visitor);
  }

  /** Visits only the bands that have a row from one up to another. */
  private static <E extends Exception> void forEach(
      Cells cells, BigInteger left, BigInteger top, long from, long to, BandVisitor<E> visitor)
      throws E {
    if (!cells.isEmpty()) {
      Placed root = new Placed(cells.x().subtract(left).longValueExact(), cells.root());
      long y = cells.y().subtract(top).longValueExact();
      descend(List.of(root), y, cells.level(), from, to, visitor);
    }
  }

  private static <E extends Exception> void descend(
      List<Placed> band, long y, int level, long from, long to, BandVisitor<E> visitor) throws E {
    if (y >= to || (y < from && from - y >= 1L << level)) {
      return;
    }
    if (level == Node.LEAF_LEVEL) {
      visitor.visit(y, band);
      return;
    }
    long half = 1L << (level - 1);
    for (int row = 0; row < 2; row++) {
      List<Placed> children = new ArrayList<>();
      for (Placed placed : band) {
        for (int column = 0; column < 2; column++) {
          Node child = placed.node().child(column, row);
          if (!child.isEmpty()) {
            children.add(new Placed(placed.x() + column * half, child));
          }
        }
      }
      if (!children.isEmpty()) {
        descend(children, y + row * half, level - 1, from, to, visitor);
      }
    }
  }

  /** Visits every row of a frame, empty rows included. No cell may lie left or right of it. */
  public static <E extends Exception> void forEachRow(
      Cells cells, Bounds frame, int planes, RowVisitor<E> visitor) throws E {
    long height = frame.height().longValueExact();
    long[][] row = new long[planes][Bits.wordsFor(frame.width().longValueExact())];
    long[] next = {0};
    Bands.<E>forEach(
        cells,
        frame.x(),
        frame.y(),
        0,
        height,
        (top, leaves) -> {
          for (; next[0] < Math.min(top + Node.SIDE, height); next[0]++) {
            fill(row, next[0] < top ? List.of() : leaves, (int) (next[0] - top));
            visitor.visit(next[0], row);
          }
        });
    fill(row, List.of(), 0);
    for (long y = next[0]; y < height; y++) {
      visitor.visit(y, row);
    }
  }

  private static void fill(long[][] row, List<Placed> leaves, int y) {
    for (int plane = 0; plane < row.length; plane++) {
      Arrays.fill(row[plane], 0);
      for (Placed leaf : leaves) {
        Bits.or(row[plane], leaf.x(), leaf.node().row(plane, y));
      }
    }
  }
}
