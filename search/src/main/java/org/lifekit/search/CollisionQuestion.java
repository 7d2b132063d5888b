package org.lifekit.search;

import org.jspecify.annotations.Nullable;
import org.lifekit.Analysis;
import org.lifekit.InvalidInputException;
import org.lifekit.Pattern;
import org.lifekit.Rule;
import org.lifekit.search.internal.Refusals;
import org.lifekit.search.internal.collisions.CollisionSearch;
import org.lifekit.search.internal.jobs.Wording;

/**
 * Which collisions of gliders are there in Life? The gliders can come from infinity, and no two
 * results are turns, shifts or phases of each other. A question is immutable.
 *
 * <p>Each glider after the first contact joins that reaction, within 100 generations. So only with
 * two objects in all is the list complete, or the outcome {@code NONE}.
 */
public final class CollisionQuestion {
  private static final int MOST_GLIDERS = 4;

  private final int gliders;
  private final @Nullable Pattern target;
  private final @Nullable Pattern product;

  private CollisionQuestion(int gliders, @Nullable Pattern target, @Nullable Pattern product) {
    this.gliders = gliders;
    this.target = target;
    this.product = product;
  }

  /**
   * Asks for the collisions of so many gliders. One alone needs a target.
   *
   * @throws InvalidInputException unless they are from 1 to 4
   */
  public static CollisionQuestion of(int gliders) {
    Refusals.requireAtLeast("gliders", gliders, 1);
    Refusals.requireAtMost("gliders", gliders, MOST_GLIDERS);
    return new CollisionQuestion(gliders, null, null);
  }

  static CollisionQuestion of(Wording saved) {
    return new CollisionQuestion(
        saved.number("gliders"),
        saved.has("target") ? saved.pattern("target") : null,
        saved.has("product") ? saved.pattern("product") : null);
  }

  /**
   * Has the first glider hit an object.
   *
   * @throws InvalidInputException unless it is a still life or an oscillator of up to 32 cells a
   *     side
   */
  public CollisionQuestion target(Pattern target) {
    Pattern object = inLife(target);
    if (CollisionSearch.motionOf(object).kind() == Analysis.Kind.SPACESHIP) {
      throw Refusals.invalid("search.moving-target");
    }
    return new CollisionQuestion(gliders, object, product);
  }

  /**
   * Asks only for collisions that leave exactly this object.
   *
   * @throws InvalidInputException if it is over 32 cells a side
   */
  public CollisionQuestion makes(Pattern product) {
    return new CollisionQuestion(gliders, target, inLife(product));
  }

  private static Pattern inLife(Pattern object) {
    Refusals.requireWithin(object, CollisionSearch.WIDEST_OBJECT, CollisionSearch.WIDEST_OBJECT);
    return object.withRule(Rule.LIFE).withGeneration(0);
  }

  Search<Findings> search(int count) {
    Refusals.requireAtLeast("gliders", gliders, target == null ? 2 : 1);
    Wording wording =
        Wording.ofKind("collision")
            .with("gliders", gliders)
            .with("target", target)
            .with("product", product);
    return new CollisionSearch(wording, gliders, target, product, count);
  }
}
