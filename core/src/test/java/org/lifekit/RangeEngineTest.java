package org.lifekit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifekit.internal.rules.RangeRule;

/** Holds the engine of Larger than Life and HROT to the rules' definition. */
class RangeEngineTest {
  private static final String GLIDER = "x = 3, y = 3, rule = 1,3,3,3,4\nbo$2bo$3o!";

  private static String shape(Random random, char letter, int range) {
    int side = 2 * range + 1;
    int digits =
        letter == '@'
            ? range * (range + 1)
            : letter == 'W' ? side * side * (1 + random.nextInt(2)) : 0;
    StringBuilder shape = new StringBuilder(",N" + letter);
    random.ints(digits, 0, 16).forEach(digit -> shape.append(Integer.toHexString(digit)));
    return shape.toString();
  }

  private static int highestCount(int range, String shape) {
    return ((RangeRule) Rule.parse("R" + range + ",C0,S,B" + shape).transition).count().highest();
  }

  /** A few runs of counts from 1 up. */
  private static String counts(Random random, int highest) {
    StringBuilder counts = new StringBuilder();
    for (int runs = highest == 0 ? 0 : 1 + random.nextInt(3); runs > 0; runs--) {
      int least = 1 + random.nextInt(1 + highest / 3);
      int most = least + random.nextInt(1 + highest / 4);
      counts.append(least + "-" + Math.min(most, highest) + (runs > 1 ? "," : ""));
    }
    return counts.toString();
  }

  @Test
  void allNeighbourhoodsOnAllGrids() {
    Random random = new Random(1);
    String letters = "MMMMMNC2BD+X*#HA3@W";
    for (int trial = 0; trial < 4 * letters.length(); trial++) {
      int range = 1 + random.nextInt(trial % 3 == 0 ? 6 : 3);
      String shape = shape(random, letters.charAt(trial % letters.length()), range);
      int highest = highestCount(range, shape);
      int kind = random.nextInt(5);
      String grid =
          random.nextInt(3) == 0
              ? ""
              : ":%s%d,%d"
                  .formatted(
                      random.nextBoolean() ? "T" : "P",
                      Math.max(2 * range, Samples.side(random)),
                      Math.max(2 * range, trial % 2 == 0 ? 1 : 60 + random.nextInt(10)));
      Rule rule =
          Rule.parse(
              "R%d,C%d,S%s,B%s"
                      .formatted(
                          range,
                          kind == 0 ? 3 + random.nextInt(random.nextBoolean() ? 4 : 254) : 0,
                          (kind == 1 ? highest + "," : "") + counts(random, highest),
                          (kind == 1 || kind == 2 ? "0," : "") + counts(random, highest))
                  + shape
                  + grid);
      Pattern start =
          Samples.soup(random, rule, 60, 20).withGeneration(BigInteger.valueOf(random.nextInt(2)));
      Universe universe = Universe.builder(start).threads(1 + trial % 3).build();
      universe.advance(3);
      assertThat(Oracle.cellsOf(universe.snapshot()))
          .as("%s", rule)
          .isEqualTo(Oracle.advance(start, 3));
    }
  }

  /** The soup is moved, since which way a triangle points depends on its place. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "R3,C0,S30-120,B40-90,NG",
        "R1,C0,S3-6,B4-5,NL",
        "R2,C5,S8-16,B9-13,NL:T130,68",
        "R2,C0,S0-20,B0,9-13,NL:P67,65",
        "R2,C0,S2-4,B3-4,N@C119C7L",
        "R1,C0,M1,S2..4,B3..3,NW1211020A1H",
        "R1,C2,S9-30,B20-31,NW111101111,1F:P70,70",
        "R1,C5,S9-40,B3-7,20-29,NW1211039A1,0F2A7L",
        "R1,C3,S9-20,B10-14,NW111101111,132"
      })
  void trianglesAndWeightedStates(String name) {
    Random random = new Random(name.length());
    Rule rule = Rule.parse(name);
    for (int shift = 0; shift < (rule.topology.isUnbounded() ? 2 : 1); shift++) {
      Pattern start = Samples.soup(random, rule, 140, 70).move(shift, 0);
      Map<Oracle.Cell, Integer> expected = Oracle.advance(start, 3);
      assertThat(Oracle.cellsOf(Life.advance(start, 3))).isNotEmpty().isEqualTo(expected);
      Pattern saved = Patterns.parse(Patterns.toText(start, Format.RLE));
      assertThat(Oracle.cellsOf(Life.advance(saved, 3))).isEqualTo(expected);
    }
  }

  @Test
  void trianglesAreNotAnalysed() {
    Pattern cells = Patterns.parse("x = 2, y = 1, rule = R1,C0,S1-2,B4,NL\n2o!");
    assertThatThrownBy(() -> Analysis.of(cells)).hasMessageContaining("triangles");
  }

  /** The oracle would take hours, so cells are sampled. Odd counts give birth, to show any slip. */
  @ParameterizedTest
  @CsvSource({
    "7,C,T", "8,M,P", "16,N,T", "31,M,T", "32,B,P", "33,W,T", "63,H,P", "64,M,T", "65,@,T",
    "90,M,P", "91,M,T", "130,*,T", "200,D,P", "500,M,T", "500,3,P"
  })
  void longRanges(int range, char letter, char edges) {
    Random random = new Random(range);
    String shape = shape(random, letter, range);
    int width = 2 * range + random.nextInt(150);
    int height = 2 * range + random.nextInt(150);
    int[][] board = new int[height][width];
    for (int[] row : board) {
      Arrays.setAll(row, x -> random.nextInt(2));
    }
    Pattern soup = Patterns.parse(Arrays.deepToString(board));
    RangeRule counting = (RangeRule) Rule.parse("R" + range + ",C0,S,B" + shape).transition;
    int mean = Math.max(0, (counting.count().highest() + counting.count().lowest()) / 2);
    StringBuilder odd = new StringBuilder("1");
    for (int count = Math.max(1, mean - 6 * range) | 1;
        count <= Math.min(counting.count().highest(), mean + 2 * range);
        count += 2 + 2 * (range / 50)) {
      odd.append(",").append(count);
    }
    Rule rule =
        Rule.parse(
            "R%d,C0,S0-%d,B%s%s:%s%d,%d".formatted(range, mean, odd, shape, edges, width, height));
    Pattern next = Life.advance(soup.withRule(rule), 1);
    int live = 0;
    int samples = Math.min(2000, 20_000 / range);
    for (int sample = 0; sample < samples; sample++) {
      int x = random.nextInt(width);
      int y = random.nextInt(height);
      int state =
          rule.transition.next(
              (dx, dy) -> {
                int i = Math.floorMod(x + dx, width);
                int j = Math.floorMod(y + dy, height);
                return edges == 'P' && (i != x + dx || j != y + dy) ? 0 : board[j][i];
              },
              0);
      assertThat(next.stateAt(x - width / 2, y - height / 2)).isEqualTo(state);
      live += state;
    }
    assertThat(live).isBetween(1, samples - 1);
  }

