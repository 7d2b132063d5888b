package org.lifekit.studio.scenarios;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.google.gson.Gson;
import com.microsoft.playwright.CDPSession;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.lifekit.Patterns;

/** The fields beside the canvas do what they say, and their keys do nothing else. */
class PanelTest extends EmptyFieldTest {
  @Test
  void findAndReplaceKeepToTheSelection() throws IOException {
    // Of a block, a block, and a bar of which the selection takes a square, one is replaced.
    floatText("2o6b2o3b4o$2o6b2o3b4o!");
    landAt(8, 1);
    press("s");
    drag(6, -2, 14, 3);
    assertThat(at("#readout-size")).hasText("9 × 6");
    at("#find summary").click();
    enter("#find-object", "block");
    assertThat(at("#analysis")).hasText("Matches in the selection: 1");
    enter("#find-replacement", "o!");
    assertThat(at("#analysis")).hasText("Matches replaced in the selection: 1");
    expect(cells("2o6bo4b4o$2o11b4o!", 0, 0));
  }

  @Test
  void aMistypedNameIsCalledOne() {
    at("#find summary").click();
    for (String name : List.of("glidr", "blok", "boatt", "bee hiv", "滑翔鸡")) {
      enter("#find-object", name);
      assertThat(at("#notices")).containsText("No built-in pattern is named “" + name + "”");
    }
    enter("#find-object", "glidr");
    assertThat(at("#notices")).containsText("The nearest names are: glider");
  }

  @Test
  void stateZeroErases() throws IOException {
    open("x = 3, y = 1, rule = WireWorld\n3C!", 3);
    at("#state").fill("0");
    clickCell(page, 0, 0);
    clickCell(page, 0, 3);
    expect(Patterns.parse("x = 3, y = 1, rule = WireWorld\nC.C!"));
    open("o!", 1);
    clickCell(page, 2, 0);
    expect(cells("obo!", 0, 0));
  }

  @Test
  void lettersInTheRulePickerOnlyChooseARule() throws IOException {
    open(GLIDER, 5);
    at("#rule-preset").press("r");
    assertThat(at("#rule")).hasValue("B1357/S1357");
    press("x", "y", "n", "Delete");
    expect(cells(GLIDER, 0, 0));
  }

  @Test
  void aRuleThatTheKeysOnlyPassOverDropsNoCell() throws IOException {
    String marked = "x = 3, y = 1, rule = LifeHistory\nDCB!";
    open(marked, 3);
    at("#rule-preset").press("ArrowUp");
    assertThat(at("#population")).hasText("1");
    press("ArrowDown");
    assertThat(at("#rule")).hasValue("LifeHistory");
    Assertions.assertThat(download(page)).isEqualTo(Patterns.parse(marked));
  }

  @Test
  @ChromiumOnly
  void theKeysOfAnInputMethodStayInItsField() throws IOException {
    floatText(GLIDER);
    landAt(1, 1);
    CDPSession keyboard = profile.newCDPSession(page);
    at("#find summary").click();
    compose(keyboard, "#find-object", "huaxiangji", "滑翔机");
    assertThat(at("#analysis")).isHidden();
    press("Enter");
    assertThat(at("#analysis")).containsText(": 1");
    compose(keyboard, "#search", "xiangshi", "滑翔机");
    assertThat(at("#library .open:text-is('glider')")).isVisible();
    compose(keyboard, "#goto-text", "4", "４");
    press("Enter");
    assertThat(at("#generation")).hasText("4");
    assertThat(at("#notices")).isEmpty();
    expect(cells(GLIDER, 1, 1));
  }

  /** Safari sends the key that ends a composition after its end, with the code 229. */
  private void compose(CDPSession keyboard, String field, String letters, String result) {
    at(field).focus();
    keyboard.send(
        "Input.imeSetComposition",
        new Gson()
            .toJsonTree(Map.of("text", letters, "selectionStart", 0, "selectionEnd", 0))
            .getAsJsonObject());
    for (String key : List.of("x", "Enter", "Escape")) {
      at(field).dispatchEvent("keydown", Map.of("key", key, "isComposing", true));
      at(field).dispatchEvent("keydown", Map.of("key", key, "keyCode", 229));
    }
    assertThat(at(field)).isFocused();
    page.keyboard().insertText(result);
    assertThat(at(field)).hasValue(result);
  }

  @Test
  void aHopelessSearchNamesOnlyTheMemoryThatThereIs() {
    open("#Life 1.06\n0 0\n1000000000 1000000000", 2);
    at("#parent").click();
    assertThat(at("#notices")).containsText("MB");
    assertThat(at("#notices")).not().containsText(java.util.regex.Pattern.compile("\\d{8}"));
  }

  @Test
  void theChartCountsExactlyFromAFarGeneration() {
    page.addInitScript(
        """
        window.labels = new Set();
        const { fillText } = CanvasRenderingContext2D.prototype;
        CanvasRenderingContext2D.prototype.fillText = function (label, ...place) {
          if (this.canvas.closest("#chart")) labels.add(label);
          fillText.call(this, label, ...place);
        };
        """);
    open("3o!", 3);
    enter("#goto-text", "1e18");
    assertThat(at("#generation")).hasText("1,000,000,000,000,000,000");
    awaitSaved();
    page.reload();
    awaitLabel("1e18");

    open("#CXRLE Gen=1000000000000000000\nx = 2, y = 2\n2o$2o!", 4);
    enter("#goto-text", "1000000000000000200");
    awaitLabel("+200");
    assertThat(at("#chart-origin")).containsText("1,000,000,000,000,000,000");
    at("#play").click();
    assertThat(at("#generation")).not().hasText("1,000,000,000,000,000,200");

    open("#CXRLE Gen=10000\nx = 3, y = 1\n3o!", 3);
    enter("#goto-text", "10020");
    awaitLabel("10,020");
    assertThat(at("#chart-origin")).isHidden();
  }

  @Test
  void playingOnFromAFarGenerationAfterAReloadFreezesNothing() {
    open("3o!", 3);
    enter("#goto-text", "1e18");
    assertThat(at("#generation")).hasText("1,000,000,000,000,000,000");
    awaitSaved();
    // A new tab has none of the chart's past.
    page = openTab();
    assertThat(at("#population")).hasText("3");
    at("#speed").fill("9");
    at("#play").click();
    assertThat(at("#generation")).containsText(java.util.regex.Pattern.compile("[1-9],\\d{3}$"));
  }

  private void awaitLabel(String label) {
    page.waitForCondition(() -> page.evaluate("label => labels.has(label)", label).equals(true));
  }
}
