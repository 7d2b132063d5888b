package org.lifekit.studio.scenarios;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lifekit.Pattern;
import org.lifekit.Patterns;

/** The panel says what is so, and stays where it can be read. */
class TruthTest extends BrowserTest {
  private static final int LIVE = 0x0B6E5F;

  private Page page;

  @BeforeEach
  void openStudio() {
    page = openTab();
    assertThat(at("#name")).hasText("gosper-gun");
  }

  private Locator at(String selector) {
    return page.locator(selector);
  }

  private void enter(String selector, String text) {
    at(selector).fill(text);
    at(selector).press("Enter");
  }

  private void load(String name, String cells) {
    at("#open").click();
    at("#open-text").fill("#N " + name + "\nx = 0, y = 0\n" + cells);
    at("#use-text").click();
    assertThat(at("#name")).hasText(name);
  }

  private void choose(String name) {
    at("#search").fill(name);
    at("#library .open").filter(new Locator.FilterOptions().setHasText(name)).last().click();
    assertThat(at("#name")).hasText(name);
    assertThat(at("#play")).hasAttribute("aria-label", "Play");
  }

  private void dismissError(String words) {
    assertThat(at("#notices .error")).containsText(words);
    assertThat(at("#notices .error")).not().containsText("--");
    at("#notices .error").click();
  }

  @Test
  void thePickersShowWhatRuns() throws IOException {
    load("row", "20o!");
    enter("#rule", "Nonesuch");
    dismissError("Open or drop its file Nonesuch.rule");
    assertThat(at("#rule")).hasValue("B3/S23");

    enter("#grid-size", "5,5");
    at("#grid").selectOption("T");
    dismissError("does not fit");
    assertThat(at("#grid")).hasValue("");
    enter("#grid-size", "100*80");
    at("#grid").selectOption("T");
    assertThat(at("#grid-size")).hasValue("100,80");
    Assertions.assertThat(download(page).rule()).hasToString("B3/S23:T100,80");
    enter("#grid-size", "5×5");
    dismissError("does not fit");
    assertThat(at("#grid-size")).hasValue("100,80");
    enter("#grid-size", "10²,80");
    dismissError("width and height");
    assertThat(at("#grid-size")).hasValue("100,80");

    at("#rule-preset").selectOption("345/2/4");
    at("#step").click();
    assertThat(at("#generation")).hasText("1");
    at("#rule-preset").selectOption("B3/S23");
    Assertions.assertThat(download(page).rule()).hasToString("B3/S23:T100,80");
    assertThat(at("#rule")).hasValue("B3/S23");
  }

  private void reads(String expression, Map<String, String> expected, List<String> refused) {
    String script =
        "async typed => { const numbers = await import('/internal/explore/numbers.js');"
            + (" return String(" + expression + "); }");
    expected.forEach(
        (typed, value) -> Assertions.assertThat(page.evaluate(script, typed)).isEqualTo(value));
    for (String typed : refused) {
      Assertions.assertThat(page.evaluate(script, typed)).as(typed).isEqualTo("undefined");
    }
  }

  @Test
  @ServerOnly
  void sizesAreReadAsPeopleTypeThem() {
    reads(
        "numbers.parseSize(typed)?.map(side => side.length + side.marks)",
        Map.of(
            "100*80", "100,80",
            "100 × 80", "100,80",
            "100X80", "100,80",
            "１００，８０", "100,80",
            "100", "100,100",
            "100*,80", "100*,80",
            "100,80*+1", "100,80*+1",
            "0,80", "0,80"),
        List.of("", "1,000", "100*", "100+80", "1.5,8", "1e2,80", "10,8,6", "-5,5"));
  }

  @Test
  @ChromiumOnly
  void numbersAreReadAndShownExactly() {
    load("block", "2o$2o!");
    enter("#goto-text", "166,666,666,713");
    assertThat(at("#generation")).hasText("166,666,666,713");
    allowClipboard();
    at("#generation").click();
    assertThat(at("#notices")).containsText("The number is copied");
    Assertions.assertThat(page.evaluate("navigator.clipboard.readText()"))
        .isEqualTo("166666666713");
    enter("#goto-text", "10¹²");
    assertThat(at("#generation")).hasText("1,000,000,000,000");
    enter("#goto-text", "1,5");
    dismissError("whole number");

    load("endless", "2o$o!");
    enter("#rule", "B2/S:T300,301");
    assertThat(at("#grid")).hasValue("T");
    enter("#goto-text", "1e15");
    assertThat(at("#play")).hasAttribute("aria-label", "Pause");
    at("#speed").fill("7");
    long reached = generation();
    page.waitForCondition(() -> generation() > reached);
    long later = generation();
    page.waitForCondition(() -> generation() > later);
    assertThat(at("#play")).hasAttribute("aria-label", "Pause");
  }

