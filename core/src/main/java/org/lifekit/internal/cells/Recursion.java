package org.lifekit.internal.cells;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * Gives a walk down a tree the stack that it needs. The deepest trees do not fit an ordinary
 * thread's, so they are walked on a thread of their own while the caller waits.
 */
public final class Recursion {
  /** A walk takes less than a kilobyte a level. */
  private static final int MOST_LEVELS_IN_PLACE = 128;

  private static final long STACK_BYTES = 16 << 20;

  /** Work that recurses once for each level of a tree. */
  public interface Walk<T, E extends Exception> {
    T run() throws E;
  }

  private Recursion() {}

  /** Returns or throws what the walk does. An interrupt of the caller reaches the walk too. */
  public static <T, E extends Exception> T through(int levels, Walk<T, E> walk) throws E {
    if (levels <= MOST_LEVELS_IN_PLACE || Thread.currentThread() instanceof Walker) {
      return walk.run();
    }
    return new Walker<>(walk).outcome();
  }

  private static final class Walker<T, E extends Exception> extends Thread {
    private final Walk<T, E> walk;
    private @Nullable T result;
    private @Nullable Throwable failure;

    Walker(Walk<T, E> walk) {
      super(null, null, "lifekit-deep-tree", STACK_BYTES);
      this.walk = walk;
      setDaemon(true);
    }

    @Override
    public void run() {
      try {
        result = walk.run();
      } catch (Exception | Error e) {
        failure = e;
      }
    }

    @SuppressWarnings("unchecked") // The walk throws no other checked exception.
    T outcome() throws E {
      start();
      awaitEnd();
      if (failure instanceof Error error) {
        throw error;
      }
      if (failure != null) {
        throw (E) failure;
      }
      return requireNonNull(result);
    }

    private void awaitEnd() {
      boolean interrupted = false;
      while (isAlive()) {
        try {
          join();
        } catch (InterruptedException e) {
          interrupted = true;
          interrupt();
        }
      }
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }
}
