package org.lifekit.studio.scenarios;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.google.gson.JsonObject;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The Learn screen, in Chromium. */
class LearnTest extends BrowserTest {
  private static final String EXAMPLE = "010-001-111-000";
  private static final String LARGEST =
      String.join("-", Collections.nCopies(25, "0110100110010110011010011"));

  /** Those of the elements that are cut off by the window or a scrolling box, or are covered. */
  private static final String OUT_OF_VIEW =
      """
      async selector => {
        await new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)));
        return [...document.querySelectorAll(selector)].filter(node => {
          const { left, right, top, bottom } = node.getBoundingClientRect();
          const [x, y] = [(left + right) / 2, (top + bottom) / 2];
          return [[left + 2, y], [right - 2, y], [x, top + 2], [x, bottom - 2]]
            .some(point => !node.contains(document.elementFromPoint(...point)));
        }).map(node => node.outerHTML);
      }
      """;

  private static final String LEAST_CONTRAST =
      """
      cells => Math.min(...cells.map(cell => {
        const { color, backgroundColor, opacity } = getComputedStyle(cell);
        const [ink, fill] = [color, backgroundColor].map(colour => colour.match(/\\d+/g)
          .map(value => value / 255).map(v => v <= 0.04045 ? v / 12.92 : ((v + 0.055) / 1.055) ** 2.4)
          .reduce((sum, v, i) => sum + v * [0.2126, 0.7152, 0.0722][i], 0.05));
        return opacity * Math.max(ink / fill, fill / ink);
      }))
      """;

  private Page page;

  private void open(String query) {
    page = page == null ? profile.newPage() : page;
    page.navigate(studio.address() + "?board=" + query);
    assertThat(at("#lesson-heading")).not().isEmpty();
  }

  private Locator at(String selector) {
    return page.locator(selector);
  }

  private void goTo(int place) {
    at("#lesson-place").fill(String.valueOf(place));
  }

  private void showsCells(String digits) {
    assertThat(at("#board button")).hasText(digits.replace("-", "").split(""));
  }

  private void inView(String selector) {
    assertThat(at(selector)).not().hasCount(0);
    Assertions.assertThat((List<?>) page.evaluate(OUT_OF_VIEW, selector)).isEmpty();
  }

  private void pasteAndUse(String board) {
    at("#board-text").selectText();
    page.evaluate("text => navigator.clipboard.writeText(text)", board);
    page.keyboard().press("ControlOrMeta+v");
    page.keyboard().press("Enter");
  }

  private void enter(String board) {
    at("#board-text").fill(board);
    page.keyboard().press("Enter");
  }

  private void refuses(String board) {
    enter(board);
    assertThat(at("#board-remarks.error")).not().isEmpty();
    assertThat(at("#board-text")).hasValue(board);
    showsCells(EXAMPLE);
  }

  private static void compose(CDPSession inputMethod, String text) {
    JsonObject composition = new JsonObject();
    composition.addProperty("text", text);
    composition.addProperty("selectionStart", text.length());
    composition.addProperty("selectionEnd", text.length());
    inputMethod.send("Input.imeSetComposition", composition);
  }

  @ParameterizedTest
  @CsvSource({"1366,641,en", "844,390,en", "844,390,zh", "390,844,zh", "360,640,en"})
  void theCellTheNarrationAndTheCodeLineAreInView(int width, int height, String language) {
    String together = "#board :is(.current, .neighbour), .narration, #code [aria-current]";
    open(LARGEST + "&code=python&step=1250&lang=" + language);
    page.setViewportSize(width, height);
    inView(together);
    for (int place : new int[] {1, 50, 626, 1202, 1251}) {
      goTo(place);
      inView(together + ", #lesson-play");
    }
    at("#example-1").click();
    showsCells(EXAMPLE);
    for (int place : new int[] {0, 4, 23, 28}) {
      goTo(place);
      inView(together + ", #board button, #lesson-play, #board-text");
    }
  }

  @Test
  void aPastedBoardKeepsItsRows() {
    allowClipboard();
    open("1");
    for (String board :
        List.of(
            "0 1 0\n0 0 1\n",
            "0\t1\t0\r\n0\t0\t1\r\n",
            "int[][] board = { // a start\n  {0, 1, 0}, // top\n  {0, 0, 1}\n};")) {
      pasteAndUse(board);
      assertThat(at("#board-text")).hasValue("[[0,1,0],[0,0,1]]");
      showsCells("010-001");
    }
    pasteAndUse("1 1 1\n1 1\n1 1 1");
    assertThat(at("#board-remarks.error")).containsText("has length 2, but the first has length 3");
    showsCells("010-001");
    pasteAndUse("1 ".repeat(26));
    assertThat(at("#board-remarks.error")).containsText("at most 25 by 25");
  }

