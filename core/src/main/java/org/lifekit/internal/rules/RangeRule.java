package org.lifekit.internal.rules;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import org.lifekit.internal.support.Problems;

/**
 * Larger than Life and HROT: birth and survival by a count of the live cells within a range. Its
 * name spells all of it.
 */
public final class RangeRule implements Transition {
  private final String name;
  private final int states;
  private final Count count;
  private final BitSet birth;
  private final BitSet survival;
  private final Legend legend;

  RangeRule(String name, int states, Count count, BitSet birth, BitSet survival, Legend legend) {
    this.name = name;
    this.states = states;
    this.count = count;
    this.birth = birth;
    this.survival = survival;
    this.legend = legend;
  }

  public Count count() {
    return count;
  }

  @Override
  public Legend legend() {
    return legend;
  }

  @Override
  public RangeRule withLegend(Legend other) {
    return new RangeRule(name, states, count, birth, survival, other);
  }

  @Override
  public int next(Surroundings around, int parity) {
    int state = around.state(0, 0);
    return Family.decayed(state, makesLive(isLive(state), count.of(around), parity), states);
  }

  /** The verdict on a stored cell, given the count of the stored cells around it. */
  public boolean makesLive(boolean live, int sum, int parity) {
    if (!fillsEmptySpace()) {
      return holds(live, sum);
    }
    if (alternates() && parity == 0) {
      return !holds(live, sum);
    }
    return holds(!live, count.places().total() - sum) == alternates();
  }

  private boolean holds(boolean live, int sum) {
    return sum >= 0 && (live ? survival : birth).get(sum);
  }

  @Override
  public void requireGrid(Topology grid) {
    if (!grid.isPlain()) {
      throw Problems.invalid("grid.range-shape", grid.suffix());
    }
    if (!grid.isUnbounded() && Math.min(grid.width(), grid.height()) < 2L * range()) {
      throw Problems.invalid("grid.range-size", grid.suffix(), range(), 2 * range());
    }
  }

  @Override
  public int states() {
    return states;
  }

  @Override
  public int range() {
    return count.places().range();
  }

  @Override
  public boolean isLive(int state) {
    return state == 1;
  }

  @Override
  public boolean isHexagonal() {
    return count.lattice() == Count.Lattice.HEXAGONS;
  }

  @Override
  public boolean isTriangular() {
    return count.lattice() == Count.Lattice.TRIANGLES;
  }

  @Override
  public RuleSymmetry symmetry() {
    return isTriangular()
        ? RuleSymmetry.NONE
        : RuleSymmetry.of(isHexagonal(), count.places()::arePreservedBy);
  }

  @Override
  public boolean fillsEmptySpace() {
    return birth.get(0);
  }

  @Override
  public boolean alternates() {
    return fillsEmptySpace() && !holds(true, count.places().total());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof RangeRule that && name.equals(that.name);
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }

  /** Golly's canonical spelling. */
  @Override
  public String toString() {
    return name;
  }
}
