package org.lifekit.studio.scenarios;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.CDPSession;
import java.io.IOException;
import java.util.List;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.lifekit.Analyser;
import org.lifekit.Analysis;
import org.lifekit.Format;
import org.lifekit.Life;
import org.lifekit.Pattern;
import org.lifekit.Patterns;
import org.lifekit.Turn;

/** Building in the studio: floating patterns, selections, shapes, keys and fingers. */
class BuildingTest extends EmptyFieldTest {
  @Test
  void buildsACollisionFromTheLibraryAndUndoesItStepByStep() throws IOException {
    place("glider");
    landAt(-6, -6);
    Pattern one = cells(GLIDER, -7, -7);
    expect(one);
    place("glider");
    press("r", "r");
    landAt(5, 5);
    Pattern two = one.union(cells("3o$o$bo!", 4, 4));
    expect(two);
    at("#goto-text").fill("40");
    at("#goto-text").press("Enter");
    assertThat(at("#generation")).hasText("40");
    Assertions.assertThat(download(page).population()).isNotEqualTo(two.population());
    press("Control+z");
    assertThat(at("#generation")).hasText("0");
    expect(two);
    press("Control+z");
    expect(one);
    press("Control+z");
    assertThat(at("#population")).hasText("0");
  }

  @Test
  void patternsFloatFromEverySourceAndLandInEachMode() throws IOException {
    at("#open").click();
    at("#open-text").fill("glider");
    at("#insert-text").click();
    assertThat(at("#readout-size")).hasText("3 × 3");
    press("x", "Shift+R");
    landAt(1, 1);
    expect(cells(GLIDER, 0, 0).turn(Turn.FLIP_LEFT_RIGHT).rotate(3));

    clear();
    floatText("3o!");
    hover(1, 0);
    press("Shift+Enter", "ArrowRight", "ArrowRight", "m", "Enter");
    expect(cells("2ob2o!", 0, 0));
    floatText("o3bo!");
    at("[data-mode=copy]").click();
    landAt(2, 0);
    expect(cells("o3bo!", 0, 0));

    press("Control+x");
    assertThat(at("#population")).hasText("0");
    assertThat(at("#notices")).containsText("Copied");
    at("#paste").click();
    landAt(2, 3);
    expect(cells("o3bo!", 0, 3));

    assertThat(at("#save-status")).hasText("Saved");
    page.reload();
    assertThat(at("#population")).hasText("2");
    press("Control+v");
    assertThat(at("#floating-bar")).isVisible();
    press("Escape");
    assertThat(at("#floating-bar")).isHidden();
    expect(cells("o3bo!", 0, 3));

    page.evaluate(
        """
        () => { const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File(["x = 4, y = 1, rule = B36/S23\\n4o!"], "row.rle"));
          document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true })); }
        """);
    assertThat(at("#readout-size")).hasText("4 × 1");
    assertThat(at("#population")).hasText("2");
    at("#open-floating").click();
    assertThat(at("#rule")).hasValue("B36/S23");
    assertThat(at("#population")).hasText("4");
  }

  @Test
  void aSelectionMovesTurnsStepsAndWrapsAndUndoFollowsIt() throws IOException {
    floatText(GLIDER);
    landAt(1, 1);
    press("Control+a", "ArrowRight", "Control+z", "ArrowDown");
    expect(cells(GLIDER, 0, 1));
    for (int repeat = 0; repeat < 6; repeat++) {
      page.keyboard().down("ArrowLeft");
    }
    page.keyboard().up("ArrowLeft");
    expect(cells(GLIDER, -6, 1));
    press("Control+z");
    expect(cells(GLIDER, 0, 1));

    press(".");
    assertThat(at("#generation")).hasText("1");
    drag(8, 8, 10, 9);
    assertThat(at("#readout-size")).hasText("3 × 2");
    press("ArrowRight", "Home");
    assertThat(at("#generation")).hasText("0");
    expect(cells(GLIDER, 0, 1));

    clear();
    press("l");
    drag(0, 0, 2, 0);
    drag(0, 8, 2, 8);
    press("s");
    drag(0, -3, 6, 3);
    press("x");
    Pattern other = cells("3o!", 0, 8);
    expect(other.union(cells("3o!", 4, 0)));
    press("r");
    expect(other.union(cells("o$o$o!", 3, 1)));
    press("n");
    expect(other.union(cells("3o!", 2, 2)));

    clear();
    at("#rule").fill("B3/S23:T20,20");
    at("#rule").press("Enter");
    assertThat(at("#grid")).hasValue("T");
    at("[data-action=fit]").click();
    assertThat(at("#readout-scale")).hasText("scale 1:16");
    // The middle of this grid is a corner of four cells.
    canvas.x += 8;
    canvas.y += 8;
    at("[data-tool=line]").click();
    drag(-10, 0, -9, 0);
    press("s");
    drag(8, 0, 11, 1);
    assertThat(at("#selection-bar")).isVisible();
    assertThat(at("#readout-size")).hasText("4 × 2");
    drag(-10, 1, -10, 4);
    expect(cells("2o!", -10, 3));
  }

