package org.lifekit.studio.scenarios;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Dialog;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.lifekit.Pattern;
import org.lifekit.Patterns;
import org.lifekit.studio.server.Studio;

/** Work in several tabs, through reloads and restarts of the server. */
class SavedWorkTest extends BrowserTest {
  /** A blinker at generation 7, and then the start of its run. */
  private static final String SAMPLE_CELLS =
      """
      const now = "[M2] (Lifekit)\\n#R B36/S23\\n#G 7\\n#N kept\\n.*$.*$.*$\\n4 0 0 0 1\\n";
      const start = "[M2] (Lifekit)\\n#R B36/S23\\n#G 2\\n#N kept\\n$***$\\n4 0 0 0 1\\n";
      const [split, bytes] = [now.length, new TextEncoder().encode(now + start)];
      """;

  private static final String VERSION_ONE =
      """
      records.put({ launch: "earlier", split, bytes }, "work.1");
      localStorage.setItem("lifekit.settings.1", JSON.stringify({ language: "zh", theme: "dark",
        speed: "3", view: "explore", board: "[[1,0,1]]", camera: "688128 163840 4" }));
      """;

  private static final String VERSION_TWO =
      """
      records.put({ split, bytes, population: "3", changed: 1798200000000 }, "work.2.sample");
      records.put({ id: "sample", name: "kept", rule: "B36/S23", generation: "7", population: "3",
        changed: 1798200000000 }, "summary.2.sample");
      for (const [name, value] of Object.entries({ language: "zh", theme: "dark", speed: "3",
        view: "explore", board: "[[1,0,1]]", "camera.sample": "688128 163840 4" }))
        localStorage.setItem(`lifekit.settings.2.${name}`, value);
      sessionStorage.setItem("lifekit.tab.2", '{"id":"sample","borrowed":false,"launch":"earlier"}');
      """;

  private static void shows(Page tab, String name) {
    assertThat(tab.locator("#name")).hasText(name);
  }

  private static void hasStatus(Page tab, String status) {
    assertThat(tab.locator("#save-status")).hasAttribute("data-text", status);
  }

  private static void pasteAndSave(Page tab, String name, String cells) {
    assertThat(tab.locator("#save-status")).not().hasAttribute("data-text", "loading");
    paste(tab, "#N " + name + "\nx = 0, y = 0\n" + cells);
    shows(tab, name);
    hasStatus(tab, "saved");
  }

  private static Locator recent(Page tab) {
    tab.locator("#recent").click();
    assertThat(tab.locator("#recent-dialog")).isVisible();
    return tab.locator("#recent-list li");
  }

  private static Locator button(Locator rows, String name, String label) {
    return rows.filter(new Locator.FilterOptions().setHasText(name))
        .getByText(label, new Locator.GetByTextOptions().setExact(true));
  }

  private void restart(Pattern input, Page... tabs) {
    int port = URI.create(studio.address()).getPort();
    studio.close();
    for (Page tab : tabs) {
      assertThat(tab.getByText("not answering")).isVisible();
    }
    studio = Venue.of(Studio.start(port, input).orElseThrow());
    for (Page tab : tabs) {
      assertThat(tab.getByText("not answering")).hasCount(0);
    }
  }

  /** Opens the studio in a browser that already holds some records. */
  private Page openTabWith(String sample) {
    Page tab = profile.newPage();
    tab.navigate(studio.blankPage());
    tab.evaluate(
        """
        () => new Promise(done => {
          const request = indexedDB.open("lifekit", 1);
          request.onupgradeneeded = () => request.result.createObjectStore("studio");
          request.onsuccess = () => {
            const records = request.result.transaction("studio", "readwrite").objectStore("studio");
            %s %s
            records.transaction.oncomplete = () => done();
          };
        })
        """
            .formatted(SAMPLE_CELLS, sample));
    tab.navigate(studio.address());
    return tab;
  }

  @Test
  void aDrawingSurvivesBesideAPlayingTab() {
    Page playing = openTab();
    assertThat(playing.locator("#generation")).not().hasText("0");
    Page drawing = openTab();
    shows(drawing, "gosper-gun");
    drawing.locator("[data-action=clear]").click();
    assertThat(drawing.locator("#population")).hasText("0");
    drawing.locator("[data-action=fit]").click();
    clickCell(drawing, 0, 0);
    clickCell(drawing, 3, 0);
    assertThat(drawing.locator("#population")).hasText("2");
    hasStatus(drawing, "saved");
    // The playing tab has the last word.
    playing.locator("#play").click();
    assertThat(playing.locator("#play")).hasAttribute("aria-label", "Play");
    hasStatus(playing, "saved");
    String generation = playing.locator("#generation").textContent();
    drawing.reload();
    playing.reload();
    assertThat(drawing.locator("#population")).hasText("2");
    assertThat(playing.locator("#generation")).hasText(generation);
  }

