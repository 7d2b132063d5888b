package org.lifekit.site;

import java.io.IOException;
import org.lifekit.studio.model.SaveQueue;
import org.lifekit.studio.protocol.Saves;

/** Saves a tab's work in a coroutine of its own, so that a long save holds up no command. */
final class WorkerSaver {
  final SaveQueue queue;
  private final Mailbox mailbox;
  private final Saves saves = new Saves(this::endTurnIfDue);
  private boolean isAwake;
  private long turnEnds;

  WorkerSaver(SaveQueue queue, Mailbox mailbox) {
    this.queue = queue;
    this.mailbox = mailbox;
  }

  /** To be called after work has been offered to the queue. */
  void wake() {
    if (!isAwake && hasWork()) {
      isAwake = true;
      new Thread(this::saveAll).start();
    }
  }

  private boolean hasWork() {
    return queue.nanosUntilDue(System.nanoTime()) != Long.MAX_VALUE && !mailbox.isClosed();
  }

  private void saveAll() {
    while (hasWork()) {
      if (queue.nanosUntilDue(System.nanoTime()) > 0) {
        // An edit may make the save due sooner.
        mailbox.sleep((double) WorkerTab.TURN_NANOS / 1e6).await();
      } else {
        save();
      }
    }
    isAwake = false;
  }

  private void save() {
    long start = System.nanoTime();
    turnEnds = start + WorkerTab.TURN_NANOS;
    try {
      Letters.post(saves.of(queue.take()), mailbox);
    } catch (IOException | RuntimeException | Error e) {
      Letters.post(saves.failure(e), mailbox);
    }
    queue.saved(start, System.nanoTime());
  }

  private void endTurnIfDue() {
    if (System.nanoTime() > turnEnds) {
      mailbox.sleep(0).await();
      turnEnds = System.nanoTime() + WorkerTab.TURN_NANOS;
    }
  }
}
