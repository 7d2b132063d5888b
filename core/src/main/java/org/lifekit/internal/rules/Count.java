package org.lifekit.internal.rules;

import java.util.Collections;
import java.util.List;

/**
 * What a {@link RangeRule} counts: the sum, over a cell's surroundings, of the weight of each place
 * times that of the state there.
 *
 * @param places for a cell whose x + y is even
 * @param states by state; if there are none, state 1 weighs 1 and the others nothing
 */
public record Count(Weights places, List<Integer> states, Lattice lattice) {
  /** What the cells stand for. Triangles with an odd x + y have their weights upside down. */
  public enum Lattice {
    SQUARES,
    HEXAGONS,
    TRIANGLES
  }

  public int weightOf(int state) {
    return states.isEmpty() ? (state == 1 ? 1 : 0) : states.get(state);
  }

  public int heaviestState() {
    return states.isEmpty() ? 1 : Math.max(1, Collections.max(states));
  }

  /** No count is lower. */
  public int lowest() {
    return places.lowest() * heaviestState();
  }

  /** No count is higher. */
  public int highest() {
    return places.highest() * heaviestState();
  }

  int of(Transition.Surroundings around) {
    int down = lattice == Lattice.TRIANGLES && around.isOdd() ? -1 : 1;
    int count = 0;
    for (int dy = -places.range(); dy <= places.range(); dy++) {
      for (int dx = -places.range(); dx <= places.range(); dx++) {
        count += places.at(dx, down * dy) * weightOf(around.state(dx, dy));
      }
    }
    return count;
  }
}
