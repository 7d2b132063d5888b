package org.lifekit.studio.scenarios;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;

/**
 * The browser of this JVM's tests, since one takes seconds to start. It is Chromium, or an ordinary
 * Firefox if the property studio.browser says so.
 */
final class Browsers {
  static final boolean IS_FIREFOX = "firefox".equals(System.getProperty("studio.browser"));

  /** Chromium's shell has the same engine as the whole browser, and no windows to build. */
  private static final Path PROGRAM =
      Path.of(IS_FIREFOX ? "/usr/bin/firefox-esr" : "/usr/bin/chromium-headless-shell");

  /** A limit for waiting, wide enough for large patterns on a busy machine. */
  static final int PATIENCE_MILLIS = Integer.getInteger("studio.patience", 30_000);

  private static Browser browser;
  private static Path downloads;

  private Browsers() {}

  static Browser get() throws IOException {
    Assumptions.assumeTrue(
        Files.exists(PROGRAM) || "true".equals(System.getenv("CI")), PROGRAM + " is not installed");
    if (browser == null) {
      PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE_MILLIS);
      Playwright playwright =
          Playwright.create(
              new Playwright.CreateOptions()
                  .setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
      Runtime.getRuntime().addShutdownHook(new Thread(playwright::close));
      browser = launch(playwright);
    }
    return browser;
  }

  /** Both take a name for this machine under which a page is not a secure one. */
  private static Browser launch(Playwright playwright) throws IOException {
    downloads =
        Files.createTempDirectory(
            Files.createDirectories(Path.of("target").toAbsolutePath()), "downloads");
    BrowserType.LaunchOptions options =
        new BrowserType.LaunchOptions().setExecutablePath(PROGRAM).setDownloadsPath(downloads);
    if (IS_FIREFOX) {
      options.setFirefoxUserPrefs(
          Map.of(
              "network.dns.localDomains",
              BrowserTest.PLAIN_HOST,
              "dom.events.testing.asyncClipboard",
              true));
      return playwright.firefox().launch(options.setChannel("moz-firefox"));
    }
    String plainHost = "--host-resolver-rules=MAP " + BrowserTest.PLAIN_HOST + " 127.0.0.1";
    return playwright
        .chromium()
        .launch(
            options.setArgs(List.of("--disable-gpu", "--disable-software-rasterizer", plainHost)));
  }

  /** Playwright is not told of a blob's download in Firefox, so there the folder is watched. */
  static Path downloadedBy(Page page, Runnable click) {
    if (!IS_FIREFOX) {
      return page.waitForDownload(click).path();
    }
    Stream.of(downloads.toFile().listFiles()).forEach(File::delete);
    click.run();
    page.waitForCondition(
        () -> {
          File[] files = downloads.toFile().listFiles();
          return files.length == 1
              && files[0].length() > 0
              && !files[0].getName().endsWith(".part");
        });
    return downloads.toFile().listFiles()[0].toPath();
  }
}
