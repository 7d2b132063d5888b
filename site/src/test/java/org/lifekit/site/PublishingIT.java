package org.lifekit.site;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lifekit.studio.scenarios.BrowserTest;
import org.lifekit.studio.scenarios.ChromiumOnly;
import org.lifekit.studio.scenarios.StaticHost;

/** The built files, in the places where people put them. */
@Tag("every-browser")
class PublishingIT extends BrowserTest {
  private static final String AWAIT_CACHE = "() => navigator.serviceWorker.controller !== null";

  private StaticHost host() {
    return (StaticHost) studio;
  }

  private static Page started(Page page) {
    assertThat(page.locator("#name")).hasText("gosper-gun");
    return page;
  }

  private Page open(String address) {
    Page page = profile.newPage();
    page.navigate(address);
    return page;
  }

  private static void keeps(Page page, String cells, int population) {
    paste(page, cells);
    assertThat(page.locator("#population")).hasText("" + population);
    assertThat(page.locator("#save-status")).hasText("Saved");
  }

  private static void checksJavaScript(Page page) {
    page.locator("#show-learn").click();
    page.locator("#show-practice").click();
    page.locator("#check").click();
    assertThat(page.locator("#verdict h3")).containsText("Failed");
  }

  private String plainAddress() {
    return studio.address().replace("127.0.0.1", PLAIN_HOST);
  }

  /** On plain HTTP nothing is fetched ahead for use offline. */
  @Test
  void theFirstFrameNeedsLittleAndNothingFromElsewhere() throws IOException {
    List<String> asked = new CopyOnWriteArrayList<>();
    profile.onRequest(request -> asked.add(request.url()));
    started(open(plainAddress() + "#lang=en"));
    Assertions.assertThat(asked)
        .isNotEmpty()
        .allMatch(url -> url.startsWith(plainAddress()) || url.startsWith("blob:"));
    ByteArrayOutputStream sent = new ByteArrayOutputStream();
    for (String name :
        host().log.stream().filter(name -> !name.endsWith(".ico")).distinct().toList()) {
      try (OutputStream packed = new GZIPOutputStream(sent)) {
        Files.copy(host().folder.resolve(name.isEmpty() ? "index.html" : name), packed);
      }
    }
    Assertions.assertThat(sent.size()).isBetween(500_000, 1_500_000);
  }

  @Test
  void onPlainHttpTabsKeepTheirOwnWorkAndCanCopy() {
    Page first = started(open(plainAddress()));
    Assertions.assertThat(
            first.evaluate("[isSecureContext, 'locks' in navigator, 'clipboard' in navigator]"))
        .isEqualTo(List.of(false, false, false));
    keeps(first, "3o!", 3);
    Page second = open(plainAddress());
    assertThat(second.locator("#population")).hasText("3");
    second.locator("#step").click();
    assertThat(second.locator("#generation")).hasText("1");
    assertThat(second.locator("#save-status")).hasText("Saved");
    second.locator("#recent").click();
    assertThat(second.locator("#recent-list em"))
        .hasText(new String[] {"in this tab", "in another tab"});
    first.bringToFront();
    first.reload();
    assertThat(first.locator("#population")).hasText("3");
    assertThat(first.locator("#generation")).hasText("0");

    first.locator("#canvas").press("Control+c");
    assertThat(first.locator("#notices")).containsText("Copied");
    first.locator("#paste").click();
    first.locator("#open-text").fill("");
    first.locator("#open-text").press("Control+v");
    Assertions.assertThat(first.locator("#open-text").inputValue()).contains("3o!");
  }

  /** As a tab is that the browser has frozen. */
  @Test
  void onPlainHttpATabThatDoesNotAnswerLosesNoWork() {
    profile.addInitScript("BroadcastChannel.prototype.postMessage = () => {};");
    Page first = started(open(plainAddress()));
    keeps(first, "3o!", 3);
    Page second = first.waitForPopup(() -> first.evaluate("() => { open(location.href); }"));
    assertThat(second.locator("#population")).hasText("3");
    for (Page tab : List.of(second, first)) {
      tab.bringToFront();
      tab.locator("#goto-text").fill(tab.equals(first) ? "5" : "8");
      tab.locator("#goto-text").press("Enter");
      assertThat(tab.locator("#generation")).not().hasText("0");
      assertThat(tab.locator("#save-status")).hasText("Saved");
    }
    first.locator("#recent").click();
    assertThat(first.locator("#recent-list p"))
        .containsText(new String[] {"generation 5", "generation 8"});
  }

