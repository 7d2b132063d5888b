package org.lifekit.search;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lifekit.Bounds;
import org.lifekit.Grid;
import org.lifekit.InvalidInputException;
import org.lifekit.Rule;
import org.lifekit.search.internal.Box;
import org.lifekit.search.internal.BoxSymmetry;
import org.lifekit.search.internal.Displacement;
import org.lifekit.search.internal.PeriodicStatement;
import org.lifekit.search.internal.Refusals;
import org.lifekit.search.internal.Statement;
import org.lifekit.search.internal.jobs.Wording;

/**
 * Which still lifes, oscillators or spaceships fit in a box? The generations from 0 to the period
 * all lie in it. A result is not empty and has no shorter period, and no two results are shifts,
 * phases or turns of each other.
 */
public final class PeriodicQuestion extends Question {
  private final Rule rule;
  private final Box size;
  private final Displacement motion;
  private final BoxSymmetry symmetry;
  private final int maxCells;
  private final @Nullable Sketch sketch;

  private PeriodicQuestion(
      Rule rule,
      Box size,
      Displacement motion,
      BoxSymmetry symmetry,
      int maxCells,
      @Nullable Sketch sketch) {
    this.rule = rule;
    this.size = size;
    this.motion = motion;
    this.symmetry = symmetry;
    this.maxCells = maxCells;
    this.sketch = sketch;
  }

  /**
   * Asks for patterns that stay where they are, in a box whose top-left cell is (0, 0).
   *
   * @throws InvalidInputException if a side or the period is below 1, or the rule has a bounded
   *     grid or no {@link Rule#blockTable}
   */
  public static PeriodicQuestion of(Rule rule, int width, int height, int period) {
    Refusals.requireTable(rule);
    if (!rule.grid().equals(Grid.INFINITE)) {
      throw Refusals.invalid("search.grid", rule.grid());
    }
    if (width < 1 || height < 1) {
      throw Refusals.invalid("size.not-positive", width, height);
    }
    Refusals.requireAtLeast("period", period, 1);
    Box size = new Box(0, 0, width, height);
    return new PeriodicQuestion(
        rule, size, new Displacement(period, 0, 0), BoxSymmetry.NONE, Integer.MAX_VALUE, null);
  }

  /** Returns the names that {@link #symmetry} takes. */
  public static List<String> symmetries() {
    return BoxSymmetry.NAMES;
  }

  /** Asks for spaceships that move so far to the right and down in a period. */
  public PeriodicQuestion move(int dx, int dy) {
    return new PeriodicQuestion(
        rule, size, new Displacement(motion.period(), dx, dy), symmetry, maxCells, sketch);
  }

  /**
   * Asks that every generation be symmetric about the box's centre. The names are Catagolue's, such
   * as {@code D2_+1}. The box loses a row or a column if its sides do not suit the last digit,
   * which may be left off, and becomes a square where it must. A single mirror lies along the move,
   * or else swaps left and right.
   *
   * @throws InvalidInputException if it is not one of {@link #symmetries()}
   */
  public PeriodicQuestion symmetry(String name) {
    return new PeriodicQuestion(rule, size, motion, BoxSymmetry.named(name), maxCells, sketch);
  }

  /**
   * Allows generation 0 at most so many live cells.
   *
   * @throws InvalidInputException if that is below 1
   */
  public PeriodicQuestion maxCells(int cells) {
    Refusals.requireAtLeast("cells", cells, 1);
    return new PeriodicQuestion(rule, size, motion, symmetry, cells, sketch);
  }

  /**
   * Fixes generation 0 but for a sketch's free cells. The box is centred on the sketch, and must be
   * no smaller. The sketch's own rule plays no part.
   */
  public PeriodicQuestion completing(Sketch sketch) {
    return new PeriodicQuestion(rule, size, motion, symmetry, maxCells, sketch);
  }

  static PeriodicQuestion of(Wording saved) {
    int[] size = saved.numbers("size");
    int[] move = saved.numbers("move");
    PeriodicQuestion question =
        of(saved.rule("rule"), size[0], size[1], saved.number("period"))
            .move(move[0], move[1])
            .symmetry(saved.text("symmetry"))
            .maxCells(saved.number("max-cells"));
    if (!saved.has("sketch")) {
      return question;
    }
    long[] box =
        Stream.of(saved.text("sketch box").split(",", -1)).mapToLong(Long::parseLong).toArray();
    return question.completing(
        new Sketch(
            saved.pattern("sketch"),
            saved.pattern("free cells"),
            Bounds.of(box[0], box[1], box[2], box[3])));
  }

  @Override
  Wording wording() {
    Wording wording =
        Wording.ofKind("periodic")
            .with("rule", rule)
            .with("size", List.of(size.width(), size.height()))
            .with("period", motion.period())
            .with("move", List.of(motion.dx(), motion.dy()))
            .with("symmetry", symmetry.name())
            .with("max-cells", maxCells);
    if (sketch == null) {
      return wording;
    }
    Bounds box = sketch.bounds();
    return wording
        .with("sketch", sketch.live())
        .with("free cells", sketch.free())
        .with("sketch box", List.of(box.x(), box.y(), box.width(), box.height()));
  }

  @Override
  Statement statement() {
    Box box = symmetry.fit(size, motion);
    if (sketch != null) {
      Box picture = Box.of(sketch.bounds());
      if (picture.width() > box.width() || picture.height() > box.height()) {
        throw Refusals.invalid(
            "search.sketch-box", picture.width(), picture.height(), box.width(), box.height());
      }
      box = box.centredOn(picture);
    }
    return new PeriodicStatement(rule, box, motion, symmetry.turns(motion), maxCells, sketch);
  }
}
