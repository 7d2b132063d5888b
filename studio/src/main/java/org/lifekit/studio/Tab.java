package org.lifekit.studio;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/**
 * One open page: a thread that works through its commands and plays, one that paints, and one that
 * saves. Each outlives a failure. Should one die all the same, the page starts again from its saved
 * work.
 */
final class Tab {
  private static final int MOST_WAITING_COMMANDS = 1000;

  /** Ticks that a collection held up for no longer than this are made up for. */
  private static final long CATCH_UP_NANOS = 100_000_000;

  /** Commands that can wait for a long step to end. Any other stops it. */
  private static final Set<String> PATIENT = Set.of("step", "back", "play", "lesson");

  private final Connection page;
  private final Welcome welcome;
  private final Painter painter;
  private final Workspace workspace;
  private final BlockingQueue<Message> commands = new LinkedBlockingQueue<>(MOST_WAITING_COMMANDS);
  private final Thread engineThread;
  private final List<Thread> threads;
  private volatile boolean closed;

  /** Whether the engine thread is in something long. An interrupt is meant only for that. */
  private boolean stoppable;

  private long nextTick;

  Tab(Connection page, Welcome welcome) {
    this.page = page;
    this.welcome = welcome;
    Timeline timeline = new Timeline();
    Saver saver = new Saver(page, timeline.work());
    painter = new Painter(page::send);
    workspace = new Workspace(timeline, page::send, painter, saver, welcome);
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
      page.send(welcome.message());
    }
  }

  private void abandon(Throwable failure) {
    if (!closed) {
      try {
        Failures.log(failure);
      } finally {
        page.restart();
      }
    }
  }

  void receive(ByteBuffer bytes) {
    attempt(
        () -> {
          Message message = Message.decode(bytes);
          switch (message.type()) {
            case "seen" -> painter.confirm();
            case "view" -> painter.look(Painter.View.of(message));
            default -> enqueue(message);
          }
        });
  }

  private synchronized void enqueue(Message command) {
    long waitingBytes = commands.stream().mapToLong(waiting -> waiting.payload().length).sum();
    if (waitingBytes > Studio.MOST_UPLOAD_BYTES || !commands.offer(command)) {
      throw new Refusal("tooBusy");
    }
    if (stoppable && !PATIENT.contains(command.type())) {
      engineThread.interrupt();
    }
  }

  void close() {
    closed = true;
    threads.forEach(Thread::interrupt);
  }

  private void work() {
    while (!closed) {
      boolean playing = workspace.isPlaying();
      Message command;
      try {
        command =
            playing
                ? commands.poll(nextTick - System.nanoTime(), TimeUnit.NANOSECONDS)
                : commands.take();
      } catch (InterruptedException closing) {
        return;
      }
      if (command != null) {
        perform(
            List.of("goto", "identify", "back", "export").contains(command.type()),
            () -> workspace.execute(command));
        nextTick =
            playing
                ? Math.min(nextTick, System.nanoTime() + workspace.nanosPerTick())
                : System.nanoTime();
      } else {
        nextTick =
            Math.max(nextTick + workspace.nanosPerTick(), System.nanoTime() - CATCH_UP_NANOS);
        if (!perform(true, workspace::tick)) {
          workspace.stop();
          workspace.show();
        }
      }
    }
  }

  /** Tells whether nothing went wrong. */
  private boolean perform(boolean mayBeStopped, Action action) {
    synchronized (this) {
      stoppable = mayBeStopped;
      if (stoppable && commands.stream().anyMatch(waiting -> waiting.type().equals("pause"))) {
        engineThread.interrupt();
      }
    }
    boolean succeeded = attempt(action);
    synchronized (this) {
      stoppable = false;
      Thread.interrupted();
    }
    workspace.show();
    return succeeded;
  }

  private interface Action {
    void run() throws IOException;
  }

  private boolean attempt(Action action) {
    try {
      action.run();
      return true;
    } catch (CancellationException stopped) {
      return true;
    } catch (IOException | RuntimeException | Error e) {
      Failures.report(e, "failed", page::send);
      return false;
    }
  }
}
