package org.lifekit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifekit.internal.support.Resources;

/** A line that looks like data is read, or is an error, or is named in a note. */
class GuessingTest {
  private static final Pattern GLIDER = Patterns.parse("bo$2bo$3o!");

  private static List<String> codes(Reading reading) {
    return reading.notes().stream().map(Diagnostic::code).toList();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-*-\n--*\n***",
        "oxo\noox\nxxx",
        " x\n  x\nxxx",
        ". x .\n. . x\nx x x",
        "-#-\n--#\n###",
        "#A\n1 0\n2 1\n0 2\n1 2\n2 2",
        "#R 0 0\n#C cells\n1 0\n#R 1 1\n1 0\n-1 1\n0 1\n1 1",
        "#P\n.*\n#P 0 1\n..*\n***",
        "0,1,0;0,0,1;1,1,1",
        "0, 1, 0; 0, 0, 1; 1, 1, 1;",
        "010;001;111",
        "0 1 0; 0 0 1\n1 1 1",
        "[0 1 0; 0 0 1; 1 1 1].",
        "『『0，1，0』，『0，0，1』，『1，1，1』』。",
        "bo$2bo$3o!.",
        "bo$2bo$3o!\nCB 1,1,1,1\n1970\n***",
        "#MCell 4.20\n#L.A$..A$\n#L3A"
      })
  void readsEveryCellAndHasNothingToSay(String text) {
    Reading reading = Reading.of(text);
    assertThat(FormatsTest.atOrigin(reading.pattern())).isEqualTo(GLIDER);
    assertThat(reading.notes()).isEmpty();
  }

  @Test
  void pairsWithoutAMarkAreCoordinatesOnlyIfNoBoardHasThem() {
    Reading list = Reading.of("1 0\n2 1\n0 2\n1 2\n2 2");
    assertThat(list.pattern()).isEqualTo(GLIDER);
    assertThat(codes(list)).containsExactly("note.coordinates");
    assertThat(Reading.of("3 2\n0 1\n1 0\n1 1").format()).isEqualTo(Format.CSV);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "[0,1,0],[x,0,1]|1|0",
        "[0,1,0]/[x,y,1]|1|0",
        "[x,1,0]/[0,0,1]|0|0",
        "[[null,1,0],[0,1,0]]|0|0",
        "board = [[x],[1]]|0|0",
        "0,1,0/1,y,z|1|1",
        "01/1x|1|1",
        "2 1/1 0/0 1|0|0",
        "x y 1/0 0 1|0|0",
        "O O O/0 0 1|0|0",
        "lO1/001|0|0",
        "NaN,NaN,1/0,0,1|0|0",
        "0 1 1/a b 1 0 c|1|0",
        "0 1//x 1|1|0",
        "0 1 0; 0 2 1|1|1"
      })
  void aSlipNamesItsCellAsExplainDoes(String lines, String row, String column) {
    Diagnostic fault =
        catchThrowableOfType(
                InvalidInputException.class, () -> Reading.of(lines.replace('/', '\n')))
            .diagnostic();
    assertThat(fault.code()).isEqualTo("matrix.value");
    assertThat(fault.arguments()).endsWith(row, column);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "0,1<br>1,1<br>|1",
        ".O<br>OO|1",
        "First try 2o$2o! and then/[[0,1]]|1",
        "Output: [[1,1]] Input: [[0,1],[1,1]]|1",
        "[[0,1]]/and the row [1,1] too|2",
        "0 1 1/see the cells 1 0 too|2",
        ".O/OO/#P 5 5/O.|3",
        "#Life 1.05/**/#I glider 10 20|3",
        "2o$2o!/see also 3o$bo here|2"
      })
  void whatLooksLikeCellsAndIsNotReadIsNamed(String lines, long line) {
    assertThat(Reading.of(lines.replace('/', '\n')).notes())
        .filteredOn(note -> note.code().equals("note.unread"))
        .extracting(Diagnostic::line)
        .containsExactly(line);
  }

  /** Whichever character is mistyped, the other cells are read or there is an error. */
  @Property(tries = 10_000, seed = "24")
  void noSlipLosesARowInSilence(@ForAll long seed) {
    Random random = new Random(seed);
    List<String> styles =
        List.of("01,  ", "01   ", "01   ", "01;  ", "01,[]", ".O   ", ".x   ", "-*   ", ".*   ");
    int choice = random.nextInt(styles.size());
    String style = styles.get(choice);
    int width = 2 + random.nextInt(5);
    int height = 2 + random.nextInt(4);
    int slip = random.nextInt(width * height);
    int live = 0;
    List<String> rows = new ArrayList<>();
    for (int y = 0; y < height; y++) {
      List<String> cells = new ArrayList<>();
      for (int x = 0; x < width; x++) {
        int state = random.nextInt(2);
        boolean slips = y * width + x == slip;
        live += slips ? 0 : state;
        cells.add("" + (slips ? "lq?2".charAt(random.nextInt(4)) : style.charAt(state)));
      }
      String separator = choice == 1 ? " " : style.substring(2, 3).strip();
      rows.add((style.charAt(3) + String.join(separator, cells) + style.charAt(4)).strip());
    }
    String text = String.join("\n", rows);
    Reading reading;
    try {
      reading = Reading.of(text);
    } catch (InvalidInputException told) {
      assertThat(told.diagnostic().line()).isPositive();
      return;
    }
    assertThat(reading.pattern().population().intValue()).as(text).isEqualTo(live);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "0 1/0 0 1/1 1 1/0 0 0|matrix.ragged|2",
        "0 1/0 0 1/1 1 1|matrix.heading-or-row|1",
        ",0,1/0,0,1/1,1,1|matrix.heading-or-row|1",
        "0 1 2/0 0 1/1 1 1|matrix.heading-or-row|1",
        "1 2/0 1|matrix.heading-or-row|1",
        "3 1/0 0 1/1 1 1|matrix.heading-size|1",
        "4 3/0 0 1/1 1 1|matrix.heading-size|1",
        "0 1 2/0 0 1 1/1 1 1 1/2 0 0 0/1 0 0 0|matrix.row-number|5",
        ",1,0/0,0,1/1,1,1|matrix.missing|1",
        "0,1,0]/[0,0,1]/[1,1,1]|matrix.stray-row|1",
        "[[0,1,0]]0 0 1|matrix.stray-row|1",
        ",1,/,1,/,1,|matrix.empty-cells|1"
      })
  void aLineThatCouldBeARowIsNoHeading(String lines, String code, long line) {
    Diagnostic fault =
        catchThrowableOfType(
                InvalidInputException.class, () -> Reading.of(lines.replace('/', '\n')))
            .diagnostic();
    assertThat(fault.code()).isEqualTo(code);
    assertThat(fault.line()).isEqualTo(line);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "3 3/0 1 0/0 0 1/1 1 1",
        "3/0 1 0/0 0 1/1 1 1",
        "1,2,3/0,1,0/0,0,1/1,1,1",
        "a b c/0 1 0/0 0 1/1 1 1",
        "n = 1/0 1 0/0 0 1/1 1 1",
        "第 1 代/0 1 0/0 0 1/1 1 1",
        ",0,1,2/0,0,1,0/1,0,0,1/2,1,1,1",
        "   0  1  2/9  0  1  0/10  0  0  1/11  1  1  1"
      })
  void aLineThatCanOnlyBeAHeadingIsPassedOver(String lines) {
    Reading reading = Reading.of(lines.replace('/', '\n'));
    assertThat(FormatsTest.atOrigin(reading.pattern())).isEqualTo(GLIDER);
    assertThat(reading.whole()).isFalse();
  }

  @Test
  void aSecondPatternIsReportedHoweverFarDown() {
    Reading reading = Reading.of("o!\n" + "Some more words.\n".repeat(5000) + "x = 1, y = 1\no!");
    assertThat(reading.notes()).containsExactly(new Diagnostic("note.several", List.of(), 5002, 0));
    assertThat(reading.pattern().comments()).isEmpty();
  }

  @Test
  void keepsTheCommentsAfterAnRle() {
    assertThat(Patterns.parse("#C above\no! Found in 1970.\n#C below\nCB 1,1,1,1").comments())
        .containsExactly("above", "Found in 1970.", "below", "CB 1,1,1,1");
    assertThat(Patterns.parse("[code]o![/code]\nThanks").comments()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "x = 1, y = 1, rule = Day & Night~o!|B3678/S34678",
        "x = 1, y = 1, rule = brian’s brain:T9,9~A!|/2/3:T9,9",
        "x = 1, y = 1, rule = 2X2~o!|B36/S125",
        "x = 1, y = 1, rule = MazeHistory~A!|B3/S12345History",
        "Rule: Star Wars~2A$A!|345/2/4",
        "#R23/36~o!|B36/S23",
        "#Rule: tlife~o!|B3/S2-i34q",
        "#R Maze~o!|B3/S12345",
        "#Rotated~#R2D2~o!|B3/S23",
        "#Life 1.05~#RB36/S23~*|B36/S23",
        "#MCell 4.00~#RULE 13579~#GAME Vote for Life~#L A|B1357/S02468"
      })
  void findsTheRule(String lines, String rule) {
    assertThat(Patterns.parse(lines.replace('~', '\n')).rule()).hasToString(rule);
  }

  @Test
  void everyNameIsOneRuleInItsCanonicalSpelling() {
    List<String[]> rows = Resources.table("rule-names.txt");
    assertThat(rows).hasSizeGreaterThan(100);
    for (String[] row : rows) {
      for (String name : row) {
        if (!name.equals("Bugs") && !name.equals("Land Rush")) {
          assertThat(Rule.parse(name)).as(name).hasToString(row[0]);
        }
      }
    }
  }

  @Test
  void namesKeepTheirSignsAndOneWithTwoMeaningsGivesBoth() {
    assertThat(Rule.parse("conway--")).hasToString("B3/S2-ei3");
    assertThat(Rule.parse("day-and-night")).hasToString("B3678/S34678");
    assertThatThrownBy(() -> Rule.parse("Conway-")).hasMessageContaining("unknown rule");
    assertThatThrownBy(() -> Rule.parse("bugs"))
        .hasMessageContainingAll("B3567/S15678", "R5,C0,M1,S34..58,B34..45,NM");
    assertThatThrownBy(() -> Patterns.parse("x = 1, y = 1, rule = LandRush\no!"))
        .hasMessageContainingAll("line 1", "B36/S234578", "B35/S234578");
  }

  @ParameterizedTest
  @ValueSource(strings = {"B45/S12LV", "B4/S345L", "B1/S12LE", "B49X/S3YZL", "23/4/5L"})
  void aTriangularRuleIsRefusedAsSuch(String rule) {
    assertThatThrownBy(() -> Patterns.parse("x = 1, y = 1, rule = " + rule + "\no!"))
        .hasMessageContaining("triangles");
  }

  @Test
  void theLongerTableOfHistoricalLifeSwapsItsMarks() {
    String table = "1,0,1,0,0,0,1,0,0,0,0,0,0,2,2,1,1,2,2,2,2,2,0,2,2,2,1,2,2,2,2,2,0,4,4,3,3";
    assertThat(Patterns.parse("#MCell 4.20\n#GAME Rules table\n#RULE " + table + "\n#L ABCDEF"))
        .isEqualTo(Patterns.parse("x = 6, y = 1, rule = LifeHistory\nABEDCF!"));
  }

  @Test
  void tooMuchProseIsALimit() {
    String text = "Some words.\n".repeat(10_002) + "o!";
    assertThat(catchThrowableOfType(LimitExceededException.class, () -> Reading.of(text)))
        .hasMessageContaining("10,000 lines");
  }
}
