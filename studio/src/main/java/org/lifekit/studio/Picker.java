package org.lifekit.studio;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import org.lifekit.Analysis;
import org.lifekit.Grid;
import org.lifekit.Pattern;
import org.lifekit.Rule;

/** Finds the object that a user has clicked on. */
final class Picker {
  private static final int WINDOW = 257;

  /** The parts of some objects are apart in some phases, so ever wider gaps are tried. */
  private static final int[] GAPS = {2, 4, 8};

  private static final int GENERATIONS = 200;

  private Picker() {}

  /** The smallest periodic group of cells around a place, or else the nearest cluster. */
  static Pattern objectAt(Pattern pattern, BigInteger x, BigInteger y) {
    BigInteger left = x.subtract(BigInteger.valueOf(WINDOW / 2));
    BigInteger top = y.subtract(BigInteger.valueOf(WINDOW / 2));
    Rule rule = pattern.rule().withGrid(Grid.INFINITE);
    Pattern nearest = null;
    for (int gap : GAPS) {
      byte[] cells = new byte[WINDOW * WINDOW];
      pattern.sample(left, top, 0, WINDOW, WINDOW, cells);
      int[][] cluster = cluster(cells, gap);
      Pattern found = Pattern.of(cluster).withRule(rule).move(x, y);
      if (found.isEmpty()) {
        throw new Refusal("nothingThere");
      }
      nearest = nearest == null ? found : nearest;
      if (Analysis.of(found, GENERATIONS) instanceof Analysis.Periodic) {
        return found;
      }
    }
    return requireNonNull(nearest);
  }

  /** The cells linked to the one nearest the centre by steps of at most a gap. */
  private static int[][] cluster(byte[] cells, int gap) {
    int[][] cluster = new int[WINDOW][WINDOW];
    Deque<Integer> open = new ArrayDeque<>();
    for (int reach = 0; reach <= 2 && open.isEmpty(); reach++) {
      takeAround(WINDOW * WINDOW / 2, reach, cells, open);
    }
    while (!open.isEmpty()) {
      int place = open.pop();
      cluster[place / WINDOW][place % WINDOW] = 1;
      takeAround(place, gap, cells, open);
    }
    return cluster;
  }

  private static void takeAround(int place, int reach, byte[] cells, Deque<Integer> open) {
    for (int y = Math.max(0, place / WINDOW - reach);
        y <= Math.min(WINDOW - 1, place / WINDOW + reach);
        y++) {
      for (int x = Math.max(0, place % WINDOW - reach);
          x <= Math.min(WINDOW - 1, place % WINDOW + reach);
          x++) {
        if (cells[y * WINDOW + x] != 0) {
          cells[y * WINDOW + x] = 0;
          open.push(y * WINDOW + x);
        }
      }
    }
  }
}
