package org.lifekit.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lifekit.learn.Solutions.RIGHT;
import static org.lifekit.learn.Solutions.edited;
import static org.lifekit.learn.Solutions.report;
import static org.lifekit.learn.Solutions.review;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifekit.learn.check.judge.Edges;
import org.lifekit.learn.check.judge.Finding;
import org.lifekit.learn.check.judge.Limits;
import org.lifekit.learn.check.judge.Review;
import org.lifekit.learn.check.judge.Verdict;

/** Each language through its real toolchain: its traps, its limits and its memory. */
class LanguagesTest {
  @ParameterizedTest(name = "{0} {1}")
  @CsvSource(
      delimiter = '~',
      quoteCharacter = '`',
      textBlock =
          """
          py ~ negative-index ~ Index -1 ~ 0 <= r < m and 0 <= c < n ⇒ r < m and c < n
          py ~ negative-index ~ Index -1 ~ 0 <= c < n ⇒ c < n
          py ~ precedence ~ parentheses ~ (live < 2 or live > 3) ⇒ live < 2 or live > 3
          py ~ rebinds ~ Line 4: b = deepcopy(b) ~ old = b ⇒ b = deepcopy(b) @ old[r] ⇒ b[r]
          py ~ rebinds ~ Line 12 ~ for row in b: row[:] = [int(v in (1, 2)) for v in row] ⇒ b = [[int(v in (1, 2)) for v in row] for row in b]
          py ~ shallow-copy ~ Line 4: old = b[:] ~ old = b ⇒ old = b[:] @ ] = 3 ⇒ ] = 0 @ ] = 2 ⇒ ] = 1
          py ~ one-row ~ Line 4 ~ old = b ⇒ old = [[0] * n] * m⏎        for i in range(m): old[i][:] = b[i]
          py ~ not-a-number ~ False ~ int(v in (1, 2)) ⇒ v in (1, 2)
          py ~ returns-board ~ returns a new ~ old = b ⇒ return deepcopy(b)
          py ~ out-of-bounds ~ Line 9 ~ c < n ⇒ c <= n
          py ~ compile-error ~ Line 6 ~ live = 0 ⇒ live = = 0
          py ~ rule-survival ~ | (0, 1) 2 ~ if b[i][j] == 1 and (live < 2 ⇒ print((i, j), live)⏎            if b[i][j] == 1 and (live < 3
          py ~ flood ~ 8 MB ~ old = b ⇒ while m: print("x" * 1000)
          py ~ out-of-memory ~ Line 4 ~ old = b ⇒ old = [bytearray(1 << 20) for _ in range(9999)]
          py ~ stack-overflow ~ Line 4 ~ old = b ⇒ self.gameOfLife(b)
          py ~ exit ~ Line 4 ~ old = b ⇒ sys.exit()
          js ~ rebinds ~ Line 3 ~ const old = b; ⇒ b = structuredClone(b); const old = b;
          js ~ shallow-copy ~ Line 3 ~ old = b; ⇒ old = [...b]; @ ] = 3 ⇒ ] = 0 @ ] = 2 ⇒ ] = 1
          js ~ adds-undefined ~ Line 8 ~ && c >= 0 && c < n ⇒ @ old = b; ⇒ old = structuredClone(b); @ [c] % 2 ⇒ [c]
          js ~ out-of-bounds ~ Line 8 ~ r < m ⇒ r <= m
          js ~ not-a-number ~ false ~ ? 1 : 0 ⇒
          js ~ exception ~ It failed with SyntaxError ~ const old = b; ⇒ const old = JSON.parse(b);
          js ~ compile-error ~ Closing braces missing: 1 ~ });⏎}; ⇒ });
          js ~ rule-survival ~ | [ 0, 1 ] 2 ~ if (b[i][j] === 1 && (live < 2 ⇒ console.log([i, j], live); if (b[i][j] === 1 && (live < 3
          js ~ flood ~ 8 MB ~ const old = b; ⇒ while (m) console.log("x".repeat(1000));
          js ~ out-of-memory ~ 256 MB ~ const old = b; ⇒ const all = []; while (m) all.push(new Uint8Array(1 << 24).fill(1));
          js ~ out-of-memory ~ 256 MB ~ const old = b; ⇒ const all = []; while (m) all.push(new Array(1 << 20).fill(1));
          cpp ~ loop-copies ~ Line 15 ~ auto& row ⇒ auto row
          cpp ~ board-by-value ~ Line 3 ~ >>& b ⇒ >> b
          cpp ~ out-of-bounds ~ Line 10 ~ c < n) live += b[r][c] ⇒ c <= n) live += b[r].data()[c]
          cpp ~ out-of-bounds ~ | 7 ~ k < 8; k++) { ⇒ k <= 8; k++) { cout << k << endl;
          cpp ~ out-of-bounds ~ Line 7 ~ int live = 0; ⇒ int live = 0, rows[2][2] = {}; live += rows[1][j - 1];
          cpp ~ wrong-marker ~ wrong marker ~ b[r][c] % 2 ⇒ b[r][c] == 1 || b[r][c] == 2
          cpp ~ compile-error ~ Line 7 ~ live = 0; ⇒ live = zero;
          cpp ~ out-of-memory ~ 256 MB ~ int live = 0; ⇒ int live = 0; while (m) new char[1 << 20];
          c ~ out-of-bounds ~ Line 6 ~ c < n) ⇒ c <= n)
          c ~ compile-error ~ Line 2 ~ sizes[0] ⇒ max(sizes[0], 1)
          java ~ shallow-copy ~ Line 5 ~ int m = ⇒ int[][] old = b.clone();⏎int m = @ b[r][c] == 1 || b[r][c] == 3 ⇒ old[r][c] == 1 @ b[i][j] = 3; ⇒ b[i][j] = 0; else @ ] = 2 ⇒ ] = 1
          java ~ loop-variable ~ Line 16 ~ for (int j = 0; j < row.length; j++) row[j] = row[j] == 1 || row[j] == 2 ⇒ for (int v : row) v = v == 1 || v == 2
          java ~ compile-error ~ Closing braces missing: 2 ~ : 0;⏎  }⏎} ⇒ : 0;
          """)
  void namesTheMistakeAndLeavesNoProcess(String language, String cause, String words, String edits)
      throws IOException {
    Review review = review(edited(RIGHT.get(language), edits), Edges.WALLS);
    assertThat(report(review)).contains(words);
    assertThat(review.verdict().findings()).extracting(Finding::cause).contains(cause);
    assertThat(ProcessHandle.current().descendants()).isEmpty();
  }

