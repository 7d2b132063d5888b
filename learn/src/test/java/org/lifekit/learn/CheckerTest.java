package org.lifekit.learn;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lifekit.Life;
import org.lifekit.Pattern;
import org.lifekit.learn.check.judge.Edges;
import org.lifekit.learn.check.judge.Finding;
import org.lifekit.learn.check.judge.Trial;
import org.lifekit.learn.check.judge.Verdict;
import org.lifekit.learn.words.TerminalPage;
import org.lifekit.learn.words.VerdictReport;

/** Real solutions, made by editing a right one, through the real compiler and child JVM. */
class CheckerTest {
  private static Verdict check(String edits) throws IOException {
    String source = Solutions.edited(Solutions.JAVA, edits);
    return Solutions.review(source, Edges.WALLS).verdict();
  }

  @ParameterizedTest(name = "{0}: {1}")
  @CsvSource(
      delimiter = '~',
      textBlock =
          """
          unchanged ~ does not get the result ~ int m = ⇒ b = Arrays.stream(b).map(int[]::clone).toArray(int[][]::new); int m =
          unchanged ~ never changes ~ i < m; ⇒ i < 0;
          markers-undone ~ old values ~ row[j] = row[j] == 1 || row[j] == 2 ? 1 : 0 ⇒ row[j] %= 2
          count-not-reset ~ set to 0 ~ int live = 0; ⇒ ; @ int m = ⇒ int live = 0, m =
          direct-write ~ straight into ~ b[i][j] = 3; ⇒ b[i][j] = 0; else @ b[i][j] = 2 ⇒ b[i][j] = 1
          counts-only-ones ~ only the value 1 ~ b[r][c] == 1 || b[r][c] == 3 ⇒ b[r][c] == 1
          counts-non-zero ~ other than 0 ~ b[r][c] == 1 || b[r][c] == 3 ⇒ b[r][c] != 0
          wrong-marker ~ wrong marker ~ b[r][c] == 3 ⇒ b[r][c] == 2
          adds-markers ~ added up raw ~ if (b[r][c] == 1 || b[r][c] == 3) live++ ⇒ live += b[r][c]
          markers-left ~ second pass ~ j < row.length ⇒ j < 0
          counts-itself ~ itself ~ 1, 1, 1} ⇒ 1, 1, 1, 0} @ -1, 0, 1} ⇒ -1, 0, 1, 0}
          four-neighbours ~ diagonal ~ if (r < 0 ⇒ if (DR[k] * DC[k] != 0 || r < 0
          misses-direction ~ never counted: lower right ~ k < DR.length ⇒ k < 7
          repeats-direction ~ twice: above ~ 1, 1, 1} ⇒ 1, 1, 1, -1} @ -1, 0, 1} ⇒ -1, 0, 1, 0}
          misses-direction ~ twice: left ~ 1, -1, 1, -1 ⇒ 1, -1, -1, -1
          assumes-square ~ square ~ n = b[0].length ⇒ n = m
          skips-border ~ border ~ i = 0; i < m; ⇒ i = 1; i < m - 1; @ j = 0; j < n; ⇒ j = 1; j < n - 1;
          wraps ~ wrap around ~ r = i + DR[k], c = j + DC[k] ⇒ r = (i + DR[k] + m) % m, c = (j + DC[k] + n) % n
          clamps ~ clamped ~ r = i + DR[k], c = j + DC[k] ⇒ r = Math.min(m - 1, Math.max(0, i + DR[k])), c = Math.min(n - 1, Math.max(0, j + DC[k]))
          ignores-first ~ row 0 or column 0 ~ r < 0 ⇒ r <= 0
          skips-first ~ row 0 or column 0 ~ j = 0; j < n ⇒ j = 1; j < n
          out-of-bounds ~ Line 11 ~ c >= n ⇒ c > n
          rule-survival ~ dies with 2 live ~ live < 2 ⇒ live <= 2
          rule-survival ~ dies with 3 live ~ live > 3 ⇒ live >= 3
          rule-stays-dead ~ born with 4, 5, 6, 7, 8 ~ live == 3 ⇒ live >= 3
          rule-overcrowding ~ survives with 4, 5, 6, 7, 8 ~ live > 3 ⇒ false
          rule-overcrowding ~ survives with 4 live ~ live > 3 ⇒ live > 4
          rule-loneliness ~ survives with 0 live ~ live < 2 ⇒ live == 1
          rule-overcrowding ~ survives with 5, 6, 7, 8 ~ live > 3 ⇒ live == 4
          """)
  void diagnosesEachKnownMistake(String cause, String words, String edits) throws IOException {
    Verdict verdict = check(edits);
    Trial failure = verdict.failure();
    assertThat(verdict.findings().get(0).cause()).isEqualTo(cause);
    assertThat(new VerdictReport(verdict, new TerminalPage(Locale.ENGLISH, false)).text())
        .contains(words);
    assertThat(new VerdictReport(verdict, new TerminalPage(Locale.CHINESE, false)).text())
        .contains("未通过");
    assertThat(failure.board().length * failure.board()[0].length).isLessThanOrEqualTo(6);
    assertThat(failure.expected())
        .isDeepEqualTo(Life.advance(Pattern.of(failure.board()), 1).toMatrix());
    assertThat(Arrays.deepEquals(failure.expected(), failure.actual())).isFalse();
  }

