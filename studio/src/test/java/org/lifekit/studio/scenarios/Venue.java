package org.lifekit.studio.scenarios;

import java.nio.file.Path;
import org.lifekit.studio.server.Studio;

/** Where the page comes from: {@code life serve}, or the built site in the property studio.site. */
public interface Venue {
  /** On a port, or on any for 0. */
  static Venue start(int port) {
    String site = System.getProperty("studio.site");
    return site == null
        ? of(Studio.start(port, null).orElseThrow())
        : new StaticHost(Path.of(site), port);
  }

  static Venue of(Studio studio) {
    return new Server(studio);
  }

  String address();

  /** A page of the same origin that does nothing. */
  String blankPage();

  void close();

  record Server(Studio studio) implements Venue {
    @Override
    public String address() {
      return studio.address();
    }

    @Override
    public String blankPage() {
      return address() + "internal/logo.svg";
    }

    @Override
    public void close() {
      studio.close();
    }
  }
}
