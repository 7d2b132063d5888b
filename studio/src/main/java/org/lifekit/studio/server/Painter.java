package org.lifekit.studio.server;

import java.util.function.Consumer;
import org.lifekit.studio.protocol.FrameQueue;
import org.lifekit.studio.protocol.Frames;
import org.lifekit.studio.protocol.Message;
import org.lifekit.studio.protocol.Status;
import org.lifekit.studio.protocol.View;

/**
 * Empties a {@link FrameQueue} on a thread of its own, so that panning goes on during a long step.
 */
final class Painter implements Runnable {
  private final Consumer<Message> page;
  private final Frames frames = new Frames();
  private final FrameQueue queue = new FrameQueue();
  private boolean failing;

  Painter(Consumer<Message> page) {
    this.page = page;
  }

  synchronized void show(Status status) {
    queue.show(status);
    notifyAll();
  }

  /** Takes a message that is about frames, and tells whether it was one. */
  synchronized boolean hear(Message message) {
    notifyAll();
    return queue.hear(message);
  }

  private synchronized void repaint() {
    queue.repaint();
  }

  @Override
  public void run() {
    try {
      while (true) {
        FrameQueue.Shot shot = take();
        paint(shot.status(), shot.view());
      }
    } catch (InterruptedException closed) {
      Thread.currentThread().interrupt();
    }
  }

  private synchronized FrameQueue.Shot take() throws InterruptedException {
    while (!queue.isDue()) {
      wait();
    }
    return queue.take();
  }

  private void paint(Status shown, View window) {
    try {
      frames.send(shown, window, page);
      failing = false;
    } catch (RuntimeException | Error e) {
      page.accept(frames.withoutCells(shown, window));
      // One report and one more try; after that only a change brings another.
      if (!failing) {
        failing = true;
        FailureReports.report(e, "notPainted", page);
        repaint();
      }
    }
  }
}
