package org.lifekit.cli.commands;

import java.io.File;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import org.lifekit.Pattern;
import org.lifekit.cli.options.Input;
import org.lifekit.cli.options.RuleOptions;
import org.lifekit.cli.terminal.ExitCode;
import org.lifekit.cli.terminal.Terminal;
import org.lifekit.json.Json;
import org.lifekit.studio.server.Studio;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "serve")
public final class ServeCommand extends Subcommand {
  /** The browser keeps saved work by port, so the same one is used whenever it is free. */
  private static final int USUAL_PORT = 8289;

  private static final int PORTS_TO_TRY = 10;

  @Parameters(paramLabel = "INPUT", arity = "0..1")
  @Nullable String input;

  @Option(names = "--port", paramLabel = "PORT")
  @Nullable Integer port;

  @Option(names = "--no-browser")
  boolean noBrowser;

  @Option(names = "--library", paramLabel = "FOLDER")
  @Nullable File library;

  @Mixin RuleOptions rules = new RuleOptions();

  @Override
  int run(Terminal terminal) throws IOException {
    if (library != null && !(library.isDirectory() && library.canRead())) {
      throw terminal.badInput("serve.library", library);
    }
    Pattern pattern = input == null ? null : new Input(input, terminal).read(rules).pattern();
    try (Studio studio = start(pattern, terminal)) {
      String address =
          studio.address() + (language == null ? "" : "?lang=" + terminal.locale().getLanguage());
      if (json) {
        terminal.printJson(Json.object(fields -> fields.writeStringField("url", address)));
      } else {
        terminal.print(address + "\n");
        terminal.message(terminal.text("serve.running"));
      }
      if (!noBrowser) {
        openBrowser(address, terminal);
      }
      new CountDownLatch(1).await();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return ExitCode.INTERRUPTED;
  }

  private Studio start(@Nullable Pattern pattern, Terminal terminal) {
    int first = port == null ? USUAL_PORT : port;
    for (int candidate = first;
        candidate >= 0 && candidate < Math.min(1 << 16, first + (port == null ? PORTS_TO_TRY : 1));
        candidate++) {
      Optional<Studio> studio =
          Studio.start(candidate, pattern, library == null ? null : library.toPath());
      if (studio.isPresent()) {
        return studio.get();
      }
    }
    throw terminal.badInput("serve.port", first);
  }

  private static void openBrowser(String address, Terminal terminal) {
    String system = System.getProperty("os.name");
    boolean desktop = System.getenv("DISPLAY") != null || System.getenv("WAYLAND_DISPLAY") != null;
    String opener =
        system.startsWith("Windows")
            ? "explorer"
            : system.startsWith("Mac") ? "open" : desktop ? "xdg-open" : null;
    try {
      if (opener != null) {
        new ProcessBuilder(opener, address)
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .start();
      }
    } catch (IOException e) {
      terminal.note(terminal.text("serve.no-browser"));
    }
  }
}
