package org.lifekit.search;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lifekit.Analyser;
import org.lifekit.Analysis;
import org.lifekit.Construction;
import org.lifekit.Life;
import org.lifekit.Pattern;
import org.lifekit.Patterns;

class CollisionTest {
  private static Pattern named(String name) {
    return Patterns.named(name).orElseThrow();
  }

  @Test
  void twoGlidersHaveSeventyOneCollisionsAndAGliderAndABlockSix() {
    Findings pairs = new Searcher().find(CollisionQuestion.of(2), 1000);
    assertThat(pairs.exhausted()).isTrue();
    assertThat(pairs.patterns()).hasSize(71);
    assertThat(new Searcher().find(CollisionQuestion.of(1).target(named("block")), 1000).patterns())
        .hasSize(6);
    assertThat(new Searcher().find(CollisionQuestion.of(2).makes(named("pulsar")), 1).outcome())
        .isEqualTo(Findings.Outcome.NONE);
  }

  @ParameterizedTest
  @CsvSource({"2,beehive", "3,pulsar", "3,lwss", "4,tub"})
  void aSynthesisLeavesItsObjectAndComesFromInfinity(int gliders, String name) {
    Pattern recipe =
        new Searcher().find(CollisionQuestion.of(gliders).makes(named(name)), 1).patterns().get(0);
    assertThat(((Analysis.Periodic) new Analyser().analyse(Life.advance(recipe, 2000))).apgcode())
        .isEqualTo(((Analysis.Periodic) new Analyser().analyse(named(name))).apgcode());
    assertThat(Construction.synthesisOf(recipe, new Analyser().analyse(recipe)))
        .contains(new Construction.Synthesis(gliders, true));
  }
}
