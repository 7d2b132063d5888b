package org.lifekit.studio;

import java.lang.ref.SoftReference;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import org.lifekit.Pattern;
import org.lifekit.Rule;
import org.lifekit.Universe;

/** A tab's state through time: its edits and runs, each of which is a step for Undo. */
final class Timeline {
  private static final int MOST_UNDOS = 200;
  private static final int MOST_RECENT = 64;
  private static final long SHOW_NANOS = 100_000_000;

  // The past is let go when memory is short.
  private final Deque<SoftReference<State>> undos = new ArrayDeque<>();
  private final Deque<SoftReference<State>> redos = new ArrayDeque<>();
  private final Deque<SoftReference<Pattern>> recent = new ArrayDeque<>();

  private State state = State.of(Pattern.empty(Rule.LIFE));

  /** Whether the last step for Undo may be continued by an edit, or by running on. */
  private boolean editing;

  private @Nullable BigInteger runningFrom;
  private @Nullable Universe universe;

  static Universe universeOf(Pattern pattern) {
    return Universe.builder(pattern).maxMemory(Tabs.MEMORY).build();
  }

  State state() {
    return state;
  }

  boolean canUndo() {
    return !undos.isEmpty();
  }

  boolean canRedo() {
    return !redos.isEmpty();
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
    push(undos, state, MOST_UNDOS);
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

  private void travel(Deque<SoftReference<State>> from, Deque<SoftReference<State>> to) {
    State moment = from.isEmpty() ? null : from.pop().get();
    if (moment == null) {
      from.clear();
    } else {
      push(to, state, MOST_UNDOS);
      set(moment);
    }
  }

  private static <T> void push(Deque<SoftReference<T>> stack, T item, int most) {
    stack.push(new SoftReference<>(item));
    if (stack.size() > most) {
      stack.removeLast();
    }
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
      undos.poll();
      runningFrom = null;
    }
    while (generation.compareTo(now().generation()) < 0) {
      Pattern earlier = recent.isEmpty() ? null : recent.pop().get();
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
    push(recent, now(), MOST_RECENT);
    Universe running = universe != null ? universe : universeOf(now());
    universe = null;
    long[] due = {System.nanoTime() + SHOW_NANOS};
    try {
      running.advance(
          generation.subtract(now().generation()),
          reached -> {
            long before = System.nanoTime();
            if (before > due[0]) {
              state = state.runTo(running.snapshot());
              show.run();
              due[0] = before + Math.max(SHOW_NANOS, 10 * (System.nanoTime() - before));
            }
          });
    } catch (RuntimeException e) {
      // After any other failure the engine is not trusted, and the last good pattern stands.
      if (Failures.isOrderly(e)) {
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
