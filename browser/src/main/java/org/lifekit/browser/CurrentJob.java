package org.lifekit.browser;

import java.util.function.BooleanSupplier;

/**
 * Knows which job has the one thread. A long job asks its token whether to stop, and the token may
 * first suspend it, so that messages can arrive and other jobs take a turn.
 */
public final class CurrentJob {
  private static BooleanSupplier token = () -> false;

  private CurrentJob() {}

  /** To be called whenever a job starts or resumes. */
  public static void stopsWhen(BooleanSupplier isStopped) {
    token = isStopped;
  }

  static BooleanSupplier token() {
    return token;
  }
}
