package org.lifekit.internal.analysis.census;

import java.util.List;
import org.lifekit.internal.analysis.settling.PopulationSeries;

/** Catagolue's labels for soups that give neither objects nor a code. They are estimates. */
final class GrowthLabel {
  static final String LINEAR = "zz_LINEAR";

  private static final String UNCLASSIFIED = "PATHOLOGICAL";
  private static final String EXPLOSIVE = "zz_EXPLOSIVE";

  private static final List<String> LABELS =
      List.of(UNCLASSIFIED, "zz_REPLICATOR", LINEAR, EXPLOSIVE, "zz_QUADRATIC");

  /**
   * If the population grows as time to the power p, its sum over a whole run is 4^(p + 1) times
   * that over the first quarter. These are the ratios for p = 0.1, 0.65, 1.05 and 1.8.
   */
  private static final double[] LOWEST_RATIOS = {4.6, 9.85, 17.15, 48.5};

  private static final int EXPLOSION_FACTOR = 10;

  private GrowthLabel() {}

  static String of(PopulationSeries populations, int firstPopulation) {
    int quarter = populations.size() / 4;
    if (quarter == 0) {
      // It passed the largest population before there was a curve to judge.
      boolean grew =
          populations.sumOfFirst(populations.size()) > EXPLOSION_FACTOR * (long) firstPopulation;
      return grew ? EXPLOSIVE : UNCLASSIFIED;
    }
    double ratio =
        (double) populations.sumOfFirst(4 * quarter) / (double) populations.sumOfFirst(quarter);
    int label = 0;
    while (label < LOWEST_RATIOS.length && ratio >= LOWEST_RATIOS[label]) {
      label++;
    }
    return LABELS.get(label);
  }
}