  @Test
  @ServerOnly
  void anIdleTabOverwritesNothingAfterARestart() {
    Page older = openTab();
    pasteAndSave(older, "older", "3o!");
    Page newer = openTab();
    pasteAndSave(newer, "newer", "2o$2o!");
    newer.navigate("about:blank");
    restart(null, older);
    hasStatus(older, "saved");
    Page third = openTab();
    shows(third, "newer");
    third.close();
    newer.navigate(studio.address());
    shows(newer, "newer");
    older.reload();
    shows(older, "older");
  }

  @Test
  void aSecondTabLeavesTheLanguageAndTheBoardAlone() {
    Page first = openTab();
    Page second = openTab();
    assertThat(second.locator("#board button")).hasCount(12);
    first.locator("#show-learn").click();
    first.locator("#example-2").click();
    assertThat(first.locator("#board button")).hasCount(4);
    first.locator("#language").click();
    first.close();
    second.locator("[data-action=zoomIn]").click();
    second.locator("#theme").click();
    if (studio instanceof Venue.Server) {
      restart(null, second);
    }
    second.locator("#identify").click();
    assertThat(second.locator("#analysis")).isVisible();
    Page third = openTab();
    assertThat(third.locator("#show-learn")).hasText("学习");
    assertThat(third.locator("#board-text")).hasValue("[[1,1],[1,0]]");
    assertThat(third.locator("html")).hasAttribute("data-theme", "dark");
  }

  @Test
  void aDuplicatedTabGetsADocumentOfItsOwn() {
    Page original = openTab();
    pasteAndSave(original, "original", "3o!");
    // Like a duplicate, a window that a page opens starts with that page's session storage.
    Page duplicate =
        original.waitForPopup(() -> original.evaluate("() => { open(location.href); }"));
    shows(duplicate, "original");
    hasStatus(duplicate, "saved");
    pasteAndSave(original, "changed", "4o!");
    duplicate.reload();
    shows(duplicate, "original");
  }

  @Test
  void reopensAndDeletesRecentDocuments() {
    Page closed = openTab();
    pasteAndSave(closed, "<b>first</b>", "3o!");
    closed.close();
    Page other = openTab();
    pasteAndSave(other, "second", "4o!");
    Page tab = openTab();
    pasteAndSave(tab, "third", "5o!");
    Locator rows = recent(tab);
    assertThat(rows.locator("strong")).hasText(new String[] {"third", "second", "<b>first</b>"});
    assertThat(rows.first()).containsText("B3/S23 · generation 0 · population 5");
    assertThat(button(rows, "second", "Delete")).isDisabled();
    button(rows, "first", "Open").click();
    shows(tab, "<b>first</b>");
    assertThat(tab.locator("#undo")).isDisabled();
    tab.reload();
    shows(tab, "<b>first</b>");
    tab.onceDialog(Dialog::accept);
    button(recent(tab), "third", "Delete").click();
    assertThat(rows.locator("strong")).hasText(new String[] {"second", "<b>first</b>"});
    button(rows, "second", "Open a copy").click();
    shows(tab, "second");
    pasteAndSave(tab, "fourth", "6o!");
    other.reload();
    shows(other, "second");
  }

  @Test
  @ServerOnly
  void anInputStartsADocumentOnceAndKeepsTheWork() {
    Page tab = openTab();
    pasteAndSave(tab, "mine", "3o!");
    restart(Patterns.named("acorn").orElseThrow(), tab);
    shows(tab, "acorn");
    tab.locator("#undo").click();
    shows(tab, "mine");
    pasteAndSave(tab, "later", "4o!");
    tab.reload();
    shows(tab, "later");
    assertThat(recent(tab).locator("strong")).hasText(new String[] {"later", "mine", "acorn"});
  }

  @Test
  void migratesVersionOne() throws IOException {
    holdsTheSample(openTabWith(VERSION_ONE));
  }

  @Test
  void opensVersionTwo() throws IOException {
    holdsTheSample(openTabWith(VERSION_TWO));
  }

