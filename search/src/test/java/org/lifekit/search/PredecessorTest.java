package org.lifekit.search;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lifekit.Bounds;
import org.lifekit.Life;
import org.lifekit.Pattern;
import org.lifekit.Patterns;
import org.lifekit.Rule;
import org.lifekit.search.Findings.Outcome;
import org.lifekit.search.internal.Alone;

class PredecessorTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = ' ',
      value = {
        "B3/S23:P4,3 1", "B3/S23:P2,5 2", "B3/S23:T3,3 1", "B36/S125:T5,2 3", "B2-a/S12:P3,3 1",
        "B2/S34H:T3,3 1", "B13/S012V:P3,3 2", "B3/S23:K3*,3 1", "B3/S23:C3,3 1", "B3/S23:S3 1",
        "B3/S23:T4+1,2 1", "B2/S1:T1,6 1", "W110:P4,2 1"
      })
  void findsEveryParentOnAGrid(String name, int generations) {
    Rule rule = Rule.parse(name);
    List<Pattern> all = BruteForce.everyPattern(rule, rule.grid().bounds().orElseThrow());
    Map<Pattern, List<Pattern>> parents =
        all.stream().collect(groupingBy(pattern -> Life.advance(pattern, generations)));
    Random random = new Random(1);
    for (int i = 0; i < 4; i++) {
      Pattern any = all.get(random.nextInt(all.size()));
      Pattern target = i == 0 ? any : Life.advance(any, generations);
      check(
          PredecessorQuestion.of(target).generations(generations),
          parents.getOrDefault(target, List.of()));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ' ',
      value = {
        "B3/S23 2o! 1 1",
        "B3/S23 o! 1 2",
        "B1/S 3o$obo$3o! 0 1",
        "B3/S23 3o$o$bo! 0 4",
        "B3/S23:T0,3 o$o$o! 1 1",
        "B3/S23:P3,0 2o! 1 1"
      })
  void findsEveryParentWithinAMargin(String rule, String cells, int margin, int generations) {
    Pattern target = Patterns.parse(cells).withRule(Rule.parse(rule.replaceAll(":.*", "")));
    Pattern placed = target.move(-1, -1).withRule(Rule.parse(rule));
    Question question = PredecessorQuestion.of(placed).generations(generations).margin(margin);
    check(
        question,
        BruteForce.everyPattern(placed.rule(), question.box()).stream()
            .filter(pattern -> Life.advance(pattern, generations).equals(placed))
            .toList());
  }

  @Test
  void aLooseParentMatchesOnlyInTheBoundingBox() {
    Pattern target = Patterns.parse("2o!");
    Bounds box = target.bounds().orElseThrow();
    Question question = PredecessorQuestion.of(target).loose();
    assertThat(question.box()).isEqualTo(Bounds.of(-1, -1, 4, 3));
    check(
        question,
        BruteForce.everyPattern(Rule.LIFE, question.box()).stream()
            .filter(pattern -> Life.advance(pattern, 1).crop(box).equals(target))
            .toList());
  }

  /** These are too large for brute force, and large enough for the table of dead ends to matter. */
  @Test
  void backtrackingAndSatAgreeOnTheFewestCells() {
    for (int seed = 0; seed < 6; seed++) {
      Pattern soup = Patterns.random(5, 9 + seed, 0.35, seed);
      Bounds box = soup.bounds().orElseThrow();
      Pattern board = soup.move(box.x().negate(), box.y().negate()).move(-2, -(9 + seed) / 2);
      Rule rule = Rule.parse("B3/S23:" + (seed % 2 == 0 ? "P" : "T") + "5," + (9 + seed));
      Question question = PredecessorQuestion.of(Life.advance(board.withRule(rule), 1));
      Pattern best = Alone.backtracking(question.statement(), 1, true).patterns().get(0);
      Solvers.checkFewest(question, best.population().intValue());
    }
  }

  /** By Marijn Heule, Christiaan Hartman, Kees Kwekkeboom and Alain Noels, 2011. */
  @Test
  void provesAGardenOfEden() {
    List<String> quarter = List.of(".O.OO", "..O.O", "O.OOO", ".O.OO", "O..O.");
    Pattern corner = Patterns.parse(String.join("\n", quarter));
    Pattern orphan = corner;
    for (int turn = 1; turn < 4; turn++) {
      orphan = orphan.union(corner.rotate(turn).move(turn < 3 ? 5 : 0, turn > 1 ? 5 : 0));
    }
    Searcher searcher = new Searcher().embeddedSolver();
    assertThat(orphan.population()).isEqualTo(56);
    assertThat(searcher.find(PredecessorQuestion.of(orphan).loose(), 1).outcome())
        .isEqualTo(Outcome.NONE);
    Pattern cut = orphan.crop(Bounds.of(0, 0, 10, 8));
    assertThat(searcher.find(PredecessorQuestion.of(cut).loose(), 1).outcome())
        .isEqualTo(Outcome.FOUND);
  }

  private static void check(Question question, List<Pattern> parents) {
    Solvers.checkAll(
        question,
        findings -> {
          assertThat(findings.patterns()).hasSameSizeAs(parents);
          assertThat(Set.copyOf(findings.patterns())).isEqualTo(Set.copyOf(parents));
        });
    parents.stream()
        .mapToInt(parent -> parent.population().intValue())
        .min()
        .ifPresent(cells -> Solvers.checkFewest(question, cells));
  }
}
