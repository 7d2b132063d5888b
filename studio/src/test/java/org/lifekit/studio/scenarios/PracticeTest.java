package org.lifekit.studio.scenarios;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.lifekit.learn.check.Checker;
import org.lifekit.learn.check.judge.Edges;
import org.lifekit.learn.check.judge.Limits;
import org.lifekit.learn.check.judge.Review;
import org.lifekit.learn.check.run.Sandbox;
import org.lifekit.learn.check.source.SavedFile;
import org.lifekit.learn.words.ReviewReport;
import org.lifekit.learn.words.TerminalPage;

/** Writing a solution in the page, and having it checked there. */
@Tag("every-browser")
class PracticeTest extends BrowserTest {
  private static final String JAVASCRIPT =
      """
      var gameOfLife = function(board) {
          const old = board.map(row => [...row]);
          for (let r = 0; r < board.length; r++) {
              for (let c = 0; c < board[0].length; c++) {
                  let n = -old[r][c];
                  for (let i = r - 1; i <= r + 1; i++) {
                      for (let j = c - 1; j <= c + 1; j++) n += old[i]?.[j] ?? 0;
                  }
                  board[r][c] = n === 3 || (n === 2 && old[r][c] === 1) ? 1 : 0;
              }
          }
      };
      """;

  private static final String PYTHON =
      """
      class Solution:
          def gameOfLife(self, board: List[List[int]]) -> None:
              old = [row[:] for row in board]
              for r, c in product(range(len(old)), range(len(old[0]))):
                  n = sum(sum(row[max(0, c - 1):c + 2]) for row in old[max(0, r - 1):r + 2]) - old[r][c]
                  board[r][c] = int(n == 3 or (n == 2 and old[r][c] == 1))
      """;

  private Page page;

  @BeforeEach
  void openTheEditor() {
    page = profile.newPage();
    page.navigate(studio.address() + "#board=11-10");
    assertThat(at("#board button")).hasCount(4);
    at("#show-practice").click();
    assertThat(at(".cm-content")).containsText("var gameOfLife = function(board)");
  }

  private Locator at(String selector) {
    return page.locator(selector);
  }

  private void type(String code) {
    at(".cm-content").click();
    page.keyboard().press("Control+a");
    pasteInto(at(".cm-content"), code);
  }

  private Locator check(String code) {
    type(code);
    at("#check").click();
    assertThat(at("#verdict h3")).isVisible();
    return at("#verdict");
  }

  private void agreesWithTheCommand(String file, String code) throws IOException {
    check(code);
    Review review =
        new Checker(Edges.WALLS, Locale.ENGLISH, Limits.DEFAULT, Sandbox.NONE)
            .review(SavedFile.of(file, code, false));
    for (Locale language : List.of(Locale.ENGLISH, Locale.CHINESE)) {
      Map<String, Object> card =
          new ReviewReport(review, () -> new TerminalPage(language, false)).card();
      assertThat(at("#verdict h3")).hasText((String) card.get("headline"));
      assertThat(at("#verdict .diagnosis")).hasText((String) card.get("diagnosis"));
      at("#language").click();
    }
  }

  @Test
  void javaScriptGetsTheCommandsVerdictAndDiagnosis() throws IOException {
    for (String wrong :
        List.of(
            JAVASCRIPT.replace("board.map(row => [...row])", "[...board]"),
            JAVASCRIPT.replace("-old[r][c]", "0"),
            JAVASCRIPT.replace("const old", "board = _.cloneDeep(board); const old"),
            JAVASCRIPT.replace("? 1 : 0", ""),
            JAVASCRIPT.replace("r < board.length", "r < Math.min(20, board.length)"),
            JAVASCRIPT.replace("gameOfLife", "life"))) {
      agreesWithTheCommand("solution.js", wrong);
    }
    assertThat(check(JAVASCRIPT)).containsText("Passed: right on all");
    assertThat(at("#verdict")).containsText("Memory: not judged. A browser cannot");
  }

