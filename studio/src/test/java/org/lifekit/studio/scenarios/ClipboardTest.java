package org.lifekit.studio.scenarios;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import java.io.IOException;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lifekit.Life;
import org.lifekit.Pattern;
import org.lifekit.Patterns;

/** Cut, copy and paste, and that whatever leaves the studio opens again. */
class ClipboardTest extends EmptyFieldTest {
  private String clipboard() {
    return (String) page.evaluate("navigator.clipboard.readText()");
  }

  private void selectAGlider() {
    floatText(GLIDER);
    landAt(1, 1);
    assertThat(at("#selection-bar")).isVisible();
  }

  @Test
  void aRefusedClipboardCostsNoCellAndIsReported() throws IOException {
    selectAGlider();
    page.evaluate(
        """
        () => { navigator.clipboard.writeText = navigator.clipboard.readText =
          () => Promise.reject(new DOMException("", "NotAllowedError")); }
        """);
    press("Control+x");
    assertThat(at("#notices")).containsText("did not allow copying");
    expect(cells(GLIDER, 0, 0));
    at("#paste").click();
    assertThat(at("#notices")).containsText("did not allow pasting");
    assertThat(at("#floating-bar")).isHidden();
  }

  @Test
  @ChromiumOnly
  void aSecondCutLeavesTheClipboardAlone() {
    selectAGlider();
    press("Control+x");
    assertThat(at("#population")).hasText("0");
    press("Control+x");
    assertThat(at("#notices")).containsText("There are no cells there");
    Assertions.assertThat(Patterns.parse(clipboard())).isEqualTo(cells(GLIDER, 0, 0));
  }

  @Test
  void aCutErasesNothingThatChangedWhileTheBrowserAsked() throws IOException {
    selectAGlider();
    page.evaluate(
        "() => { navigator.clipboard.writeText = () => new Promise(done => window.allow = done); }");
    press("Control+x");
    page.waitForCondition(() -> page.evaluate("'allow' in window").equals(true));
    clickCell(page, 0, 0);
    assertThat(at("#population")).hasText("6");
    page.evaluate("allow()");
    assertThat(at("#notices")).containsText("not erased");
    expect(cells("2o$2bo$3o!", 0, 0));
  }

  /** The second rule has the name of a built-in one. */
  @ParameterizedTest
  @CsvSource({"Creeper", "WireWorld"})
  @ChromiumOnly
  void aPatternWithItsOwnRuleOpensAgainByEveryWayOut(String name) throws IOException {
    String text = "x = 2, y = 1, rule = Creeper:T20,10\nBA!\n" + RulesTest.RULE;
    open(text.replace("Creeper", name), 2);
    at("#step").click();
    assertThat(at("#population")).hasText("3");
    Pattern shown = Life.advance(Patterns.parse(text.replace("Creeper", name)), 1);
    Assertions.assertThat(download(page)).isEqualTo(shown);
    Assertions.assertThat(saved("[data-save=mc]")).isEqualTo(shown);

    at("#canvas").press("Control+c");
    assertThat(at("#notices")).containsText("Copied");
    Assertions.assertThat(Patterns.parse(clipboard())).isEqualTo(shown);

    at("#save").click();
    at("#link").click();
    assertThat(at("#link-text")).isVisible();
    String link = at("#link-text").inputValue();
    awaitSaved();
    page.reload();
    assertThat(at("#population")).hasText("3");
    Assertions.assertThat(download(page)).isEqualTo(shown);

    String address = studio.address();
    studio.close();
    if (studio instanceof Venue.Server) {
      Assertions.assertThat(saved("#save-held")).isEqualTo(shown);
    }

    // Another port has other storage, and so knows the rule from the link alone.
    studio = Venue.start(0);
    page.navigate(link.replace(address, studio.address()));
    assertThat(at("#population")).hasText("3");
    Assertions.assertThat(download(page)).isEqualTo(shown);
  }

  private Pattern saved(String button) throws IOException {
    return Patterns.read(saved(page, button));
  }
}