  @Test
  void drawsShapesInAChosenStateAndReplacesObjects() throws IOException {
    press("b");
    hover(-3, 2);
    assertThat(at("#readout-cell")).hasText("x −3 y 2");
    page.mouse().down();
    hover(5, 5);
    press("Escape");
    page.mouse().up();
    drag(3, 2, 0, 0);
    expect(cells("4o$o2bo$4o!", 0, 0));

    clear();
    press("b");
    drag(0, 0, 1, 1);
    drag(8, 0, 9, 1);
    at("#find summary").click();
    at("#find-object").fill("block");
    at("#find-replacement").fill("beehive");
    at("#find-replacement").press("Enter");
    assertThat(at("#population")).hasText("12");
    at("#find-object").fill("beehive");
    at("#find-replacement").fill("");
    at("#replace-form button").click();
    assertThat(at("#population")).hasText("0");

    assertThat(at("#swatches")).isHidden();
    at("#rule-preset").selectOption("WireWorld");
    assertThat(at("#swatches button")).hasCount(3);
    at("#swatches [value='3']").click();
    press("l");
    drag(0, 0, 2, 2);
    assertThat(at("#readout-state")).hasText("state 3");
    expect(Patterns.parse("x = 3, y = 3, rule = WireWorld\nC$.C$2.C!"));
  }

  @Test
  @ChromiumOnly
  void keysOutliveOtherControlsAndAPinchDrawsNothing() throws IOException {
    floatText(GLIDER);
    landAt(1, 1);
    page.evaluate("getSelection().selectAllChildren(document.querySelector('header'))");
    press("Control+c");
    assertThat(at("#notices")).containsText("Copied");
    for (String control : List.of("#speed", "#rule-preset", "#goto-text")) {
      at(control).focus();
      if (control.equals("#goto-text")) {
        at(control).fill("0");
        press("Enter");
      }
      press(".");
      assertThat(at("#generation")).hasText("1");
      press(",", "Control+v");
      assertThat(at("#floating-bar")).isVisible();
      assertThat(at("#readout-size")).hasText("3 × 3");
      press("Escape");
      assertThat(at("#floating-bar")).isHidden();
    }

    clear();
    CDPSession screen = profile.newCDPSession(page);
    floatText("3o!");
    touch(screen, "touchStart", 4);
    touch(screen, "touchEnd");
    touch(screen, "touchStart", -8);
    touch(screen, "touchMove", -5);
    touch(screen, "touchEnd");
    at("[data-action=land]").click();
    assertThat(at("#floating-bar")).isHidden();
    touch(screen, "touchStart", 0);
    touch(screen, "touchEnd");
    Pattern built = cells("o5b3o!", 0, 0);
    expect(built);
    touch(screen, "touchStart", -3);
    touch(screen, "touchMove", -4);
    touch(screen, "touchStart", -4, 4);
    touch(screen, "touchMove", -8, 8);
    touch(screen, "touchEnd");
    assertThat(at("#readout-scale")).not().hasText("scale 1:16");
    expect(built);
  }

  @Test
  void findsRulesThatOpenWithAClick() throws IOException {
    paste(page, "3o$bo!");
    assertThat(at("#population")).hasText("4");
    at("#find-rules").click();
    assertThat(at("#analysis")).containsText("Rules in which it repeats");
    at("#analysis tr:has-text('moves') button").first().click();
    assertThat(at("#analysis")).isHidden();
    Pattern opened = download(page);
    Assertions.assertThat(new Analyser().analyse(opened))
        .isInstanceOfSatisfying(
            Analysis.Periodic.class,
            ship -> Assertions.assertThat(ship.dx() | ship.dy()).isNotZero());
    at("#undo").click();
    assertThat(at("#rule")).hasValue("B3/S23");
  }

  @Test
  void findsAParentUndoesItAndStopsALongSearch() throws IOException {
    paste(page, "o!");
    assertThat(at("#population")).hasText("1");
    Pattern child = download(page);
    at("#parent").click();
    assertThat(at("#analysis")).containsText("Found a parent");
    Assertions.assertThat(Life.advance(download(page), 1)).isEqualTo(child);
    at("#undo").click();
    assertThat(at("#population")).hasText("1");

    Pattern hard = Life.advance(Patterns.random(32, 32, 0.4, 1), 1);
    paste(page, Patterns.toText(hard, Format.RLE));
    assertThat(at("#generation")).hasText("1");
    at("#canvas").press("Control+a");
    press("p");
    assertThat(at("#parent")).hasText("Stop searching");
    press("Escape");
    assertThat(at("#parent")).hasText("Find a parent");
    assertThat(at("#selection-bar")).isVisible();
    assertThat(at("#notices .error")).hasCount(0);
    expect(hard);
  }
}
