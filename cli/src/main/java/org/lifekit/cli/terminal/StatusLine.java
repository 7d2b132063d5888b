package org.lifekit.cli.terminal;

import java.time.Duration;
import java.util.Locale;
import java.util.Timer;
import java.util.TimerTask;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Progress for work of unknown length: the time taken and a few words, renewed each second. It
 * appears only on a screen.
 */
public final class StatusLine implements AutoCloseable {
  private static final long INTERVAL_MILLIS = 1000;

  private final Terminal terminal;
  private final Supplier<String> words;
  private final long start = System.nanoTime();
  private @Nullable Timer timer;
  private int columns;

  public StatusLine(Terminal terminal, Supplier<String> words) {
    this.terminal = terminal;
    this.words = words;
  }

  /** Starts renewing the line, from another thread. */
  public synchronized StatusLine show() {
    if (terminal.isScreen(2)) {
      TimerTask renewal =
          new TimerTask() {
            @Override
            public void run() {
              renew();
            }
          };
      timer = new Timer("status-line", true);
      timer.schedule(renewal, INTERVAL_MILLIS, INTERVAL_MILLIS);
    }
    return this;
  }

  private synchronized void renew() {
    if (timer != null) {
      Duration time = Duration.ofNanos(System.nanoTime() - start);
      replace(
          String.format(
              Locale.ROOT,
              "%d:%02d:%02d %s",
              time.toHours(),
              time.toMinutesPart(),
              time.toSecondsPart(),
              words.get()));
    }
  }

  private void replace(String line) {
    terminal.err().print("\r" + " ".repeat(columns) + "\r" + line);
    // Room for wide characters, and for the ^C that a terminal echoes.
    columns = line.chars().map(c -> c < 0x80 ? 1 : 2).sum() + 2;
  }

  @Override
  public synchronized void close() {
    if (timer != null) {
      timer.cancel();
      timer = null;
    }
    if (columns > 0) {
      replace("");
    }
  }
}
