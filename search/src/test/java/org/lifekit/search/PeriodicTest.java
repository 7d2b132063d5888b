package org.lifekit.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lifekit.Analysis;
import org.lifekit.Bounds;
import org.lifekit.Pattern;
import org.lifekit.Patterns;
import org.lifekit.Rule;
import org.lifekit.Turn;

class PeriodicTest {
  private static final List<Turn> ALL_TURNS = List.of(Turn.values());
  private static final List<Turn> HEXAGONAL_TURNS =
      List.of(Turn.NONE, Turn.HALF, Turn.FLIP_DIAGONAL, Turn.FLIP_ANTIDIAGONAL);

  @ParameterizedTest
  @CsvSource({
    "B3/S23,4,3,1,0,0,5", "B3/S23,3,4,2,0,0,1", "B2/S,4,3,2,0,0,1", "B2/S,3,4,1,1,0,1",
    "B2/S,4,3,1,0,-1,1", "B2i3/S023,3,4,2,0,0,3", "B2e3/S1c23,4,3,2,1,0,1", "B2-a3/S01,3,4,4,0,0,1",
    "B2/S34H,4,3,2,0,0,1", "B2/S34H,3,4,4,0,0,1", "B2-a3/S01,4,3,6,0,0,1", "B2/S,4,3,2,0,2,0"
  })
  void findsWhatBruteForceDoes(
      String name, int width, int height, int period, int dx, int dy, int atLeast) {
    Rule rule = Rule.parse(name);
    Bounds box = Bounds.of(0, 0, width, height);
    List<List<Pattern>> cycles = new ArrayList<>();
    for (Pattern pattern : BruteForce.everyPattern(rule, box)) {
      cycles.add(BruteForce.cycle(pattern, box, period, dx, dy));
    }
    cycles.removeIf(List::isEmpty);
    assertThat(cycles).hasSizeGreaterThanOrEqualTo(atLeast);
    PeriodicQuestion question = PeriodicQuestion.of(rule, width, height, period).move(dx, dy);
    List<Turn> turns = rule.isHexagonal() ? HEXAGONAL_TURNS : ALL_TURNS;
    Check check =
        (asked, wanted) -> {
          Set<Set<Pattern>> expected = new HashSet<>();
          cycles.stream().filter(wanted).forEach(c -> expected.add(BruteForce.forms(c, turns)));
          Solvers.checkAll(
              asked,
              findings ->
                  assertThat(findings.patterns())
                      .map(p -> BruteForce.forms(BruteForce.cycle(p, box, period, dx, dy), turns))
                      .containsExactlyInAnyOrderElementsOf(expected));
        };
    check.that(question, cycle -> true);
    check.that(question.maxCells(4), cycle -> cycle.get(0).population().intValue() <= 4);
    Pattern corner = Patterns.parse("bo!").withRule(rule);
    Pattern free = Patterns.parse("$3o$3o!").withRule(rule);
    check.that(
        question.completing(new Sketch(corner, free, box)),
        cycle -> cycle.get(0).difference(free).equals(corner));
    if (dx == 0 && dy == 0) {
      check.that(
          question.symmetry("C2"),
          cycle ->
              cycle.get(0).cells().stream()
                  .allMatch(c -> cycle.get(0).stateAt(width - 1 - c.x(), height - 1 - c.y()) == 1));
    }
    cycles.stream()
        .mapToInt(cycle -> cycle.get(0).population().intValue())
        .min()
        .ifPresent(cells -> Solvers.checkFewest(question, cells));
  }

  private interface Check {
    void that(Question question, Predicate<List<Pattern>> wanted);
  }

  @ParameterizedTest
  @CsvSource({
    "4,4,4,1,1,C1,xq4_153",
    "4,4,4,-1,1,C1,xq4_153",
    "7,5,4,-2,0,C1,xq4_6frc",
    "40,40,2,0,0,C1,xp2_",
    "18,7,3,0,1,C1,xq3_",
    "14,12,3,-1,0,D2_+2,xq3_",
    "15,15,3,0,0,D8,xp3_",
    "12,12,3,0,0,C1,xp3_"
  })
  void findsKnownKindsOfObjects(
      int width, int height, int period, int dx, int dy, String symmetry, String code) {
    Question question =
        PeriodicQuestion.of(Rule.LIFE, width, height, period).move(dx, dy).symmetry(symmetry);
    Pattern found = new Searcher().embeddedSolver().threads(1).find(question, 1).patterns().get(0);
    assertThat(((Analysis.Periodic) Analysis.of(found)).apgcode()).startsWith(code);
  }

  @Test
  void everySymmetryHoldsInItsResults() {
    for (String name : PeriodicQuestion.symmetries()) {
      Question question = PeriodicQuestion.of(Rule.LIFE, 8, 7, 1).symmetry(name);
      List<Pattern> found = new Searcher().embeddedSolver().find(question, 3).patterns();
      assertThat(found).as(name).isNotEmpty();
      for (Pattern pattern : found) {
        Pattern shape = BruteForce.shape(pattern);
        assertThat(ALL_TURNS)
            .as(name)
            .filteredOn(turn -> BruteForce.shape(pattern.turn(turn)).equals(shape))
            .hasSizeGreaterThanOrEqualTo(name.charAt(1) - '0');
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "C1,8,7",
    "C2,8,7",
    "C2_1,7,7",
    "C2_2,8,7",
    "C2_4,8,6",
    "C4,7,7",
    "C4_4,6,6",
    "D2_+1,7,7",
    "D2_+2,8,7",
    "D2_x,7,7",
    "D4_+4,8,6",
    "D4_x4,6,6",
    "d8_1,7,7"
  })
  void aSymmetryFitsTheBox(String name, int width, int height) {
    assertThat(PeriodicQuestion.of(Rule.LIFE, 8, 7, 2).symmetry(name).box())
        .isEqualTo(Bounds.of(0, 0, width, height));
  }
}
