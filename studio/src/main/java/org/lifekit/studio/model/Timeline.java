package org.lifekit.studio.model;

import java.math.BigInteger;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import org.lifekit.LimitExceededException;
import org.lifekit.Pattern;
import org.lifekit.Rule;
import org.lifekit.Universe;
import org.lifekit.studio.model.state.Origin;
import org.lifekit.studio.model.state.Refusal;
import org.lifekit.studio.model.state.State;

/** A tab's state through time: its edits and runs, each of which is a step for Undo. */
final class Timeline {
  private static final int MOST_UNDOS = 200;
  private static final int MOST_RECENT = 64;
  private static final long SHOW_NANOS = 100_000_000;

  private record Moment(State state, Origin origin) {}

  private final Past<Moment> undos;
  private final Past<Moment> redos;
  private final Past<Pattern> recent;

  private final StudioHost host;
  private State state = State.of(Pattern.empty(Rule.LIFE));
  private Origin origin = new Origin(0, Origin.Kind.READY_MADE, state.now());
  private long lastDocument;

  /** Whether the last step for Undo may be continued by an edit, or by running on. */
  private boolean editing;

  private @Nullable BigInteger runningFrom;
  private @Nullable Universe universe;

  Timeline(StudioHost host) {
    this.host = host;
    undos = new Past<>(MOST_UNDOS, host.bytesForThePast());
    // Only what was in the past can be redone, so it fits.
    redos = new Past<>(MOST_UNDOS, Long.MAX_VALUE);
    recent = new Past<>(MOST_RECENT, host.bytesForThePast());
  }

  State state() {
    return state;
  }

  Origin origin() {
    return origin;
  }

  boolean canUndo() {
    return !undos.isEmpty();
  }

  boolean canRedo() {
    return !redos.isEmpty();
  }

  /** Starts a document, from which Undo returns to the present one. */
  void open(Pattern first, Origin.Kind kind) {
    remember();
    begin(first, kind);
  }

  /** Starts a document, with no way back. */
  void begin(Pattern first, Origin.Kind kind) {
    set(State.of(first));
    origin = new Origin(++lastDocument, kind, first);
  }

  /** Takes another random fill in the place of the last, and otherwise starts a document. */
  void fill(Pattern soup) {
    if (origin.kind() == Origin.Kind.RANDOM_FILL && origin.isUnedited(state.work())) {
      change(State.of(soup));
      origin = new Origin(origin.document(), origin.kind(), soup);
    } else {
      open(soup, Origin.Kind.RANDOM_FILL);
    }
  }

  void change(State next) {
    change(next, false);
  }

  /** Only a change of cells is a step. One that continues, as a stroke does, joins the last. */
  void change(State next, boolean continues) {
    editing &= continues;
    if (next.work().isSame(state.work())) {
      state = next;
      return;
    }
    if (!editing) {
      remember();
    }
    set(next);
    editing = true;
  }

  private void remember() {
    pushPresent(undos);
    redos.clear();
  }

  /** Takes another state, with no way back. */
  void set(State next) {
    state = next;
    universe = null;
    editing = false;
    runningFrom = null;
    recent.clear();
  }

  void undo() {
    travel(undos, redos);
  }

  void redo() {
    travel(redos, undos);
  }

  private void travel(Past<Moment> from, Past<Moment> to) {
    Moment moment = from.pop();
    if (moment != null) {
      pushPresent(to);
      set(moment.state());
      origin = moment.origin();
    }
  }

  /** A run's start is counted with the step before, in which it was the present. */
  private void pushPresent(Past<Moment> stack) {
    stack.push(new Moment(state, origin), now().estimatedBytes());
  }

  /** Keeps the state. The next run starts a new engine. */
  void dropEngine() {
    universe = null;
    recent.clear();
  }

  /** Runs to a generation, from an earlier pattern if it is past. A long run shows how it goes. */
  void goTo(BigInteger generation, Runnable show) {
    if (generation.compareTo(state.start().generation()) < 0) {
      throw new Refusal("beforeStart");
    }
    if (generation.equals(now().generation())) {
      return;
    }
    editing = false;
    if (runningFrom == null) {
      remember();
      runningFrom = now().generation();
    } else if (generation.equals(runningFrom)) {
      // A run that ends where it began leaves nothing to undo.
      undos.pop();
      runningFrom = null;
    }
    while (generation.compareTo(now().generation()) < 0) {
      Pattern earlier = recent.pop();
      state = state.runTo(earlier != null ? earlier : state.start());
      universe = null;
    }
    if (!generation.equals(now().generation())) {
      runOn(generation, show);
    }
  }

  private Pattern now() {
    return state.now();
  }

  private void runOn(BigInteger generation, Runnable show) {
    recent.push(now(), now().estimatedBytes());
    Universe running = universe != null ? universe : host.universeOf(now());
    universe = null;
    long[] due = {host.nanoTime() + SHOW_NANOS};
    try {
      running.advance(
          generation.subtract(now().generation()),
          reached -> {
            long before = host.nanoTime();
            if (before > due[0]) {
              state = state.runTo(running.snapshot());
              show.run();
              due[0] = before + Math.max(SHOW_NANOS, 10 * (host.nanoTime() - before));
            }
          });
    } catch (RuntimeException e) {
      // After any other failure the engine is not trusted, and the last good pattern stands.
      if (e instanceof CancellationException || e instanceof LimitExceededException) {
        keep(running);
      }
      throw e;
    }
    keep(running);
  }

  private void keep(Universe running) {
    state = state.runTo(running.snapshot());
    universe = running;
  }
}
