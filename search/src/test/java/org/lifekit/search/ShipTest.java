package org.lifekit.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lifekit.Analyser;
import org.lifekit.Analysis;
import org.lifekit.Bounds;
import org.lifekit.Life;
import org.lifekit.LimitExceededException;
import org.lifekit.Pattern;
import org.lifekit.Patterns;
import org.lifekit.Rule;
import org.lifekit.Turn;

class ShipTest {
  private static ShipQuestion ships(String rule, int shift, int period) {
    return ShipQuestion.of(Rule.parse(rule), shift, period);
  }

  private static void assertFlies(Pattern ship, int shift, int period) {
    assertThat(Life.advance(ship, period)).isIn(ship.move(0, shift), ship.move(0, -shift));
    assertThat(((Analysis.Periodic) new Analyser().analyse(ship)).period()).isEqualTo(period);
  }

  @ParameterizedTest
  @CsvSource({
    "B3/S23,2,4",
    "B3/S23,1,2",
    "B3/S23,1,3",
    "B3/S23,1,4",
    "B3/S23,2,5",
    "B2/S,1,1",
    "B2/S,2,2"
  })
  void findsEachSpeedFromNothing(String rule, int shift, int period) {
    assertFlies(
        new Searcher().find(ships(rule, shift, period), 1).patterns().get(0), shift, period);
  }

  @Test
  void findsTheCopperhead() {
    Pattern ship =
        new Searcher().find(ships("B3/S23", 1, 10).width(10).symmetry("D2_+"), 1).patterns().get(0);
    assertThat(((Analysis.Periodic) new Analyser().analyse(ship)).apgcode())
        .isEqualTo("xq10_o5995ozes88sezw33");
  }

  /** Tries every pattern of some rows, and keeps the speeds and widths of narrow ones that fly. */
  private static Set<List<Integer>> bruteForce(BitSet table) {
    Set<List<Integer>> found = new HashSet<>();
    for (int cells = 1; cells < 1 << 12; cells++) {
      int[] start = new int[13];
      for (int y = 0; y < 3; y++) {
        start[5 + y] = (cells >> (4 * y) & 15) << 6;
      }
      int[] now = start;
      int columns = 0;
      for (int period = 1; period <= 4; period++) {
        int[] next = new int[13];
        for (int y = 1; y < 12; y++) {
          columns |= now[y];
          for (int x = 0; x < 14; x++) {
            int block = (now[y - 1] >> x & 7) << 6 | (now[y] >> x & 7) << 3 | (now[y + 1] >> x & 7);
            next[y] |= table.get(block) ? 2 << x : 0;
          }
        }
        now = next;
        int shift = shiftOf(start, now);
        if (shift > 0) {
          int width =
              32 - Integer.numberOfLeadingZeros(columns) - Integer.numberOfTrailingZeros(columns);
          if (width * period <= (shift == period ? 12 : 20)) {
            found.add(List.of(shift, period, width));
          }
          break;
        }
      }
    }
    return found;
  }

  private static int shiftOf(int[] start, int[] now) {
    for (int shift = 1; shift <= 4; shift++) {
      if (Arrays.equals(now, Arrays.copyOfRange(start, shift, shift + start.length))) {
        return shift;
      }
    }
    return 0;
  }

  @Test
  void missesNoSmallShipInRandomRules() {
    Random random = new Random(28);
    Set<List<Integer>> speeds = new HashSet<>();
    for (int i = 0; i < 60; i++) {
      // Rules near Life have slow ships, and those with B2a have ships at the speed of light.
      BitSet blocks = i % 6 == 0 ? new BitSet() : Rule.LIFE.blockTable().orElseThrow();
      random
          .ints(i % 6 == 0 ? 40 : 12, 0, 512)
          .filter(block -> Integer.bitCount(block & ~16) > 1)
          .forEach(blocks::set);
      Rule rule = Rule.ofBlocks(blocks);
      for (List<Integer> ship : bruteForce(rule.blockTable().orElseThrow())) {
        ShipFindings found =
            new Searcher()
                .find(ShipQuestion.of(rule, ship.get(0), ship.get(1)).width(ship.get(2)), 1);
        assertThat(found.patterns()).as(rule + " " + ship).hasSize(1);
        assertFlies(found.patterns().get(0), ship.get(0), ship.get(1));
        speeds.add(ship.subList(0, 2));
      }
    }
    assertThat(speeds).contains(List.of(1, 1), List.of(1, 2), List.of(2, 2));
  }

