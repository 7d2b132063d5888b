package org.lifekit.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.lifekit.learn.Solutions.JAVA;
import static org.lifekit.learn.Solutions.PYTHON;
import static org.lifekit.learn.Solutions.RIGHT;
import static org.lifekit.learn.Solutions.edited;
import static org.lifekit.learn.Solutions.report;
import static org.lifekit.learn.Solutions.review;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifekit.learn.check.judge.Edges;
import org.lifekit.learn.check.judge.Review;
import org.lifekit.learn.check.source.Foreign;
import org.lifekit.learn.check.source.SavedFile;

/** Solutions as learners save them. */
class SavedFileTest {
  private static final String PROSE =
      """
      289. Game of Life (Medium)
      https://example.org/289
      It's the board's next state, e.g. [[1,1],[1,0]] (in place).
      Input: board = [[0,1,0]]
      思路：用 2 和 3 做标记
      """;

  @ParameterizedTest
  @ValueSource(strings = {"java", "py", "cpp", "js"})
  void everyVersionUnderProseIsCheckedAndNamed(String language) throws IOException {
    String right = RIGHT.get(language);
    String text =
        PROSE + right + "Second try:\n" + edited(right, "live > 3 ⇒ live > 4") + "The end.";
    Review review = review(text.replace("\n", "\r\n"), Edges.WALLS);
    int secondLine = review.entries().get(0).line() + (int) right.lines().count() + 1;
    assertThat(review.entries()).extracting(e -> e.verdict().passed()).containsExactly(true, false);
    assertThat(review.chief().line()).isEqualTo(secondLine);
    assertThat(report(review)).contains("line " + secondLine + ")\nFailed", "survives with 4 live");
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '~',
      textBlock =
          """
          Outer.Solution.gameOfLife ~ class Solution { ⇒ package a;⏎import org.junit.Test;⏎public class Outer {⏎@Test⏎public void runs() { Absent.call(); }⏎class Solution { @ : 0;⏎  } ⇒ : 0; }}
          gameOfLife ~ class Solution { ⇒ import java.util.List; @ : 0;⏎  } ⇒ : 0; new Pair<>(1, 2).getKey();
          """)
  void javaNeedsNoJudgeAroundIt(String name, String edits) throws IOException {
    Review review = review(edited(JAVA, edits), Edges.WALLS);
    assertThat(review.verdict().findings()).isEmpty();
    assertThat(review.entries()).extracting(Review.Entry::name).containsExactly(name);
  }

  @Test
  void pythonMethodsMayLackTheirClassOrHideEachOther() throws IOException {
    String method = PYTHON.substring(PYTHON.indexOf('\n') + 1);
    String wrong = edited(method, "live > 3 ⇒ live > 4");
    assertThat(review(method, Edges.WALLS).verdict().findings()).isEmpty();
    String text = "class Solution:\n" + wrong + method + wrong.replace("Life", "Life_v3");
    assertThat(review(text, Edges.WALLS).entries())
        .extracting(Review.Entry::name, entry -> entry.verdict().passed())
        .containsExactly(
            tuple("Solution.gameOfLife", false),
            tuple("Solution.gameOfLife", true),
            tuple("Solution.gameOfLife_v3", false));
  }

  @Test
  void aNoteKeepsItsLineNumbersAndNamesWhatCannotBeChecked() {
    String note =
        "# 289\n\n```go\nfunc gameOfLife(board [][]int) {\n}\n```\n\n1. Python\n\n"
            + ("```python\n" + PYTHON + "```").indent(3)
            + "```\ngameOfLife(board)\n```\n";
    SavedFile file = SavedFile.of("", note, false);
    assertThat(file.foreign()).containsExactly(new Foreign("gameOfLife", "Go", 4));
    assertThat(file.solutions()).singleElement().returns(12, solution -> solution.line());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      textBlock =
          """
          C# ~ public class Solution { public void GameOfLife(int[][] board) { int m = board.Length; } }
          Dart ~ class Solution { void gameOfLife(List<List<int>> board) {} }
          Elixir ~ defmodule Solution do def game_of_life(board) do end end
          Kotlin ~ class Solution { fun gameOfLife(board: Array<IntArray>): Unit {} }
          Rust ~ impl Solution { pub fn game_of_life(board: &mut Vec<Vec<i32>>) {} }
          Scala ~ object Solution { def gameOfLife(board: Array[Array[Int]]): Unit = {} }
          TypeScript ~ function gameOfLife(board: number[][]): void {}
          """)
  void anotherLanguageIsNamed(String language, String text) throws IOException {
    assertThat(report(review(text, Edges.WALLS)))
        .startsWith("Not checked.\nThis is " + language + ".");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      textBlock =
          """
          life.go ~ Go ~ func next(cells [][]int) {}
          life.ts ~ TypeScript ~ function gameOfLife(board) { const m: number = 3; }
          a.txt ~ unknown ~ To do: the Game of Life.
          """)
  void aFileWithNothingToRunGoesToNoCompiler(String name, String language, String text) {
    SavedFile file = SavedFile.of(name, text, false);
    assertThat(file.solutions()).isEmpty();
    assertThat(file.foreign()).extracting(Foreign::language).containsExactly(language);
  }

  @Test
  void helpersAndCommentedVersionsAreNoSolutions() {
    String text =
        """
        /* void gameOfLife(int[][] b) {} */ class Solution {
          void gameOfLife(int[][] b) { gameOfLifeCopy(b); }
          int[][] gameOfLifeCopy(int[][] b) { return b; }
          void gameOfLifeAt(int[][] b, int row) {}
        }
        """;
    assertThat(SavedFile.of("", text, false).solutions()).singleElement().returns(2, s -> s.line());
  }
}
