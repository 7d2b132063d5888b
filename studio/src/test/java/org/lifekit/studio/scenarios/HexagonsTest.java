package org.lifekit.studio.scenarios;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import java.io.IOException;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.lifekit.Pattern;
import org.lifekit.Patterns;

/** What is drawn and what the pointer meets must agree under a hexagonal rule. */
class HexagonsTest extends BrowserTest {
  private static final String HEADER = "x = 0, y = 0, rule = B2/S34H\n";
  private static final int LIVE = 0x0B6E5F;
  private static final double ROW = Math.sqrt(3) / 2;

  private Page page;
  private BoundingBox canvas;

  @BeforeEach
  void openOneCell() {
    page = openTab();
    assertThat(page.locator("#name")).hasText("gosper-gun");
    paste(page, HEADER + "o!");
    assertThat(page.locator("#population")).hasText("1");
    canvas = page.locator("#canvas").boundingBox();
  }

  private void moveTo(double right, double down) {
    page.mouse().move(canvas.x + canvas.width / 2 + right, canvas.y + canvas.height / 2 + down);
  }

  private void drag(double fromRight, double fromDown, double right, double down) {
    moveTo(fromRight, fromDown);
    page.mouse().down();
    moveTo(right, down);
    page.mouse().up();
  }

  private void holds(String cells, int x, int y) throws IOException {
    Pattern expected = Patterns.parse(HEADER + cells).move(x, y);
    Assertions.assertThat(download(page)).isEqualTo(expected);
  }

  @Test
  void aClickMeetsTheHexagonThatIsDrawnThere() throws IOException {
    page.keyboard().press("+");
    page.keyboard().press("+");
    page.keyboard().press("d");
    // At 64 pixels a cell, the tip of the cell to the NW lies outside that cell's row.
    drag(-32, -64 * ROW - 33, -32, -64 * ROW - 33);
    awaitColour(page, -32, -64 * ROW - 33, LIVE);
    awaitColour(page, -32 + 26, -64 * ROW - 33, 0xFBFAF7);
    holds("o$bo!", -1, -1);
  }

  @Test
  void aStrokeHasNoGapsAndASelectionFollowsTheRows() throws IOException {
    page.keyboard().press("d");
    drag(16, 0, 16 + 24, -16 * ROW);
    holds("2bo$3o!", 0, -1);
    page.keyboard().press("s");
    drag(16 + 32, -64 * ROW, 16 - 32, 64 * ROW);
    assertThat(page.locator("#selection-bar")).isVisible();
    page.keyboard().press("Delete");
    holds("2bo$obo!", 0, -1);
  }

  @Test
  void aCellStaysUnderThePointerThroughPanningAndZooming() {
    drag(0, 0, 150, -120);
    awaitColour(page, 150, -120, LIVE);
    page.mouse().wheel(0, 450);
    awaitColour(page, 150 + 5, -120, 0xFBFAF7);
    awaitColour(page, 150, -120, LIVE);
    page.mouse().wheel(0, -700);
    awaitColour(page, 150 + 10, -120, LIVE);
    page.keyboard().press("e");
    drag(150, -120, 150, -120);
    assertThat(page.locator("#population")).hasText("0");
  }
}
