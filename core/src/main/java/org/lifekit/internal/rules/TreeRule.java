package org.lifekit.internal.rules;

import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A rule from a rule file. Two are equal if they have one name and do the same, however that is
 * written down.
 *
 * @param function leaves empty space empty
 * @param definition the text of a rule file from which the rule can be read again
 */
public record TreeRule(
    String name, BlockFunction function, boolean isHexagonal, Legend legend, String definition)
    implements Transition {

  /** Beyond this, there are too many neighbourhoods to try them all. */
  private static final int MOST_STATES_COMPARED = 4;

  /** Whether another rule was shown to give the same state in every neighbourhood. */
  public boolean isProvedToActAs(Transition other) {
    int states = states();
    if (other.states() != states
        || states > MOST_STATES_COMPARED
        || other.range() > 1
        || other.fillsEmptySpace()) {
      return false;
    }
    int[] block = new int[9];
    Surroundings around = (dx, dy) -> block[4 + dx + 3 * dy];
    while (next(around, 0) == other.next(around, 0)) {
      // Counts to the next block, whose cells are the digits.
      int place = 0;
      while (++block[place] == states) {
        block[place++] = 0;
        if (place == block.length) {
          return true;
        }
      }
    }
    return false;
  }

  @Override
  public int next(Surroundings around, int parity) {
    return function.next(around);
  }

  @Override
  public int states() {
    return function.states();
  }

  /** A rule file does not say what is live, so every cell that is there counts. */
  @Override
  public boolean isLive(int state) {
    return state != 0;
  }

  @Override
  public RuleSymmetry symmetry() {
    // The order of a list may break the symmetry of its lines, so none is known to hold.
    return function instanceof Diagram diagram
        ? RuleSymmetry.of(isHexagonal, diagram::isPreservedBy)
        : RuleSymmetry.NONE;
  }

  /** The definition gains what it lacks, so that a saved pattern looks the same anywhere. */
  @Override
  public TreeRule withLegend(Legend other) {
    StringBuilder text = new StringBuilder(definition);
    if (legend.colours().isEmpty() && !other.colours().isEmpty()) {
      text.append("@COLORS\n");
      new TreeMap<>(other.colours())
          .forEach(
              (state, rgb) ->
                  text.append(
                      state
                          + " "
                          + (rgb >> 16)
                          + " "
                          + (rgb >> 8 & 255)
                          + " "
                          + (rgb & 255)
                          + "\n"));
    }
    if (legend.names().isEmpty() && !other.names().isEmpty()) {
      text.append("@NAMES\n");
      new TreeMap<>(other.names()).forEach((state, word) -> text.append(state + " " + word + "\n"));
    }
    return new TreeRule(name, function, isHexagonal, other, text.toString());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TreeRule that
        && name.equals(that.name)
        && function.equals(that.function);
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }

  @Override
  public String toString() {
    return name;
  }
}
