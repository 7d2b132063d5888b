package org.lifekit.search;

import java.util.List;
import java.util.stream.IntStream;
import org.lifekit.InvalidInputException;
import org.lifekit.Pattern;
import org.lifekit.Rule;
import org.lifekit.search.internal.Refusals;
import org.lifekit.search.internal.jobs.Wording;
import org.lifekit.search.internal.rules.RuleSearch;
import org.lifekit.search.internal.rules.Transitions;

/**
 * In which rules is a pattern a still life, an oscillator or a spaceship? The rules are the
 * isotropic ones of two states without B0. A question is immutable.
 */
public final class RuleQuestion {
  private static final int LONGEST_PERIOD = 1000;

  private final Pattern pattern;

  /** The other settings, as they are saved. */
  private final Wording settings;

  private RuleQuestion(Pattern pattern, Wording settings) {
    this.pattern = pattern;
    this.settings = settings;
  }

  /**
   * Asks for the rules in which a pattern's live cells have their shape again within so many
   * generations. Its own rule and grid play no part.
   *
   * @throws InvalidInputException if it is empty or over 60 cells wide or high, or the generations
   *     are not from 1 to 1,000
   */
  public static RuleQuestion of(Pattern pattern, int generations) {
    Pattern cells = pattern.withRule(Rule.LIFE).withGeneration(0);
    Refusals.requireWithin(cells, RuleSearch.WIDEST, RuleSearch.WIDEST);
    Refusals.requireAtLeast("generations", generations, 1);
    Refusals.requireAtMost("generations", generations, LONGEST_PERIOD);
    return new RuleQuestion(cells, Wording.ofKind("rules").with("generations", generations));
  }

  static RuleQuestion of(Wording saved) {
    return new RuleQuestion(saved.pattern("pattern"), saved);
  }

  private RuleQuestion with(String name, Object value) {
    return new RuleQuestion(pattern, settings.with(name, value));
  }

  /** Asks only for outer-totalistic rules, in which only the count of neighbours matters. */
  public RuleQuestion totalistic() {
    return with("totalistic", true);
  }

  /**
   * Asks only for rules that have all the births and survivals of this one.
   *
   * @throws InvalidInputException unless it is isotropic and has a {@link Rule#blockTable}
   */
  public RuleQuestion minRule(Rule rule) {
    Refusals.requireIsotropic(rule);
    return with("min-rule", rule);
  }

  /** Asks only for rules that have no others than those of this one. It throws as the last does. */
  public RuleQuestion maxRule(Rule rule) {
    Refusals.requireIsotropic(rule);
    return with("max-rule", rule);
  }

  /**
   * Asks for no shorter period.
   *
   * @throws InvalidInputException if it is below 1, or more than the generations
   */
  public RuleQuestion minPeriod(int period) {
    Refusals.requireAtLeast("min-period", period, 1);
    Refusals.requireAtMost("min-period", period, settings.number("generations"));
    return with("min-period", period);
  }

  /** Asks that it move so far to the right and down in a period. */
  public RuleQuestion move(int dx, int dy) {
    return with("move", List.of(dx, dy));
  }

  /** Asks only for spaceships. */
  public RuleQuestion moving() {
    return with("moving", true);
  }

  /** Allows each generation at most so many cells. */
  public RuleQuestion maxCells(int cells) {
    Refusals.requireAtLeast("cells", cells, 1);
    return with("max-cells", cells);
  }

  /**
   * Allows each generation at most so large a bounding box. Without this, a run that passes 60
   * cells a side is left undecided.
   */
  public RuleQuestion maxSize(int width, int height) {
    Refusals.requireAtLeast("size", Math.min(width, height), 1);
    Refusals.requireAtMost("size", Math.max(width, height), RuleSearch.WIDEST);
    return with("max-size", List.of(width, height));
  }

  /**
   * Returns the search for so many ranges, as a job. A {@link Searcher} runs it for you.
   *
   * @throws InvalidInputException if no rule lies between the two that are given
   */
  public Search<RuleFindings> search(int count) {
    int any = Integer.MAX_VALUE;
    int[] size = settings.has("max-size") ? settings.numbers("max-size") : new int[] {any, any};
    int[] move = settings.has("move") ? settings.numbers("move") : new int[0];
    boolean moving = settings.has("moving");
    RuleSearch.Plan plan =
        new RuleSearch.Plan(
            pattern,
            settings.has("totalistic") ? Transitions.TOTALISTIC : Transitions.ISOTROPIC,
            (dx, dy) ->
                (move.length == 0 || (dx == move[0] && dy == move[1]))
                    && (!moving || (dx | dy) != 0),
            settings.has("max-cells") ? settings.number("max-cells") : any,
            size[0],
            size[1]);
    return new RuleSearch(
        settings.with("pattern", pattern),
        plan,
        settings.has("min-rule") ? settings.rule("min-rule") : Rule.parse("B/S"),
        settings.has("max-rule") ? settings.rule("max-rule") : Rule.parse("B12345678/S012345678"),
        IntStream.rangeClosed(
            settings.has("min-period") ? settings.number("min-period") : 1,
            settings.number("generations")),
        count);
  }
}
