package org.lifekit.internal.format.rulefile;

import java.util.Arrays;
import java.util.BitSet;
import org.lifekit.internal.rules.Diagram;
import org.lifekit.internal.rules.TransitionList;

/**
 * Writes transitions out one by one, with every order in which a {@code permute} line can match.
 */
final class TransitionLister {
  private final int states;
  private final int[] places;
  private final Demands demands;
  private final BitSet[] allowed = new BitSet[Diagram.PLACES];

  TransitionLister(int states, int[] places, Demands demands) {
    this.states = states;
    this.places = places;
    this.demands = demands;
    Arrays.fill(allowed, demands.any.members);
  }

  /** The transitions are numbered as in {@link FirstMatch}. */
  TransitionList listOf(int[] transitions) {
    long count = 0;
    for (int transition : transitions) {
      count += demands.get(transition >> 8).ways;
    }
    demands.requireRoomToList(count, count * Diagram.PLACES * states / Byte.SIZE);
    TransitionList list = new TransitionList(states, (int) count);
    for (int transition : transitions) {
      addWays(demands.get(transition >> 8), 0, transition & 0xFF, list);
    }
    return list;
  }

  private void addWays(Demands.Demand demand, int level, int result, TransitionList list) {
    if (level == places.length) {
      list.add(allowed, result);
    }
    for (int i = 0; i < demand.sets.length; i++) {
      allowed[places[level]] = demand.sets[i].members;
      addWays(demand.rests[i], level + 1, result, list);
    }
  }
}
