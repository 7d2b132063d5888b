package org.lifekit.internal.analysis.shapes;

/**
 * A box that moves steadily: its first and last columns and rows at generation 0, and its speed.
 */
public record Track(double left, double top, double right, double bottom, double dx, double dy) {
  /** Cells this near can share a neighbour. The excess absorbs rounding. */
  private static final double TOUCHING = 2.01;

  public static Track around(Shape shape) {
    int left = Integer.MAX_VALUE;
    int right = Integer.MIN_VALUE;
    for (long cell : shape.cells) {
      left = Math.min(left, Shape.x(cell));
      right = Math.max(right, Shape.x(cell));
    }
    return new Track(
        left, Shape.y(shape.anchor()), right, Shape.y(shape.cells[shape.size() - 1]), 0, 0);
  }

  public Track span(Track other) {
    return new Track(
        Math.min(left, other.left),
        Math.min(top, other.top),
        Math.max(right, other.right),
        Math.max(bottom, other.bottom),
        dx,
        dy);
  }

  public Track move(double x, double y) {
    return new Track(left + x, top + y, right + x, bottom + y, dx, dy);
  }

  public Track grow(double margin) {
    return new Track(left - margin, top - margin, right + margin, bottom + margin, dx, dy);
  }

  public Track withSpeed(double newDx, double newDy) {
    return new Track(left, top, right, bottom, newDx, newDy);
  }

  public boolean keepsPaceWith(Track other) {
    return dx == other.dx && dy == other.dy;
  }

  /** How far a cell is outside the box at a generation; negative if it is within. */
  public double distanceTo(long cell, long generation) {
    double x = Shape.x(cell) - dx * (double) generation;
    double y = Shape.y(cell) - dy * (double) generation;
    return Math.max(Math.max(left - x, x - right), Math.max(top - y, y - bottom));
  }

  /** Whether two boxes that keep pace touch. */
  public boolean touches(Track other) {
    return other.left - right <= TOUCHING
        && left - other.right <= TOUCHING
        && other.top - bottom <= TOUCHING
        && top - other.bottom <= TOUCHING;
  }

  /** The first generation from {@code now} on at which the boxes touch, or infinity. */
  public double meets(Track other, double now) {
    if (isLeaving(other, now) || other.isLeaving(this, now)) {
      return Double.POSITIVE_INFINITY;
    }
    double from =
        Math.max(
            now,
            Math.max(
                starts(other.left - right, left - other.right, dx - other.dx),
                starts(other.top - bottom, top - other.bottom, dy - other.dy)));
    // Parting is meeting with time reversed.
    double to =
        -Math.max(
            starts(other.left - right, left - other.right, other.dx - dx),
            starts(other.top - bottom, top - other.bottom, other.dy - dy));
    return from <= to ? from : Double.POSITIVE_INFINITY;
  }

  /** Whether the other box is beyond the right or the bottom for good. This needs no division. */
  private boolean isLeaving(Track other, double now) {
    return (other.dx >= dx && other.left - right + (other.dx - dx) * now > TOUCHING)
        || (other.dy >= dy && other.top - bottom + (other.dy - dy) * now > TOUCHING);
  }

  /** When two ranges start to touch, given the gaps ahead and behind, and the speed of closing. */
  private static double starts(double ahead, double behind, double speed) {
    if (speed == 0) {
      return Math.max(ahead, behind) > TOUCHING
          ? Double.POSITIVE_INFINITY
          : Double.NEGATIVE_INFINITY;
    }
    return ((speed > 0 ? ahead : behind) - TOUCHING) / Math.abs(speed);
  }
}
