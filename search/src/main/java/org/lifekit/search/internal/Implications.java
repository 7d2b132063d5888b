package org.lifekit.search.internal;

import static org.lifekit.search.internal.Problem.NEXT;
import static org.lifekit.search.internal.Problem.STEP;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * All that a rule says about one step, given any part of it. What is known of a step's ten cells is
 * a <em>situation</em>: a number in base 3, whose digits are unknown, off or on.
 */
final class Implications {
  static final byte UNKNOWN = 0;
  static final byte OFF = 1;
  static final byte ON = 2;
  static final int IMPOSSIBLE = -1;
  static final int[] WEIGHTS = {1, 3, 9, 27, 81, 243, 729, 2187, 6561, 19683};
  private static final int SITUATIONS = 59049;

  private static @Nullable Implications latest;

  private final BitSet table;

  /** For each situation, {@link #IMPOSSIBLE}, or bit 2i to force cell i off and 2i + 1 on. */
  final int[] forced = new int[SITUATIONS];

  private final Map<Integer, List<int[]>> clauses = new ConcurrentHashMap<>();

  /** The table takes milliseconds to make, and is mostly wanted for the same rule again. */
  static synchronized Implications of(BitSet table) {
    if (latest == null || !latest.table.equals(table)) {
      latest = new Implications(table);
    }
    return latest;
  }

  private Implications(BitSet table) {
    this.table = table;
    // In the same bits as above: the values that some completion has, and the unknown cells.
    int[] seen = new int[SITUATIONS];
    int[] unknown = new int[SITUATIONS];
    for (int situation = SITUATIONS - 1; situation >= 0; situation--) {
      int place = 0;
      int cells = 0;
      int values = 0;
      for (int rest = situation; rest % 3 != UNKNOWN; rest /= 3) {
        values |= (rest % 3) << (2 * place);
        cells |= (rest % 3 - 1) << place++;
      }
      if (place == STEP) {
        seen[situation] = table.get(cells & 511) == ((cells >> NEXT) == 1) ? values : 0;
      } else {
        int off = situation + WEIGHTS[place];
        seen[situation] = seen[off] | seen[off + WEIGHTS[place]];
        unknown[situation] = unknown[off] | (3 << (2 * place));
      }
      int open = seen[situation] & unknown[situation];
      int both = open & (open >> 1) & 0x55555;
      forced[situation] = seen[situation] == 0 ? IMPOSSIBLE : open & ~(3 * both);
    }
  }

  /**
   * The prime implicates of a step in which some cells are constant: one clause against each least
   * set of further values that is impossible. With them, unit propagation finds all that this table
   * does. A literal is 2i for "cell i is on" and 2i + 1 for "off".
   */
  List<int[]> clauses(int constants) {
    return clauses.computeIfAbsent(
        constants,
        unused -> {
          List<int[]> found = new ArrayList<>();
          collect(constants, 0, new int[STEP], 0, found);
          return found;
        });
  }

  private void collect(int situation, int from, int[] chosen, int size, List<int[]> found) {
    if (forced[situation] == IMPOSSIBLE) {
      for (int i = 0; i < size; i++) {
        if (forced[situation - (chosen[i] % 2 + 1) * WEIGHTS[chosen[i] / 2]] == IMPOSSIBLE) {
          return;
        }
      }
      found.add(Arrays.copyOf(chosen, size));
      return;
    }
    for (int place = from; place < STEP; place++) {
      if (situation / WEIGHTS[place] % 3 == UNKNOWN) {
        for (int value = OFF; value <= ON; value++) {
          chosen[size] = 2 * place + value - 1;
          collect(situation + value * WEIGHTS[place], place + 1, chosen, size + 1, found);
        }
      }
    }
  }
}
