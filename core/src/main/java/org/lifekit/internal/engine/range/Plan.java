package org.lifekit.internal.engine.range;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.lifekit.internal.rules.RangeRule;
import org.lifekit.internal.rules.Weights;

/**
 * A neighbourhood as a few differences of running sums, and the size of tile that suits it.
 *
 * <p>Sums run down each column, so a vertical run of equal weights is one difference. They may run
 * across the columns too, which leaves only the edges at which weights change: two for a Moore
 * neighbourhood of any range. Across every second column, the same happens to a checkerboard.
 */
final class Plan {
  /** The most columns that a sum runs across at a time. */
  static final int LONGEST_STRIDE = 2;

  private static final int LARGEST_SIDE = 512;

  /** A tile grows until its margin costs no more than this many sums a cell, or than its terms. */
  private static final int SUMS_PER_CELL = 4;

  /** A term is a weight, then two places in the table to add, each with one to subtract. */
  static final int TERM = 5;

  final int range;
  final Packing packing;

  /** How many columns back the sum is that each one continues, or 0 if sums only run down. */
  final int stride;

  /** The width and height of a tile, a power of two from 64 up. */
  final int side;

  /** Places count from the table's entry for the corner of a cell's square. */
  final int[] terms;

  /** The rows of a column from {@code from} up to {@code to}, which may be the higher. */
  private record Run(int column, int from, int to) {}

  Plan(RangeRule rule, Weights weights) {
    range = rule.range();
    packing = new Packing(rule);
    int best = 0;
    long fewest = Long.MAX_VALUE;
    for (int tried = 0; tried <= LONGEST_STRIDE; tried++) {
      long edges = edges(weights, tried);
      if (edges < fewest) {
        fewest = edges;
        best = tried;
      }
    }
    stride = best;
    long allowed = Math.max(SUMS_PER_CELL, fewest * packing.phases / Long.SIZE);
    int grown = Long.SIZE;
    while (grown < LARGEST_SIDE
        && columns(grown / Long.SIZE) * (grown + 2L * range) > allowed * grown * grown) {
      grown *= 2;
    }
    side = grown;
    terms = terms(runs(weights));
  }

  /** The columns of sums that so many words of cells, side by side, need. */
  int columns(int words) {
    return (words - 1) * Long.SIZE + packing.phases + 2 * range;
  }

  /** The entries in a column of the table. The first is the sum of no rows. */
  int height() {
    return side + 2 * range + 1;
  }

  /** The entries of the table, which starts with empty columns for the first sums to continue. */
  int tableSize() {
    return (LONGEST_STRIDE + columns(side / Long.SIZE)) * height();
  }

  /** Roughly how many sums a whole tile takes. */
  long work() {
    return tableSize() + (long) terms.length * packing.phases * side * side / Long.SIZE;
  }

  /** The weight of a column of sums, which holds the columns that it continues as well. */
  private static int weight(Weights weights, int stride, int dx, int dy) {
    return weights.at(dx, dy) - (stride == 0 ? 0 : weights.at(dx + stride, dy));
  }

  private long edges(Weights weights, int tried) {
    long edges = 0;
    for (int dy = -range; dy <= range + 1; dy++) {
      for (int dx = -range - tried; dx <= range; dx++) {
        edges += weight(weights, tried, dx, dy) != weight(weights, tried, dx, dy - 1) ? 1 : 0;
      }
    }
    return edges;
  }

  /** The runs by their weight. One of negative weight is turned round. */
  private Map<Integer, List<Run>> runs(Weights weights) {
    Map<Integer, List<Run>> runs = new TreeMap<>();
    for (int dx = -range - stride; dx <= range; dx++) {
      for (int top = -range, end = top; top <= range; top = end) {
        int weight = weight(weights, stride, dx, top);
        while (end <= range && weight(weights, stride, dx, end) == weight) {
          end++;
        }
        if (weight != 0) {
          runs.computeIfAbsent(Math.abs(weight), any -> new ArrayList<>())
              .add(weight > 0 ? new Run(dx, top, end) : new Run(dx, end, top));
        }
      }
    }
    return runs;
  }

  private int[] terms(Map<Integer, List<Run>> runs) {
    int count = 0;
    for (List<Run> alike : runs.values()) {
      if (alike.size() % 2 != 0) {
        alike.add(new Run(0, 0, 0));
      }
      count += alike.size() / 2;
    }
    int[] all = new int[TERM * count];
    int at = 0;
    for (Map.Entry<Integer, List<Run>> alike : runs.entrySet()) {
      for (Run run : alike.getValue()) {
        if (at % TERM == 0) {
          all[at++] = alike.getKey();
        }
        int middle = (run.column + range) * height() + range;
        all[at++] = middle + run.to;
        all[at++] = middle + run.from;
      }
    }
    return all;
  }
}