  /** Long runs are where tiles sleep, wake and are dropped. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "1,3,3,3,4|B3/S23",
        "R1,C0,S2-3,B3:T131,70|B3/S23:T131,70",
        "R1,C5,S3-5,B2:P70,131|345/2/5:P70,131",
        "R1,C0,S3-4,B2,NH|B2/S34H",
        "R1,C0,S4,B0,8|B08/S4",
        "R1,C0,S0-4,6-8,B0-4,7-8:P99,99|B0123478/S01234678:P99,99"
      })
  void rangeOneIsTheRuleOfTheSameTable(String ranged, String block) {
    Pattern soup = Samples.soup(new Random(2), Rule.parse(block), 100, 100);
    assertThat(Life.advance(soup.withRule(Rule.parse(ranged)), 601).withRule(soup.rule()))
        .isEqualTo(Life.advance(soup, 601));
  }

  @Test
  void emptySpaceCostsNothing() {
    Pattern glider = Patterns.parse(GLIDER);
    Map<Oracle.Cell, Integer> start = new HashMap<>();
    Map<Oracle.Cell, Integer> end = new HashMap<>();
    for (Oracle.Cell cell : Oracle.cellsOf(glider).keySet()) {
      for (long away : new long[] {0, 1_000_000_000_000L}) {
        start.put(new Oracle.Cell(cell.x() + away, cell.y() - away), 1);
        end.put(new Oracle.Cell(cell.x() + away + 10_000, cell.y() - away + 10_000), 1);
      }
    }
    Universe universe =
        Universe.builder(Oracle.patternOf(start, glider.rule())).maxMemory(50_000).build();
    universe.advance(40_000);
    assertThat(Oracle.cellsOf(universe.snapshot())).isEqualTo(end);
  }

  @ParameterizedTest
  @CsvSource({"2o$2o!", "3o!"})
  void cellsThatComeBackRunAnyNumberOfGenerations(String cells) {
    Pattern start = Patterns.parse("x = 3, y = 2, rule = 1,3,3,3,4\n" + cells);
    Universe universe = Universe.builder(start).build();
    universe.advance(BigInteger.TEN.pow(30).add(BigInteger.ONE));
    assertThat(Oracle.cellsOf(universe.snapshot())).isEqualTo(Oracle.advance(start, 1));
  }

  @Test
  void outOfMemoryItStaysAtAWholeGeneration() {
    Pattern start = Patterns.parse("x = 1, y = 1, rule = R9,C0,S1-5,B1-3\no!");
    Universe universe = Universe.builder(start).maxMemory(100_000).build();
    assertThatThrownBy(() -> universe.advance(1000)).isInstanceOf(LimitExceededException.class);
    assertThat(universe.generation()).isPositive();
    assertThat(universe.snapshot())
        .isEqualTo(Life.advance(start, universe.generation().intValue()));
  }

  @ParameterizedTest
  @EnumSource(names = {"HASHLIFE", "STREAMLIFE"})
  void otherEnginesRefuse(Engine engine) {
    assertThatThrownBy(() -> Universe.builder(Patterns.parse(GLIDER)).engine(engine).build())
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining("Larger than Life");
  }

  @ParameterizedTest
  @ValueSource(strings = {"R4,C0,S20-35,B25-40", "R1,C0,S3-6,B4-5,NL"})
  void aStreamedBoardIsTheSameAsAWholeOne(String name) throws IOException {
    Pattern board = Samples.soup(new Random(3), Rule.parse("Majority:P20,9000"), 0, 0);
    byte[] text = Patterns.toText(board, Format.CSV).getBytes(UTF_8);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Rule rule = Rule.parse(name);
    BoardStream.open(new ByteArrayInputStream(text)).advance(BigInteger.TWO, rule, Format.CSV, out);
    Pattern whole = Life.advance(board.withRule(rule.withGrid(board.rule().grid())), 2);
    assertThat(out.toString(UTF_8)).contains("1").isEqualTo(Patterns.toText(whole, Format.CSV));
  }
}
