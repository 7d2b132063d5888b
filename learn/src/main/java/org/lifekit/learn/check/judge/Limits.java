package org.lifekit.learn.check.judge;

import java.time.Duration;

/**
 * How long a solution may take. It is charged for the time that it computes or sleeps, and not for
 * the time that it waits for a busy processor.
 *
 * @param perBoard a solution that takes longer over one board fails
 * @param total a solution that takes longer over all boards is not checked
 * @param patience the wait, by the wall clock, after which a silent solution is not checked
 */
public record Limits(Duration perBoard, Duration total, Duration patience) {
  /** The time for loading a solution. */
  public static final Duration TO_START = Duration.ofSeconds(15);

  public static final Limits DEFAULT =
      new Limits(Duration.ofSeconds(3), Duration.ofSeconds(40), Duration.ofMinutes(2));
}
