package org.lifekit.studio.protocol;

/** Lets a command ask its page for something, and wait for it. */
public interface Dialogue {
  void send(Message message);

  /**
   * Waits for the page's next message of the type {@code reply}, or throws {@code
   * CancellationException} if the command is stopped first.
   */
  Message nextReply();
}