  @Test
  void namesAFullWidthSign() throws IOException {
    assertThat(check("live = 0; ⇒ live = 0；").findings())
        .contains(new Finding("full-width", List.of("；", ";"), Finding.Form.PLAIN));
  }

  @Test
  void anUnknownMistakeOnALargeBoardIsShrunkAndOnlyDescribed() throws IOException {
    Verdict verdict = check("live == 3) ⇒ live == 3 && j != 17)");
    assertThat(verdict.findings()).extracting(Finding::cause).containsExactly("wrong-cell");
    assertThat(verdict.failure().board()).hasNumberOfRows(2);
  }

  @ParameterizedTest(name = "{1}")
  @CsvSource(
      delimiter = '~',
      textBlock =
          """
          IN_PLACE ~ class Solution ⇒ package a.b; public class Solution
          IN_PLACE ~ b[r][c] == 3 ⇒ b[r][c] == 2 @ b[i][j] = 2 ⇒ b[i][j] = 4 - 1 @ b[i][j] = 3 ⇒ b[i][j] = 2 @ row[j] == 1 || row[j] == 2 ? 1 : 0 ⇒ row[j] % 2
          IN_PLACE ~ b[r][c] == 3 ⇒ b[r][c] == -1 @ b[i][j] = 3 ⇒ b[i][j] = -1
          IN_PLACE ~ (live < 2 || live > 3) ⇒ (live == 2 || live == 3) @ row[j] == 1 || row[j] == 2 ? 1 : 0 ⇒ row[j] >> 1
          IN_PLACE ~ int r = i + DR[k] ⇒ int[][] junk = {{DR[k]}, {DC[k]}}; int r = i + junk[0][0]
          COPY ~ int m = ⇒ int[][] old = Arrays.stream(b).map(int[]::clone).toArray(int[][]::new); int m = @ b[r][c] == 1 || b[r][c] == 3 ⇒ old[r][c] == 1
          """)
  void passesRightSolutionsAndJudgesTheirMemory(Verdict.MemoryUse memory, String edits)
      throws IOException {
    Verdict verdict = check(edits);
    assertThat(verdict.findings()).isEmpty();
    assertThat(verdict.memory()).isEqualTo(memory);
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '~',
      textBlock =
          """
          exit ~ System.exit(0);
          stack-overflow ~ gameOfLife(b);
          flood ~ while (m > 0) System.out.println("a line that is printed without end");
          out-of-memory ~ List<long[]> all = new ArrayList<>(); while (m > 0) all.add(new long[1 << 16]);
          exception ~ m = m / (n - n);
          compile-error ~ int m;
          """)
  void aRunawaySolutionGetsAVerdictAtItsLineAndLeavesNoProcess(String cause, String statement)
      throws IOException {
    Finding finding = check("n = b[0].length; ⇒ n = b[0].length; " + statement).findings().get(0);
    assertThat(finding.cause()).isEqualTo(cause);
    assertThat(finding.arguments().get(0)).isEqualTo("5");
    assertThat(ProcessHandle.current().descendants()).isEmpty();
  }
}
