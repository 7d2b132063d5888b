package org.lifekit.search.internal;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import org.lifekit.Cell;
import org.lifekit.Pattern;
import org.lifekit.search.Findings;
import org.lifekit.search.Findings.Outcome;

/** Takes solutions from all solvers, checks them, drops repeats, and says when it is enough. */
public final class SolutionCollector implements Solutions {
  private final Statement statement;
  private final int count;
  private final boolean fewest;
  private final Consumer<Pattern> listener;
  private final List<Pattern> patterns = new ArrayList<>();
  private final Set<Object> identities = new HashSet<>();
  private final BooleanSupplier givesUp;
  private final Object ending = new Object();
  private volatile boolean over;
  private volatile int maxCells;
  private boolean decided;
  private boolean exhausted;

  public SolutionCollector(
      Statement statement, int count, boolean fewest, Consumer<Pattern> listener) {
    this(statement, count, fewest, listener, () -> false);
  }

  /**
   * Collects for a search on the calling thread.
   *
   * @param givesUp is asked as solvers poll, for a search that no other thread can stop
   */
  public SolutionCollector(
      Statement statement,
      int count,
      boolean fewest,
      Consumer<Pattern> listener,
      BooleanSupplier givesUp) {
    this.givesUp = givesUp;
    this.statement = statement;
    this.count = count;
    this.fewest = fewest;
    this.listener = listener;
    maxCells = statement.maxCells();
  }

  @Override
  public int maxCells() {
    return maxCells;
  }

  @Override
  public boolean wantsFewest() {
    return fewest;
  }

  @Override
  public synchronized boolean offer(Problem problem, IntPredicate isLive) {
    List<Cell> cells = new ArrayList<>();
    for (int i = 0; i < problem.cells().size(); i++) {
      if (isLive.test(problem.cellVariables()[i])) {
        cells.add(problem.cells().get(i));
      }
    }
    if (isOver() || cells.size() > maxCells) {
      return true;
    }
    Pattern pattern = statement.pattern(cells);
    if (!statement.isAnsweredBy(pattern)) {
      return false;
    }
    if (fewest) {
      patterns.clear();
      maxCells = cells.size() - 1;
    } else if (count > 1 && !identities.add(statement.identity(pattern))) {
      return true;
    }
    patterns.add(pattern);
    listener.accept(pattern);
    if (!fewest && patterns.size() == count) {
      decided = true;
      stop();
    }
    return true;
  }

  /** A solver has offered every solution that is still wanted. */
  synchronized void exhaust() {
    if (!isOver()) {
      decided = true;
      exhausted = true;
      stop();
    }
  }

  void stop() {
    synchronized (ending) {
      over = true;
      ending.notifyAll();
    }
  }

  @Override
  public boolean isOver() {
    if (!over && givesUp.getAsBoolean()) {
      stop();
    }
    return over;
  }

  /** Waits until it is over, for at most so long, and tells whether it is. */
  boolean await(long nanos) throws InterruptedException {
    if (Thread.interrupted()) {
      throw new InterruptedException();
    }
    long start = System.nanoTime();
    synchronized (ending) {
      for (long left = nanos; !over && left > 0; left = nanos - (System.nanoTime() - start)) {
        TimeUnit.NANOSECONDS.timedWait(ending, left);
      }
    }
    return over;
  }

  public synchronized Findings findings() {
    Outcome outcome = patterns.isEmpty() ? Outcome.NONE : Outcome.FOUND;
    return new Findings(decided ? outcome : Outcome.UNDECIDED, patterns, exhausted);
  }
}
