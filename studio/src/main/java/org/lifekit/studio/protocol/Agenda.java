package org.lifekit.studio.protocol;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import org.lifekit.studio.model.StudioHost;
import org.lifekit.studio.model.Workspace;
import org.lifekit.studio.model.state.Refusal;

/**
 * Decides what a tab's model does next, which is a waiting command or else a tick of playing, and
 * whether a new command stops it. It is not safe for threads, but a job may run while others add.
 */
public final class Agenda {
  private static final int MOST_WAITING_COMMANDS = 1000;

  /** Ticks that a collection held up for no longer than this are made up for. */
  private static final long CATCH_UP_NANOS = 100_000_000;

  /** A command or a tick. */
  public interface Job {
    void run() throws IOException;
  }

  private record Request(Command command, Message message) {}

  private final Session session;
  private final Workspace workspace;
  private final Deque<Request> waiting = new ArrayDeque<>();
  private long nextTick;

  // These are of the job in hand.
  private boolean ticking;
  private boolean wasPlaying;
  private boolean stoppable;
  private boolean stopped;

  public Agenda(Session session) {
    this.session = session;
    workspace = session.workspace;
  }

  public void add(Message message) {
    Command command = Command.of(message);
    long waitingBytes =
        waiting.stream().mapToLong(each -> each.message.payload().remaining()).sum();
    if (waitingBytes > StudioHost.MOST_FILE_BYTES || waiting.size() == MOST_WAITING_COMMANDS) {
      throw new Refusal("tooBusy");
    }
    waiting.add(new Request(command, message));
    stopped |= stoppable && !command.has(Command.Trait.PATIENT);
  }

  /** Whether the job in hand should end early. */
  public boolean isStopped() {
    return stopped;
  }

  /** How long it is until {@link #take} should be called, or {@code Long.MAX_VALUE} if never. */
  public long nanosUntilDue(long nowNanos) {
    return !waiting.isEmpty() ? 0 : workspace.isPlaying() ? nextTick - nowNanos : Long.MAX_VALUE;
  }

  /** The next job, after which {@link #end} must be called. */
  public Job take(long nowNanos) {
    Request request = waiting.poll();
    ticking = request == null;
    wasPlaying = workspace.isPlaying();
    stoppable = request == null || request.command.has(Command.Trait.STOPPABLE);
    stopped = stoppable && waiting.stream().anyMatch(each -> each.command == Command.PAUSE);
    if (request != null) {
      return () -> session.execute(request.command, request.message);
    }
    nextTick = Math.max(nextTick + workspace.speed.nanosPerTick(), nowNanos - CATCH_UP_NANOS);
    return workspace::tick;
  }

  /** A tick that has failed ends playing. */
  public void end(boolean succeeded, long nowNanos) {
    stoppable = false;
    stopped = false;
    if (!ticking) {
      nextTick =
          wasPlaying ? Math.min(nextTick, nowNanos + workspace.speed.nanosPerTick()) : nowNanos;
    } else if (!succeeded) {
      workspace.pause();
    }
  }
}