  @ParameterizedTest(name = "{0} {1}")
  @CsvSource(
      delimiter = '~',
      textBlock =
          """
          py ~ IN_PLACE ~ class ⇒ import not_installed⏎class
          py ~ COPY ~ old = b ⇒ old = [bytes(row) for row in b]
          js ~ IN_PLACE ~ var gameOfLife = function (b) ⇒ require("absent");⏎export const gameOfLife = (b) =>
          js ~ COPY ~ old = b; ⇒ old = b.map((row) => Uint8Array.from(row));
          c ~ IN_PLACE ~ void ⇒ inline int new(int x) { return x; }⏎int main() {}⏎void @ sizes[0] ⇒ new(sizes[0])
          c ~ COPY ~ sizes[0]; ⇒ sizes[0]; int* old[m]; for (int i = 0; i < m; i++) { old[i] = b[i]; b[i] = memcpy(malloc(4 * n), old[i], 4 * n); } for (int i = 0; i < m; i++) free(old[i]);
          cpp ~ IN_PLACE ~ class ⇒ #include "absent.h"⏎int main() { absent(); }⏎class
          cpp ~ COPY ~ int dr[] ⇒ char old[m][n]; for (int i = 0; i < m * n; i++) old[i / n][i % n] = b[i / n][i % n]; int dr[] @ b[r][c] % 2 ⇒ old[r][c]
          """)
  void passesRightSolutionsAndJudgesTheirMemory(
      String language, Verdict.MemoryUse memory, String edits) throws IOException {
    Verdict verdict = review(edited(RIGHT.get(language), edits), Edges.WALLS).verdict();
    assertThat(verdict.findings()).isEmpty();
    assertThat(verdict.memory()).isEqualTo(memory);
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '~',
      textBlock =
          """
          py ~ Line 4 ~ old = b ⇒ while m: pass
          js ~ 0.5 seconds ~ const old = b; ⇒ while (m) {}
          java ~ Line 7 ~ int live = 0; ⇒ int live = 0; while (m > 0) {}
          """)
  void stopsAnEndlessLoop(String language, String words, String edits) throws IOException {
    Limits limits =
        new Limits(Duration.ofMillis(500), Limits.DEFAULT.total(), Limits.DEFAULT.patience());
    assertThat(report(review(edited(RIGHT.get(language), edits), limits)))
        .contains("endless loop", words);
    assertThat(ProcessHandle.current().descendants()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"Solution.java", "solution.py", "solution.cpp", "solution.js"})
  void theExamplesAreRightAndInPlace(String name) throws IOException {
    Verdict verdict = review(Files.readString(Path.of("../examples", name)), Edges.WALLS).verdict();
    assertThat(verdict.findings()).isEmpty();
    assertThat(verdict.memory()).isEqualTo(Verdict.MemoryUse.IN_PLACE);
  }
}