  @Test
  void itWorksOfflineAfterOneVisit() {
    Page page = started(openTab());
    keeps(page, "3o!", 3);
    page.waitForCondition(() -> page.evaluate(AWAIT_CACHE).equals(true));
    page.close();
    studio.close();
    Page later = openTab();
    assertThat(later.locator("#population")).hasText("3");
    checksJavaScript(later);
  }

  @Test
  void aNewVersionTakesOverWholeAndAnOpenTabKeepsItsOwn(@TempDir Path newer) throws IOException {
    Page old = started(openTab());
    old.waitForCondition(() -> old.evaluate(AWAIT_CACHE).equals(true));
    publishRenamed(newer);
    host().log.clear();
    Page fresh = started(openTab());
    assertThat(fresh.locator("script")).hasAttribute("src", Pattern.compile("assets/new-"));
    Assertions.assertThat(host().log).anyMatch(name -> name.startsWith("assets/new-engine"));
    checksJavaScript(old);
    Assertions.assertThat(host().log).noneMatch(name -> name.matches("assets/(?!new-).*"));
  }

  /** Every file that is named after its content gets another name, as if all had changed. */
  private void publishRenamed(Path newer) throws IOException {
    Files.createDirectory(newer.resolve("assets"));
    try (Stream<Path> files = Files.walk(host().folder)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        String name = host().folder.relativize(file).toString().replace('\\', '/');
        Path copy = newer.resolve(name.replace("assets/", "assets/new-"));
        if (name.endsWith(".bin")) {
          Files.copy(file, copy);
        } else {
          Files.writeString(
              copy,
              Files.readString(file)
                  .replace("assets/", "assets/new-")
                  .replace("version:\"", "version:\"new-"));
        }
      }
    }
    host().folder = newer;
  }

  @Test
  void theSingleFileWorksAloneFromADisk(@TempDir Path stick) throws IOException {
    Path file = Files.copy(host().folder.resolve("lifekit.html"), stick.resolve("生命 游戏.html"));
    Assertions.assertThat(Files.size(file)).isLessThan(5_000_000);
    Page page = started(open(file.toUri().toString()));
    keeps(page, "3o!", 3);
    page.reload();
    assertThat(page.locator("#population")).hasText("3");
    checksJavaScript(page);
    page.locator("#practise-python").click();
    page.locator("#check").click();
    assertThat(page.locator("#notices")).containsText("lifekit.html has no Python");
  }

  @Test
  @ChromiumOnly
  void whenTheWorkerDiesTheLastGoodPatternStays() {
    Page page = started(openTab());
    keeps(page, "3o!", 3);
    page.workers()
        .get(0)
        .evaluate(
            "() => { setTimeout(() => { throw new WebAssembly.RuntimeError('trap'); }, 50); }");
    assertThat(page.locator("#notices")).containsText("starting again from its saved work");
    assertThat(page.locator("#disconnected")).isHidden();
    page.locator("#step").click();
    assertThat(page.locator("#generation")).hasText("1");
    assertThat(page.locator("#population")).hasText("3");
    faults.removeIf(fault -> fault.contains("trap"));
  }

  @Test
  void workThatEndsTheWorkerEachTimeStaysInRecent() {
    Page page = started(openTab());
    keeps(page, "#N heavy\nx = 3, y = 1\n3o!", 3);
    page.addInitScript(
        """
        const { createObjectURL } = URL;
        const trap = `const { parse } = JSON;
          JSON.parse = text => { if (text.includes('"restore"')) throw new Error("trap"); return parse(text); };`;
        URL.createObjectURL = blob => createObjectURL(new Blob([trap, blob], { type: blob.type }));
        """);
    page.reload();
    started(page).locator("#recent").click();
    assertThat(page.locator("#recent-list")).containsText("heavy");
    faults.removeIf(fault -> fault.contains("trap"));
  }

  @Test
  void aBrowserThatCannotCompileTheModuleIsToldWhichCan(@TempDir Path copy) throws IOException {
    publishRenamed(copy);
    try (Stream<Path> files = Files.list(copy.resolve("assets"));
        OutputStream module =
            new GZIPOutputStream(
                Files.newOutputStream(
                    files
                        .filter(file -> file.toString().contains("engine"))
                        .findAny()
                        .orElseThrow()))) {
      module.write(new byte[] {0, 'a', 's', 'm', 2, 0, 0, 0});
    }
    assertThat(openTab().locator("#notices")).containsText("Firefox 131");
    faults.removeIf(fault -> fault.contains("version"));
  }
}
