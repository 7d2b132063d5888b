package org.lifekit.internal.circuit;

import java.util.ArrayList;
import java.util.List;

/**
 * Gates that count live neighbours: the count is {@code ones} plus twice the number of set signals
 * among {@code carry} and the three lines' twos.
 */
final class Adders {
  private final Circuit c;
  private final int[] live;
  private final int ones;
  private final int carry;
  private final int twosBefore;
  private final int twosBeside;
  private final int twosAfter;

  /** {@code live} has the signals that say whether each of a line's three cells is live. */
  Adders(Circuit c, int[] live) {
    this.c = c;
    this.live = live;
    int onesBeside = c.xor(live[0], live[2]);
    twosBeside = c.and(live[0], live[2]);
    int lineOnes = c.xor(onesBeside, live[1]);
    int lineTwos = c.majority(live[0], live[2], live[1]);
    twosBefore = c.tap(lineTwos, -1);
    twosAfter = c.tap(lineTwos, 1);
    ones = c.xor(c.xor(c.tap(lineOnes, -1), onesBeside), c.tap(lineOnes, 1));
    carry = c.majority(c.tap(lineOnes, -1), onesBeside, c.tap(lineOnes, 1));
  }

  /** Conway's rule: exactly one of the four twos, and an odd count or a live centre. */
  int life() {
    int notThreeOrFour = c.xor(c.or(carry, twosAfter), c.or(twosBefore, twosBeside));
    return c.and(c.and(oddTwos(), notThreeOrFour), c.or(ones, live[1]));
  }

  private int oddTwos() {
    return c.xor(c.xor(carry, twosAfter), c.xor(twosBefore, twosBeside));
  }

  /** The centre, the four bits of the count, and a cheap stand-in for one of them. */
  List<Integer> countSignals() {
    int firstPair = c.and(twosBefore, twosBeside);
    int secondPair = c.and(carry, twosAfter);
    int oneOfEach = c.and(c.xor(carry, twosAfter), c.xor(twosBefore, twosBeside));
    return List.of(
        live[1],
        ones,
        oddTwos(),
        c.xor(c.xor(firstPair, secondPair), oneOfEach),
        c.and(firstPair, secondPair),
        c.or(firstPair, secondPair));
  }

  /** Symmetric facts about the edges and the corners, which tell most Hensel letters apart. */
  List<Integer> shapeSignals() {
    int odd = c.xor(live[0], live[2]);
    int both = c.and(live[0], live[2]);
    int before = c.tap(live[1], -1);
    int after = c.tap(live[1], 1);
    List<Integer> signals = new ArrayList<>();
    addSumOfPairs(signals, odd, both, c.xor(before, after), c.and(before, after));
    addSumOfPairs(signals, c.tap(odd, -1), c.tap(both, -1), c.tap(odd, 1), c.tap(both, 1));
    signals.add(c.xor(c.tap(live[0], -1), c.tap(live[2], 1)));
    signals.add(c.xor(c.tap(live[2], -1), c.tap(live[0], 1)));
    return signals;
  }

  private void addSumOfPairs(List<Integer> signals, int odd1, int both1, int odd2, int both2) {
    int oneOfEach = c.and(odd1, odd2);
    signals.addAll(List.of(odd1, both1, odd2, both2, oneOfEach, c.or(both1, both2)));
    signals.addAll(List.of(c.xor(odd1, odd2), c.xor(c.xor(both1, both2), oneOfEach)));
  }

  List<Integer> cellSignals() {
    List<Integer> signals = new ArrayList<>();
    for (int place = 0; place < 9; place++) {
      signals.add(c.tap(live[place % 3], place / 3 - 1));
    }
    return signals;
  }
}
