package org.lifekit.internal.format;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the texts that a mistyped one may have been meant as. */
final class Likeness {
  private static final int MOST_SUGGESTIONS = 3;
  private static final double LEAST_LIKENESS = 0.5;

  private Likeness() {}

  /** The best come first, and equal ones stay in their order. */
  static Stream<String> nearest(String typed, Collection<String> keys) {
    Set<Integer> wanted = letterPairs(typed);
    return keys.stream()
        .filter(key -> likeness(wanted, key) >= LEAST_LIKENESS)
        .sorted(Comparator.comparingDouble(key -> -likeness(wanted, key)))
        .limit(MOST_SUGGESTIONS);
  }

  /** The share of pairs that two names have in common. */
  private static double likeness(Set<Integer> wanted, String key) {
    Set<Integer> pairs = letterPairs(key);
    int all = wanted.size() + pairs.size();
    pairs.retainAll(wanted);
    return 2.0 * pairs.size() / all;
  }

  /** Adjacent letters in either order, so that swapping two spoils little. */
  private static Set<Integer> letterPairs(String key) {
    String padded = "^" + key + "$";
    Set<Integer> pairs = new HashSet<>();
    for (int i = 1; i < padded.length(); i++) {
      char a = padded.charAt(i - 1);
      char b = padded.charAt(i);
      pairs.add(Math.min(a, b) << 16 | Math.max(a, b));
    }
    return pairs;
  }
}
