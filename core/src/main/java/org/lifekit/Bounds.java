package org.lifekit;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lifekit.internal.support.Problems;

/**
 * A rectangle of at least one cell. x grows rightwards and y downwards.
 *
 * @param x the leftmost column
 * @param y the top row
 * @param width the number of columns
 * @param height the number of rows
 */
public record Bounds(BigInteger x, BigInteger y, BigInteger width, BigInteger height) {

  /** Checks that the width and the height are positive. */
  public Bounds {
    requireNonNull(x);
    requireNonNull(y);
    if (width.signum() <= 0 || height.signum() <= 0) {
      throw Problems.invalid("size.not-positive", width, height);
    }
  }

  /** Returns the rectangle whose top-left cell is (x, y). */
  public static Bounds of(long x, long y, long width, long height) {
    return new Bounds(
        BigInteger.valueOf(x),
        BigInteger.valueOf(y),
        BigInteger.valueOf(width),
        BigInteger.valueOf(height));
  }

  /** Tells whether a cell lies in this rectangle. */
  public boolean contains(long cellX, long cellY) {
    return contains(of(cellX, cellY, 1, 1));
  }

  /** Tells whether every cell of the other rectangle lies in this one. */
  public boolean contains(Bounds other) {
    return span(other).equals(this);
  }

  /** Returns the smallest rectangle that holds both this one and the other. */
  public Bounds span(Bounds other) {
    BigInteger left = x.min(other.x);
    BigInteger top = y.min(other.y);
    return new Bounds(
        left,
        top,
        x.add(width).max(other.x.add(other.width)).subtract(left),
        y.add(height).max(other.y.add(other.height)).subtract(top));
  }

  // The JVM would take a twentieth of a small run to generate these two.
  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof Bounds that
        && x.equals(that.x)
        && y.equals(that.y)
        && width.equals(that.width)
        && height.equals(that.height);
  }

  @Override
  public final int hashCode() {
    return Objects.hash(x, y, width, height);
  }
}
