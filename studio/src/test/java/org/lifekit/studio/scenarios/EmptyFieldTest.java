package org.lifekit.studio.scenarios;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.google.gson.Gson;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.lifekit.Pattern;
import org.lifekit.Patterns;

/** Starts each test in Explore with no cells, and does there what a user does. */
abstract class EmptyFieldTest extends BrowserTest {
  static final String GLIDER = "bo$2bo$3o!";

  Page page;
  BoundingBox canvas;

  /** Cell (0, 0) of an empty field is in the middle of the canvas, and 16 pixels wide. */
  @BeforeEach
  void openAnEmptyField() {
    allowClipboard();
    page = openTab();
    assertThat(at("#name")).hasText("gosper-gun");
    clear();
    press("f");
    canvas = at("#canvas").boundingBox();
  }

  Locator at(String selector) {
    return page.locator(selector);
  }

  void press(String... keys) {
    Arrays.stream(keys).forEach(page.keyboard()::press);
  }

  void clear() {
    at("[data-action=clear]").click();
    assertThat(at("#population")).hasText("0");
  }

  void place(String name) {
    at("#search").fill(name);
    at("#library li:has(:text-is('" + name + "')) button.place").click();
    assertThat(at("#floating-bar")).isVisible();
  }

  void floatText(String text) {
    assertThat(at("#floating-bar")).isHidden();
    pasteToFloat(page, text);
    assertThat(at("#floating-bar")).isVisible();
  }

  void landAt(int x, int y) {
    assertThat(at("#floating-bar")).isVisible();
    clickCell(page, x, y);
    assertThat(at("#floating-bar")).isHidden();
  }

  double left(int x) {
    return canvas.x + canvas.width / 2 + 16 * x;
  }

  double top(int y) {
    return canvas.y + canvas.height / 2 + 16 * y;
  }

  void hover(int x, int y) {
    page.mouse().move(left(x), top(y));
  }

  void drag(int fromX, int fromY, int toX, int toY) {
    hover(fromX, fromY);
    page.mouse().down();
    hover(toX, toY);
    page.mouse().up();
  }

  /** The fingers are on these cells of row 0. */
  void touch(CDPSession screen, String type, int... columns) {
    List<Map<String, Double>> fingers =
        Arrays.stream(columns).mapToObj(x -> Map.of("x", left(x), "y", top(0))).toList();
    screen.send(
        "Input.dispatchTouchEvent",
        new Gson().toJsonTree(Map.of("type", type, "touchPoints", fingers)).getAsJsonObject());
  }

  static Pattern cells(String rle, int x, int y) {
    return Patterns.parse(rle).move(x, y);
  }

  void expect(Pattern expected) throws IOException {
    Pattern shown = download(page);
    Assertions.assertThat(shown).isEqualTo(expected.withRule(shown.rule()));
    at("#canvas").focus();
  }

  void enter(String selector, String text) {
    at(selector).fill(text);
    at(selector).press("Enter");
  }

  void open(String text, int population) {
    paste(page, text);
    assertThat(at("#population")).hasText("" + population);
  }

  void awaitSaved() {
    assertThat(at("#save-status")).hasAttribute("data-text", "saved");
  }
}