  private static void holdsTheSample(Page tab) throws IOException {
    shows(tab, "kept");
    tab.reload();
    assertThat(tab.locator("#generation")).hasText("7");
    assertThat(tab.locator("#rule")).hasValue("B36/S23");
    assertThat(tab.locator("#save-status")).hasText("已保存");
    assertThat(tab.locator("html")).hasAttribute("data-theme", "dark");
    assertThat(tab.locator("#speed")).hasValue("3");
    assertThat(tab.locator("#board-text")).hasValue("[[1,0,1]]");
    assertThat(recent(tab).locator("strong")).hasText(new String[] {"kept"});
    tab.keyboard().press("Escape");
    tab.locator("#reset").click();
    assertThat(tab.locator("#generation")).hasText("2");
    // The stored camera has cell 10, 2 in its middle.
    tab.locator("[data-tool=draw]").click();
    clickCell(tab, 0, 0);
    Assertions.assertThat(download(tab))
        .isEqualTo(Patterns.parse("x = 11, y = 1, rule = B36/S23\n3o7bo!").move(0, 2));
  }

  @Test
  void workThatCannotBeReadIsNotReplaced() {
    Page tab =
        openTabWith(
            VERSION_TWO
                + "records.put({ split: 9, bytes: new TextEncoder().encode('[M2]\\n4 9\\n'), changed: 1 }, 'work.2.sample');");
    assertThat(tab.locator("#notices")).containsText("无法打开已保存的图案");
    pasteAndSave(tab, "new", "3o!");
    assertThat(recent(tab).locator("strong")).containsText(new String[] {"kept"});
    assertThat(tab.locator("#recent-list li")).hasCount(2);
  }

  @Test
  void aPauseAndAnEditOfALargeSoupAreSaved() {
    Page tab = openTab();
    pasteAndSave(tab, "corners", "o4095$4095bo!");
    tab.locator("#canvas").press("Control+a");
    tab.locator("[data-action=random]").click();
    assertThat(tab.locator("#population")).containsText(",");
    hasStatus(tab, "saved");
    tab.locator("#play").click();
    assertThat(tab.locator("#generation")).not().hasText("0");
    hasStatus(tab, "unsaved");
    tab.locator("#play").click();
    assertThat(tab.locator("#play")).hasAttribute("aria-label", "Play");
    hasStatus(tab, "saved");
    String population = tab.locator("#population").textContent();
    tab.reload();
    hasStatus(tab, "loading");
    assertThat(tab.locator("#population")).hasText(population);
    tab.locator("#play").click();
    assertThat(tab.locator("#population")).not().hasText(population);
    tab.locator("#play").click();
    pasteAndSave(tab, "glider", "bo$2bo$3o!");
    tab.reload();
    assertThat(tab.locator("#population")).hasText("5");
  }

  @Test
  @ServerOnly
  void saysWhenWorkIsTooLargeToKeep() {
    restart(Patterns.random(9000, 9000, 0.5, 1));
    Page tab = openTab();
    hasStatus(tab, "unsavable");
    assertThat(tab.locator("#notices")).containsText("64 MB");
    pasteAndSave(tab, "small", "3o!");
    assertThat(tab.locator("#notices")).isEmpty();
  }

  @Test
  void saysWhenTheBrowserCannotStoreAndTriesAgain() {
    Page tab = openTab();
    pasteAndSave(tab, "before", "3o!");
    // Like a full disk, this fails the transaction after its requests have succeeded.
    tab.evaluate(
        """
        () => {
          const put = IDBObjectStore.prototype.put;
          window.full = true;
          IDBObjectStore.prototype.put = function (value, key) {
            const request = put.call(this, value, key);
            if (window.full && key.startsWith("summary")) request.onsuccess = () => this.transaction.abort();
            return request;
          };
        }
        """);
    paste(tab, "#N after\nx = 0, y = 0\n4o!");
    assertThat(tab.locator("#save-status")).hasText("Cannot be saved");
    assertThat(tab.locator("#notices")).containsText("could not keep your work");
    tab.locator("#theme").click();
    List<String> questions = new ArrayList<>();
    tab.onceDialog(
        question -> {
          questions.add(question.type());
          question.dismiss();
        });
    tab.close(new Page.CloseOptions().setRunBeforeUnload(true));
    tab.waitForCondition(() -> questions.contains("beforeunload"));
    tab.evaluate("window.full = false");
    hasStatus(tab, "saved");
    tab.reload();
    shows(tab, "after");
  }
}
