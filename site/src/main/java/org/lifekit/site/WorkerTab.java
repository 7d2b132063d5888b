package org.lifekit.site;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.lifekit.browser.CurrentJob;
import org.lifekit.image.Encoders;
import org.lifekit.studio.model.SaveQueue;
import org.lifekit.studio.model.TabScene;
import org.lifekit.studio.model.state.SavedWork;
import org.lifekit.studio.protocol.Agenda;
import org.lifekit.studio.protocol.FrameQueue;
import org.lifekit.studio.protocol.Frames;
import org.lifekit.studio.protocol.Message;
import org.lifekit.studio.protocol.Replies;
import org.lifekit.studio.protocol.Session;
import org.lifekit.studio.protocol.Status;
import org.lifekit.studio.protocol.Welcome;

/**
 * One page or viewer, served by a coroutine. It works and paints in turns, where a server's tab has
 * a thread for each.
 *
 * <p>A worker hears no message while it computes, and memory that it could share with its page
 * needs special headers. So when a long job asks whether to stop, the tab suspends it, and goes on
 * after the browser has delivered what has come.
 */
final class WorkerTab implements Runnable, Session.Outlet {
  /** About a frame's time, so that panning goes on during a long job. */
  static final long TURN_NANOS = 16_000_000;

  private static final Welcome WELCOME = new Welcome(null, "site");

  private final Mailbox mailbox;

  /** A viewer needs no library, and keeps no work. */
  private final boolean isStudio;

  private final Session session;
  private final Agenda agenda;
  private final FrameQueue frameQueue = new FrameQueue();
  private final Frames frames = new Frames();
  private final WorkerSaver saver;
  private final Deque<Message> replies = new ArrayDeque<>();
  private long turnEnds;

  WorkerTab(Mailbox mailbox, Encoders encoders, boolean isStudio) {
    this.mailbox = mailbox;
    this.isStudio = isStudio;
    session = new Session(new WorkerHost(mailbox, encoders, this::isStopped), WELCOME, this);
    agenda = new Agenda(session);
    saver = new WorkerSaver(new SaveQueue(session.workspace.scene(), System.nanoTime()), mailbox);
  }

  @Override
  public void run() {
    if (isStudio) {
      send(WELCOME.message(List.of()));
    }
    while (!mailbox.isClosed()) {
      pause(agenda.nanosUntilDue(System.nanoTime()));
      if (agenda.nanosUntilDue(System.nanoTime()) <= 0) {
        boolean succeeded = attempt(agenda.take(System.nanoTime()));
        agenda.end(succeeded, System.nanoTime());
        session.show();
      }
    }
  }

  /** Gives up the thread, and then takes the messages that have come. */
  private void pause(long mostNanos) {
    mailbox
        .pause(mostNanos == Long.MAX_VALUE ? Double.POSITIVE_INFINITY : (double) mostNanos / 1e6)
        .await();
    CurrentJob.stopsWhen(this::isStopped);
    for (Mailbox.Letter letter; (letter = mailbox.take()) != null; ) {
      Message message = Letters.open(letter);
      attempt(() -> receive(message));
    }
    paintIfDue();
    turnEnds = System.nanoTime() + TURN_NANOS;
  }

  private void receive(Message message) {
    if (message.type().equals("reply")) {
      replies.add(message);
    } else if (!frameQueue.hear(message)) {
      agenda.add(message);
    }
  }

  private boolean isStopped() {
    if (!agenda.isStopped() && System.nanoTime() > turnEnds) {
      pause(0);
    }
    return agenda.isStopped() || mailbox.isClosed();
  }

  @Override
  public Message nextReply() {
    while (replies.isEmpty()) {
      if (agenda.isStopped() || mailbox.isClosed()) {
        throw new CancellationException();
      }
      pause(Long.MAX_VALUE);
    }
    return replies.remove();
  }

  @Override
  public void send(Message message) {
    Letters.post(message, mailbox);
  }

  @Override
  public void restored(SavedWork work) {
    saver.queue.restored(work);
  }

  @Override
  public void show(TabScene scene, boolean busy, long done) {
    SaveQueue.Revision revision =
        saver.queue.offer(scene.state().work(), scene.origin(), scene.playing() || busy);
    if (isStudio) {
      saver.wake();
    }
    frameQueue.show(new Status(scene, busy, done, revision));
    paintIfDue();
  }

  private void paintIfDue() {
    if (frameQueue.isDue()) {
      FrameQueue.Shot shot = frameQueue.take();
      try {
        frames.send(shot.status(), shot.view(), this::send);
      } catch (RuntimeException | Error e) {
        send(frames.withoutCells(shot.status(), shot.view()));
        report(e, "notPainted");
      }
    }
  }

  /** Tells whether nothing went wrong. */
  private boolean attempt(Agenda.Job job) {
    try {
      job.run();
      return true;
    } catch (CancellationException stopped) {
      return true;
    } catch (IOException | RuntimeException | Error e) {
      report(e, "failed");
      return false;
    }
  }

  private void report(Throwable failure, String key) {
    if (!Replies.isExpected(failure)) {
      System.err.println(failure);
    }
    send(Replies.failure(failure, key));
  }
}
