package org.lifekit.search.internal;

import java.util.stream.Stream;
import org.lifekit.Bounds;

/** A rectangle of cells, near enough to the origin for sums of its numbers to fit a long. */
public record Box(long x, long y, long width, long height) {
  interface Visitor {
    void visit(long x, long y);
  }

  public static Box of(Bounds bounds) {
    if (Stream.of(bounds.x(), bounds.y(), bounds.width(), bounds.height())
        .anyMatch(number -> number.bitLength() > 56)) {
      throw Refusals.limit("search.far");
    }
    return new Box(
        bounds.x().longValue(),
        bounds.y().longValue(),
        bounds.width().longValue(),
        bounds.height().longValue());
  }

  public Bounds bounds() {
    return Bounds.of(x, y, width, height);
  }

  public Box centredOn(Box other) {
    return new Box(
        other.x - (width - other.width) / 2, other.y - (height - other.height) / 2, width, height);
  }

  Box grown(long margin) {
    return new Box(x - margin, y - margin, width + 2 * margin, height + 2 * margin);
  }

  double area() {
    return (double) width * height;
  }

  boolean contains(long cellX, long cellY) {
    return cellX >= x && cellX < x + width && cellY >= y && cellY < y + height;
  }

  void forEach(Visitor visitor) {
    for (long row = y; row < y + height; row++) {
      for (long column = x; column < x + width; column++) {
        visitor.visit(column, row);
      }
    }
  }
}
