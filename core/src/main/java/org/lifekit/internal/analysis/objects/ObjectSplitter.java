package org.lifekit.internal.analysis.objects;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lifekit.internal.analysis.shapes.Budget;
import org.lifekit.internal.analysis.shapes.Groups;
import org.lifekit.internal.analysis.shapes.Period;
import org.lifekit.internal.analysis.shapes.Physics;
import org.lifekit.internal.analysis.shapes.Shape;
import org.lifekit.internal.rules.Neighbourhood;

/**
 * Splits a periodic group into objects: the smallest sets of its islands that each run alone just
 * as they do together. An island is cells that touch, within a generation or from one to the next.
 */
public final class ObjectSplitter {
  /** Among more islands than this, only small sets are tried, since the subsets are too many. */
  private static final int MOST_ISLANDS_FOR_ALL_SETS = 12;

  private static final int LARGEST_SMALL_SET = 4;
  private static final int MOST_TRIALS = 20_000;

  /** An object, whose phases lie where they do in its group. */
  public record Part(String apgcode, Orbit orbit) {}

  private final Orbit group;
  private final Physics physics;

  /** Where each phase's cells start in the numbering of all cells. */
  private final int[] starts;

  private final int[] islandOf;
  private final int islands;
  private final Map<BitSet, Boolean> selfSufficient = new HashMap<>();
  private int trials;

  private ObjectSplitter(Orbit group, Physics physics) {
    this.group = group;
    this.physics = physics;
    int period = group.period();
    starts = new int[period + 1];
    for (int t = 0; t < period; t++) {
      starts[t + 1] = starts[t] + group.phases.get(t).size();
    }
    Groups touching = new Groups(starts[period]);
    for (int t = 0; t < period; t++) {
      link(touching, t, group.phases.get(t), starts[t]);
      link(touching, t, group.at(t + 1L), starts[(t + 1) % period]);
      if (physics.rule.states() > 2) {
        glue(touching, t);
      }
    }
    islandOf = touching.labels();
    islands = touching.count();
  }

  static List<Part> parts(Orbit group, Physics physics) {
    ObjectSplitter splitter = new ObjectSplitter(group, physics);
    BitSet all = new BitSet();
    all.set(0, splitter.islands);
    return requireNonNull(splitter.cover(all, true)).stream().map(splitter::part).toList();
  }

  /** Alone, an object may repeat sooner than its group does. */
  private Part part(BitSet object) {
    ApgcodeFinder encoder = new ApgcodeFinder(physics);
    Period.Finder finder = new Period.Finder(Shape::anchor);
    List<Shape> phases = new ArrayList<>();
    while (true) {
      Shape now = phase(object, phases.size());
      if (phases.size() % physics.stride == 0) {
        Period period = finder.see(phases.size(), now.size(), () -> now);
        if (period != null) {
          return new Part(
              encoder.apgcode(group.shift != 0), new Orbit(phases, period.shift(), physics));
        }
        encoder.add(now);
      }
      phases.add(now);
    }
  }

  private void link(Groups touching, int t, Shape other, int otherStart) {
    long[] cells = group.phases.get(t).cells;
    physics.budget.spend(9 * Budget.PER_CELL * cells.length);
    for (int i = 0; i < cells.length; i++) {
      for (int place = 0; place < 9; place++) {
        int dx = place % 3 - 1;
        int dy = place / 3 - 1;
        int j = other.indexOf(cells[i] + Shape.cell(dx, dy));
        if (j >= 0 && (physics.symmetry.adjacent() & Neighbourhood.bit(dx, dy)) != 0) {
          touching.join(starts[t] + i, otherStart + j);
        }
      }
    }
  }

  /**
   * With more than two states, Catagolue keeps together cells that share more than one neighbour,
   * so that two blocks side by side are one object.
   */
  private void glue(Groups touching, int t) {
    Shape phase = group.phases.get(t);
    for (int i = 0; i < phase.size(); i++) {
      for (int place = 0; place < 25; place++) {
        int dx = place % 5 - 2;
        int dy = place / 5 - 2;
        int j = phase.indexOf(phase.cells[i] + Shape.cell(dx, dy));
        if (j >= 0 && Math.abs(dx * dy) < 4) {
          touching.join(starts[t] + i, starts[t] + j);
        }
      }
    }
  }

  /** Self-sufficient sets that make up some islands, or null if there are none. */
  private @Nullable List<BitSet> cover(BitSet whole, boolean knownToHold) {
    int count = whole.cardinality();
    int largest = count > MOST_ISLANDS_FOR_ALL_SETS ? LARGEST_SMALL_SET : count / 2;
    for (int size = 1; size <= largest; size++) {
      List<BitSet> found = peel(whole, new BitSet(), 0, size);
      if (found != null) {
        return found;
      }
    }
    return knownToHold || holds(whole) ? new ArrayList<>(List.of(whole)) : null;
  }

  /** Tries each way to add so many islands to a part, and to cover what that leaves. */
  private @Nullable List<BitSet> peel(BitSet whole, BitSet part, int from, int more) {
    if (more == 0) {
      BitSet rest = (BitSet) whole.clone();
      rest.andNot(part);
      List<BitSet> found = holds(part) ? cover(rest, false) : null;
      if (found != null) {
        found.add(part);
      }
      return found;
    }
    for (int island = whole.nextSetBit(from);
        island >= 0 && trials++ < MOST_TRIALS;
        island = whole.nextSetBit(island + 1)) {
      BitSet larger = (BitSet) part.clone();
      larger.set(island);
      List<BitSet> found = peel(whole, larger, island + 1, more - 1);
      if (found != null) {
        return found;
      }
    }
    return null;
  }

  private boolean holds(BitSet part) {
    return selfSufficient.computeIfAbsent(part, this::runsAloneAsInTheGroup);
  }

  private boolean runsAloneAsInTheGroup(BitSet part) {
    for (int t = 0; t < group.period(); t++) {
      if (!physics.step(phase(part, t), t).equals(phase(part, t + 1))) {
        return false;
      }
    }
    return true;
  }

  private Shape phase(BitSet part, int generation) {
    int start = starts[generation % group.period()];
    physics.budget.spend(Budget.PER_CELL_PASSED * group.phases.get(0).size());
    return group.at(generation).select(i -> part.get(islandOf[start + i]));
  }
}
