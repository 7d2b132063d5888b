package org.lifekit.site;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.util.regex.Pattern.compile;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.lifekit.Format;
import org.lifekit.Life;
import org.lifekit.Pattern;
import org.lifekit.Patterns;
import org.lifekit.Rule;
import org.lifekit.studio.scenarios.BrowserTest;
import org.lifekit.studio.scenarios.StaticHost;

/** {@code <life-viewer>} on somebody's page. */
@Tag("every-browser")
class ViewerIT extends BrowserTest {
  private static final String GLIDER = "x = 3, y = 3\nbo$2bo$3o!";

  private Page page;

  private Locator post(String language, String... patterns) {
    StringBuilder html =
        new StringBuilder("<!doctype html><meta charset=utf-8><html lang=" + language + ">");
    html.append(
        "<script type=module src=viewer.js></script><style>span, canvas { display: none }</style>");
    for (String pattern : patterns) {
      html.append("<life-viewer>\n")
          .append(pattern.replace("<", "&lt;").indent(4))
          .append("</life-viewer>");
    }
    ((StaticHost) studio).extras.put("post.html", html.toString());
    page = profile.newPage();
    page.navigate(studio.address() + "post.html");
    return page.locator("life-viewer");
  }

  private static void shows(Locator viewer, int generation, int population) {
    assertThat(viewer.locator(".figures"))
        .hasText("Generation " + generation + " · Population " + population);
  }

  @Test
  void stepsPlaysAndResetsByButtonsAndKeys() {
    Locator viewer = post("en", "r-pentomino");
    shows(viewer, 0, 5);
    viewer.getByLabel("Step").click();
    shows(viewer, 1, 6);
    viewer.locator("canvas").press(".");
    shows(viewer, 2, 7);
    viewer.locator("canvas").press("Space");
    assertThat(viewer.locator(".figures")).not().containsText("Generation 2 ");
    viewer.getByLabel("Pause").click();
    viewer.locator("canvas").press("Home");
    shows(viewer, 0, 5);
    page.navigate(viewer.getByText("Open in the studio").getAttribute("href"));
    assertThat(page.locator("#name")).hasText("r-pentomino");
  }

  @Test
  void playsFromALaterGenerationThoughAskedBeforeItIsOpen() {
    Locator viewer = post("en", GLIDER);
    shows(viewer, 0, 5);
    viewer.evaluate(
        "(v, text) => { v.textContent = text; v.play(); }",
        "#CXRLE Gen=1000\n#C [[ STOP 3 ]]\n" + GLIDER);
    assertThat(viewer.locator(".figures")).containsText("003");
  }

  @Test
  void followsLifeViewersSettingsAndPassesOverTheRest() {
    Locator viewers =
        post(
            "en",
            GLIDER
                + "\n#C [[ THEME Book LABEL 0 0 4 \"STOP 3\" AUTOSTART\n#C GPS 60 STEP 7 STOP 100 T 50 STEP 1 ]]",
            "#C [[ ZOOM 8 STEP 2 LOOP 3 AUTOSTART ]]\n" + GLIDER);
    shows(viewers.first(), 100, 5);
    assertThat(viewers.first().getByLabel("Play", new Locator.GetByLabelOptions().setExact(true)))
        .isVisible();
    Object shown =
        viewers
            .last()
            .locator(".figures")
            .evaluate(
                """
                figures => new Promise(done => {
                  const seen = [];
                  new MutationObserver(() => {
                    const generation = Number(figures.textContent.split(" ")[1]);
                    if (generation !== seen.at(-1) && (seen.length > 0 || generation === 0)) seen.push(generation);
                    if (seen.length === 5) done(seen);
                  }).observe(figures, { childList: true });
                })
                """);
    Assertions.assertThat(shown).isEqualTo(List.of(0, 2, 3, 0, 2));
    Object livePixels =
        viewers
            .last()
            .evaluate(
                """
            async viewer => {
              await viewer.goTo(0);
              await new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)));
              const canvas = viewer.shadowRoot.querySelector("canvas");
              const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
              return data.filter((red, i) => i % 4 === 0 && red < 100).length;
            }
            """);
    Assertions.assertThat((int) livePixels).isBetween(5 * 7 * 7, 5 * 9 * 9);
  }

