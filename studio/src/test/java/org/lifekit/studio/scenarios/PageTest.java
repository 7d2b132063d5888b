package org.lifekit.studio.scenarios;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import java.io.IOException;
import java.net.URI;
import java.util.Optional;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lifekit.Patterns;
import org.lifekit.studio.server.Studio;

/** The studio as a user meets it, in Chromium. */
class PageTest extends BrowserTest {
  private Page page;

  @BeforeEach
  void openStudio() {
    page = openTab();
    assertThat(at("#name")).hasText("gosper-gun");
  }

  private Locator at(String selector) {
    return page.locator(selector);
  }

  @Test
  void drawsAGliderAndStepsIt() throws IOException {
    assertThat(at("#generation")).not().hasText("0");
    at("[data-action=clear]").click();
    assertThat(at("#population")).hasText("0");
    at("[data-action=fit]").click();
    for (int[] cell : new int[][] {{1, 0}, {2, 1}, {0, 2}, {1, 2}, {2, 2}}) {
      clickCell(page, cell[0], cell[1]);
    }
    for (int step = 0; step < 5; step++) {
      page.keyboard().press(".");
    }
    at("#back").click();
    assertThat(at("#generation")).hasText("4");
    Assertions.assertThat(download(page)).isEqualTo(Patterns.parse("bo$2bo$3o!").move(1, 1));
    at("#identify").click();
    assertThat(at("#analysis"))
        .containsText("A spaceship of period 4, at speed c/4 diagonal. Its name is glider.");
  }

  @Test
  void pastesAMessyRleAndUndoesIt() {
    paste(
        page,
        "Look:\r\n> [code]#N <img src=x onerror=alert(1)>\r\n> x\u00A0= 3, y = 1, rule = b36/s23\r\n> 3o![/code]\r\nNice!");
    assertThat(at("#name")).hasText("<img src=x onerror=alert(1)>");
    assertThat(at("#rule")).hasValue("B36/S23");
    page.keyboard().press("Control+z");
    assertThat(at("#name")).hasText("gosper-gun");
    at("#redo").click();
    assertThat(at("#population")).hasText("3");
  }

  @Test
  void refusesABadPasteAndKeepsThePattern() {
    pasteToFloat(page, "x = 3, y = 3\nbo$2b?$3o!");
    assertThat(at("#notices .error")).containsText("Line 2, column 6: unexpected character");
    assertThat(at("#name")).hasText("gosper-gun");
  }

  @Test
  void movesASelectionOverOtherCellsAndIdentifiesAClickedObject() throws IOException {
    paste(page, "3o4b2o$7b2o!");
    assertThat(at("#population")).hasText("7");
    at("[data-tool=pick]").click();
    clickCell(page, -3, 0);
    assertThat(at("#analysis")).containsText("blinker");
    assertThat(at("#selection-bar")).isVisible();
    for (int move = 0; move < 11; move++) {
      page.keyboard().press("ArrowRight");
    }
    page.keyboard().press("r");
    Assertions.assertThat(download(page))
        .isEqualTo(Patterns.parse("12bo$7b2o3bo$7b2o3bo!").move(0, -1));
  }

  @Test
  void workSurvivesAReloadAndARestart() {
    at("#search").fill("acorn");
    at("#library .open").click();
    at("#goto-text").fill("1e4");
    at("#goto-text").press("Enter");
    assertThat(at("#population")).hasText("633");
    assertThat(at("#save-status")).hasText("Saved");
    page.reload();
    assertThat(at("#generation")).hasText("10,000");
    studio.close();

    studio = Venue.start(URI.create(page.url()).getPort());
    page.reload();
    assertThat(at("#population")).hasText("633");
    at("#reset").click();
    assertThat(at("#population")).hasText("7");
  }

  @Test
  void opensWorkSavedInVersionOne() {
    at("#play").click();
    assertThat(at("#play")).hasAttribute("aria-label", "Play");
    page.navigate(studio.blankPage());
    page.evaluate(
        """
        () => new Promise(done => { indexedDB.open("lifekit", 1).onsuccess = ({ target }) => {
          const bytes = new TextEncoder().encode("[M2]\\n#R B36/S23\\n#G 7\\n#N kept\\n***$\\n4 0 0 0 1\\n");
          const change = target.result.transaction("studio", "readwrite");
          change.objectStore("studio").put({ launch: "earlier", split: bytes.length, bytes }, "work.1");
          change.oncomplete = () => done();
        } })
        """);
    page = openTab();
    assertThat(at("#name")).hasText("kept");
    assertThat(at("#generation")).hasText("7");
  }

  @Test
  void pauseStopsALongStep() {
    paste(page, "x = 2, y = 2, rule = B2/S:T3000,3001\n2o$o!");
    assertThat(at("#population")).hasText("3");
    at("#goto-text").fill("1e15");
    at("#goto-text").press("Enter");
    assertThat(at("#generation")).not().hasText("0");
    at("#play").click();
    assertThat(at("#play")).hasAttribute("aria-label", "Play");
  }

  @Test
  @ServerOnly
  void worksOnThePortThatBrowsersLeaveOut() {
    studio.close();
    Optional<Studio> onPort80 = Studio.start(80, Patterns.named("acorn").orElseThrow());
    Assumptions.assumeTrue(onPort80.isPresent(), "Port 80 is taken or forbidden");
    studio = Venue.of(onPort80.orElseThrow());
    page = openTab();
    assertThat(at("#name")).hasText("acorn");
  }

  @ParameterizedTest
  @CsvSource({"false,Live neighbours: 3,Birth,The next generation", "true,活邻居：3 个,诞生,下一代"})
  void walksThroughTheLesson(boolean chinese, String count, String rule, String end) {
    if (chinese) {
      at("#language").click();
    }
    at("#show-learn").click();
    at("#example-2").click();
    assertThat(at("#board button")).hasCount(4);
    for (int step = 0; step < 8; step++) {
      at("#lesson-next").click();
    }
    assertThat(at("#lesson-text")).containsText(rule);
    assertThat(at("#board .current")).hasText("2");
    assertThat(at("#code [aria-current]")).containsText("= BEING_BORN;");
    at("#lesson-back").click();
    assertThat(at("#lesson-text")).containsText(count);
    assertThat(at("#board .neighbour")).hasCount(8);
    for (int step = 0; step < 3; step++) {
      page.keyboard().press("ArrowRight");
    }
    assertThat(at("#lesson-heading")).hasText(end);
    assertThat(at("#board button")).hasText(new String[] {"1", "1", "1", "1"});
  }
}
