package org.lifekit.internal.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.lifekit.Turn;
import org.lifekit.internal.support.Orientation;

/**
 * The turns and reflections under which a rule is the same.
 *
 * @param adjacent the cells of a 3×3 block that touch its centre, which each orientation preserves
 */
public record RuleSymmetry(List<Orientation> orientations, int adjacent) {
  private static final Orientation IDENTITY = Orientation.of(Turn.NONE);
  private static final Orientation TRANSPOSE = Orientation.of(Turn.FLIP_DIAGONAL);
  private static final Orientation MIRROR = Orientation.of(Turn.FLIP_LEFT_RIGHT);
  private static final Orientation SIXTH = Orientation.ofHexagons(Turn.CLOCKWISE);
  private static final Orientation MIRRORED_SIXTH = MIRROR.after(SIXTH).after(MIRROR);
  private static final RuleSymmetry SQUARE = lattice(Orientation.of(Turn.CLOCKWISE), 0b111_111_111);
  private static final RuleSymmetry HEXAGONAL = lattice(SIXTH, 0b110_111_011);
  private static final RuleSymmetry MIRRORED_HEXAGONAL = lattice(MIRRORED_SIXTH, 0b011_111_110);

  static final RuleSymmetry NONE = new RuleSymmetry(List.of(IDENTITY), SQUARE.adjacent);

  /** All of the rule's own lattice if it can; otherwise as much as possible of any one. */
  static RuleSymmetry of(boolean hexagonal, Predicate<Orientation> preserves) {
    RuleSymmetry own = hexagonal ? HEXAGONAL : SQUARE;
    RuleSymmetry kept = own.keptBy(preserves);
    return kept.size() == own.size()
        ? own
        : Stream.of(SQUARE, HEXAGONAL, MIRRORED_HEXAGONAL)
            .map(lattice -> lattice.keptBy(preserves))
            .reduce(kept, (best, other) -> other.size() > best.size() ? other : best);
  }

  public int size() {
    return orientations.size();
  }

  /** A square's turn, which follows so many thirds of a circle among hexagons. */
  public record Steps(int thirds, Turn turn) {}

  /** How one of these orientations is reached. */
  public Steps stepsTo(Orientation wanted) {
    Orientation sixth = adjacent == HEXAGONAL.adjacent ? SIXTH : MIRRORED_SIXTH;
    Orientation first = IDENTITY;
    for (int thirds = 0; ; thirds++, first = sixth.after(sixth).after(first)) {
      for (Turn turn : Turn.values()) {
        boolean keepsLattice =
            adjacent == SQUARE.adjacent
                || Orientation.of(turn).reversesX() == Orientation.of(turn).reversesY();
        if (keepsLattice && Orientation.of(turn).after(first).equals(wanted)) {
          return new Steps(thirds, turn);
        }
      }
    }
  }

  private RuleSymmetry keptBy(Predicate<Orientation> preserves) {
    return new RuleSymmetry(orientations.stream().filter(preserves).toList(), adjacent);
  }

  private static RuleSymmetry lattice(Orientation smallestTurn, int adjacent) {
    List<Orientation> all = new ArrayList<>();
    Orientation turn = IDENTITY;
    do {
      all.add(turn);
      all.add(turn.after(TRANSPOSE));
      turn = smallestTurn.after(turn);
    } while (turn.a() != 1 || turn.d() != 1);
    return new RuleSymmetry(List.copyOf(all), adjacent);
  }
}
