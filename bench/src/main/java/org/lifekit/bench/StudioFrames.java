package org.lifekit.bench;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.lifekit.Bounds;
import org.lifekit.Patterns;

/** Plays the page's part against a real {@code life serve}, with a 1920×1080 window. */
final class StudioFrames implements WebSocket.Listener {
  private static final int SECONDS = 5;
  private static final int FRAMES_PER_ZOOM = 21;

  /** A frame's fields come in any order, before its cells. */
  private static final int LONGEST_HEADER = 2048;

  private final ProcessTimer runner;
  private final BlockingQueue<String> frames = new LinkedBlockingQueue<>();
  private final ByteArrayOutputStream message = new ByteArrayOutputStream();

  StudioFrames(ProcessTimer runner) {
    this.runner = runner;
  }

  private interface Session {
    void use(WebSocket socket) throws InterruptedException;
  }

  void measure() throws IOException, InterruptedException {
    serve(runner.soup(2048, "B3/S23"), this::playSoup);
    Path galaxy = ProcessTimer.GOLLY.resolve("HashLife/metapixel-galaxy.mc.gz");
    Bounds box = Patterns.read(galaxy).bounds().orElseThrow();
    serve(galaxy, socket -> zoomThrough(socket, box));
  }

  private void playSoup(WebSocket socket) throws InterruptedException {
    look(socket, 64, 484, 0);
    send(socket, "\"type\":\"speed\",\"value\":6");
    send(socket, "\"type\":\"play\"");
    countFrames(socket, 2);
    System.out.printf(
        "2048x2048 soup: %.1f frames a second%n", (double) countFrames(socket, SECONDS) / SECONDS);
  }

  private int countFrames(WebSocket socket, int seconds) throws InterruptedException {
    int count = 0;
    for (long end = System.nanoTime() + seconds * 1_000_000_000L;
        System.nanoTime() < end;
        count++) {
      nextFrame(socket);
    }
    return count;
  }

  private void zoomThrough(WebSocket socket, Bounds box) throws InterruptedException {
    for (int scale = 0; scale <= 8; scale++) {
      double[] millis = new double[FRAMES_PER_ZOOM];
      for (int i = 0; i < millis.length; i++) {
        long x = box.x().longValue() + box.width().longValue() / 2 - ((960L + i) << scale);
        long y = box.y().longValue() + box.height().longValue() / 2 - (540L << scale);
        long start = System.nanoTime();
        look(socket, x, y, scale);
        nextFrame(socket);
        millis[i] = (double) (System.nanoTime() - start) / 1e6;
      }
      System.out.printf(
          "metapixel-galaxy, 2^%d cells a pixel: %.1f ms%n", scale, ProcessTimer.median(millis));
    }
  }

  private void serve(Path pattern, Session session) throws IOException, InterruptedException {
    Process server =
        new ProcessBuilder("./life", "serve", pattern.toString(), "--port", "0", "--no-browser")
            .start();
    try {
      String host =
          URI.create(
                  new BufferedReader(new InputStreamReader(server.getInputStream(), UTF_8))
                      .readLine())
              .getAuthority();
      WebSocket socket =
          HttpClient.newHttpClient()
              .newWebSocketBuilder()
              .header("Origin", "http://" + host)
              .buildAsync(URI.create("ws://" + host + "/internal/tab"), this)
              .join();
      frames.clear();
      send(socket, "\"type\":\"begin\"");
      nextFrame(socket);
      session.use(socket);
      socket.abort();
    } finally {
      server.destroy();
      server.waitFor();
    }
  }

  private void nextFrame(WebSocket socket) throws InterruptedException {
    requireNonNull(frames.poll(30, TimeUnit.SECONDS), "The server sent no frame");
    send(socket, "\"type\":\"seen\"");
  }

  private static void look(WebSocket socket, long x, long y, int scale) {
    send(
        socket,
        "\"type\":\"view\",\"width\":1920,\"height\":1080,\"x\":"
            + x
            + ",\"y\":"
            + y
            + ",\"scale\":"
            + scale);
  }

  private static void send(WebSocket socket, String fields) {
    byte[] json = ("{" + fields + "}").getBytes(UTF_8);
    socket
        .sendBinary(ByteBuffer.allocate(4 + json.length).putInt(json.length).put(json).flip(), true)
        .join();
  }

  @Override
  public @Nullable CompletionStage<?> onBinary(WebSocket socket, ByteBuffer data, boolean last) {
    while (data.hasRemaining() && message.size() < LONGEST_HEADER) {
      message.write(data.get());
    }
    if (last) {
      if (message.toString(ISO_8859_1).contains("\"type\":\"frame\"")) {
        frames.add("frame");
      }
      message.reset();
    }
    socket.request(1);
    return null;
  }
}
