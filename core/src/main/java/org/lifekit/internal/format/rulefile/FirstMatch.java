package org.lifekit.internal.format.rulefile;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.lifekit.LimitExceededException;
import org.lifekit.internal.format.rulefile.Demands.Demand;
import org.lifekit.internal.format.rulefile.Demands.StateSet;
import org.lifekit.internal.rules.BlockFunction;
import org.lifekit.internal.rules.Diagram;

/**
 * Turns transitions, of which the first that matches applies, into a diagram. It looks at one cell
 * after another and keeps the transitions that may still match. Where the same are left, so is the
 * same node. A transition is one number: its demand's id, and its result in the low byte.
 */
final class FirstMatch {
  private final int states;
  private final int[] places;
  private final Demands demands;
  private final Diagram.Builder diagram;
  private final Map<Numbers, Integer> nodes = new HashMap<>();
  private final Map<BitSet, int[]> partitions = new HashMap<>();
  private int[] list = new int[64];
  private int size;

  // By id, the last round in which a demand was met.
  private int[] demandRounds = {};
  private int round;

  FirstMatch(int states, int[] places, Demands demands) {
    this.states = states;
    this.places = places;
    this.demands = demands;
    diagram = new Diagram.Builder(states);
  }

  void add(Demand demand, int result) {
    if (size == list.length) {
      list = Arrays.copyOf(list, 2 * size);
    }
    list[size++] = demand.id << 8 | result;
  }

  BlockFunction compile() {
    int[] transitions = Arrays.copyOf(list, size);
    try {
      return toDiagram();
    } catch (LimitExceededException tooLarge) {
      nodes.clear();
      return new TransitionLister(states, places, demands).listOf(transitions);
    }
  }

  private Diagram toDiagram() {
    // A cell that nothing matches stays as it is.
    Demand anything = demands.nothing;
    for (int i = 1; i < places.length; i++) {
      anything = demands.first(demands.any, anything);
    }
    for (int state = 0; state < states; state++) {
      add(demands.first(demands.only(state), anything), state);
    }
    demandRounds = new int[demands.count()];
    return diagram.build(ask(0, Arrays.copyOf(list, size)));
  }

  private int ask(int level, int[] open) {
    int[] alike = firstAlike(open);
    int[] children = new int[states];
    for (int state = 0; state < states; state++) {
      children[state] = alike[state] < state ? children[alike[state]] : after(level, open, state);
    }
    return diagram.node(places[level], children);
  }

  /** For each state, the lowest one that the transitions do not tell from it at the next cell. */
  private int[] firstAlike(int[] open) {
    BitSet asked = new BitSet();
    for (int transition : open) {
      for (StateSet set : demands.get(transition >> 8).sets) {
        asked.set(set.id);
      }
    }
    demands.spend(states + asked.length() / Long.SIZE);
    int[] alike = partitions.get(asked);
    if (alike == null) {
      demands.keep(states + asked.size() / Integer.SIZE);
      alike = new int[states];
      for (int id = asked.nextSetBit(0); id >= 0; id = asked.nextSetBit(id + 1)) {
        split(alike, demands.set(id).members);
      }
      partitions.put(asked, alike);
    }
    return alike;
  }

  private void split(int[] alike, BitSet members) {
    int[] inside = new int[states];
    int[] outside = new int[states];
    demands.spend(states);
    for (int state = 0; state < states; state++) {
      int group = alike[state];
      if (group == state) {
        inside[group] = -1;
        outside[group] = -1;
      }
      int[] firsts = members.get(state) ? inside : outside;
      firsts[group] = firsts[group] < 0 ? state : firsts[group];
      alike[state] = firsts[group];
    }
  }

  private int after(int level, int[] open, int state) {
    collect(open, state);
    // The last one is always met, so those just before it with its result make no difference.
    int fallback = list[--size];
    while (size > 0 && (byte) list[size - 1] == (byte) fallback) {
      size--;
    }
    if (size == 0) {
      return fallback & 0xFF;
    }
    sortAmongEqualResults();
    list[size++] = fallback;
    int[] left = Arrays.copyOf(list, size);
    Numbers key = new Numbers(left);
    Integer node = nodes.get(key);
    if (node == null) {
      demands.keep(left.length);
      node = ask(level + 1, left);
      nodes.put(key, node);
    }
    return node;
  }

  /** Lists what is left of the transitions after a cell, up to the first that is sure to match. */
  private void collect(int[] open, int state) {
    demands.spend(open.length);
    size = 0;
    round++;
    for (int transition : open) {
      Demand demand = demands.get(transition >> 8);
      for (int i = 0; i < demand.sets.length; i++) {
        Demand rest = demand.rests[i];
        if (demand.sets[i].members.get(state) && demandRounds[rest.id] != round) {
          demandRounds[rest.id] = round;
          add(rest, transition & 0xFF);
          if (rest.isAlwaysMet) {
            return;
          }
        }
      }
    }
  }

  private void sortAmongEqualResults() {
    int start = 0;
    for (int end = 1; end <= size; end++) {
      if (end == size || (byte) list[end] != (byte) list[start]) {
        if (end - start > 1) {
          demands.spend(4 * (end - start));
          Arrays.sort(list, start, end);
        }
        start = end;
      }
    }
  }
}