  @ParameterizedTest
  @CsvSource({
    "obo$bo!,1,2",
    "obo$b2o!,1,3",
    "obo$b2o!,1,4",
    "obo$bo!,2,4",
    "o2bo2$4o!,2,3",
    "o2bo$b2o!,3,3"
  })
  void missesNoShipThatTheSearchOfRulesFinds(String cells, int shift, int period) {
    Pattern seed = Patterns.parse(cells);
    RuleQuestion question =
        RuleQuestion.of(seed, period)
            .minPeriod(period)
            .move(0, shift)
            .maxSize(shift == 2 && period == 3 ? 6 : 4, 7);
    List<RuleFindings.Range> ranges = new Searcher().find(question, 6).rules();
    assertThat(ranges).isNotEmpty();
    for (RuleFindings.Range range : ranges) {
      int width =
          IntStream.range(0, period)
              .mapToObj(t -> Life.advance(seed.withRule(range.minRule()), t).bounds().orElseThrow())
              .reduce(Bounds::span)
              .orElseThrow()
              .width()
              .intValue();
      ShipFindings found =
          new Searcher().find(ShipQuestion.of(range.minRule(), shift, period).width(width), 1);
      assertFlies(found.patterns().get(0), shift, period);
    }
  }

  @Test
  void aShipOfHalfThePeriodIsNoAnswer() {
    ShipQuestion narrow = ships("B2/S", 2, 2).width(4);
    assertThat(new Searcher().find(ships("B2/S", 1, 1).width(4), 1).patterns()).hasSize(1);
    assertThat(new Searcher().find(narrow, 1).outcome()).isEqualTo(Findings.Outcome.NONE);
  }

  @Test
  void tooLittleMemoryCostsNoShipAndNoProof() {
    Searcher cramped = new Searcher().maxMemory(400_000);
    ShipQuestion question = ships("B3/S23", 1, 4).symmetry("D2_+");
    assertThat(cramped.find(ships("B3/S23", 1, 5).symmetry("D2_+").width(11), 1).outcome())
        .isEqualTo(Findings.Outcome.NONE);
    assertFlies(
        new Searcher().maxMemory(1 << 20).find(question.width(13), 1).patterns().get(0), 1, 4);
    assertThatThrownBy(() -> cramped.find(question.width(21), 1))
        .isInstanceOf(LimitExceededException.class)
        .hasMessageContaining("the widest is 11");
  }

  @Test
  void aPartialIsExtendedWhicheverWayUpItIs() {
    ShipQuestion question = ships("B3/S23", 1, 4).symmetry("D2_+").width(13);
    Pattern ship = new Searcher().find(question, 1).patterns().get(0);
    Pattern front = ship.crop(Bounds.of(0, 0, 13, 14));
    for (Pattern partial : List.of(front, front.turn(Turn.HALF).move(500, -9))) {
      Pattern whole = new Searcher().find(question.partial(partial), 1).patterns().get(0);
      assertFlies(whole, 1, 4);
      assertThat(whole.crop(Bounds.of(0, 0, 13, 6)).cells())
          .isEqualTo(ship.crop(Bounds.of(0, 0, 13, 6)).cells());
    }
    assertThatThrownBy(() -> new Searcher().find(question.partial(Patterns.parse("3o$obo$3o!")), 1))
        .hasMessageContaining("not the front");
  }

  @Test
  void aShipComesWithItsMirrorImageOnlyIfAMirrorIsAskedFor() {
    ShipQuestion question = ships("B3/S23", 2, 4);
    assertThat(new Searcher().find(question, 1).patterns().get(0).cells().size()).isIn(9, 12);
    Pattern pair = new Searcher().find(question.symmetry("gutter"), 1).patterns().get(0);
    assertThat(pair.cells().size()).isIn(18, 24);
  }

  @Test
  void wideningSaysWhatItHasRuledOut() {
    ShipFindings found = new Searcher().find(ships("B3/S23", 1, 3).symmetry("D2_+"), 1);
    assertThat(found.ruledOut()).contains(new ShipFindings.Strip("D2_+", 10));
  }
}
