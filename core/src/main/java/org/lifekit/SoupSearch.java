package org.lifekit;

import static java.util.Objects.requireNonNull;
import static org.lifekit.internal.platform.Host.PLATFORM;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lifekit.internal.cells.Cells;
import org.lifekit.internal.platform.WorkerPool;
import org.lifekit.internal.support.Problems;

/** Runs soups on the infinite plane, and counts what they leave. Immutable. */
public final class SoupSearch {
  /** Some milliseconds in Life, and some seconds where every soup explodes. */
  private static final int SOUPS_PER_PIECE = 16;

  private final Rule rule;
  private final String seed;
  private final SoupKind kind;
  private final @Nullable SoupList list;
  private final int threads;

  private SoupSearch(Rule rule, String seed, SoupKind kind, @Nullable SoupList list, int threads) {
    if (!rule.topology.isUnbounded()) {
      throw Problems.invalid("census.grid", rule);
    }
    this.rule = rule;
    this.seed = requireNonNull(seed);
    this.kind = kind;
    this.list = list;
    this.threads = threads;
  }

  /**
   * Returns a search of Catagolue's 16×16 soups, on all cores.
   *
   * @throws InvalidInputException if the rule has a bounded grid
   */
  public static SoupSearch of(Rule rule, String seed) {
    return of(rule, seed, SoupKind.C1);
  }

  /**
   * Returns a search of random soups of another symmetry, size or density.
   *
   * @throws InvalidInputException if the rule has a bounded grid, or the kind is that of a list
   */
  public static SoupSearch of(Rule rule, String seed, SoupKind kind) {
    kind.requireRandom();
    return new SoupSearch(rule, seed, kind, null, PLATFORM.cores());
  }

  /**
   * Returns a search of the patterns of a list, under a rule that replaces their own.
   *
   * @throws InvalidInputException if the rule has a bounded grid
   */
  public static SoupSearch of(Rule rule, SoupList list) {
    return new SoupSearch(rule, SoupList.SEED, list.kind(), list, PLATFORM.cores());
  }

  /**
   * Returns the census of no soups, which names the rule, the seed and the kind. Merging a stored
   * census with it shows whether that is one of this search.
   */
  public Census emptyCensus() {
    return new Census(rule, seed, List.of(), List.of(), List.of(), kind);
  }

  /**
   * Returns the range of {@code count} soups from the index {@code first} on, without running them.
   *
   * @throws InvalidInputException if {@link #run} would refuse it: a number is negative, or the
   *     range passes the end of the list or of a {@code long}
   */
  public Census.Range checkedRange(long first, long count) {
    Census.Range range = new Census.Range(first, count);
    if (list != null && range.end() > list.size()) {
      throw Problems.invalid("census.past-list", count, first, list.size());
    }
    return range;
  }

  /** Returns the same search on at most so many threads, the caller's included. */
  public SoupSearch threads(int count) {
    return new SoupSearch(rule, seed, kind, list, WorkerPool.requireSize(count));
  }

  /** Counts {@code count} soups, from the index {@code first} on. */
  public Census run(long first, long count) {
    return run(first, count, partial -> {});
  }

  /**
   * Counts {@code count} soups, from the index {@code first} on.
   *
   * @param progress is given the census so far a few times a second, on the calling thread
   * @throws CancellationException if the thread is interrupted
   * @throws InvalidInputException if {@link #checkedRange} refuses the range, or a pattern of a
   *     list is damaged
   */
  public Census run(long first, long count, Consumer<Census> progress) {
    SoupJob job = job(emptyCensus(), checkedRange(first, count));
    if (!new JobRunner()
        .threads(threads)
        .onProgress(() -> progress.accept(job.census()))
        .run(job)) {
      throw new CancellationException("The census was cancelled");
    }
    return job.census();
  }

  /**
   * Returns the counting of those soups of a range that a census lacks, as a job.
   *
   * @throws InvalidInputException if that census is of another search
   */
  public SoupJob job(Census done, Census.Range wanted) {
    return new SoupJob(this, done, checkedRange(wanted.first(), wanted.count()), SOUPS_PER_PIECE);
  }

  Cells cellsOf(long index) {
    return list == null
        ? kind.cells(seed + index)
        : list.parse((int) index, rule.transition).document.cells();
  }
}
