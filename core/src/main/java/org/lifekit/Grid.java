package org.lifekit;

import java.math.BigInteger;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lifekit.internal.format.text.Folding;
import org.lifekit.internal.rules.Topology;
import org.lifekit.internal.support.Problems;

/**
 * The space that a pattern lives in: the infinite plane, or a bounded grid whose edges are walls or
 * are joined. A grid of width W and height H has its top-left cell at (-(W/2), -(H/2)).
 */
public final class Grid {
  /** The plane without an end. */
  public static final Grid INFINITE = new Grid(Topology.INFINITE);

  final Topology topology;

  Grid(Topology topology) {
    this.topology = topology;
  }

  /** Returns a grid outside which all cells are dead. A side of 0 has no end. */
  public static Grid walls(long width, long height) {
    return new Grid(Topology.of('P', width, height));
  }

  /** Returns a grid whose opposite edges are joined. A side of 0 has no end. */
  public static Grid torus(long width, long height) {
    return new Grid(Topology.of('T', width, height));
  }

  /**
   * Reads Golly's suffix, with or without its colon: {@code P30,20}, {@code T30+1,20}, {@code
   * K30*,20}, {@code C30,20} or {@code S30}.
   *
   * @throws InvalidInputException if it is none of these
   * @throws LimitExceededException if a side is over 2,000,000,000
   */
  public static Grid parse(String suffix) {
    String text = Folding.fold(suffix).strip();
    return new Grid(Topology.parse(text.startsWith(":") ? text.substring(1) : text));
  }

  /**
   * Returns the grid that a text asks for in the place of this one: {@code infinite}, {@code
   * walls}, {@code torus} or a suffix. Walls and a torus keep this grid's sides, and take those
   * that it lacks from a frame.
   *
   * @throws InvalidInputException if the text is none of these, or there is no size to take
   */
  public Grid changedTo(String text, Optional<Bounds> frame) {
    String name = text.toLowerCase(Locale.ROOT);
    if (name.equals("walls") || name.equals("torus")) {
      Bounds box = bounds().or(() -> frame).orElseThrow(() -> Problems.invalid("grid.empty", name));
      BigInteger most = BigInteger.valueOf(Long.MAX_VALUE);
      long across = width() > 0 ? width() : box.width().min(most).longValue();
      long down = height() > 0 ? height() : box.height().min(most).longValue();
      return name.equals("walls") ? walls(across, down) : torus(across, down);
    }
    if (name.equals("infinite")) {
      return INFINITE;
    }
    if (!name.matches(":?[a-z]\\d.*")) {
      throw Problems.invalid("grid.no-word", text);
    }
    return parse(text);
  }

  /** Returns the number of columns, or 0 where there is no end to them. */
  public long width() {
    return topology.width();
  }

  /** Returns the number of rows, or 0 where there is no end to them. */
  public long height() {
    return topology.height();
  }

  /** Returns all the cells of a grid that is finite both ways. */
  public Optional<Bounds> bounds() {
    return topology.isFinite() ? Optional.of(topology.frame()) : Optional.empty();
  }

  /**
   * Returns the cell that its neighbours see at a place on the grid, or one step past its edge.
   * That is the place itself, or a cell at the edge that is joined on, or none behind a wall.
   *
   * <p>Only the result's x and y mean anything. For a place further out, the result is not
   * specified.
   */
  public Optional<Cell> cellSeenAt(long x, long y) {
    long i = x - topology.left();
    long j = y - topology.top();
    if (topology.isFinite()) {
      long place = topology.resolve(i, j);
      return place == Topology.DEAD
          ? Optional.empty()
          : Optional.of(new Cell(x - i + Topology.column(place), y - j + Topology.row(place)));
    }
    long column = width() == 0 ? i : Math.floorMod(i, width());
    long row = height() == 0 ? j : Math.floorMod(j, height());
    return topology.isWalled() && (column != i || row != j)
        ? Optional.empty()
        : Optional.of(new Cell(x - i + column, y - j + row));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Grid that && topology.equals(that.topology);
  }

  @Override
  public int hashCode() {
    return topology.hashCode();
  }

  /** Returns Golly's canonical suffix with its colon, which is empty for the infinite plane. */
  @Override
  public String toString() {
    return topology.suffix();
  }
}
