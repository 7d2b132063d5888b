package org.lifekit.studio.scenarios;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/** Serves a folder under a sub-path, with no header but the types of pages, scripts and styles. */
public final class StaticHost implements Venue {
  private static final String PATH = "/class/life/";
  private static final Map<String, String> TYPES =
      Map.of(
          "html", "text/html", "js", "text/javascript", "css", "text/css", "svg", "image/svg+xml");

  /** Texts that are served beside the folder's files or in their place, by name. */
  public final Map<String, String> extras =
      new ConcurrentHashMap<>(Map.of("blank.html", "<!doctype html>"));

  /** What has been asked for, with any query. */
  public final List<String> log = new CopyOnWriteArrayList<>();

  public volatile Path folder;
  private final HttpServer server;

  public StaticHost(Path folder, int port) {
    this.folder = folder;
    try {
      server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 0);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    server.createContext("/", this::answer);
    server.start();
  }

  private void answer(HttpExchange request) throws IOException {
    log.add(request.getRequestURI().toString().replace(PATH, ""));
    String path = request.getRequestURI().getPath();
    String name = path.equals(PATH) ? "index.html" : path.replace(PATH, "");
    try (request) {
      if (!path.startsWith(PATH)
          || !(extras.containsKey(name) || Files.isRegularFile(folder.resolve(name)))) {
        request.sendResponseHeaders(404, -1);
        return;
      }
      byte[] body =
          extras.containsKey(name)
              ? extras.get(name).getBytes(UTF_8)
              : Files.readAllBytes(folder.resolve(name));
      String type = TYPES.getOrDefault(name.replaceAll(".*\\.", ""), "application/octet-stream");
      request.getResponseHeaders().set("Content-Type", type);
      request.sendResponseHeaders(200, body.length);
      request.getResponseBody().write(body);
    }
  }

  @Override
  public String address() {
    return "http://127.0.0.1:" + server.getAddress().getPort() + PATH;
  }

  @Override
  public String blankPage() {
    return address() + "blank.html";
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
