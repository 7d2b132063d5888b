package org.lifekit.studio.server;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import org.lifekit.studio.model.SaveQueue;
import org.lifekit.studio.model.TabScene;
import org.lifekit.studio.model.state.SavedWork;
import org.lifekit.studio.protocol.Agenda;
import org.lifekit.studio.protocol.Message;
import org.lifekit.studio.protocol.Session;
import org.lifekit.studio.protocol.Status;
import org.lifekit.studio.protocol.Welcome;

/**
 * One open page: a thread that works through its commands and plays, one that paints, and one that
 * saves. Each outlives a failure. Should one die all the same, the page starts again from its saved
 * work.
 */
final class Tab implements Session.Outlet {
  /** One is awaited, and a stopped check may leave another. */
  private static final int MOST_REPLIES = 4;

  private final Connection page;
  private final Welcome welcome;
  private final Painter painter;
  private final Folders folders;
  private final Saver saver;
  private final Session session;
  private final Agenda agenda;
  private final BlockingQueue<Message> replies = new ArrayBlockingQueue<>(MOST_REPLIES);
  private final Thread engineThread;
  private final List<Thread> threads;
  private volatile boolean closed;

  Tab(Connection page, Welcome welcome, Folders folders) {
    this.page = page;
    this.welcome = welcome;
    this.folders = folders;
    painter = new Painter(this::send);
    session = new Session(new ServerHost(folders, Tabs.MEMORY), welcome, this);
    agenda = new Agenda(session);
    saver = new Saver(page, session.workspace.scene());
    engineThread = new Thread(this::work, "studio-engine");
    threads =
        List.of(
            engineThread, new Thread(painter, "studio-painter"), new Thread(saver, "studio-saver"));
  }

  void start() {
    for (Thread thread : threads) {
      thread.setDaemon(true);
      thread.setUncaughtExceptionHandler((dead, failure) -> abandon(failure));
      thread.start();
    }
    if (closed) {
      // A thread that had not started may have missed its interrupt.
      close();
    } else {
      send(welcome.message(folders.describe()));
    }
  }

  @Override
  public void send(Message message) {
    page.send(SocketFormat.encode(message));
  }

  @Override
  public Message nextReply() {
    try {
      return replies.take();
    } catch (InterruptedException stopped) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    }
  }

  @Override
  public void restored(SavedWork work) {
    saver.restored(work);
  }

  @Override
  public void show(TabScene scene, boolean busy, long done) {
    SaveQueue.Revision revision =
        saver.offer(scene.state().work(), scene.origin(), scene.playing() || busy);
    painter.show(new Status(scene, busy, done, revision));
  }

  private void abandon(Throwable failure) {
    if (!closed) {
      try {
        FailureReports.log(failure);
      } finally {
        page.restart();
      }
    }
  }

  void receive(ByteBuffer bytes) {
    attempt(
        () -> {
          Message message = SocketFormat.decode(bytes);
          if (message.type().equals("reply")) {
            while (!replies.offer(message)) {
              replies.poll();
            }
          } else if (!painter.hear(message)) {
            enqueue(message);
          }
        });
  }

  private synchronized void enqueue(Message command) {
    agenda.add(command);
    interruptIfStopped();
    notifyAll();
  }

  /** An interrupt is meant only for the job in hand. */
  private void interruptIfStopped() {
    if (agenda.isStopped()) {
      engineThread.interrupt();
    }
  }

  void close() {
    closed = true;
    threads.forEach(Thread::interrupt);
  }

  private void work() {
    try {
      while (!closed) {
        end(attempt(take()));
        session.show();
      }
    } catch (InterruptedException closing) {
      Thread.currentThread().interrupt();
    }
  }

  private synchronized Agenda.Job take() throws InterruptedException {
    for (long wait; (wait = agenda.nanosUntilDue(System.nanoTime())) > 0; ) {
      TimeUnit.NANOSECONDS.timedWait(this, wait);
    }
    Agenda.Job job = agenda.take(System.nanoTime());
    interruptIfStopped();
    return job;
  }

  private synchronized void end(boolean succeeded) {
    agenda.end(succeeded, System.nanoTime());
    Thread.interrupted();
  }

  /** Tells whether nothing went wrong. */
  private boolean attempt(Agenda.Job action) {
    try {
      action.run();
      return true;
    } catch (CancellationException stopped) {
      return true;
    } catch (IOException | RuntimeException | Error e) {
      FailureReports.report(e, "failed", this::send);
      return false;
    }
  }
}
