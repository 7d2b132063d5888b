package org.lifekit.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lifekit.Bounds;
import org.lifekit.Life;
import org.lifekit.Pattern;
import org.lifekit.Patterns;
import org.lifekit.Rule;

class RuleSearchTest {
  /** The period and the move, or nothing. */
  private static List<Integer> motion(Pattern start, int generations) {
    Bounds box = start.bounds().orElseThrow();
    Pattern now = start;
    for (int period = 1; period <= generations && !now.isEmpty(); period++) {
      now = Life.advance(now, 1);
      Bounds later = now.bounds().orElse(box);
      int dx = later.x().subtract(box.x()).intValue();
      int dy = later.y().subtract(box.y()).intValue();
      if (now.equals(start.move(dx, dy))) {
        return List.of(period, dx, dy);
      }
    }
    return List.of();
  }

  private static boolean isWithin(Rule least, Rule most) {
    BitSet extra = least.blockTable().orElseThrow();
    extra.andNot(most.blockTable().orElseThrow());
    return extra.isEmpty();
  }

  /**
   * Each rule of a range lies in one result if the pattern repeats in it, and otherwise in none.
   */
  @ParameterizedTest
  @CsvSource({
    "bo$2bo$3o!, 3, 23, b4 b5 b6 s0 s1 s4 s5 b2, true",
    "3o$bo!, 3, '', b2 b4 b5 s0 s1 s2 s3 s4, true",
    "obo$bo!, 2ce, 1c2c, b3a b3e b3i s3a s4a s5i s6c s1e, false",
    "obo!, 2ci, '', b1e b2a b2e b2k s0 s1c s1e s2i, false"
  })
  void agreesWithARunInEachRule(
      String cells, String births, String survivals, String free, boolean totalistic) {
    List<String> choices = List.of(free.split(" ", -1));
    IntFunction<Rule> ruleOf =
        bits -> {
          StringBuilder[] parts = {new StringBuilder(births), new StringBuilder(survivals)};
          for (int i = 0; i < choices.size(); i++) {
            String choice = choices.get(i);
            parts[choice.startsWith("b") ? 0 : 1].append(
                (bits >> i & 1) == 0 ? "" : choice.substring(1));
          }
          return Rule.parse("B" + parts[0] + "/S" + parts[1]);
        };
    Pattern pattern = Patterns.parse(cells);
    RuleQuestion question =
        RuleQuestion.of(pattern, 8).minRule(ruleOf.apply(0)).maxRule(ruleOf.apply(-1));
    RuleFindings found = new Searcher().find(totalistic ? question.totalistic() : question, 1000);
    assertThat(found.exhausted()).isTrue();
    assertThat(found.rules()).isNotEmpty();
    for (int bits = 0; bits < 1 << choices.size(); bits++) {
      Rule rule = ruleOf.apply(bits);
      assertThat(
              found.rules().stream()
                  .filter(
                      range -> isWithin(range.minRule(), rule) && isWithin(rule, range.maxRule()))
                  .flatMap(range -> Stream.of(range.period(), range.dx(), range.dy())))
          .as(rule.toString())
          .isEqualTo(motion(pattern.withRule(rule), 8));
    }
  }

  @Test
  void filtersKeepWhatPassesThem() {
    Pattern pattern = Patterns.parse("obo$bo!");
    RuleQuestion all = RuleQuestion.of(pattern, 2);
    List<RuleFindings.Range> ranges = new Searcher().find(all, 100_000).rules();
    BiConsumer<RuleQuestion, Predicate<RuleFindings.Range>> check =
        (question, passes) ->
            assertThat(new Searcher().find(question, 100_000).rules())
                .isNotEmpty()
                .hasSizeLessThan(ranges.size())
                .isEqualTo(ranges.stream().filter(passes).toList());
    Function<RuleFindings.Range, Stream<Pattern>> phases =
        range ->
            IntStream.range(0, range.period())
                .mapToObj(t -> Life.advance(pattern.withRule(range.minRule()), t));
    check.accept(all.minPeriod(2), range -> range.period() == 2);
    check.accept(all.moving(), range -> (range.dx() | range.dy()) != 0);
    check.accept(all.move(0, 0), range -> (range.dx() | range.dy()) == 0);
    check.accept(
        all.maxCells(4), range -> phases.apply(range).allMatch(phase -> phase.cells().size() <= 4));
    check.accept(
        all.maxSize(9, 2),
        range -> phases.apply(range).allMatch(phase -> phase.toMatrix().length <= 2));
  }

  @Test
  void aRunThatOutgrowsTheSearchProvesNothing() {
    Rule seeds = Rule.parse("B2/S");
    RuleQuestion question =
        RuleQuestion.of(Patterns.parse("2o!"), 40).minRule(seeds).maxRule(seeds);
    assertThat(new Searcher().find(question, 1).outcome()).isEqualTo(Findings.Outcome.UNDECIDED);
    assertThat(new Searcher().find(question.maxSize(60, 60), 1).outcome())
        .isEqualTo(Findings.Outcome.NONE);
  }
}