  @Test
  void aCrashOrASlipIsShownAtItsLineAndPrintingStaysText() {
    String crashing =
        JAVASCRIPT.replace("?.[j]", "[j]").replace("let n", "console.log('<b>', [r]); let n");
    assertThat(check(crashing)).containsText("Line 7: for (let j");
    assertThat(at("#verdict")).containsText("out of bounds");
    assertThat(at("#verdict .printed")).hasText("<b> [0]");
    assertThat(check(JAVASCRIPT.replace("-old[r][c];", "-old[r][c]；"))).containsText("Line 5");
    assertThat(at("#verdict")).containsText("full-width");
  }

  @Test
  void pythonGetsTheCommandsVerdictAndDiagnosis() throws IOException {
    at("#practise-python").click();
    assertThat(at(".cm-content")).containsText("class Solution:");
    agreesWithTheCommand("solution.python3", PYTHON);
    agreesWithTheCommand("solution.python3", PYTHON.replace("max(0, c - 1)", "c - 1"));
    agreesWithTheCommand(
        "solution.python3", PYTHON.replace("old = ", "while board: pass\n        old = "));
    agreesWithTheCommand(
        "solution.python3", PYTHON.replace("old = ", "[0][len(board) // 5]\n        old = "));
  }

  @Test
  void aLoopIsStoppedByTimeByItsPrintingOrByTheButton() {
    assertThat(check("function gameOfLife(board) { for (;;); }")).containsText("endless loop");
    assertThat(check("function gameOfLife(board) { for (;;) console.log('x'.repeat(999)); }"))
        .containsText("more than 8 MB");
    type("for (;;); function gameOfLife(board) {}");
    at("#check").click();
    assertThat(at("#check")).hasText("Stop");
    at("#check").click();
    assertThat(at("#verdict")).isEmpty();
    assertThat(check(JAVASCRIPT)).containsText("Passed");
  }

  @Test
  void theFailingBoardOpensInTheLessonWithBothResults() {
    check(JAVASCRIPT.replace("n === 3 ||", ""));
    at("#explain-failure").click();
    assertThat(at("#comparison figcaption")).hasText(new String[] {"Right result", "Your result"});
    assertThat(at("#comparison .wrong").first()).hasText("0");
    assertThat(at("#board [data-value='1']")).hasCount(3);
    at("#example-1").click();
    assertThat(at("#comparison")).isHidden();
  }

  @Test
  void theCodeReachesNeitherStorageNorItsOwnHost() {
    StaticHost listener = new StaticHost(Path.of("target"), 0);
    String attempts =
        """
        const tries = {
          storage: () => indexedDB.open("lifekit"),
          caches: () => caches.keys,
          request: () => { const r = new XMLHttpRequest(); r.open("GET", "%s", false); r.send(); },
          script: () => importScripts("%1$s"),
          own: () => importScripts("%s"),
        };
        function gameOfLife(board) {
          fetch("%1$s", { mode: "no-cors" }).catch(() => {});
          import("%1$s").catch(() => {});
          for (const [name, attempt] of Object.entries(tries)) {
            try { attempt(); console.log(name); } catch { console.log("no", name); }
          }
          console.log(origin);
          throw new Error("One board is enough");
        }
        """
            .formatted(listener.address() + "probe.js", studio.address() + "viewer.js");
    listener.extras.put("probe.js", "");
    check(attempts);
    assertThat(at("#verdict .printed"))
        .hasText("no storage no caches no request no script no own null");
    listener.close();
    Assertions.assertThat(listener.log).isEmpty();
    faults.removeIf(fault -> fault.matches("(?s).*Content.Security.*"));
  }

  @Test
  void draftsSurviveAReloadAndJavaIsSavedForTheCommand() throws IOException {
    type("// 我的草稿");
    at("#practise-java").click();
    type("class Mine {}");
    page.reload();
    assertThat(at(".cm-content")).hasText("class Mine {}");
    assertThat(at("#verdict")).containsText("life check Solution.java");
    assertThat(at("#check")).isDisabled();
    Path file = Browsers.downloadedBy(page, () -> at("#save-solution").click());
    Assertions.assertThat(Files.readString(file)).isEqualTo("class Mine {}");
    at("#practise-javascript").click();
    at("#template").click();
    assertThat(at(".cm-content")).containsText("gameOfLife");
    at(".cm-content").press("Control+z");
    assertThat(at(".cm-content")).hasText("// 我的草稿");
  }
}
