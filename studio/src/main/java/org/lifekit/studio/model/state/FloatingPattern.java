package org.lifekit.studio.model.state;

import java.math.BigInteger;
import org.lifekit.Bounds;
import org.lifekit.Construction;
import org.lifekit.Life;
import org.lifekit.Pattern;
import org.lifekit.Turn;

/**
 * A pattern that floats under the pointer until it lands.
 *
 * @param source as it came, with its own rule
 * @param cells on the plane, and never empty
 * @param canLand whether the rule of the field has all its states
 * @param dx how far the step that made it has moved its centre to the right
 * @param dy the same, downwards
 */
public record FloatingPattern(Pattern source, Pattern cells, boolean canLand, int dx, int dy) {
  public FloatingPattern(Pattern source, Pattern cells, boolean canLand) {
    this(source, cells, canLand, 0, 0);
  }

  public FloatingPattern {
    if (cells.isEmpty()) {
      throw new Refusal("nothingThere");
    }
  }

  public FloatingPattern turned(Turn turn) {
    Pattern turned =
        cells.rule().isHexagonal() ? HexagonalTurns.turn(cells, turn) : cells.turn(turn);
    return new FloatingPattern(source, turned, canLand);
  }

  public FloatingPattern advanced() {
    return steppedTo(Life.advance(cells, 1));
  }

  public FloatingPattern rewound() {
    return steppedTo(Construction.of(cells).rewind(BigInteger.ONE));
  }

  /** The page holds a pattern by its centre, so a spaceship keeps to its path if that moves too. */
  private FloatingPattern steppedTo(Pattern next) {
    Bounds from = cells.bounds().orElseThrow();
    Bounds to = next.bounds().orElse(from);
    return new FloatingPattern(
        source,
        next,
        canLand,
        centre(to.x(), to.width()).subtract(centre(from.x(), from.width())).intValue(),
        centre(to.y(), to.height()).subtract(centre(from.y(), from.height())).intValue());
  }

  private static BigInteger centre(BigInteger start, BigInteger length) {
    return start.add(length.shiftRight(1));
  }
}
