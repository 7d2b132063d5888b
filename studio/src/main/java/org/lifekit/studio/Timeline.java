package org.lifekit.studio;

import java.lang.ref.SoftReference;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import org.lifekit.Pattern;
import org.lifekit.Rule;
import org.lifekit.Universe;

/** A tab's pattern through time: its edits, which can be undone, and its run since the last one. */
final class Timeline {
  private static final int MOST_UNDOS = 200;
  private static final int MOST_RECENT = 64;
  private static final long SHOW_NANOS = 100_000_000;

  // The past is let go when memory is short.
  private final Deque<SoftReference<Work>> undos = new ArrayDeque<>();
  private final Deque<SoftReference<Work>> redos = new ArrayDeque<>();
  private final Deque<SoftReference<Pattern>> recent = new ArrayDeque<>();

  private Pattern now = Pattern.empty(Rule.LIFE);
  private Pattern start = now;
  private @Nullable Universe universe;

  static Universe universeOf(Pattern pattern) {
    return Universe.builder(pattern)
        .maxMemory(Runtime.getRuntime().maxMemory() / 2 / Tabs.MOST)
        .build();
  }

  Pattern now() {
    return now;
  }

  Pattern start() {
    return start;
  }

  Work work() {
    return new Work(now, start);
  }

  boolean canUndo() {
    return !undos.isEmpty();
  }

  boolean canRedo() {
    return !redos.isEmpty();
  }

  /** Makes the present a point that undo returns to. */
  void remember() {
    push(undos, work(), MOST_UNDOS);
    redos.clear();
  }

  void set(Pattern pattern, Pattern from) {
    now = pattern;
    start = from;
    universe = null;
    recent.clear();
  }

  void undo() {
    travel(undos, redos);
  }

  void redo() {
    travel(redos, undos);
  }

  private void travel(Deque<SoftReference<Work>> from, Deque<SoftReference<Work>> to) {
    Work moment = from.isEmpty() ? null : from.pop().get();
    if (moment == null) {
      from.clear();
    } else {
      push(to, work(), MOST_UNDOS);
      set(moment.now(), moment.start());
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
    if (generation.compareTo(start.generation()) < 0) {
      throw new Refusal("beforeStart");
    }
    while (generation.compareTo(now.generation()) < 0) {
      Pattern earlier = recent.isEmpty() ? null : recent.pop().get();
      now = earlier != null ? earlier : start;
      universe = null;
    }
    if (generation.equals(now.generation())) {
      return;
    }
    push(recent, now, MOST_RECENT);
    Universe running = universe != null ? universe : universeOf(now);
    universe = null;
    long[] due = {System.nanoTime() + SHOW_NANOS};
    try {
      running.advance(
          generation.subtract(now.generation()),
          reached -> {
            long before = System.nanoTime();
            if (before > due[0]) {
              now = running.snapshot();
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
    now = running.snapshot();
    universe = running;
  }
}
