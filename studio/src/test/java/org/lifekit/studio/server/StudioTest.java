package org.lifekit.studio.server;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.net.URI;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.lifekit.studio.protocol.Message;
import org.lifekit.studio.protocol.Welcome;

class StudioTest {
  static final String UPGRADE =
      "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n";

  private final Studio studio = Studio.start(0, null).orElseThrow();
  private final URI address = URI.create(studio.address());
  private final String host = "Host: " + address.getAuthority() + "\r\n";

  @AfterEach
  void stop() {
    studio.close();
  }

  private String head(String path, String headers) throws IOException {
    try (Socket socket = new Socket(java.net.InetAddress.getLoopbackAddress(), address.getPort())) {
      socket
          .getOutputStream()
          .write(("GET " + path + " HTTP/1.1\r\n" + headers + "\r\n").getBytes(UTF_8));
      return new BufferedReader(new InputStreamReader(socket.getInputStream(), ISO_8859_1))
          .lines()
          .takeWhile(line -> !line.isEmpty())
          .collect(Collectors.joining("\n"));
    }
  }

  @Test
  void answersOnlyItsOwnHostAndOrigin() throws IOException {
    assertThat(head("/", host)).startsWith("HTTP/1.1 200").contains("frame-ancestors 'none'");
    assertThat(head("/", "Host: other.example\r\n")).startsWith("HTTP/1.1 403");
    assertThat(head("/internal/tab", host + UPGRADE + "Origin: http://other.example\r\n"))
        .startsWith("HTTP/1.1 403");
    assertThat(head("/internal/tab", host + UPGRADE)).startsWith("HTTP/1.1 403");
    assertThat(
            head(
                "/internal/tab",
                host + UPGRADE + "Origin: http://" + address.getAuthority() + "\r\n"))
        .startsWith("HTTP/1.1 101");
    assertThat(head("/internal/../../Studio.class", host)).startsWith("HTTP/1.1 4");
  }

  @Test
  void aHostWithoutAPortMeansPort80() {
    assertThat(List.of("127.0.0.1", "localhost", "localhost:80"))
        .allMatch(new OwnAddress(80)::isHost)
        .noneMatch(new OwnAddress(8289)::isHost);
    assertThat(new OwnAddress(80).isHost("other.example")).isFalse();
    assertThat(OwnAddress.isOriginOf("localhost:80", "http://localhost")).isTrue();
    assertThat(OwnAddress.isOriginOf("localhost:8289", "http://localhost")).isFalse();
  }

  @Test
  void neverConfirmsACachedPageFile() throws IOException {
    for (String path : List.of("/", "/internal/main.js")) {
      String first = head(path, host);
      assertThat(first).contains("Cache-Control: no-store");
      for (String condition :
          List.of("If-Modified-Since: Fri, 01 Jan 2100 00:00:00 GMT", "If-None-Match: *")) {
        assertThat(head(path, host + condition + "\r\n")).startsWith("HTTP/1.1 200");
      }
    }
  }

  @Test
  void doesNotCompressMessages() throws IOException {
    String offer = "Sec-WebSocket-Extensions: permessage-deflate\r\n";
    String origin = "Origin: http://" + address.getAuthority() + "\r\n";
    assertThat(head("/internal/tab", host + UPGRADE + origin + offer))
        .startsWith("HTTP/1.1 101")
        .doesNotContain("deflate");
  }

  @Test
  void aPageThatConfirmsNothingGetsOnlyTwoFrames() throws Exception {
    BlockingQueue<ByteBuffer> sent = new LinkedBlockingQueue<>();
    Connection page =
        new Connection() {
          @Override
          public void send(ByteBuffer message) {
            sent.add(message);
          }

          @Override
          public void sendAndWait(ByteBuffer message) {
            sent.add(message);
          }

          @Override
          public void restart() {
            throw new AssertionError("The tab failed");
          }
        };
    Tab tab = new Tab(page, new Welcome(null, "launch"), new Folders(null));
    tab.start();
    tab.receive(SocketFormat.encode(new Message("begin", Map.of())));
    tab.receive(SocketFormat.encode(new Message("play", Map.of())));
    int frames = 0;
    for (int saves = 0; saves < 2; ) {
      String type = SocketFormat.decode(sent.take()).type();
      frames += type.equals("frame") ? 1 : 0;
      saves += type.equals("work") ? 1 : 0;
    }
    tab.close();
    assertThat(frames).isEqualTo(2);
  }
}
