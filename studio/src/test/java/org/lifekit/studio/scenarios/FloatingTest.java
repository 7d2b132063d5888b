package org.lifekit.studio.scenarios;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.google.gson.Gson;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.options.BoundingBox;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.lifekit.Pattern;
import org.lifekit.Patterns;
import org.lifekit.Rule;

/** Where a floating pattern lands, by mouse and by finger, and one that cannot land. */
class FloatingTest extends EmptyFieldTest {
  /** The mouse's events carry their own times, in seconds, so that a slow machine is no rest. */
  private double time;

  private void moveMouse(CDPSession screen, double x, double y) {
    time += 0.01;
    screen.send(
        "Input.dispatchMouseEvent",
        new Gson()
            .toJsonTree(Map.of("type", "mouseMoved", "x", x, "y", y, "timestamp", time))
            .getAsJsonObject());
  }

  private void restThenTravelTo(String button, int x, int y) {
    CDPSession screen = profile.newCDPSession(page);
    time = Math.max(time, ((Number) page.evaluate("Date.now()")).doubleValue() / 1000);
    moveMouse(screen, left(x), top(y));
    time += 1;
    BoundingBox goal = at(button).boundingBox();
    for (int tenth = 1; tenth <= 10; tenth++) {
      moveMouse(
          screen,
          left(x) + (goal.x + goal.width / 2 - left(x)) * tenth / 10,
          top(y) + (goal.y + goal.height / 2 - top(y)) * tenth / 10);
    }
    at(button).click();
  }

  @Test
  void aClickKeepsTheMovesOfTheArrowKeys() throws IOException {
    floatText("o!");
    hover(2, 2);
    press("ArrowRight", "ArrowRight", "ArrowUp");
    landAt(2, 2);
    expect(cells("o!", 4, 1));
    floatText("o!");
    landAt(-3, 1);
    expect(cells("o6bo!", -3, 1));
  }

  @Test
  void theBarPutsItDownWhereTheMouseRested() throws IOException {
    floatText("o!");
    restThenTravelTo("[data-action=stamp]", -4, 3);
    assertThat(at("#population")).hasText("1");
    restThenTravelTo("[data-action=land]", 2, 3);
    expect(cells("o5bo!", -4, 3));
  }

  @Test
  void aPatternWhoseStatesTheRuleLacksCanBeOpenedInstead() throws IOException {
    String wire = "x = 4, y = 1, rule = WireWorld\nBA2C!";
    floatText(wire);
    assertThat(at("#notices")).containsText("Open instead");
    assertThat(at("[data-action=land]")).isDisabled();
    clickCell(page, 0, 5);
    at("#open-floating").click();
    assertThat(at("#rule")).hasValue("WireWorld");
    assertThat(at("#floating-bar")).isHidden();
    expect(Patterns.parse(wire));
    at("#undo").click();
    assertThat(at("#population")).hasText("0");
  }

  @Test
  @ChromiumOnly
  void aFingerPlacesDrawsSelectsAndMoves() throws IOException {
    CDPSession screen = profile.newCDPSession(page);
    floatText("o!");
    touch(screen, "touchStart", -6);
    touch(screen, "touchEnd");
    tap(screen, "[data-action=stamp]");
    assertThat(at("#population")).hasText("1");
    swipe(screen, 10, 12);
    // Chromium may take a tap soon after a swipe for the end of a fling, so the mouse takes over.
    at("[data-action=land]").click();
    assertThat(at("#floating-bar")).isHidden();
    swipe(screen, 0, 2);
    expect(cells("obo3b3o!", -6, 0));
    press("s");
    swipe(screen, -1, 3);
    assertThat(at("#readout-size")).hasText("5 × 1");
    expect(cells("obo3b3o!", -6, 0));
    swipe(screen, 1, 6);
    expect(cells("obo8b3o!", -6, 0));
  }

  private void swipe(CDPSession screen, int from, int to) {
    touch(screen, "touchStart", from);
    touch(screen, "touchMove", to);
    touch(screen, "touchEnd");
  }

  private void tap(CDPSession screen, String button) {
    BoundingBox box = at(button).boundingBox();
    Map<String, Double> finger = Map.of("x", box.x + box.width / 2, "y", box.y + box.height / 2);
    screen.send(
        "Input.dispatchTouchEvent",
        new Gson()
            .toJsonTree(Map.of("type", "touchStart", "touchPoints", List.of(finger)))
            .getAsJsonObject());
    touch(screen, "touchEnd");
  }

  @Test
  void aSpaceshipKeepsToItsPathForwardsAndBack() throws IOException {
    floatText(GLIDER);
    hover(1, 1);
    press("n", "n", "n", "n", "n", "n", "Shift+N", "Shift+N");
    // The page has every answer once it has that of a later command.
    expect(Pattern.empty(Rule.LIFE));
    press("Enter");
    expect(cells(GLIDER, 1, 1));
    assertThat(at("#selection-bar")).isVisible();
    press("Shift+N", "Shift+N", "Shift+N");
    at("#selection-bar [data-action=rewind]").click();
    expect(cells(GLIDER, 0, 0));
  }
}
