package org.lifekit.search;

import java.util.Map;
import org.lifekit.InvalidInputException;
import org.lifekit.Job;
import org.lifekit.search.internal.Refusals;
import org.lifekit.search.internal.jobs.Goal;
import org.lifekit.search.internal.jobs.Wording;

/**
 * A search as a {@link Job}, which can be stopped, saved and shared out. A {@link Searcher} makes
 * and runs these by itself.
 *
 * @param <F> what it comes to
 */
public interface Search<F> extends Job {
  /** Returns what it has come to so far. */
  F findings();

  /**
   * Returns the search of a saved {@link #question}, which looks for as many results as the state
   * that it loads.
   *
   * @throws InvalidInputException if that is not the question of a search
   */
  static Search<?> of(Map<String, String> question, long memory) {
    try {
      return of(new Wording(question), memory);
    } catch (NumberFormatException | IndexOutOfBoundsException garbled) {
      throw Refusals.invalid("state.bad-question");
    }
  }

  private static Search<?> of(Wording saved, long memory) {
    int count = Goal.AS_SAVED;
    return switch (saved.text("kind")) {
      case "ship" -> ShipQuestion.of(saved).search(count, memory);
      case "rules" -> RuleQuestion.of(saved).search(count);
      case "collision" -> CollisionQuestion.of(saved).search(count);
      case "periodic" -> PeriodicQuestion.of(saved).search(count, saved.has("fewest"), memory);
      case "predecessor" ->
          PredecessorQuestion.of(saved).search(count, saved.has("fewest"), memory);
      default -> throw Refusals.invalid("state.unknown-kind", saved.text("kind"));
    };
  }
}
