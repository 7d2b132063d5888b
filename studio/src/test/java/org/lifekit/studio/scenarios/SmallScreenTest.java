package org.lifekit.studio.scenarios;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import java.util.List;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** On a phone, held either way, every control of Explore can be reached. */
class SmallScreenTest extends EmptyFieldTest {
  /** The stage itself is never scrolled, since a user cannot do that. */
  private static final String UNREACHABLE =
      """
      () => [...(document.querySelector("dialog[open]") ?? document)
          .querySelectorAll("button, input, select, textarea, summary")]
        .filter(control => control.checkVisibility())
        .filter(control => {
          control.scrollIntoView({ block: "nearest" });
          document.querySelector(".stage").scrollTo(0, 0);
          const { left, top, width, height } = control.getBoundingClientRect();
          return [0.25, 0.75].some(part =>
            !control.contains(document.elementFromPoint(left + part * width, top + part * height)));
        })
        .map(control => control.ariaLabel ?? control.textContent)
      """;

  private void reachesAll() {
    Assertions.assertThat((List<?>) page.evaluate(UNREACHABLE)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"800,360", "640,360", "360,740"})
  void nothingIsCutOffOrCovered(int width, int height) {
    open("x = 3, y = 1, rule = LifeHistory\nDCB!", 3);
    page.setViewportSize(width, height);
    at("#find summary").click();
    at("#canvas").press("Control+a");
    assertThat(at("#selection-bar")).isVisible();
    reachesAll();
    floatText(GLIDER);
    reachesAll();
    for (String dialog : List.of("open", "save", "recent", "help")) {
      at("#" + dialog).click();
      assertThat(at("#" + dialog + "-dialog")).isVisible();
      reachesAll();
      press("Escape");
    }
  }
}