  @Test
  void aBoardIsRefusedIfARowOfItWouldBeLeftOut() {
    open(EXAMPLE);
    for (String board :
        List.of(
            "0 1\n0 0 1\n1 1 1",
            "0\t1\n0\t0\t1\n1\t1\t1",
            "0,1,2\n0,0,1\n1,1,1",
            "2 1\n1 1\n0 1",
            "0,1,0]\n[0,0,1]\n[1,1,1]",
            "[[0,1,0]]0 0 1")) {
      refuses(board);
      assertThat(at("#board-remarks")).containsText(Pattern.compile("[Ll]ine [12]"));
    }
  }

  @Test
  void aTabIsNotReportedByItsCode() {
    open(EXAMPLE);
    enter("[[0,1],[1,1]]\n1\t0");
    assertThat(at("#board-remarks")).containsText("Line 2");
    assertThat(at("#board-remarks")).not().containsText("U+0009");
  }

  @Test
  void aPatternOfAnotherRuleOrGridIsRefusedByName() {
    open(EXAMPLE);
    for (String rule : List.of("B36/S23", "WireWorld", "B3/S23:T5,5", "B3/S23:T5,0")) {
      refuses("x = 3, y = 1, rule = " + rule + "\n3o!");
      assertThat(at("#board-remarks")).containsText(rule);
    }
    enter("x = 3, y = 1, rule = B3/S23:P3,1\n3o!");
    showsCells("111");
  }

  @Test
  void aPatternOfThePlaneGetsRoomForItsStep() {
    open(EXAMPLE);
    enter("x = 3, y = 1\n3o!");
    showsCells("00000-01110-00000");
    assertThat(at("#board-remarks")).containsText("one dead cell all round");
    at("#example-1").press("End");
    showsCells("00100-00100-00100");
  }

  @Test
  void playAndNextTakeTheTypedBoard() {
    open(EXAMPLE + "&step=5");
    at("#board-text").fill("1 1\n1 0");
    at("#lesson-next").click();
    showsCells("11-10");
    assertThat(at("#lesson-place")).hasValue("1");
    at("#board-text").fill("0 0 0 0 0\n".repeat(25));
    at("#lesson-play").click();
    assertThat(at("#board button")).hasCount(125);
    assertThat(at("#lesson-play")).hasAttribute("aria-label", "Pause");
    at("#board-text").fill("[[1,");
    at("#lesson-play").click();
    assertThat(at("#lesson-play")).hasAttribute("aria-label", "Play");
    at("#lesson-play").click();
    assertThat(at("#board-remarks.error")).containsText("cut off");
    assertThat(at("#lesson-play")).hasAttribute("aria-label", "Play");
  }

  @Test
  void shareTakesTheTypedBoard() {
    open(EXAMPLE + "&step=5");
    at("#board-text").fill("[[1,2]]");
    at("#share").click();
    assertThat(at("#board-remarks.error")).containsText("is not 0 or 1");
    assertThat(at("#share-text")).isHidden();
    at("#board-text").fill("[[1,0]]");
    at("#share").click();
    assertThat(at("#share-text")).hasValue(studio.address() + "#board=10&code=java");
  }

  @Test
  @ChromiumOnly
  void rowsOfFullWidthDigitsAreTypedThroughAnInputMethod() {
    open(EXAMPLE + "&lang=zh");
    CDPSession inputMethod = profile.newCDPSession(page);
    at("#board-text").selectText();
    compose(inputMethod, "１，");
    compose(inputMethod, "１，１");
    page.keyboard().insertText("１，１");
    page.keyboard().press("Shift+Enter");
    compose(inputMethod, "１　０");
    assertThat(at("#board-text")).hasValue("１，１\n１　０");
    showsCells(EXAMPLE);
    // The click ends the composition.
    at("#lesson-next").click();
    showsCells("11-10");
    assertThat(at("#board-text")).hasValue("[[1,1],[1,0]]");
  }

