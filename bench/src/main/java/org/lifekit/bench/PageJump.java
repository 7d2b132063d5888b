package org.lifekit.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** One jump of a {@code <life-viewer>} in a fresh Chromium, from an open pattern to the result. */
record PageJump(String population, double seconds) {
  private static final Path SITE = Path.of("site/target/site").toAbsolutePath();

  private static final String PAGE =
      """
      <!doctype html><life-viewer></life-viewer><script type="module">
      import "./viewer.js";
      const viewer = document.querySelector("life-viewer");
      const report = body => fetch("result", { method: "POST", body });
      try {
        viewer.textContent = await (await fetch("pattern")).text();
        await viewer.goTo(0);
        const start = performance.now();
        const { population } = await viewer.goTo("%d");
        report(`${population} ${(performance.now() - start) / 1000}`);
      } catch (error) {
        report(error.message);
      }
      </script>
      """;

  static PageJump time(Path pattern, long generations, Path profile)
      throws IOException, InterruptedException {
    BlockingQueue<String> results = new LinkedBlockingQueue<>();
    HttpServer server =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/",
        request -> {
          String name = request.getRequestURI().getPath().substring(1);
          switch (name) {
            case "" -> answer(request, "text/html", PAGE.formatted(generations).getBytes(UTF_8));
            case "pattern" -> answer(request, "text/plain", Files.readAllBytes(pattern));
            case "result" ->
                results.add(new String(request.getRequestBody().readAllBytes(), UTF_8));
            default -> {
              if (name.matches("viewer\\.js|assets/[\\w.-]+")) {
                answer(request, "text/javascript", Files.readAllBytes(SITE.resolve(name)));
              }
            }
          }
          request.close();
        });
    server.start();
    Process browser =
        new ProcessBuilder(
                "chromium-headless-shell",
                "--no-sandbox",
                "--disable-gpu",
                // This keeps it open after the page has loaded.
                "--remote-debugging-port=0",
                "--user-data-dir=" + profile,
                "http://127.0.0.1:" + server.getAddress().getPort())
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .start();
    try {
      String result = String.valueOf(results.poll(5, TimeUnit.MINUTES));
      if (!result.matches("\\d+ [\\d.]+")) {
        throw new IllegalStateException("The page gave: " + result);
      }
      String[] words = result.split(" ", 2);
      return new PageJump(words[0], Double.parseDouble(words[1]));
    } finally {
      browser.descendants().forEach(ProcessHandle::destroyForcibly);
      browser.destroyForcibly().waitFor();
      server.stop(0);
    }
  }

  private static void answer(HttpExchange request, String type, byte[] body) throws IOException {
    request.getResponseHeaders().set("Content-Type", type);
    request.sendResponseHeaders(200, body.length);
    request.getResponseBody().write(body);
  }
}
