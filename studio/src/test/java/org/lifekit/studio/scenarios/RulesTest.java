package org.lifekit.studio.scenarios;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.SelectOption;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lifekit.Pattern;
import org.lifekit.Patterns;

/** Rules beyond Life in the studio, and above all those that come in files. */
class RulesTest extends BrowserTest {
  /** A cell in state 1 grows a tail to the east, and turns to state 2. */
  static final String RULE =
      """
      @RULE Creeper
      @TABLE
      n_states:3
      neighborhood:vonNeumann
      symmetries:none
      0,0,0,0,1,1
      1,0,0,0,0,2
      1,0,0,0,2,2
      @COLORS
      0 10 20 30
      1 200 100 50
      @NAMES
      1 <img src=x> {0}
      """;

  private static final String CELL = "x = 1, y = 1, rule = Creeper\nA!\n";

  @TempDir Path folder;
  private Page page;

  @BeforeEach
  void openStudio() {
    page = openTab();
    assertThat(at("#name")).hasText("gosper-gun");
  }

  private Locator at(String selector) {
    return page.locator(selector);
  }

  private void pick(String label) {
    at("#rule-preset").selectOption(new SelectOption().setLabel(label));
  }

  private void stepsTo(int population) {
    at("#step").click();
    assertThat(at("#population")).hasText("" + population);
  }

  @Test
  void thePickerOffersEachFamilyAndSaysWhatAChangeDrops() throws IOException {
    paste(page, "x = 3, y = 1, rule = LifeHistory\nDCB!");
    assertThat(at("#population")).hasText("3");
    awaitColour(page, -16, 0, 0xFF0000);
    pick("LifeSuper");
    Assertions.assertThat(download(page))
        .isEqualTo(Patterns.parse("x = 3, y = 1, rule = LifeSuper\nDCB!"));
    assertThat(at("#notices p")).hasCount(0);
    at("#state").fill("6");
    assertThat(at("#state-name")).hasText("boundary");
    at("#language").click();
    assertThat(at("#state-name")).hasText("边界");
    at("#language").click();
    pick("Life");
    assertThat(at("#notices")).containsText("kept the live cells, and dropped 2 of the others");
    awaitColour(page, 0, 0, 0x0B6E5F);
    for (String label : List.of("WireWorld", "Langton's ant", "Bosco's rule")) {
      pick(label);
      Assertions.assertThat(download(page).rule().toString())
          .isEqualTo(at("#rule-preset").inputValue());
      assertThat(at("#rule-preset option:checked")).hasText(label);
    }
    assertThat(at("#notices .error")).hasCount(0);
  }

  @Test
  void aPastedRuleSurvivesGridsOtherRulesUndoAndARestart() throws IOException {
    paste(page, CELL + RULE);
    assertThat(at("#rule-preset option:checked")).hasText("Creeper");
    assertThat(at("#state-name")).hasText("<img src=x> {0}");
    awaitColour(page, 0, 0, 0xC86432);
    awaitColour(page, 32, 0, 0x0A141E);
    at("#grid").selectOption("T");
    Assertions.assertThat(download(page).rule()).hasToString("Creeper:T200,150");
    pick("Life");
    assertThat(at("#state-field")).isHidden();
    at("#undo").click();
    assertThat(at("#rule")).hasValue("Creeper");
    at("#redo").click();
    assertThat(at("#rule")).hasValue("B3/S23");
    pick("Creeper");
    stepsTo(2);
    Pattern downloaded = download(page);
    assertThat(at("#save-status")).hasText("Saved");
    studio.close();
    studio = Venue.start(URI.create(page.url()).getPort());
    page.reload();
    assertThat(at("#population")).hasText("2");
    Assertions.assertThat(download(page)).isEqualTo(downloaded);
    stepsTo(3);
    at("#reset").click();
    assertThat(at("#population")).hasText("1");
    at("#grid").selectOption("");
    Assertions.assertThat(download(page).rule()).hasToString("Creeper");
  }

  @Test
  void aRuleFileAloneSetsTheRuleAndServesLaterPatterns() throws IOException {
    paste(page, "x = 1, y = 1, rule = B3/S23:T20,20\no!");
    assertThat(at("#population")).hasText("1");
    at("#open-file").setInputFiles(Files.writeString(folder.resolve("Creeper.rule"), RULE));
    assertThat(at("#rule")).hasValue("Creeper");
    assertThat(at("#grid")).hasValue("T");
    stepsTo(2);
    paste(page, "x = 4, y = 1, rule = Creeper\n3BA!");
    assertThat(at("#population")).hasText("4");
    stepsTo(5);
  }

  @Test
  void aZipOpensWithItsRule() throws IOException {
    Path file = folder.resolve("creeper.zip");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
      zip.putNextEntry(new ZipEntry("cell.rle"));
      zip.write(CELL.getBytes(UTF_8));
      zip.putNextEntry(new ZipEntry("Creeper.rule"));
      zip.write(RULE.getBytes(UTF_8));
    }
    at("#open-file").setInputFiles(file);
    assertThat(at("#rule")).hasValue("Creeper");
    stepsTo(2);
  }

  @Test
  void aRuleCannotNameAPath() throws IOException {
    Path file = Files.writeString(folder.resolve("Creeper.rule"), RULE);
    Path relative = Path.of("").toAbsolutePath().relativize(folder.resolve("Creeper"));
    for (Path path : List.of(file, folder.resolve("Creeper"), relative)) {
      at("#rule").fill(path.toString());
      at("#rule").blur();
      at("#notices .error").click();
      paste(page, CELL.replace("Creeper", path.toString()));
      at("#notices .error").click();
    }
    Assertions.assertThat(download(page).rule()).hasToString("B3/S23");
  }
}
