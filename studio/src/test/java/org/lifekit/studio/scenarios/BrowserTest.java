package org.lifekit.studio.scenarios;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import org.lifekit.Pattern;
import org.lifekit.Patterns;

/** Gives each test a studio, and a browser's profile whose tabs share their storage. */
@Timeout(120)
public abstract class BrowserTest {
  /** A name of this machine, as a school's server has one. */
  protected static final String PLAIN_HOST = "school.test";

  protected final List<String> faults = new ArrayList<>();
  protected BrowserContext profile;
  protected Venue studio;

  @BeforeEach
  void startStudio() throws IOException {
    profile =
        Browsers.get()
            .newContext(
                new Browser.NewContextOptions().setLocale("en-US").setViewportSize(1280, 800));
    profile.setDefaultTimeout(Browsers.PATIENCE_MILLIS);
    studio = Venue.start(0);
    profile.onWebError(error -> faults.add(error.error()));
    profile.onConsoleMessage(
        message -> {
          if (message.text().matches("(?s).*Content Security.*|java\\..*")) {
            faults.add(message.text());
          }
        });
  }

  @AfterEach
  void closeStudio() {
    if (profile != null) {
      profile.close();
      studio.close();
    }
    Assertions.assertThat(faults).isEmpty();
  }

  /** Firefox has a setting for this. */
  void allowClipboard() {
    if (!Browsers.IS_FIREFOX) {
      profile.grantPermissions(List.of("clipboard-read", "clipboard-write"));
    }
  }

  protected Page openTab() {
    Page tab = profile.newPage();
    tab.navigate(studio.address());
    return tab;
  }

  /** Pastes into the Open dialog, and so replaces the pattern. */
  protected static void paste(Page page, String text) {
    page.locator("#open").click();
    page.locator("#open-text").fill(text);
    page.locator("#use-text").click();
  }

  /** Pastes onto the page, where the pattern floats. */
  static void pasteToFloat(Page page, String text) {
    pasteInto(page.locator("body"), text);
  }

  /** Firefox takes no clipboardData in the event's constructor. */
  protected static void pasteInto(Locator target, String text) {
    target.evaluate(
        """
        (target, text) => {
          const value = new DataTransfer();
          value.setData("text/plain", text);
          const event = new ClipboardEvent("paste", { bubbles: true, cancelable: true });
          target.dispatchEvent(Object.defineProperty(event, "clipboardData", { value }));
        }
        """,
        text);
  }

  /**
   * Clicks a cell, counted from the middle of the canvas at the nearest zoom that fitting gives.
   */
  protected static void clickCell(Page page, int x, int y) {
    BoundingBox canvas = page.locator("#canvas").boundingBox();
    page.mouse().click(canvas.x + canvas.width / 2 + 16 * x, canvas.y + canvas.height / 2 + 16 * y);
  }

  /** Waits for a colour at so many pixels from the middle of the canvas. */
  static void awaitColour(Page page, double right, double down, int colour) {
    page.waitForCondition(
        () ->
            page.locator("#canvas")
                .evaluate(
                    """
                    (canvas, [right, down]) => canvas.getContext("2d")
                      .getImageData(canvas.width / 2 + right, canvas.height / 2 + down, 1, 1)
                      .data.slice(0, 3).reduce((rgb, channel) => rgb * 256 + channel)
                    """,
                    List.of(right, down))
                .equals(colour));
  }

  /** The file that a button of the Save dialog gives. */
  protected static Path saved(Page page, String button) {
    page.locator("#save").click();
    return Browsers.downloadedBy(page, () -> page.locator(button).click());
  }

  protected static Pattern download(Page page) throws IOException {
    return Patterns.read(saved(page, "[data-save=rle]"));
  }
}
