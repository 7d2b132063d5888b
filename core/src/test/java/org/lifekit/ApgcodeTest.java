package org.lifekit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Base64;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.lifekit.Oracle.Cell;

/** Codes in rules of every kind of symmetry, against the definition followed step by step. */
class ApgcodeTest {
  private static final Map<Character, UnaryOperator<Cell>> MOVES =
      Map.of(
          'q', cell -> new Cell(-cell.y(), cell.x()),
          'h', cell -> new Cell(-cell.x(), -cell.y()),
          'm', cell -> new Cell(-cell.x(), cell.y()),
          'd', cell -> new Cell(cell.y(), cell.x()),
          's', cell -> new Cell(cell.x() - cell.y(), cell.x()),
          'z', cell -> new Cell(cell.x() + cell.y(), -cell.x()));

  /**
   * Rules and their orientations. An orientation is a word of moves: a quarter or a half turn, a
   * mirror image, one in the diagonal, or a sixth of a turn on either hexagonal lattice.
   */
  static Stream<Arguments> rules() {
    String hexagonal = ",s,ss,sss,ssss,sssss,d,ds,dss,dsss,dssss,dsssss";
    String square = ",q,qq,qqq,d,dq,dqq,dqqq";
    return Stream.of(
        Arguments.of("B36/S23", square),
        Arguments.of("B3/S0123V", square),
        Arguments.of(map("111101111", "3", "23"), square),
        Arguments.of("B2/S34H", hexagonal),
        Arguments.of("B3/S23H", hexagonal),
        Arguments.of(map("110101011", "2", "34"), hexagonal),
        Arguments.of(map("011101110", "2", "34"), hexagonal.replace('s', 'z')),
        Arguments.of(map("111000111", "3", "12"), ",h,m,hm"),
        Arguments.of(map("111101101", "3", "23"), ",m"),
        Arguments.of(map("011101111", "3", "23"), ",d"),
        Arguments.of(map("011101101", "3", "23"), ""),
        Arguments.of("W128", ",m"),
        Arguments.of("W8", ""));
  }

  /** The rule that counts some of the cells of a block, which are given row by row. */
  private static String map(String counted, String birth, String survival) {
    byte[] bits = new byte[64];
    for (int block = 0; block < 512; block++) {
      int count = Integer.bitCount(block & Integer.parseInt(counted, 2));
      if (((block & 16) == 0 ? birth : survival).contains(Integer.toString(count))) {
        bits[block / 8] |= (byte) (128 >> (block % 8));
      }
    }
    return "MAP" + Base64.getEncoder().withoutPadding().encodeToString(bits);
  }

  private static Pattern oriented(Pattern pattern, String moves) {
    Map<Cell, Integer> cells = new HashMap<>();
    for (Cell cell : Oracle.cellsOf(pattern).keySet()) {
      Cell image = cell;
      for (int i = 0; i < moves.length(); i++) {
        image = MOVES.get(moves.charAt(i)).apply(image);
      }
      cells.put(image, 1);
    }
    return Oracle.patternOf(cells, pattern.rule());
  }

  /** Right for gaps of up to 39 columns. */
  private static String strips(Pattern pattern) {
    int[][] rows = pattern.toMatrix();
    List<String> strips = new ArrayList<>();
    for (int top = 0; top < rows.length; top += 5) {
      StringBuilder columns = new StringBuilder();
      for (int x = 0; x < rows[0].length; x++) {
        int value = 0;
        for (int y = top; y < Math.min(top + 5, rows.length); y++) {
          value += rows[y][x] << (y - top);
        }
        columns.append(Character.forDigit(value, 32));
      }
      String strip = columns.toString().replaceAll("0+$", "");
      for (int gap = 39; gap >= 4; gap--) {
        strip = strip.replace("0".repeat(gap), "y" + Character.forDigit(gap - 4, 36));
      }
      strips.add(strip.replace("000", "x").replace("00", "w"));
    }
    return String.join("z", strips);
  }

