package org.lifekit.studio.scenarios;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lifekit.Patterns;
import org.lifekit.studio.server.Studio;

/** What starts a document, what Recent then lists, and what the user sees on going back. */
class DocumentsTest extends EmptyFieldTest {
  private void drawTwoCells() {
    clickCell(page, 0, 0);
    clickCell(page, 3, 0);
    assertThat(at("#population")).hasText("2");
  }

  private void choose(String name) {
    at("#search").fill(name);
    at("#library .open:text-is('" + name + "')").click();
    assertThat(at("#name")).hasText(name);
  }

  /** The documents are told apart by their populations, and the newest comes first. */
  private static void lists(Page tab, int... populations) {
    assertThat(tab.locator("#save-status")).hasText("Saved");
    tab.locator("#recent").click();
    assertThat(tab.locator("#recent-dialog")).isVisible();
    Assertions.assertThat(
            tab.locator("#recent-list p").allTextContents().stream()
                .mapToInt(line -> Integer.parseInt(line.replaceAll(".*population |,", "")))
                .toArray())
        .containsExactly(populations);
    tab.keyboard().press("Escape");
  }

  @Test
  void openingKeepsTheDrawingButNotWhatWasOnlyLookedAt(@TempDir Path folder) throws IOException {
    drawTwoCells();
    choose("glider");
    choose("acorn");
    clickCell(page, 10, 10);
    at("#open-file").setInputFiles(Files.writeString(folder.resolve("row.rle"), "4o!"));
    assertThat(at("#name")).hasText("row");
    choose("lwss");
    awaitSaved();
    page.reload();
    assertThat(at("#name")).hasText("lwss");
    lists(page, 9, 4, 8, 2);
  }

  @Test
  @ServerOnly
  void anEditIsKeptHoweverSoonAnOpenFollows() {
    page.evaluate(
        """
        async () => {
          const { send } = await import("/internal/shell/connection.js");
          for (const row of ["3o!", "5o!", "7o!"]) {
            send("open", {}, row);
            send("draw", { cells: [[9, 9]], state: 1 });
          }
        }
        """);
    assertThat(at("#population")).hasText("8");
    lists(page, 8, 6, 4);
  }

  @Test
  void clearAndRandomFillKeepTheDrawing() {
    drawTwoCells();
    clear();
    clickCell(page, 0, 0);
    assertThat(at("#population")).hasText("1");
    at("[data-action=random]").click();
    assertThat(at("#population")).not().hasText("1");
    String first = at("#population").textContent();
    at("#density").fill("5");
    at("[data-action=random]").click();
    assertThat(at("#population")).not().hasText(first);
    lists(page, Integer.parseInt(at("#population").textContent().replace(",", "")), 1, 2);
  }

  @Test
  void undoingAnOpenReturnsToTheDocumentAndFitsIt() {
    drawTwoCells();
    open("o500$2o500bo!", 4);
    assertThat(at("#readout-scale")).not().hasText("scale 1:16");
    awaitSaved();
    at("#undo").click();
    assertThat(at("#readout-scale")).hasText("scale 1:16");
    clickCell(page, 0, 5);
    assertThat(at("#population")).hasText("3");
    lists(page, 3, 4);
    page.reload();
    assertThat(at("#population")).hasText("3");
  }

  @Test
  void undoLeavesAloneADocumentThatAnotherTabHasChanged() {
    drawTwoCells();
    open("4o!", 4);
    awaitSaved();
    Page other = openTab();
    other.locator("#recent").click();
    other.locator("#recent-list li:has-text('population 2') button").first().click();
    assertThat(other.locator("#population")).hasText("2");
    other.locator("[data-tool=draw]").click();
    clickCell(other, 0, 5);
    assertThat(other.locator("#population")).hasText("3");
    lists(other, 3, 4);
    other.close();
    at("#undo").click();
    assertThat(at("#population")).hasText("2");
    lists(page, 2, 3, 4);
  }

  @Test
  void aNewTabAddsNoDocumentUntilItChangesOne() {
    drawTwoCells();
    awaitSaved();
    Page second = openTab();
    assertThat(second.locator("#population")).hasText("2");
    lists(second, 2);
    clickCell(page, 6, 0);
    assertThat(at("#population")).hasText("3");
    awaitSaved();
    second.reload();
    assertThat(second.locator("#population")).hasText("2");
    lists(second, 3);
    second.locator("#step").click();
    assertThat(second.locator("#population")).hasText("0");
    lists(second, 0, 3);
  }

  @Test
  @ServerOnly
  void theServersInputIsOneDocumentInAnyNumberOfTabs() {
    studio.close();
    studio = Venue.of(Studio.start(0, Patterns.named("acorn").orElseThrow()).orElseThrow());
    for (int tabs = 0; tabs < 2; tabs++) {
      Page tab = openTab();
      assertThat(tab.locator("#name")).hasText("acorn");
      lists(tab, 7);
    }
  }

  @Test
  void asksForLastingStorageOnceThereIsWork() {
    page.evaluate("() => { window.asked = 0; navigator.storage.persist = async () => ++asked; }");
    choose("glider");
    awaitSaved();
    Assertions.assertThat(page.evaluate("asked")).isEqualTo(0);
    clickCell(page, 5, 5);
    clickCell(page, 7, 5);
    assertThat(at("#population")).hasText("7");
    awaitSaved();
    Assertions.assertThat(page.evaluate("asked")).isEqualTo(1);
  }

  @Test
  void choosingFromRecentLeavesLearn() {
    drawTwoCells();
    awaitSaved();
    Page tab = openTab();
    assertThat(tab.locator("#population")).hasText("2");
    paste(tab, "4o!");
    assertThat(tab.locator("#population")).hasText("4");
    tab.locator("#show-learn").click();
    tab.locator("#recent").click();
    tab.locator("#recent-list li:has-text('population 2') button").first().click();
    assertThat(tab.locator("#canvas")).isVisible();
    assertThat(tab.locator("#population")).hasText("2");
  }

  @Test
  @ServerOnly
  void theOfflineNoticeReturnsWhenSomethingIsTried() {
    studio.close();
    page.getByText("not answering").click();
    assertThat(at("#notices")).isEmpty();
    at("#step").click();
    assertThat(at("#notices")).containsText("not answering");
    press("Escape");
    assertThat(at("#notices")).isEmpty();
    assertThat(at("#disconnected")).isVisible();
    studio = Venue.start(URI.create(page.url()).getPort());
    assertThat(at("#disconnected")).isHidden();
  }
}
