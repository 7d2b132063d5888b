package org.lifekit.studio.protocol;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * Decides when a frame is painted. The page confirms each one. While two are unconfirmed none is
 * due, so a slow page misses frames and nothing queues. It is not safe for threads.
 */
public final class FrameQueue {
  private static final int MOST_UNCONFIRMED = 2;

  /** What a frame is made from. */
  public record Shot(Status status, View view) {}

  private View view = new View(BigInteger.ZERO, BigInteger.ZERO, 0, 1, 1);
  private @Nullable Status status;
  private boolean stale;
  private int unconfirmed;

  public void show(Status newStatus) {
    status = newStatus;
    stale = true;
  }

  /** Takes a message that is about frames, and tells whether it was one. */
  public boolean hear(Message message) {
    switch (message.type()) {
      case "seen" -> unconfirmed = Math.max(0, unconfirmed - 1);
      case "view" -> {
        view = View.of(message);
        stale = true;
      }
      default -> {
        return false;
      }
    }
    return true;
  }

  public void repaint() {
    stale = true;
  }

  public boolean isDue() {
    return stale && status != null && unconfirmed < MOST_UNCONFIRMED;
  }

  public Shot take() {
    stale = false;
    unconfirmed++;
    return new Shot(requireNonNull(status), view);
  }
}
