package org.lifekit.studio.scenarios;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import java.io.IOException;
import java.math.BigInteger;
import java.util.Locale;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.lifekit.Format;
import org.lifekit.Life;
import org.lifekit.Pattern;
import org.lifekit.Patterns;

/** Commands that compute for long, and stopping them. */
@Tag("every-browser")
class LongJobsTest extends EmptyFieldTest {
  @Test
  void jumpsAsFarAsPatternsGoAndKeepsTheResult() {
    open("gosper-gun", 36);
    enter("#goto-text", "1e100");
    BigInteger cells =
        Life.advance(Patterns.named("gosper-gun").orElseThrow(), BigInteger.TEN.pow(100))
            .population();
    assertThat(at("#population")).hasText(String.format(Locale.ROOT, "%,d", cells));
    enter("#goto-text", "1e600");
    assertThat(at("#generation")).hasText("1" + ",000".repeat(200));
    awaitSaved();
    page.reload();
    assertThat(at("#generation")).hasText("1" + ",000".repeat(200));
    assertThat(at("#notices")).isEmpty();
  }

  @Test
  void findsAWideParent() throws IOException {
    Pattern child = Life.advance(Patterns.random(14, 14, 0.35, 1), 1);
    open(Patterns.toText(child, Format.RLE), child.population().intValue());
    at("#parent").click();
    assertThat(at("#analysis")).containsText("parent");
    Assertions.assertThat(Life.advance(download(page), 1)).isEqualTo(child);
  }

  @Test
  void aSearchAndAnAnalysisAreStoppedAndChangeNothing() throws IOException {
    Pattern hard = Patterns.random(36, 36, 0.55, 1);
    open(Patterns.toText(hard, Format.RLE), hard.population().intValue());
    at("#parent").click();
    assertThat(at("#play")).hasAttribute("aria-label", "Pause");
    at("#parent").click();
    assertThat(at("#parent")).hasText("Find a parent");
    Assertions.assertThat(download(page)).isEqualTo(hard);

    enter("#rule", "B34/S34");
    at("#identify").click();
    at("#step").click();
    at("#canvas").press("Escape");
    assertThat(at("#generation")).hasText("1");
  }
}
