package org.lifekit.search.internal;

import static org.lifekit.search.internal.Problem.STEP;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;

/**
 * Remembers where a search came to nothing. When all variables before a <em>cut</em> are set, the
 * rest depends only on its <em>frontier</em>: those that share a step or a condition with a later
 * one. Many beginnings have the same frontier. Keys are kept whole, so a hit is a proof.
 */
final class DeadEnds {
  /** A frontier may touch so many words of bits. Wider ones hardly ever come up twice. */
  private static final int WORDS = 3;

  /** The frontier's words; then the cut, the open conditions, and the cells that were to spare. */
  private static final int ENTRY = WORDS + 1;

  private static final int MOST_ENTRIES = 1 << 22;
  private static final int SPARE_BITS = 20;
  private static final long MOST_SPARE = (1 << SPARE_BITS) - 1;

  private final int[] words;
  private final long[] masks;
  private final int mostEntries;
  private long[] entries = new long[ENTRY << 10];
  private int added;

  DeadEnds(Problem problem, long bytes) {
    mostEntries = (int) Math.min(bytes / (8 * ENTRY), MOST_ENTRIES);
    int[] lastUse = lastUses(problem);
    words = new int[WORDS * lastUse.length];
    masks = new long[words.length];
    Map<Integer, Long> frontier = new HashMap<>();
    Queue<Integer> members = new PriorityQueue<>(Comparator.comparingInt(v -> lastUse[v]));
    for (int cut = Problem.FIRST_FREE; cut < lastUse.length; cut++) {
      while (!members.isEmpty() && lastUse[members.element()] < cut) {
        toggle(frontier, members.remove());
      }
      int at = WORDS * cut;
      if (frontier.size() > WORDS) {
        words[at] = -1;
      } else {
        for (Map.Entry<Integer, Long> word : frontier.entrySet()) {
          words[at] = word.getKey();
          masks[at++] = word.getValue();
        }
      }
      members.add(cut);
      toggle(frontier, cut);
    }
  }

  private static void toggle(Map<Integer, Long> bits, int variable) {
    bits.merge(variable >> 6, 1L << variable, (old, bit) -> old.equals(bit) ? null : old ^ bit);
  }

  private static int[] lastUses(Problem problem) {
    int[] lastUse = new int[problem.variables()];
    int[] steps = problem.steps();
    for (int step = 0; step < steps.length; step += STEP) {
      int last = 0;
      for (int i = step; i < step + STEP; i++) {
        last = Math.max(last, steps[i]);
      }
      for (int i = step; i < step + STEP; i++) {
        lastUse[steps[i]] = Math.max(lastUse[steps[i]], last);
      }
    }
    // A place in a condition waits for all places before it.
    for (Condition condition : problem.conditions()) {
      int last = 0;
      for (int i = 0; i < condition.left().length; i++) {
        int left = condition.left()[i];
        int right = condition.right()[i];
        last = Math.max(last, Math.max(left, right));
        lastUse[left] = Math.max(lastUse[left], last);
        lastUse[right] = Math.max(lastUse[right], last);
      }
    }
    return lastUse;
  }

  /** Whether the search failed from here before, with at least so many cells to spare. */
  boolean contains(int cut, int open, long[] live, int spare) {
    if (words[WORDS * cut] < 0) {
      return false;
    }
    int entry = entry(cut, live);
    long excess = entries[entry + WORDS] - label(cut, open, 0);
    boolean same = excess >= Math.min(spare, MOST_SPARE) && excess <= MOST_SPARE;
    for (int i = 0; same && i < WORDS; i++) {
      same = entries[entry + i] == word(cut, i, live);
    }
    return same;
  }

  void add(int cut, int open, long[] live, int spare) {
    if (words[WORDS * cut] < 0 || spare < 0) {
      return;
    }
    if (++added > entries.length / ENTRY && 2 * entries.length / ENTRY <= mostEntries) {
      // An entry's new place is one of its two copies.
      entries = Arrays.copyOf(entries, 2 * entries.length);
      System.arraycopy(entries, 0, entries, entries.length / 2, entries.length / 2);
    }
    int entry = entry(cut, live);
    for (int i = 0; i < WORDS; i++) {
      entries[entry + i] = word(cut, i, live);
    }
    entries[entry + WORDS] = label(cut, open, spare);
  }

  private static long label(int cut, int open, int spare) {
    return ((long) cut << Problem.MOST_CONDITIONS | open) << SPARE_BITS
        | Math.min(spare, MOST_SPARE);
  }

  private long word(int cut, int i, long[] live) {
    return live[words[WORDS * cut + i]] & masks[WORDS * cut + i];
  }

  private int entry(int cut, long[] live) {
    long hash = cut;
    for (int i = 0; i < WORDS; i++) {
      hash = (hash + word(cut, i, live)) * 0x9E3779B97F4A7C15L;
      hash ^= hash >>> 32;
    }
    return ((int) ((hash * 0x9E3779B97F4A7C15L) >>> 36) * ENTRY) & (entries.length - 1);
  }
}