  @Test
  void anErrorLeavesTheFieldFreeFollowsTheLanguageAndGoesAway() {
    open(EXAMPLE);
    enter("[[0,2]]");
    assertThat(at("#board-remarks")).containsText("is not 0 or 1");
    inView("#board-text, #board-remarks");
    at("#language").click();
    assertThat(at("#board-remarks")).containsText("不是");
    page.keyboard().press("Escape");
    assertThat(at("#board-remarks")).isEmpty();
    at("#board-text").press("Enter");
    assertThat(at("#board-remarks")).not().isEmpty();
    at("#board-text").fill("[[0,1]]");
    assertThat(at("#board-remarks")).isEmpty();
  }

  @Test
  @ChromiumOnly
  void enterBelongsToAnInputMethodThatIsComposing() {
    open(EXAMPLE + "&lang=zh");
    page.evaluate("() => { addEventListener('keydown', e => window.taken = e.defaultPrevented) }");
    at("#board-text").fill("【【1，1】，【1，");
    CDPSession inputMethod = profile.newCDPSession(page);
    compose(inputMethod, "ling");
    JsonObject enter = new JsonObject();
    enter.addProperty("type", "rawKeyDown");
    enter.addProperty("key", "Enter");
    inputMethod.send("Input.dispatchKeyEvent", enter);
    Assertions.assertThat(page.evaluate("window.taken")).isEqualTo(false);
    page.keyboard().insertText("0】】");
    // Safari's Enter comes after the composition has ended.
    at("#board-text").dispatchEvent("keydown", Map.of("key", "Enter", "keyCode", 229));
    Assertions.assertThat(page.evaluate("window.taken")).isEqualTo(false);
    assertThat(at("#board-text")).hasValue("【【1，1】，【1，0】】");
    showsCells(EXAMPLE);
    page.keyboard().press("Enter");
    showsCells("11-10");
  }

  @Test
  void aSharedAddressOpensTheSameLessonElsewhere() {
    open("11-10");
    at("#code-cpp").click();
    goTo(8);
    at("#share").click();
    String address = at("#share-text").inputValue();
    Assertions.assertThat(address).isEqualTo(studio.address() + "#board=11-10&code=cpp&step=8");
    try (Page student = profile.browser().newPage()) {
      page = student;
      page.navigate(address);
      showsCells("11-12");
      assertThat(at("#code-cpp")).hasAttribute("aria-pressed", "true");
      page.reload();
      assertThat(at("#board")).isVisible();
      showsCells("11-12");
    }
  }

  @Test
  void aReloadKeepsTheTabsOwnBoardAndStep() {
    open("11-10&step=7");
    at("#lesson-next").click();
    Page other = profile.newPage();
    other.navigate(studio.address() + "?board=1");
    assertThat(other.locator("#board button")).hasCount(1);
    page.reload();
    showsCells("11-12");
    assertThat(at("#lesson-place")).hasValue("8");
  }

  @Test
  void aBadAddressSaysWhyAboveTheFirstExample() {
    open("010-01&code=cobol&step=x");
    showsCells(EXAMPLE);
    assertThat(at("#board-remarks.error")).containsText("has length 2");
    assertThat(at("#board-text")).hasValue("[[0,1,0],[0,1]]");
    assertThat(at("#code-java")).hasAttribute("aria-pressed", "true");
  }

  @ParameterizedTest
  @CsvSource({
    "java,Solution.java",
    "python,solution.py",
    "cpp,solution.cpp",
    "javascript,solution.js"
  })
  void showsTheExampleFileAtTheRightLine(String code, String file) throws IOException {
    Map<Integer, String> lines =
        Map.of(
            0, "(void|def|var) gameOfLife",
            1, "neighbours = .*live_?[nN]eighbours\\(board",
            2, "== DEAD .* neighbours ===? 3",
            4, "\\[column\\] = DYING",
            8, "\\[column\\] = BEING_BORN",
            12, "== LIVE .*neighbours < 2",
            25, "\\[column\\] = DEAD",
            26, "\\[column\\] = LIVE");
    open(EXAMPLE + "&code=" + code);
    for (String folder : List.of("../examples", "../examples/zh-CN")) {
      Assertions.assertThat(at("#code li").allTextContents())
          .isEqualTo(Files.readAllLines(Path.of(folder, file)));
      lines.forEach(
          (place, line) -> {
            goTo(place);
            assertThat(at("#code [aria-current]")).hasText(Pattern.compile(line));
          });
      at("#language").click();
    }
  }

