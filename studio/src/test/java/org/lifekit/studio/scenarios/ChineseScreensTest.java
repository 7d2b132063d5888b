package org.lifekit.studio.scenarios;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import java.util.List;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

/** No English is left on the Chinese page, shown or hidden, in texts, labels or tooltips. */
class ChineseScreensTest extends BrowserTest {
  private static final String NOT_PROSE = "#code li:not(.comment), #shortcuts dt, #language";

  private static final Pattern ALLOWED =
      Pattern.compile(
          "Lifekit|JavaScript|Java|Python|RLE|Macrocell|PNG|SVG|GIF|HighLife|LifeHistory|LifeSuper|tlife"
              + "|Golly|life serve|O\\(mn\\)|@type .*|Unix|AK-94|Fx\\d+"
              // Discoverers keep their names.
              + "|（[^（）]+，\\d{4}( 年代)?）|Charles Corderman|David Buckingham|CSV|Life 1\\.06");
  private static final Pattern WORD = Pattern.compile("[A-Za-z]{2}");

  private static final String ALL_TEXTS =
      """
      skipped => [...document.querySelectorAll("*")].filter(node => !node.closest(skipped))
        .flatMap(node => [
          ...[...node.childNodes].filter(child => child instanceof Text).map(child => child.data),
          ...["aria-label", "title", "placeholder", "alt"].map(name => node.getAttribute(name) ?? ""),
        ])
      """;

  private static List<String> english(Page page) {
    return ((List<?>) page.evaluate(ALL_TEXTS, NOT_PROSE))
        .stream()
            .map(String::valueOf)
            .filter(text -> WORD.matcher(ALLOWED.matcher(text).replaceAll("")).find())
            .toList();
  }

  @Test
  void exploreAndItsDialogs() {
    Page page = openTab();
    assertThat(page.locator("#library button").first()).isVisible();
    page.locator("#play").click();
    assertThat(page.locator("#save-status")).hasText("Saved");
    paste(page, "x = 3, y = 3\nbo$2b?$3o!");
    assertThat(page.locator("#notices .error")).isVisible();
    Assertions.assertThat(english(page)).contains("Lifekit Studio", "Zoom in", "Maze", "Pan");
    page.locator("#language").click();
    page.locator("#recent").click();
    assertThat(page.locator("#recent-list li")).hasCount(1);
    assertThat(page).hasTitle("Lifekit 生命游戏工作室");
    Assertions.assertThat(english(page)).isEmpty();
  }

  @Test
  void everyKindOfStepInTheLessonAndEveryListing() {
    Page page = profile.newPage();
    for (String board : List.of("111-110", "10")) {
      page.navigate(studio.address() + "?lang=zh&board=" + board);
      walkThrough(page);
    }
    page.navigate(studio.address() + "?board=0");
    walkThrough(page);
    page.locator("#board-text").fill("0 1\n1");
    page.keyboard().press("Enter");
    assertThat(page.locator("#board-remarks")).isVisible();
    for (String code : List.of("python", "cpp", "javascript")) {
      page.locator("#code-" + code).click();
      Assertions.assertThat(english(page)).isEmpty();
    }
  }

  private static void walkThrough(Page page) {
    assertThat(page.locator("#lesson-heading")).hasText("棋盘");
    int last = Integer.parseInt(page.locator("#lesson-place").getAttribute("max"));
    for (int place = 0; place <= last; place++) {
      Assertions.assertThat(english(page)).isEmpty();
      page.keyboard().press("ArrowRight");
    }
  }
}
