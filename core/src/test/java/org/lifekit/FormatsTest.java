package org.lifekit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class FormatsTest {
  private static final Path INPUTS = Path.of("src/test/resources/inputs");

  static Stream<Arguments> savedFiles() throws IOException {
    return Files.readAllLines(INPUTS.resolve("expected.tsv")).stream()
        .skip(1)
        .map(line -> Arguments.of((Object[]) line.split("\t", -1)));
  }

  static Pattern atOrigin(Pattern pattern) {
    Pattern free = pattern.withRule(pattern.rule().withGrid(Grid.INFINITE));
    return free.bounds().map(box -> free.move(box.x().negate(), box.y().negate())).orElse(free);
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("savedFiles")
  void readsFilesAsPeopleSaveThem(String file, String outcome, String rule, String cells)
      throws IOException {
    if (outcome.equals("error")) {
      assertThatThrownBy(() -> Patterns.read(INPUTS.resolve(file)))
          .isInstanceOf(InvalidInputException.class);
      return;
    }
    Map<Oracle.Cell, Integer> expected = new HashMap<>();
    for (String cell : cells.split(" ", -1)) {
      int[] parts =
          Arrays.stream((cell + ",1").split(",", -1)).mapToInt(Integer::parseInt).toArray();
      expected.put(new Oracle.Cell(parts[0], parts[1]), parts[2]);
    }
    Pattern pattern = Patterns.read(INPUTS.resolve(file));
    assertThat(pattern.rule()).hasToString(rule);
    assertThat(Oracle.cellsOf(atOrigin(pattern))).isEqualTo(expected);
  }

  @Property(tries = 80, seed = "12")
  void whatIsWrittenReadsBack(@ForAll long seed) {
    Random random = new Random(seed);
    int width = Samples.side(random);
    int height = Samples.side(random);
    String grid = random.nextBoolean() ? "" : Samples.finiteGrid(random, width, height);
    Pattern any =
        Samples.soup(random, Rule.parse(Samples.anyRule(random) + grid), width, height)
            .withGeneration(new BigInteger(random.nextInt(100), random))
            .withCredits("滑翔机（一）", "A. N. Other", List.of("x = 1, y = 1", "", "  [[1]]，o!"));
    for (Format format : List.of(Format.RLE, Format.MACROCELL)) {
      assertThat(readBack(any, format))
          .isEqualTo(any)
          .extracting(Pattern::generation)
          .isEqualTo(any.generation());
      assertThat(readBack(any, format).document.credits()).isEqualTo(any.document.credits());
    }
    Pattern twoStates =
        Samples.soup(random, Rule.parse(Samples.totalistic(random) + grid), width, height)
            .withCredits(any.name(), any.author(), any.comments());
    assertThat(readBack(twoStates, Format.LIFE_106)).isEqualTo(twoStates);
    assertThat(readBack(twoStates, Format.PLAINTEXT))
        .isEqualTo(atOrigin(twoStates).withRule(Rule.LIFE));
    for (Format format : List.of(Format.LIFE_106, Format.PLAINTEXT)) {
      assertThat(readBack(twoStates, format).document.credits()).isEqualTo(any.document.credits());
    }
    Pattern board = Samples.soup(random, Rule.LIFE.withGrid(Grid.walls(width, height)), 0, 0);
    assertThat(readBack(board, Format.MATRIX)).isEqualTo(board);
    assertThat(readBack(board, Format.CSV)).isEqualTo(board);
  }

  private static Pattern readBack(Pattern pattern, Format format) {
    Reading reading = Reading.of(Patterns.toText(pattern, format));
    assertThat(reading.format()).isEqualTo(format);
    assertThat(reading.notes()).isEmpty();
    return reading.pattern();
  }

  @Property(tries = 60, seed = "13")
  void runsOfAnyLengthAreReadWhereverLinesBreak(@ForAll long seed) {
    Random random = new Random(seed);
    StringBuilder text = new StringBuilder("#CXRLE Pos=0,0\nx = 0, y = 0\n");
    Map<Oracle.Cell, Integer> cells = new HashMap<>();
    for (int y = 0, x = 0; y < 3; y++, x = 0) {
      for (int runs = 1 + random.nextInt(9000); runs > 0; runs--) {
        int length = 1 + random.nextInt(random.nextInt(y == 0 ? 20 : 9000) == 0 ? 150 : 9);
        boolean live = random.nextBoolean();
        text.append(length > 1 || random.nextInt(9) == 0 ? length : "");
        text.append(random.nextInt(y == 0 ? 30 : 9000) == 0 ? "\r\n> " : "");
        text.append(live ? 'o' : 'b').append(random.nextInt(30) == 0 ? "\n" : "");
        for (int end = x + length; x < end; x++) {
          cells.put(new Oracle.Cell(x, y), live ? 1 : 0);
        }
      }
      text.append(y < 2 ? '$' : '!');
    }
    assertThat(Patterns.parse(text.toString())).isEqualTo(Oracle.patternOf(cells, Rule.LIFE));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        ".O.  <- glider\r\n..O\r\nOOO\r\n",
        ".*.\n..*\n***  <- p4\n",
        "*** Glider ***\n.*.\n..*\n***\nOK then\n",
        "Bob!\nx = 3, y = 3\nbo$2bo$3o!",
        "Ooo!\nbo$2bo$3o!",
        "<code>x = 3, y = 3, rule = B3/S23<br>\nbo$2bo$3o!</code>"
      })
  void wordsBesideAPatternCostNoCells(String text) {
    assertThat(Patterns.parse(text)).isEqualTo(Patterns.parse("bo$2bo$3o!"));
  }

  @ParameterizedTest
  @ValueSource(strings = {".O.\n..O\nOOO  glider\n", "Glider: .O.\n        ..O\n        OOO\n"})
  void aRowThatRunsIntoWordsIsRefusedRatherThanDropped(String text) {
    assertThatThrownBy(() -> Patterns.parse(text)).isInstanceOf(InvalidInputException.class);
  }

  @Test
  void hugePatternsGoOnlyIntoMacrocell() {
    Pattern huge =
        Life.advance(Patterns.named("gosper-gun").orElseThrow(), BigInteger.TWO.pow(1100));
    assertThat(readBack(huge, Format.MACROCELL)).isEqualTo(huge);
    for (Format format : List.of(Format.MATRIX, Format.RLE, Format.PLAINTEXT, Format.LIFE_106)) {
      assertThatThrownBy(() -> Patterns.toText(huge, format))
          .isInstanceOf(LimitExceededException.class)
          .hasMessageContaining("Macrocell");
    }
  }

  @Test
  void anotherRuleKeepsTheLiveStatesOfHistoryAndSuper() throws IOException {
    for (String rule : List.of("LifeHistory", "LifeSuper")) {
      byte[] text = ("x = 6, y = 1, rule = " + rule + ":T20,20\nABCDEF!").getBytes(UTF_8);
      Pattern read = Reading.of(new ByteArrayInputStream(text), Rule.LIFE).pattern();
      assertThat(read.rule()).hasToString("B3/S23:T20,20");
      assertThat(atOrigin(read)).isEqualTo(Patterns.parse("obobo!"));
    }
  }

  @Test
  void aFailedWriteLeavesTheOldFileAndNothingElse(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("old.csv"), "precious");
    assertThatThrownBy(
            () -> Patterns.write(Patterns.parse("o!").withRule(Rule.parse("B0/S")), file))
        .hasMessageContaining("B0");
    assertThat(file).hasContent("precious");
    assertThat(folder.toFile().list()).containsExactly("old.csv");
  }
}