  @Test
  void everyClickEditsTheStartAndNoneEditsItLater() {
    open("00-00");
    at("#board button").evaluateAll("cells => [0, 1, 2, 3, 3].forEach(i => cells[i].click())");
    showsCells("11-10");
    page.keyboard().press("End");
    showsCells("11-11");
    at("#board button").nth(1).click();
    assertThat(at("#lesson-heading")).hasText("Pass one · row 0, column 1");
    at("#lesson-start").click();
    showsCells("11-10");
  }

  @Test
  void aStillBoardHasASecondPassAndOneNeighbourIsSingular() {
    open("11-11&step=9");
    assertThat(at("#lesson-heading")).hasText("Pass two");
    assertThat(at("#code [aria-current]")).containsText("== BEING_BORN");
    open("01&step=2");
    assertThat(at("#lesson-text")).containsText("with 1 live neighbour,");
    goTo(4);
    assertThat(at("#lesson-text")).containsText("with 0 live neighbours,");
  }

  @Test
  void placesOffTheBoardAreEmptyAndDimmedCellsLegible() {
    open(EXAMPLE + "&step=1");
    assertThat(at("#board span.neighbour")).hasText(new String[] {"", "", "", "", ""});
    goTo(23);
    for (int theme = 0; theme < 2; theme++) {
      Number contrast = (Number) at("#board .aside").evaluateAll(LEAST_CONTRAST);
      Assertions.assertThat(contrast.doubleValue()).isGreaterThan(4.5);
      at("#theme").click();
    }
  }

  @Test
  void theBoardIsOneTabStopAndHelpListsTheKeysOfTheLesson() {
    open(EXAMPLE);
    at("#example-2").focus();
    for (String key : List.of("Tab", "ArrowDown", "ArrowLeft", "ArrowRight", "Enter")) {
      page.keyboard().press(key);
    }
    showsCells("010-011-111-000");
    page.keyboard().press("Tab");
    assertThat(at("#lesson-start")).isFocused();
    page.keyboard().press("?");
    assertThat(at("#shortcuts")).containsText("Go to the result");
    assertThat(at("#shortcuts")).not().containsText("Zoom");
  }

  @Test
  void draggingTextInTheFieldMovesIt() {
    open(EXAMPLE);
    at("#board-text").fill("[[1,1]] and more");
    at("#board-text").evaluate("field => field.setSelectionRange(0, 7)");
    BoundingBox field = at("#board-text").boundingBox();
    page.mouse().move(field.x + 30, field.y + field.height / 2);
    page.mouse().down();
    for (int x = 60; x < field.width; x += 40) {
      page.mouse().move(field.x + x, field.y + field.height / 2);
    }
    page.mouse().up();
    assertThat(at("#board-text")).hasValue(Pattern.compile("and more ?\\[\\[1,1"));
    assertThat(at("#learn")).isVisible();
  }

  @Test
  @ServerOnly
  void reconnectingKeepsTheTypedTextAndThePlace() {
    open(EXAMPLE + "&step=5");
    at("#board-text").fill("[[1,");
    int port = URI.create(page.url()).getPort();
    studio.close();
    assertThat(at("#notices")).containsText("not answering");
    inView("#board-text");
    at("#language").click();
    assertThat(at("#notices")).containsText("没有响应");
    studio = Venue.start(port);
    assertThat(at("#notices")).not().containsText("没有响应");
    // The answer to this comes after any to what the page sent on connecting.
    at("#board-form [type=submit]").click();
    assertThat(at("#board-remarks")).not().isEmpty();
    assertThat(at("#board-text")).hasValue("[[1,");
    assertThat(at("#lesson-place")).hasValue("5");
  }

  @Test
  void theLessonPausesWhenItIsHidden() {
    open(LARGEST);
    page.keyboard().press("Space");
    assertThat(at("#lesson-play")).hasAttribute("aria-label", "Pause");
    at("#show-explore").click();
    at("#show-learn").click();
    assertThat(at("#lesson-play")).hasAttribute("aria-label", "Play");
    at("#lesson-play").click();
    page.evaluate(
        """
        () => {
          Object.defineProperty(document, "hidden", { value: true });
          document.dispatchEvent(new Event("visibilitychange"));
        }
        """);
    assertThat(at("#lesson-play")).hasAttribute("aria-label", "Play");
  }
}
