package org.lifekit.internal.rules;

import java.util.function.IntBinaryOperator;
import org.lifekit.internal.support.Orientation;

/** The neighbourhood of a {@link RangeRule}: what each live cell of a square adds to the count. */
public final class Weights {
  /** Golly's letters for the neighbourhoods that have a formula. */
  static final String SHAPES = "MNC2BD+X*#HA3GL";

  private final int range;
  private final short[] weights;
  private final int lowest;
  private final int highest;

  Weights(int range, IntBinaryOperator weightAt) {
    this.range = range;
    weights = new short[(2 * range + 1) * (2 * range + 1)];
    int negative = 0;
    int positive = 0;
    for (int dy = -range; dy <= range; dy++) {
      for (int dx = -range; dx <= range; dx++) {
        int weight = weightAt.applyAsInt(dx, dy);
        weights[place(range, dx, dy)] = (short) weight;
        negative += Math.min(0, weight);
        positive += Math.max(0, weight);
      }
    }
    lowest = negative;
    highest = positive;
  }

  /** The number of a cell of the square, in reading order. */
  static int place(int range, int dx, int dy) {
    return (dy + range) * (2 * range + 1) + dx + range;
  }

  /** The weight of a cell in one of the {@link #SHAPES}. */
  static int inShape(char shape, int range, int x, int y) {
    return shape == 'G'
        ? (range + 1 - Math.abs(x)) * (range + 1 - Math.abs(y))
        : isInShape(shape, range, x, y) ? 1 : 0;
  }

  private static boolean isInShape(char shape, int range, int x, int y) {
    boolean onAxis = x == 0 || y == 0;
    return switch (shape) {
      case 'M' -> true;
      case 'N' -> Math.abs(x) + Math.abs(y) <= range;
      case 'C' -> x * x + y * y <= range * range + range;
      case '2' -> x * x + y * y <= range * range;
      case 'B' -> (x + y) % 2 != 0;
      case 'D' -> (x + y) % 2 == 0;
      case '+' -> onAxis;
      case 'X' -> Math.abs(x) == Math.abs(y);
      case '*' -> onAxis || Math.abs(x) == Math.abs(y);
      case '#' -> Math.abs(x) == 1 || Math.abs(y) == 1;
      case 'H' -> Math.abs(x - y) <= range;
      case 'A' -> onAxis || x == y;
      case '3' -> onAxis ? x + y < 0 : x == y && x > 0;
      case 'L' -> Math.abs(y) <= range && Math.abs(x) <= 2 * range - Math.max(y, -y - 1);
      default -> throw new IllegalArgumentException("No shape " + shape);
    };
  }

  public int range() {
    return range;
  }

  /** The weight at an offset from the middle, which is 0 out of range. */
  public int at(int dx, int dy) {
    return Math.abs(dx) > range || Math.abs(dy) > range ? 0 : weights[place(range, dx, dy)];
  }

  /** The neighbourhood of a triangle that points the other way. */
  public Weights upsideDown() {
    return new Weights(range, (dx, dy) -> at(dx, -dy));
  }

  /** The sum of the negative weights. */
  int lowest() {
    return lowest;
  }

  int highest() {
    return highest;
  }

  /** The count when all cells are live. */
  int total() {
    return lowest + highest;
  }

  boolean arePreservedBy(Orientation turn) {
    for (int dy = -range; dy <= range; dy++) {
      for (int dx = -range; dx <= range; dx++) {
        if (at(dx, dy) != 0 && at(dx, dy) != at(turn.x(dx, dy), turn.y(dx, dy))) {
          return false;
        }
      }
    }
    return true;
  }
}
