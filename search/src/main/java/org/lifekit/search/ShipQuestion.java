package org.lifekit.search;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lifekit.InvalidInputException;
import org.lifekit.Pattern;
import org.lifekit.Rule;
import org.lifekit.Turn;
import org.lifekit.search.internal.Refusals;
import org.lifekit.search.internal.jobs.Wording;
import org.lifekit.search.internal.ships.ShipSearch;
import org.lifekit.search.internal.ships.Strip;

/**
 * Which spaceships of any length travel along the y axis at a speed? A result has no shorter
 * period, and no two are phases or mirror images of each other. A question is immutable.
 */
public final class ShipQuestion {
  private static final int LONGEST_PERIOD = 100;
  private static final int WIDEST = 1_000_000;
  private static final int LONGEST_PARTIAL = 10_000;

  private final Rule rule;
  private final int shift;
  private final int period;
  private final @Nullable Integer width;
  private final @Nullable String symmetry;
  private final @Nullable Pattern partial;

  private ShipQuestion(
      Rule rule,
      int shift,
      int period,
      @Nullable Integer width,
      @Nullable String symmetry,
      @Nullable Pattern partial) {
    this.rule = rule;
    this.shift = shift;
    this.period = period;
    this.width = width;
    this.symmetry = symmetry;
    this.partial = partial;
  }

  /**
   * Asks for ships that move so many cells in a period, of ever greater widths and each symmetry.
   *
   * @throws InvalidInputException unless the rule is isotropic, is on the plane and has a {@link
   *     Rule#blockTable}, and the shift is from 1 to the period, which is at most 100
   */
  public static ShipQuestion of(Rule rule, int shift, int period) {
    Refusals.requireIsotropic(rule);
    Refusals.requireAtLeast("shift", shift, 1);
    Refusals.requireAtLeast("period", period, shift);
    Refusals.requireAtMost("period", period, LONGEST_PERIOD);
    return new ShipQuestion(rule, shift, period, null, null, null);
  }

  static ShipQuestion of(Wording saved) {
    int[] speed =
        Stream.of(saved.text("speed").split("c/", -1)).mapToInt(Integer::parseInt).toArray();
    return new ShipQuestion(
        saved.rule("rule"),
        speed[0],
        speed[1],
        saved.has("width") ? saved.number("width") : null,
        saved.has("symmetry") ? saved.text("symmetry") : null,
        saved.has("partial") ? saved.pattern("partial") : null);
  }

  /**
   * Asks only for ships whose phases all lie in so many columns. Unless a symmetry is given, they
   * need none.
   *
   * @throws InvalidInputException if that is below 1
   */
  public ShipQuestion width(int cells) {
    Refusals.requireAtLeast("width", cells, 1);
    Refusals.requireAtMost("width", cells, WIDEST);
    return new ShipQuestion(rule, shift, period, cells, symmetry, partial);
  }

  /**
   * Asks for one symmetry: {@code C1} for none, {@code D2_+} for a mirror along the way, or {@code
   * gutter} for a mirror on a column that stays empty.
   *
   * @throws InvalidInputException if it is none of those
   */
  public ShipQuestion symmetry(String name) {
    String known =
        Stream.of(Strip.Mirror.values())
            .map(mirror -> mirror.symmetry)
            .filter(name::equalsIgnoreCase)
            .findFirst()
            .orElseThrow(() -> Refusals.invalid("search.ship-symmetry", name));
    return new ShipQuestion(rule, shift, period, width, known, partial);
  }

  /**
   * Asks only for ships that begin as a partial result does. Its last rows are chosen afresh, as
   * many as about the period. Its own rule plays no part.
   *
   * @throws InvalidInputException if it is empty, or over 10,000 cells high
   */
  public ShipQuestion partial(Pattern front) {
    Refusals.requireWithin(front, 2 * Strip.MOST_BITS + 1, LONGEST_PARTIAL);
    return new ShipQuestion(rule, shift, period, width, symmetry, front.withRule(rule));
  }

  Search<ShipFindings> search(int count, long memory) {
    Wording wording =
        Wording.ofKind("ship")
            .with("rule", rule)
            .with("speed", shift + "c/" + period)
            .with("width", width)
            .with("symmetry", symmetryOfWidth())
            .with("partial", partial);
    boolean anySymmetry = symmetryOfWidth() == null && partial == null;
    ShipSearch.Plan plan =
        new ShipSearch.Plan(rule, shift, period, strips(), width == null, anySymmetry, partial);
    return new ShipSearch(wording, plan, count, memory);
  }

  private @Nullable String symmetryOfWidth() {
    return symmetry == null && width != null ? Strip.Mirror.NONE.symmetry : symmetry;
  }

  /** The first strip for each mirror that is asked for. */
  private List<Strip> strips() {
    String asked = symmetryOfWidth();
    int least =
        width != null
            ? width
            : partial == null ? 1 : partial.bounds().orElseThrow().width().intValue();
    List<Strip> strips = new ArrayList<>();
    for (Strip.Mirror mirror : Strip.Mirror.values()) {
      Strip strip = new Strip(mirror, Math.max(1, mirror.ofWidth(least).bits()));
      // A wide symmetric partial would be far too wide without its mirror.
      boolean suits =
          width != null
              ? strip.width() == least
              : partial == null
                  || (strip.width() == least
                      && (asked != null || (mirror == Strip.Mirror.NONE) != isMirrored(partial)));
      if (suits && (asked == null || asked.equals(mirror.symmetry))) {
        strips.add(strip);
      }
    }
    if (strips.isEmpty()) {
      throw Refusals.invalid("search.gutter-width", least);
    }
    return strips;
  }

  private static boolean isMirrored(Pattern pattern) {
    return pattern.equals(pattern.turn(Turn.FLIP_LEFT_RIGHT));
  }
}
