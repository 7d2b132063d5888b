package org.lifekit.studio.server;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.microsoft.playwright.Page;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.logging.Logger;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.lifekit.studio.protocol.Welcome;
import org.lifekit.studio.scenarios.BrowserTest;
import org.lifekit.studio.scenarios.Venue;

/** Broken connections and failing threads. */
class RecoveryTest extends BrowserTest {
  private final Logger log = Logger.getLogger(Studio.class.getName());
  private final List<String> logged = new CopyOnWriteArrayList<>();
  private final AtomicInteger failuresLeft = new AtomicInteger();
  private volatile String failingThread = "";
  private volatile boolean losesSaves;
  private Studio server;

  @BeforeEach
  void startFailingStudio() {
    log.setFilter(entry -> !logged.add(entry.getMessage() + ": " + entry.getThrown()));
    studio.close();
    Welcome welcome = new Welcome(null, "launch");
    server =
        Studio.startWith(0, page -> new Tab(failing(page), welcome, new Folders(null)))
            .orElseThrow();
    studio = Venue.of(server);
  }

  @AfterEach
  void restoreLog() {
    log.setFilter(null);
  }

  private Connection failing(Connection page) {
    return new Connection() {
      @Override
      public void send(ByteBuffer message) {
        if (Thread.currentThread().getName().equals(failingThread)
            && failuresLeft.getAndDecrement() > 0) {
          throw new StackOverflowError();
        }
        page.send(message);
      }

      @Override
      public void sendAndWait(ByteBuffer message) throws IOException {
        if (!losesSaves) {
          page.sendAndWait(message);
        }
      }

      @Override
      public void restart() {
        page.restart();
      }
    };
  }

  private void failNext(String thread, int times) {
    failuresLeft.set(times);
    failingThread = thread;
  }

  private Page openBlinker() {
    Page tab = openTab();
    assertThat(tab.locator("#name")).hasText("gosper-gun");
    paste(tab, "3o!");
    assertThat(tab.locator("#population")).hasText("3");
    assertThat(tab.locator("#save-status")).hasText("Saved");
    return tab;
  }

  private static void stillSteps(Page tab) {
    tab.locator("#step").click();
    assertThat(tab.locator("#generation")).hasText("1");
    assertThat(tab.locator("#population")).hasText("3");
    assertThat(tab.locator("#save-status")).hasText("Saved");
  }

  @Test
  void resetConnectionsLeaveEverySlotFree() throws IOException {
    URI address = URI.create(studio.address());
    String request =
        "GET /internal/tab HTTP/1.1\r\nHost: %s\r\nOrigin: http://%1$s\r\n%s\r\n"
            .formatted(address.getAuthority(), StudioTest.UPGRADE);
    for (int i = 0; i < 200; i++) {
      try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), address.getPort())) {
        socket.setSoLinger(true, 0);
        socket.getOutputStream().write(request.getBytes(UTF_8));
        Assertions.assertThat(socket.getInputStream().readNBytes(12))
            .asString(UTF_8)
            .isEqualTo("HTTP/1.1 101");
      }
    }
    profile.waitForCondition(() -> server.openTabs() == 0);
    profile.waitForCondition(
        () ->
            Thread.getAllStackTraces().keySet().stream()
                .noneMatch(thread -> thread.getName().startsWith("studio-")));
    stillSteps(openBlinker());
    Assertions.assertThat(logged).isEmpty();
  }

  @Test
  void aClosedTabIsFreed() {
    Page tab = openBlinker();
    tab.locator("#play").click();
    tab.navigate("about:blank");
    tab.waitForCondition(() -> server.openTabs() == 0);
  }

  @Test
  void theEngineThreadOutlivesAnError() {
    Page tab = openBlinker();
    failNext("studio-engine", 1);
    tab.locator("#identify").click();
    assertThat(tab.locator("#notices")).containsText("That did not work");
    Assertions.assertThat(logged).containsExactly("studio-engine: java.lang.StackOverflowError");
    assertThat(tab.locator("#undo")).isEnabled();
    stillSteps(tab);
  }

  @Test
  void thePainterThreadOutlivesAnError() {
    Page tab = openBlinker();
    failNext("studio-painter", 1);
    tab.locator("[data-action=zoomOut]").click();
    assertThat(tab.locator("#notices")).containsText("could not be drawn");
    Assertions.assertThat(logged).containsExactly("studio-painter: java.lang.StackOverflowError");
    stillSteps(tab);
  }

  @Test
  void aTabWhoseThreadDiesStartsAgainFromItsSavedWork() {
    Page tab = openBlinker();
    // The second failure is in reporting the first.
    failNext("studio-engine", 2);
    tab.locator("#identify").click();
    assertThat(tab.locator("#notices")).containsText("starting again from its saved work");
    assertThat(tab.locator("#undo")).isDisabled();
    stillSteps(tab);
    Assertions.assertThat(logged).hasSize(2);
    Assertions.assertThat(server.openTabs()).isEqualTo(1);
  }

  @Test
  void saysWhenTheServerStopsBeforeAnEditIsSaved() {
    Page tab = openBlinker();
    losesSaves = true;
    paste(tab, "5o!");
    assertThat(tab.locator("#save-status")).hasText("Not saved yet");
    int port = URI.create(studio.address()).getPort();
    studio.close();
    assertThat(tab.locator("#save-status")).hasText("Cannot be saved");
    studio = Venue.start(port);
    assertThat(tab.locator("#notices")).containsText("This is the last saved version");
    assertThat(tab.locator("#population")).hasText("3");
    stillSteps(tab);
  }
}
