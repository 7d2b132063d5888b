package org.lifekit.internal.analysis.census;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lifekit.internal.analysis.settling.PopulationSeries;
import org.lifekit.internal.analysis.shapes.Budget;

class GrowthLabelTest {
  @ParameterizedTest
  @CsvSource({
    "0,PATHOLOGICAL",
    "0.5,zz_REPLICATOR",
    "1,zz_LINEAR",
    "1.5,zz_EXPLOSIVE",
    "2,zz_QUADRATIC"
  })
  void theLabelFollowsThePowerOfTime(double power, String label) {
    PopulationSeries populations = new PopulationSeries(new Budget());
    for (int time = 1; time <= 402; time++) {
      populations.add(Math.round(100 * Math.pow(time, power)));
    }
    assertThat(GrowthLabel.of(populations, 100)).isEqualTo(label);
  }
}