  private long generation() {
    return Long.parseLong(at("#generation").textContent().replace(",", ""));
  }

  private void identify(String words) {
    at("#identify").click();
    assertThat(at("#analysis")).containsText(words);
  }

  @Test
  void theAnswerBelongsToThePatternShown() {
    load("square", "2o$2o!");
    identify("block");
    at("#rule-preset").selectOption("B2/S");
    assertThat(at("#analysis")).isHidden();
    at("#undo").click();
    assertThat(at("#analysis")).containsText("block");
    at("[data-action=clear]").click();
    assertThat(at("#analysis")).isHidden();

    choose("pulsar");
    load("square", "2o$2o!");
    identify("block");
    at("#undo").click();
    assertThat(at("#name")).hasText("pulsar");
    assertThat(at("#analysis")).isHidden();

    // The left block of each, from the middle of the fitted view.
    at("[data-tool=pick]").click();
    choose("gosper-gun");
    clickCell(page, -17, 0);
    assertThat(at("#analysis")).containsText("A gun of period 30.");
    choose("queen-bee-shuttle");
    clickCell(page, -10, 0);
    assertThat(at("#analysis")).containsText("queen bee shuttle");

    load("ash", "2o9bo$2o10bo$10b3o!");
    identify("glider");
    // The block's label has its lower edge 4 pixels above it.
    awaitColour(page, -80, -29, 0xDFEBFC);
    at("#step").click();
    awaitColour(page, -80, -29, 0xFBFAF7);
  }

  private void panAway() {
    for (int press = 0; press < 12; press++) {
      at("#canvas").press("ArrowRight");
    }
  }

  @Test
  @ServerOnly
  void theWorkIsInViewAndCanBeSavedWithoutTheServer(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("my square.rle"), "x = 2, y = 2\n2o$2o!");
    at("#open-file").setInputFiles(file);
    assertThat(at("#name")).hasText("my square");
    panAway();
    enter("#rule", "B3/S23:T8,8");
    awaitColour(page, 8, 8, LIVE);
    at("#step").click();
    assertThat(at("#generation")).hasText("1");
    Pattern expected = download(page);
    assertThat(at("#save-status")).hasText("Saved");
    panAway();
    awaitColour(page, 8, 8, 0xE0DED6);

    int port = URI.create(studio.address()).getPort();
    studio.close();
    at("#save").click();
    Download held = page.waitForDownload(() -> at("#save-held").click());
    Assertions.assertThat(held.suggestedFilename()).isEqualTo("my-square.mc");
    Assertions.assertThat(Patterns.read(held.path())).isEqualTo(expected);
    Assertions.assertThat(Patterns.read(held.path()).generation()).isOne();
    at("#rule-preset").selectOption("B2/S");
    assertThat(at("#rule-preset")).hasValue("B3/S23");

    studio = Venue.start(port);
    awaitColour(page, 8, 8, LIVE);
    Assertions.assertThat(download(page)).isEqualTo(expected);
  }

  @Test
  void nothingHidesTheFiguresTheSelectionBarOrTheFocus() {
    for (int width : new int[] {1280, 390}) {
      page.setViewportSize(width, 800);
      at("#library .open").last().click();
      assertThat(at("#generation")).isInViewport();
      assertThat(at("#population")).isInViewport();

      enter("#goto-text", "soon");
      at("#canvas").press("Control+a");
      assertThat(at("#canvas")).hasCSS("outline-style", "solid");
      assertThat(at("#canvas")).hasCSS("outline-offset", "-2px");
      assertThat(at("#selection-bar")).isVisible();
      BoundingBox bar = at("#selection-bar").boundingBox();
      Assertions.assertThat(at("#notices").boundingBox().y).isGreaterThan(bar.y + bar.height);
      dismissError("whole number");
    }
  }
}
