package org.lifekit.studio.server;

import io.javalin.Javalin;
import io.javalin.http.ContentType;
import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import io.javalin.http.NotFoundResponse;
import io.javalin.util.JavalinException;
import jakarta.servlet.ServletContextEvent;
import jakarta.servlet.ServletContextListener;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import org.eclipse.jetty.http.MimeTypes;
import org.eclipse.jetty.servlet.ServletContextHandler;
import org.eclipse.jetty.websocket.core.server.WebSocketServerComponents;
import org.jspecify.annotations.Nullable;
import org.lifekit.Pattern;
import org.lifekit.studio.model.StudioHost;
import org.lifekit.studio.protocol.Welcome;

/** The studio's server: the page from the jar, and one WebSocket for each tab. */
public final class Studio implements AutoCloseable {

  private static final String PAGE = "/org/lifekit/studio/page/";
  private static final String CHART = "/META-INF/resources/webjars/uplot/1.6.30/dist/";

  /** It has no way up and out of its folder. */
  private static final String FILE_NAME = "([\\w-]+/){0,5}[\\w-]+(\\.\\w+){1,3}";

  private final Tabs tabs;
  private final Javalin server;

  private Studio(Function<Connection, Tab> newTab) {
    tabs = new Tabs(newTab);
    server =
        Javalin.create(
            config -> {
              config.showJavalinBanner = false;
              config.startupWatcherEnabled = false;
              config.jetty.modifyServletContextHandler(Studio::refuseCompression);
              config.jetty.modifyWebSocketServletFactory(
                  factory -> {
                    factory.setMaxBinaryMessageSize(StudioHost.MOST_FILE_BYTES + (1L << 16));
                    factory.setIdleTimeout(Duration.ZERO);
                  });
            });
    server.before(this::guard);
    server.get("/", request -> serve(request, PAGE, "index.html"));
    server.get(
        "/internal/uplot/{name}", request -> serve(request, CHART, request.pathParam("name")));
    server.get("/<name>", request -> serve(request, PAGE, request.pathParam("name")));
    server.wsBeforeUpgrade(this::guard);
    server.ws("/internal/tab", tabs::listenTo);
  }

  /** Deflating a large save takes seconds and holds up the frames, for no gain on one computer. */
  private static void refuseCompression(ServletContextHandler context) {
    context.addEventListener(
        new ServletContextListener() {
          @Override
          public void contextInitialized(ServletContextEvent event) {
            WebSocketServerComponents.ensureWebSocketComponents(
                    context.getServer(), event.getServletContext())
                .getExtensionRegistry()
                .unregister("permessage-deflate");
          }
        });
  }

  /** Jetty cannot serve a folder of a Java runtime, which is where a download keeps the page. */
  private static void serve(Context request, String folder, String name) {
    InputStream file =
        name.matches(FILE_NAME) ? Studio.class.getResourceAsStream(folder + name) : null;
    if (file == null) {
      throw new NotFoundResponse();
    }
    String type = MimeTypes.getDefaultMimeByExtension(name);
    request.header("Cache-Control", "no-store");
    request.contentType(type == null ? ContentType.OCTET_STREAM : type).result(file);
  }

  /** Listens on a port, or on any for 0. Returns nothing if the port is not free. */
  public static Optional<Studio> start(int port, @Nullable Pattern input) {
    return start(port, input, null);
  }

  /**
   * Starts a studio whose library also offers the pattern files in a folder and those below it.
   * Whoever can reach the port can read them.
   */
  public static Optional<Studio> start(int port, @Nullable Pattern input, @Nullable Path folder) {
    Welcome welcome = new Welcome(input, UUID.randomUUID().toString());
    Folders folders = new Folders(folder);
    return startWith(port, page -> new Tab(page, welcome, folders));
  }

  static Optional<Studio> startWith(int port, Function<Connection, Tab> newTab) {
    Studio studio = new Studio(newTab);
    try {
      studio.server.start(OwnAddress.HOST, port);
      return Optional.of(studio);
    } catch (JavalinException e) {
      if (!(e.getCause() instanceof IOException)) {
        throw e;
      }
      return Optional.empty();
    }
  }

  public String address() {
    return new OwnAddress(server.port()).toString();
  }

  int openTabs() {
    return tabs.count();
  }

  /** Another site's page can reach this port, by its own name or from its own origin. */
  private void guard(Context request) {
    String host = String.valueOf(request.header("Host"));
    String origin = request.header("Origin");
    boolean ours = new OwnAddress(server.port()).isHost(host);
    boolean needsOrigin = origin != null || request.header("Upgrade") != null;
    if (!ours || (needsOrigin && !OwnAddress.isOriginOf(host, origin))) {
      throw new ForbiddenResponse("The studio answers only its own page, at " + address());
    }
    // The page's own policy is in its head, which cannot say this.
    request.header("Content-Security-Policy", "frame-ancestors 'none'");
    request.header("X-Content-Type-Options", "nosniff");
    request.header("Referrer-Policy", "no-referrer");
  }

  @Override
  public void close() {
    tabs.closeAll();
    server.stop();
  }
}
