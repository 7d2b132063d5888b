package org.lifekit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class LifeTest {
  @Test
  void solvesBothExamples() {
    int[][] first = {{0, 1, 0}, {0, 0, 1}, {1, 1, 1}, {0, 0, 0}};
    int[][] second = {{1, 1}, {1, 0}};
    Life.gameOfLife(first);
    Life.gameOfLife(second);
    assertThat(first).isDeepEqualTo(new int[][] {{0, 0, 0}, {1, 0, 1}, {0, 1, 1}, {0, 1, 0}});
    assertThat(second).isDeepEqualTo(new int[][] {{1, 1}, {1, 1}});
  }

  @Property(tries = 60, seed = "1")
  void allWaysToStepABoardAgreeWithTheOracle(@ForAll long seed)
      throws ReflectiveOperationException {
    Random random = new Random(seed);
    Rule walls = Rule.LIFE.withGrid(Grid.walls(Samples.side(random), 1 + random.nextInt(30)));
    Pattern start = Samples.soup(random, walls, 0, 0);
    int generations = random.nextInt(6);
    int[][] library = start.toMatrix();
    int[][] example = start.toMatrix();
    int[][] engine = start.toMatrix();
    Constructor<?> solution = Class.forName("Solution").getDeclaredConstructor();
    Method step = solution.getDeclaringClass().getMethod("gameOfLife", int[][].class);
    solution.setAccessible(true);
    step.setAccessible(true);
    for (int g = 0; g < generations; g++) {
      Life.gameOfLife(library);
      step.invoke(solution.newInstance(), (Object) example);
    }
    Life.advanceInPlace(engine, generations);
    int[][] expected = Oracle.patternOf(Oracle.advance(start, generations), walls).toMatrix();
    assertThat(List.of(library, example, engine))
        .allSatisfy(board -> assertThat(board).isDeepEqualTo(expected));
  }

  static Stream<Arguments> badBoards() {
    int[] shared = {1, 0};
    return Stream.of(
        Arguments.of(null, "null"),
        Arguments.of(new int[0][], "no rows"),
        Arguments.of(new int[][] {{}}, "board[0] has no cells"),
        Arguments.of(new int[][] {{1}, null}, "board[1] is null"),
        Arguments.of(new int[][] {{1, 1}, {1}}, "board[1] has length 1"),
        Arguments.of(new int[][] {{1, 1}, {0, 2}}, "board[1][1] is 2"),
        Arguments.of(new int[][] {{0, 1}, shared, {1, 1}, shared}, "board[1] and board[3]"));
  }

  @ParameterizedTest
  @MethodSource("badBoards")
  void refusesABadBoardAndLeavesItAlone(int[][] board, String message) {
    String before = Arrays.deepToString(board);
    assertThatThrownBy(() -> Life.gameOfLife(board))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining(message);
    assertThatThrownBy(() -> Life.advanceInPlace(board, 3)).hasMessageContaining(message);
    assertThat(Arrays.deepToString(board)).isEqualTo(before);
  }

  @Property(tries = 12, seed = "2")
  void streamingEqualsRunningTheWholeBoard(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    Rule walls = Rule.LIFE.withGrid(Grid.walls(Samples.side(random), 1 + random.nextInt(9000)));
    Pattern start = Samples.soup(random, walls, 0, 0);
    BigInteger generations = BigInteger.valueOf(random.nextInt(4) == 0 ? 1500 : random.nextInt(20));
    Format format = random.nextBoolean() ? Format.CSV : Format.MATRIX;
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Summary summary =
        BoardStream.open(new ByteArrayInputStream(Patterns.toText(start, format).getBytes(UTF_8)))
            .advance(generations, Rule.LIFE, format, out);
    Pattern expected = Life.advance(start, generations);
    assertThat(summary).isEqualTo(expected.summary());
    assertThat(out.toString(UTF_8)).isEqualTo(Patterns.toText(expected, format));
  }
}