  private static String bestStrips(Pattern object, long period, List<String> orientations) {
    return Stream.iterate(object, now -> Oracle.patternOf(Oracle.advance(now, 1), now.rule()))
        .limit(period)
        .flatMap(phase -> orientations.stream().map(moves -> strips(oriented(phase, moves))))
        .min(Comparator.comparingInt(String::length).thenComparing(text -> text))
        .orElseThrow();
  }

  @ParameterizedTest
  @MethodSource("rules")
  void eachCodeOfACensusIsTheBestOfItsObject(String name, String words) {
    Rule rule = Rule.parse(name);
    List<String> orientations = List.of(words.split(",", -1));
    assertThat(rule.orientations()).isEqualTo(orientations.size());
    assertThat(SoupSearch.of(rule, "codes").run(0, 40).objects())
        .filteredOn(entry -> entry.apgcode().startsWith("x"))
        .hasSizeGreaterThan(1)
        .allSatisfy(
            entry -> {
              Pattern object = Patterns.parse(entry.apgcode()).withRule(rule);
              Analysis.Periodic found = (Analysis.Periodic) Analysis.of(object);
              assertThat(entry.apgcode())
                  .isEqualTo(found.apgcode())
                  .endsWith("_" + bestStrips(object, found.period(), orientations));
            });
  }

  @ParameterizedTest
  @MethodSource("rules")
  void aSoupLeavesTheSameObjectsInEachOrientation(String name, String words) {
    Random random = new Random(21);
    for (int trial = 0; trial < 8; trial++) {
      Pattern soup = Samples.soup(random, Rule.parse(name), 12, 12);
      Analysis expected = Analysis.of(soup, 2000);
      for (String moves : words.split(",", -1)) {
        assertThat(Analysis.of(oriented(soup, moves), 2000)).as(moves).isEqualTo(expected);
      }
    }
  }

  private static String code(String text, String rule) {
    return ((Analysis.Periodic) Analysis.of(Patterns.parse(text).withRule(Rule.parse(rule))))
        .apgcode();
  }

  @ParameterizedTest
  @CsvSource({
    "B2/S34H, 2o!, xp2_3",
    "B2/S34H, o$o!, xp2_3",
    "B2/S34H, o$bo!, xp2_3",
    "W0, 2o!, xs2_3",
    "W8, o$o$bo!, xs3_34",
    "W8, bo$bo$o!, xs3_43"
  })
  void smallObjectsHaveTheseCodes(String rule, String cells, String code) {
    assertThat(code(cells, rule)).isEqualTo(code);
  }

  @Test
  void anObjectIsOversizedByTheLengthOfItsStringAlone() {
    // 638 times yz, and four digits.
    int gap = 638 * 39;
    String fits = "2o%1$db2o$2o%1$db2o!".formatted(gap);
    assertThat(code(fits, "B3/S23")).isEqualTo("xs8_33" + "yz".repeat(638) + "33");
    assertThat(code("2o%1$db2o$2o%1$db2o!".formatted(gap + 1), "B3/S23")).isEqualTo("ov_s8");
    assertThat(code("3o30000b3o!", "B3/S23")).isEqualTo("ov_p2");
    assertThat(code("bo30002bo$2bo30002bo$3o30000b3o!", "B3/S23")).isEqualTo("ov_q4");
  }

  @Test
  void anObjectAmongOthersIsOversizedToo() {
    Pattern barge = Patterns.parse("bo$o!");
    for (int i = 1; i < 700; i++) {
      barge = barge.union(Patterns.parse("bo$o!").move(i, i));
    }
    Pattern withSpark = barge.union(Patterns.parse("o!").move(100, 0));
    assertThat(((Analysis.Settles) Analysis.of(withSpark)).objects())
        .containsExactly(new Analysis.ObjectCount("ov_s1400", "", 1));
  }
}
