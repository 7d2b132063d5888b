package org.lifekit.cli.options;

import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.lifekit.cli.terminal.ExitCode;
import org.lifekit.cli.terminal.Terminal;
import picocli.CommandLine.Option;

/** The options of all long work: when it stops, and where it is kept. */
public final class JobOptions {
  @Option(names = "--time-limit", paramLabel = "TIME", converter = Converters.Time.class)
  public @Nullable Duration timeLimit;

  @Option(names = "--state", paramLabel = "FILE")
  public @Nullable Path state;

  /** Refuses an output that would replace the state. */
  public void requireApartFrom(Terminal terminal) {
    if (state != null && terminal.replaced(state.toString()).isPresent()) {
      throw terminal.badInput("search.state-is-output", state);
    }
  }

  /** Says why a job has stopped and how to go on, and returns the exit code. */
  public int undecided(boolean interrupted, String soFar, Terminal terminal) {
    terminal.message(terminal.text(interrupted ? "search.interrupted" : "search.time-up", soFar));
    if (state != null) {
      terminal.message(terminal.text("search.saved", state));
    }
    return interrupted ? ExitCode.INTERRUPTED : ExitCode.LIMIT;
  }
}
