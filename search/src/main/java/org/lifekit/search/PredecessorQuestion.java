package org.lifekit.search;

import org.lifekit.InvalidInputException;
import org.lifekit.Pattern;
import org.lifekit.search.internal.PredecessorStatement;
import org.lifekit.search.internal.Refusals;
import org.lifekit.search.internal.Statement;
import org.lifekit.search.internal.jobs.Wording;

/**
 * Which patterns become exactly this one? They use the whole of a bounded grid, and otherwise lie
 * within a margin of the target's bounding box.
 */
public final class PredecessorQuestion extends Question {
  private static final int USUAL_MARGIN = -1;

  private final Pattern target;
  private final int generations;
  private final int margin;
  private final boolean loose;

  private PredecessorQuestion(Pattern target, int generations, int margin, boolean loose) {
    this.target = target;
    this.generations = generations;
    this.margin = margin;
    this.loose = loose;
  }

  /**
   * Asks for the parents of a pattern, under its own rule and on its own grid.
   *
   * @throws InvalidInputException unless the rule has a {@link org.lifekit.Rule#blockTable}
   */
  public static PredecessorQuestion of(Pattern target) {
    Refusals.requireTable(target.rule());
    return new PredecessorQuestion(target, 1, USUAL_MARGIN, false);
  }

  /**
   * Goes so many generations back, instead of one.
   *
   * @throws InvalidInputException if that is below 1
   */
  public PredecessorQuestion generations(int generations) {
    Refusals.requireAtLeast("generations", generations, 1);
    return new PredecessorQuestion(target, generations, margin, loose);
  }

  /**
   * Sets the margin in cells, which is otherwise one more than the generations.
   *
   * @throws InvalidInputException if it is negative
   */
  public PredecessorQuestion margin(int margin) {
    Refusals.requireAtLeast("margin", margin, 0);
    return new PredecessorQuestion(target, generations, margin, loose);
  }

  /**
   * Asks only that the target's bounding box match, whatever is around it. The margin is then all
   * the cells that can reach that box, so that {@code NONE} holds for patterns of any size.
   */
  public PredecessorQuestion loose() {
    return new PredecessorQuestion(target, generations, margin, true);
  }

  static PredecessorQuestion of(Wording saved) {
    return new PredecessorQuestion(
        saved.pattern("pattern"),
        saved.number("generations"),
        saved.number("margin"),
        saved.has("loose"));
  }

  @Override
  Wording wording() {
    return Wording.ofKind("predecessor")
        .with("pattern", target)
        .with("generations", generations)
        .with("margin", margin)
        .with("loose", loose);
  }

  @Override
  Statement statement() {
    long given = margin == USUAL_MARGIN ? generations + 1L : margin;
    return new PredecessorStatement(target, generations, loose ? generations : given, loose);
  }
}
