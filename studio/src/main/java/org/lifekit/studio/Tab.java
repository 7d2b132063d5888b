package org.lifekit.studio;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lifekit.InvalidInputException;
import org.lifekit.LimitExceededException;
import org.lifekit.Pattern;

/** One open page: a thread that works through its commands and plays, and one that paints. */
final class Tab {
  private static final int MOST_WAITING_COMMANDS = 1000;

  /** How often a running pattern is saved at most, and for what share of the time. */
  private static final long SAVE_NANOS = 1_000_000_000;

  private static final int WORK_PER_SAVE = 50;

  /** Ticks that a save or a collection held up for no longer than this are made up for. */
  private static final long CATCH_UP_NANOS = 100_000_000;

  /** Commands that can wait for a long step to end. Any other stops it. */
  private static final Set<String> PATIENT = Set.of("step", "back", "play", "lesson");

  private final Consumer<ByteBuffer> page;
  private final Painter painter;
  private final Workspace workspace;
  private final BlockingQueue<Message> commands = new LinkedBlockingQueue<>(MOST_WAITING_COMMANDS);
  private final Thread engineThread = new Thread(this::work, "studio-engine");
  private final Thread painterThread;
  private volatile boolean closed;

  /** Whether the engine thread is in something long. An interrupt is meant only for that. */
  private boolean stoppable;

  private @Nullable Pattern saved;
  private long nextSave = System.nanoTime();
  private long nextTick;

  Tab(Consumer<ByteBuffer> page, Welcome welcome) {
    this.page = page;
    painter = new Painter(page);
    workspace = new Workspace(page, painter, welcome);
    saved = workspace.timeline.now();
    painterThread = new Thread(painter, "studio-painter");
    page.accept(welcome.message());
    for (Thread thread : List.of(engineThread, painterThread)) {
      thread.setDaemon(true);
      thread.start();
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
    engineThread.interrupt();
    painterThread.interrupt();
  }

  private void work() {
    while (!closed) {
      boolean playing = workspace.isPlaying();
      long due = playing ? nextTick : isSaved() ? System.nanoTime() + SAVE_NANOS : nextSave;
      Message command;
      try {
        command = commands.poll(due - System.nanoTime(), TimeUnit.NANOSECONDS);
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
      } else if (playing) {
        nextTick =
            Math.max(nextTick + workspace.nanosPerTick(), System.nanoTime() - CATCH_UP_NANOS);
        if (!perform(true, workspace::tick)) {
          workspace.stop();
          workspace.show();
        }
      }
      if (commands.isEmpty() && !isSaved()) {
        saveIfDue();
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

  @SuppressWarnings("ReferenceEquality") // Equal patterns may differ in generation.
  private boolean isSaved() {
    return saved == workspace.timeline.now();
  }

  private void saveIfDue() {
    long start = System.nanoTime();
    // A pause is saved at once, unless saving has been slow.
    if (start - nextSave >= (workspace.isPlaying() ? SAVE_NANOS : 0)) {
      saved = workspace.timeline.now();
      attempt(() -> page.accept(Exports.work(workspace.timeline)));
      nextSave = start + (workspace.isPlaying() ? WORK_PER_SAVE : 2) * (System.nanoTime() - start);
    }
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
    } catch (InvalidInputException e) {
      page.accept(Message.notice(e.diagnostic(), true));
    } catch (LimitExceededException e) {
      page.accept(Message.notice(e.diagnostic(), true));
    } catch (IOException | RuntimeException | OutOfMemoryError e) {
      String key =
          e instanceof Refusal
              ? e.getMessage()
              : e instanceof OutOfMemoryError ? "outOfMemory" : "failed";
      page.accept(Message.encode("refusal", json -> json.writeStringField("key", key)));
    }
    return false;
  }
}
