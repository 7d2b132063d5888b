package org.lifekit.internal.format.rulefile;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What a table's lines ask of the cells that have not been looked at yet. Equal demands are one
 * object, so lines that end alike are matched once. It also counts the cost of the whole table.
 */
final class Demands {
  /** The most transitions, once bound variables, turns and reflections are written out. */
  static final int MOST_TRANSITIONS = 1 << 20;

  private static final long MOST_STEPS = 1 << 29;
  private static final long MOST_BYTES = 128 << 20;

  /** Roughly what an object with its entry in a map takes. */
  private static final int ENTRY_BYTES = 128;

  static final class StateSet {
    final int id;
    final BitSet members;

    private StateSet(int id, BitSet members) {
      this.id = id;
      this.members = members;
    }
  }

  /** Met if the next cell is in one of the sets, and the other cells meet the rest for that set. */
  static final class Demand {
    final int id;
    final StateSet[] sets;
    final Demand[] rests;
    final boolean isAlwaysMet;

    /** In how many ways the cells can be paired with sets. */
    final long ways;

    private Demand(int id, StateSet[] sets, Demand[] rests, boolean isAlwaysMet) {
      this.id = id;
      this.sets = sets;
      this.rests = rests;
      this.isAlwaysMet = isAlwaysMet;
      long count = rests.length == 0 ? 1 : 0;
      for (Demand rest : rests) {
        count += rest.ways;
      }
      ways = count;
    }
  }

  final Demand nothing = new Demand(0, new StateSet[0], new Demand[0], true);
  final StateSet any;

  private final Section section;
  private final Map<BitSet, StateSet> sets = new HashMap<>();
  private final List<StateSet> setsById = new ArrayList<>();
  private final List<Demand> all = new ArrayList<>(List.of(nothing));
  private final Map<Numbers, Demand> ordered = new HashMap<>();
  private final Map<Numbers, Demand> unordered = new HashMap<>();
  private long steps;
  private long bytes;

  Demands(int states, Section section) {
    this.section = section;
    BitSet members = new BitSet();
    members.set(0, states);
    any = setOf(members);
  }

  StateSet setOf(BitSet members) {
    StateSet set = sets.get(members);
    if (set == null) {
      keep(0);
      set = new StateSet(sets.size(), members);
      sets.put(members, set);
      setsById.add(set);
    }
    return set;
  }

  StateSet only(int state) {
    BitSet members = new BitSet();
    members.set(state);
    return setOf(members);
  }

  StateSet set(int id) {
    return setsById.get(id);
  }

  int count() {
    return all.size();
  }

  Demand get(int id) {
    return all.get(id);
  }

  Demand first(StateSet set, Demand rest) {
    Numbers key = new Numbers(set.id, rest.id);
    Demand demand = ordered.get(key);
    if (demand == null) {
      demand = make(new StateSet[] {set}, new Demand[] {rest});
      ordered.put(key, demand);
    }
    return demand;
  }

  /** One cell for each set, whichever way they are paired. */
  Demand inAnyOrder(StateSet[] wanted) {
    int[] ids = new int[wanted.length];
    for (int i = 0; i < ids.length; i++) {
      ids[i] = wanted[i].id;
    }
    Arrays.sort(ids);
    Numbers key = new Numbers(ids);
    Demand demand = ids.length == 0 ? nothing : unordered.get(key);
    if (demand == null) {
      demand = pairNextCell(wanted);
      unordered.put(key, demand);
    }
    return demand;
  }

  private Demand pairNextCell(StateSet[] wanted) {
    List<StateSet> choices = new ArrayList<>();
    List<Demand> rests = new ArrayList<>();
    for (int i = 0; i < wanted.length; i++) {
      // A cell never needs to use up a set if it fits a narrower one.
      BitSet takes = (BitSet) wanted[i].members.clone();
      for (int j = 0; j < wanted.length; j++) {
        if (wanted[j].id == wanted[i].id ? j < i : isWithin(wanted[j], wanted[i])) {
          takes.andNot(wanted[j].members);
        }
      }
      if (!takes.isEmpty()) {
        StateSet[] others = Arrays.copyOf(wanted, wanted.length - 1);
        System.arraycopy(wanted, i + 1, others, i, others.length - i);
        choices.add(setOf(takes));
        rests.add(inAnyOrder(others));
      }
    }
    return make(choices.toArray(new StateSet[0]), rests.toArray(new Demand[0]));
  }

  private static boolean isWithin(StateSet inner, StateSet outer) {
    BitSet outside = (BitSet) inner.members.clone();
    outside.andNot(outer.members);
    return outside.isEmpty();
  }

  private Demand make(StateSet[] choices, Demand[] rests) {
    keep(8 * choices.length);
    boolean always = choices.length == 1 && choices[0].id == any.id && rests[0].isAlwaysMet;
    Demand demand = new Demand(all.size(), choices, rests, always);
    all.add(demand);
    return demand;
  }

  void spend(int work) {
    steps += work;
    if (steps > MOST_STEPS) {
      throw section.limit("limit.rule-steps", MOST_STEPS);
    }
  }

  /** Counts an entry that is kept until the table is compiled, with so many numbers in it. */
  void keep(int numbers) {
    bytes += ENTRY_BYTES + 4L * numbers;
    if (bytes > MOST_BYTES) {
      throw section.limit("limit.rule-memory", MOST_BYTES >> 20);
    }
  }

  void requireRoomToList(long transitions, long listBytes) {
    if (transitions > MOST_TRANSITIONS) {
      throw section.limit("limit.rule-transitions", MOST_TRANSITIONS);
    }
    if (listBytes > MOST_BYTES) {
      throw section.limit("limit.rule-memory", MOST_BYTES >> 20);
    }
  }
}
