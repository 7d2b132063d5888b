package org.lifekit.search.internal;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/**
 * The parts of a backtracking search that nobody is working on. A branch is a list of decisions,
 * each a variable times 4 plus its value.
 */
final class Branches {
  private final Runnable whenFinished;
  private final Deque<int[]> waiting = new ArrayDeque<>();
  private int unfinished;
  private volatile boolean wanted;

  Branches(Runnable whenFinished) {
    this.whenFinished = whenFinished;
    give(new int[0]);
  }

  boolean isWanted() {
    return wanted;
  }

  synchronized void give(int[] branch) {
    waiting.push(branch);
    unfinished++;
    wanted = false;
    notifyAll();
  }

  /** Waits a moment for a branch. */
  @SuppressWarnings("WaitNotInLoop") // The caller loops, and has other reasons to stop.
  synchronized Optional<int[]> take() throws InterruptedException {
    if (waiting.isEmpty()) {
      wanted = true;
      wait(2);
    }
    return Optional.ofNullable(waiting.pollLast());
  }

  /** A branch that was taken has been searched, or given back in parts. */
  synchronized void finish() {
    if (--unfinished == 0) {
      whenFinished.run();
    }
  }

  /**
   * Takes all that are waiting. Those that one thread gave back come in the order of its search.
   */
  synchronized List<int[]> takeAll() {
    List<int[]> all = List.copyOf(waiting);
    waiting.clear();
    return all;
  }

  synchronized boolean isFinished() {
    return unfinished == 0;
  }
}
