package org.lifekit.studio.scenarios;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.lifekit.studio.server.PatternFolderTest.ruleFile;
import static org.lifekit.studio.server.PatternFolderTest.write;

import com.microsoft.playwright.Page;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lifekit.Pattern;
import org.lifekit.Patterns;
import org.lifekit.studio.model.Links;
import org.lifekit.studio.server.Studio;

/** Where patterns come from besides the user's own files: the library, its folders, and links. */
class LibraryTest extends BrowserTest {
  @Test
  @ServerOnly
  void searchesAndBrowses(@TempDir Path folder) throws IOException {
    write(folder.resolve("lab/Fading.rule"), ruleFile("Fading"));
    write(folder.resolve("lab/<b>dot.rle"), "x = 1, y = 1, rule = Fading\nA!");
    Path gone = write(folder.resolve("gone.rle"), "3o!");
    studio.close();
    studio = Venue.of(Studio.start(0, Patterns.named("block").orElseThrow(), folder).orElseThrow());
    Page page = openTab();

    page.locator("#search").fill("glider gun");
    assertThat(page.locator("#library .open")).hasText(new String[] {"simkin-gun", "gosper-gun"});
    page.locator("#search").fill("no such thing");
    assertThat(page.locator("#library-empty")).hasText("No pattern matches “no such thing”.");
    page.locator("#search").fill("Lightweight");
    assertThat(page.locator("#library .open")).hasText("lwss");
    assertThat(page.locator("#library-empty")).isHidden();
    page.getByLabel("Add lwss to the present pattern").click();
    assertThat(page.locator("#floating-bar")).isVisible();
    clickCell(page, 10, 0);
    assertThat(page.locator("#population")).hasText("13");

    page.locator("#search").fill("");
    page.locator("#folders summary").getByText(folder.getFileName().toString()).click();
    page.locator("#folders summary").getByText("lab").click();
    page.locator("#folders .open").getByText("<b>dot.rle").click();
    assertThat(page.locator("#rule")).hasValue("Fading");
    assertThat(page.locator("#name")).hasText("<b>dot");

    Files.delete(gone);
    page.locator("#search").fill("gone.rle");
    page.locator("#folders .open").click();
    assertThat(page.locator("#notices")).containsText("not in the library's folders");

    if (Files.isDirectory(Path.of("/usr/share/golly/Patterns"))
        || "true".equals(System.getenv("CI"))) {
      page.locator("#search").fill("methuselahs rabbits.lif");
      assertThat(page.locator("#folders h3")).hasText("Golly's collection");
      page.locator("#folders .open").click();
      assertThat(page.locator("#population")).hasText("9");
    }
  }

  @Test
  void aLinkOpensOnceAndKeepsTheSavedWork() throws IOException {
    String text = "#N 礼物\nx = 3, y = 3, rule = B36/S23:T40,30\nbo$2bo$3o!";
    Pattern shared = Patterns.parse(text);
    Page page = openTab();
    assertThat(page.locator("#name")).hasText("gosper-gun");
    paste(page, text);
    assertThat(page.locator("#name")).hasText("礼物");
    page.locator("#save").click();
    page.locator("#link").click();
    assertThat(page.locator("#link-text")).isVisible();
    String link = page.locator("#link-text").inputValue();
    page.keyboard().press("Escape");
    page.locator("#search").fill("acorn");
    page.locator("#library .open").click();
    assertThat(page.locator("#name")).hasText("acorn");
    assertThat(page.locator("#save-status")).hasText("Saved");

    page.navigate(link.substring(0, link.length() - 12));
    assertThat(page.locator("#notices")).containsText("The link is damaged");
    assertThat(page.locator("#name")).hasText("acorn");

    page.navigate(link);
    assertThat(page.locator("#name")).hasText("礼物");
    Assertions.assertThat(download(page)).isEqualTo(shared);
    page.locator("#step").click();
    assertThat(page.locator("#generation")).hasText("1");
    assertThat(page.locator("#save-status")).hasText("Saved");
    page.reload();
    assertThat(page.locator("#generation")).hasText("1");
    page.locator("#recent").click();
    assertThat(page.locator("#recent-list li")).containsText(new String[] {"礼物", "acorn"});

    Assertions.assertThat(link).startsWith(studio.address() + "#pattern=");
    page.navigate(link.replace('#', '?'));
    assertThat(page.locator("#generation")).hasText("0");
    assertThat(page.locator("#name")).hasText("礼物");
  }

  @Test
  void aLinkHasALimit() throws IOException {
    Assertions.assertThat(Links.code(Patterns.random(280, 280, 0.5, 1)))
        .hasSizeLessThanOrEqualTo(Links.MOST_CHARACTERS);
    Assertions.assertThatThrownBy(() -> Links.code(Patterns.random(500, 500, 0.5, 1)))
        .hasMessage("linkTooLong");
  }
}
