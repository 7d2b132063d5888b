package org.lifekit.internal.format.rulefile;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.lifekit.internal.format.rulefile.Demands.StateSet;
import org.lifekit.internal.rules.BlockFunction;

/** Reads a {@code @TABLE}: a header, then variables and transitions. */
final class TableParser {
  /** The order of a variable's values decides between transitions that differ only in them. */
  private record Variable(List<Integer> values, StateSet set) {}

  private final Section section;
  private final TableHeader header;
  private final int states;
  private final List<int[]> arrangements;
  private final Demands demands;
  private final FirstMatch table;
  private final StateSet[] single;
  private final Map<String, Variable> variables = new HashMap<>();
  private long transitions;

  TableParser(Section section) {
    this.section = section;
    header = TableHeader.read(section);
    states = header.states();
    arrangements = header.ring().arrangements(header.symmetry());
    demands = new Demands(states, section);
    table = new FirstMatch(states, header.ring().places(), demands);
    single = new StateSet[states];
    for (int state = 0; state < states; state++) {
      single[state] = demands.only(state);
    }
  }

  boolean isHexagonal() {
    return header.ring() == TableNeighbourhood.HEXAGONAL;
  }

  BlockFunction read() {
    while (section.advance()) {
      String text = section.text();
      if (text.regionMatches(true, 0, "var ", 0, 4) || text.startsWith("var\t")) {
        // Published tables have slips such as {1,2], which Golly takes.
        readVariable(Section.words(text.replaceFirst("[\\])]$", ""), "={},"));
      } else if (TableHeader.keyOf(text).isEmpty()) {
        readTransition(text);
      }
    }
    return table.compile();
  }

  private void readVariable(List<String> words) {
    if (words.size() < 3) {
      throw section.error("table.variable");
    }
    variables.put(words.get(1), union(words.subList(2, words.size())));
  }

  private Variable union(List<String> words) {
    Set<Integer> values = new LinkedHashSet<>();
    for (String word : words) {
      Variable inner = variables.get(word);
      values.addAll(inner != null ? inner.values : List.of(state(word)));
      demands.spend(inner != null ? 8 * inner.values.size() : 1);
    }
    BitSet members = new BitSet();
    for (int value : values) {
      members.set(value);
    }
    return new Variable(List.copyOf(values), demands.setOf(members));
  }

  private int state(String word) {
    int state = Section.value(word);
    if (state < 0 || state >= states) {
      throw section.error("table.state", word, states - 1);
    }
    return state;
  }

  /** A set in braces stays one entry. Without commas, each digit is one. */
  private List<String> entries(String text) {
    List<String> entries = new ArrayList<>();
    int at = 0;
    for (int open; (open = text.indexOf('{', at)) >= 0 && text.indexOf('}', open) > 0; ) {
      entries.addAll(Section.words(text.substring(at, open), ","));
      at = text.indexOf('}', open) + 1;
      entries.add(text.substring(open, at));
    }
    entries.addAll(Section.words(text.substring(at), ",;"));
    if (states <= 10 && !entries.isEmpty() && text.indexOf(',') < 0) {
      String digits = entries.get(0);
      if (digits.length() > 1 && Section.value(digits) >= 0) {
        entries.clear();
        for (int i = 0; i < digits.length(); i++) {
          entries.add(digits.substring(i, i + 1));
        }
      }
    }
    // Golly ignores what follows the new state, and tables in use have remarks there.
    int wanted = header.ring().size() + 2;
    if (entries.size() < wanted) {
      throw section.error("rule-file.entries", entries.size(), wanted);
    }
    return entries.subList(0, wanted);
  }

  private void readTransition(String text) {
    List<String> entries = entries(text);
    StateSet[] sets = new StateSet[entries.size()];
    TreeSet<String> bound = new TreeSet<>();
    int last = sets.length - 1;
    for (int i = 0; i <= last; i++) {
      String entry = entries.get(i);
      Variable variable = variables.get(entry);
      if (variable != null && entries.indexOf(entry) < i) {
        bound.add(entry);
      }
      if (entry.startsWith("{")) {
        variable = union(Section.words(entry, "{},"));
      }
      sets[i] = variable != null ? variable.set : single[state(entry)];
    }
    if (!bound.contains(entries.get(last)) && sets[last].members.cardinality() != 1) {
      throw section.error("table.output", entries.get(last));
    }
    long count = arrangements.size();
    for (String name : bound) {
      count *= valuesOf(name).size();
    }
    transitions += count;
    demands.requireRoomToList(transitions, 0);
    bind(new ArrayList<>(bound), entries, sets);
  }

  private List<Integer> valuesOf(String name) {
    return requireNonNull(variables.get(name)).values;
  }

  /** As in Golly, the variable that is first in the alphabet goes through its values fastest. */
  private void bind(List<String> bound, List<String> entries, StateSet[] sets) {
    if (bound.isEmpty()) {
      add(sets);
      return;
    }
    String name = bound.get(bound.size() - 1);
    for (int value : valuesOf(name)) {
      for (int i = 0; i < sets.length; i++) {
        sets[i] = entries.get(i).equals(name) ? single[value] : sets[i];
      }
      bind(bound.subList(0, bound.size() - 1), entries, sets);
    }
  }

  private void add(StateSet[] sets) {
    int result = sets[sets.length - 1].members.nextSetBit(0);
    if (header.symmetry().equals("permute")) {
      StateSet[] neighbours = Arrays.copyOfRange(sets, 1, sets.length - 1);
      table.add(demands.first(sets[0], demands.inAnyOrder(neighbours)), result);
      return;
    }
    for (int[] entries : arrangements) {
      Demands.Demand demand = demands.nothing;
      for (int i = entries.length - 1; i >= 0; i--) {
        demand = demands.first(sets[entries[i]], demand);
      }
      table.add(demand, result);
    }
  }
}
