package org.lifekit.search.internal;

import static org.lifekit.Turn.CLOCKWISE;
import static org.lifekit.Turn.FLIP_ANTIDIAGONAL;
import static org.lifekit.Turn.FLIP_DIAGONAL;
import static org.lifekit.Turn.FLIP_LEFT_RIGHT;
import static org.lifekit.Turn.FLIP_TOP_BOTTOM;
import static org.lifekit.Turn.HALF;

import java.util.List;
import org.lifekit.Turn;

/**
 * A symmetry by Catagolue's name. Its last digit says where the centre is: on 1 cell, between 2, or
 * between 4. Without the digit, the box decides.
 */
public record Symmetry(String name) {
  public static final Symmetry NONE = new Symmetry("C1");

  public static final List<String> NAMES =
      List.of(
          "C1", "C2", "C2_1", "C2_2", "C2_4", "C4", "C4_1", "C4_4", "D2_+", "D2_+1", "D2_+2",
          "D2_x", "D4_+", "D4_+1", "D4_+2", "D4_+4", "D4_x", "D4_x1", "D4_x4", "D8", "D8_1",
          "D8_4");

  public static Symmetry named(String name) {
    return NAMES.stream()
        .filter(name::equalsIgnoreCase)
        .findFirst()
        .map(Symmetry::new)
        .orElseThrow(() -> Refusals.invalid("soup.symmetry", name, String.join(", ", NAMES)));
  }

  /** The turns that generate it. A single mirror lies along the move. */
  public List<Turn> turns(Motion motion) {
    List<Turn> turns =
        switch (name.replaceFirst("(?<=..)_?\\d$", "")) {
          case "C2" -> List.of(HALF);
          case "C4" -> List.of(CLOCKWISE);
          case "D2_+" -> List.of(motion.dx() == 0 ? FLIP_LEFT_RIGHT : FLIP_TOP_BOTTOM);
          case "D2_x" -> List.of(motion.dx() == motion.dy() ? FLIP_DIAGONAL : FLIP_ANTIDIAGONAL);
          case "D4_+" -> List.of(FLIP_LEFT_RIGHT, FLIP_TOP_BOTTOM);
          case "D4_x" -> List.of(FLIP_DIAGONAL, FLIP_ANTIDIAGONAL);
          case "D8" -> List.of(CLOCKWISE, FLIP_LEFT_RIGHT);
          default -> List.of();
        };
    if (!turns.stream().allMatch(turn -> Turns.preserves(turn, motion))) {
      throw Refusals.invalid("search.symmetry-move", name, motion.dx(), motion.dy());
    }
    return turns;
  }

  /** The largest box within a size that has this symmetry itself. */
  public Box fit(Box size, Motion motion) {
    List<Turn> turns = turns(motion);
    boolean square = turns.stream().anyMatch(turn -> Turns.of(turn, 1, 0).x() == 0);
    long width = square ? Math.min(size.width(), size.height()) : size.width();
    long height = square ? width : size.height();
    char centre = name.length() > 2 ? name.charAt(name.length() - 1) : ' ';
    if (Character.isDigit(centre)) {
      boolean evenWidth = centre != '1';
      boolean evenHeight = centre != '1';
      if (name.startsWith("D2")) {
        evenWidth = turns.contains(FLIP_LEFT_RIGHT) ? evenWidth : width % 2 == 0;
        evenHeight = turns.contains(FLIP_TOP_BOTTOM) ? evenHeight : height % 2 == 0;
      } else if (centre == '2') {
        evenWidth = width % 2 == 0;
        evenHeight = !evenWidth;
      }
      width -= evenWidth == (width % 2 == 0) ? 0 : 1;
      height -= evenHeight == (height % 2 == 0) ? 0 : 1;
    }
    if (width == 0 || height == 0) {
      throw Refusals.invalid("size.not-positive", width, height);
    }
    return new Box(0, 0, width, height);
  }
}