  @Test
  void aBadPatternShowsItsErrorAsTextAndHarmsNoOther() {
    Locator viewers = post("zh-CN", "x = 1, y = 1, rule = <img>\no!", GLIDER);
    assertThat(viewers.first().locator(".error")).containsText("第 1 行");
    assertThat(viewers.first().locator(".error")).containsText("<img>");
    Assertions.assertThat(
            (String)
                viewers.first().evaluate("viewer => viewer.goTo(1).catch(error => error.message)"))
        .contains("<img>");
    assertThat(viewers.last().locator(".figures")).hasText("代数 0 · 细胞数 5");
    viewers.first().evaluate("viewer => { viewer.textContent = 'blinker'; }");
    assertThat(viewers.first().locator(".figures")).hasText("代数 0 · 细胞数 3");
    assertThat(viewers.first().locator(".error")).isHidden();
  }

  @Test
  void fiftyShareOneWorkerAndThoseOutOfSightRest() {
    profile.addInitScript(
        "self.workers = 0; self.Worker = class extends Worker { count = ++self.workers; };");
    String[] patterns = new String[50];
    Arrays.fill(patterns, "#C [[ AUTOSTART GPS 60 ]]\n" + GLIDER);
    Locator viewers = post("en", patterns);
    Locator first = viewers.first().locator(".figures");
    assertThat(first).containsText(compile("Generation [1-9]"));
    Assertions.assertThat(viewers.last().locator(".figures").textContent()).isEmpty();
    page.mouse().move(200, 100);
    page.mouse().wheel(0, 900);
    page.waitForCondition(() -> ((Number) page.evaluate("scrollY")).doubleValue() > 800);
    viewers.last().scrollIntoViewIfNeeded();
    assertThat(viewers.last().locator(".figures")).containsText(compile("Generation \\d\\d"));
    String resting = first.textContent();
    assertThat(viewers.last().locator(".figures")).containsText(compile("Generation \\d\\d\\d"));
    Assertions.assertThat(first.textContent()).isEqualTo(resting);
    Assertions.assertThat(
            page.evaluate(
                "Promise.all([...document.querySelectorAll('life-viewer')].map(viewer => viewer.goTo('1e30'))).then(all => [all.length, workers])"))
        .isEqualTo(List.of(50, 1));
  }

  @Test
  void anEndlessJumpHoldsUpNoOtherAndEndsAtAPause() {
    Pattern soup = Patterns.random(64, 64, 0.5, 1).withRule(Rule.parse("B34/S34"));
    Locator viewers = post("en", Patterns.toText(soup, Format.RLE), "gosper-gun");
    viewers.first().evaluate("viewer => { self.jump = viewer.goTo(1e21); }");
    assertThat(viewers.first().locator(".figures")).containsText(compile("Generation [1-9]"));
    Assertions.assertThat(viewers.last().evaluate("viewer => viewer.goTo(30)"))
        .isEqualTo(Map.of("generation", "30", "population", "41"));
    Map<?, ?> reached =
        (Map<?, ?>) viewers.first().evaluate("viewer => { viewer.pause(); return jump; }");
    Assertions.assertThat(reached.get("population"))
        .isEqualTo(
            Life.advance(soup, new BigInteger((String) reached.get("generation")))
                .population()
                .toString());
  }

  /** The device's memory decides the engine's share. */
  @Test
  void whenMemoryRunsOutItSaysSoAndTheLastGoodPatternStays() {
    profile.addInitScript(
        """
        const { createObjectURL } = URL;
        URL.createObjectURL = blob => createObjectURL(new Blob(
          ["Object.defineProperty(navigator, 'deviceMemory', { value: 1 / 64 });", blob], { type: blob.type }));
        """);
    Locator viewer = post("en", "x = 2, y = 2, rule = R2,C0,S2-9,B1-3\n2o$o!");
    Assertions.assertThat(
            (String) viewer.evaluate("viewer => viewer.goTo(1e9).catch(error => error.message)"))
        .contains("MB");
    assertThat(viewer.locator(".error")).containsText("MB");
    assertThat(viewer.locator(".figures"))
        .containsText(compile("Generation [1-9].* Population [1-9]"));
  }
}
