package org.lifekit.studio.scenarios;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import org.junit.jupiter.api.Test;

class ChineseLibraryTest extends BrowserTest {
  @Test
  void findsOpensAndIdentifiesAPatternByItsChineseName() {
    Page page = profile.newPage();
    page.navigate(studio.address() + "?lang=zh");
    assertThat(page.locator("#name")).hasText("高斯帕滑翔机枪");
    page.locator("#search").fill("轻量级");
    assertThat(page.locator("#library .open")).hasText("轻量级飞船");
    page.locator("#library .open").click();
    assertThat(page.locator("#about")).hasText("飞船：周期为 4，速度为 c/2。（John Conway，1970）");
    page.locator("#identify").click();
    assertThat(page.locator("#analysis")).containsText("周期为 4、速度为 c/2 正交方向 的飞船。名称：轻量级飞船。");
  }
}
