package org.lifekit.search;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lifekit.InvalidInputException;
import org.lifekit.JobRunner;
import org.lifekit.LimitExceededException;
import org.lifekit.Pattern;
import org.lifekit.StateFile;
import org.lifekit.search.internal.Dimacs;
import org.lifekit.search.internal.Formula;
import org.lifekit.search.internal.OutsideSolver;
import org.lifekit.search.internal.Problem;
import org.lifekit.search.internal.Refusals;
import org.lifekit.search.internal.SolutionCollector;
import org.lifekit.search.internal.SolverRace;
import org.lifekit.search.internal.Statement;

/**
 * Answers questions about boxes, spaceships and rules. In a box it races a backtracking search
 * against a SAT solver. A searcher is an immutable set of settings.
 *
 * <pre>{@code
 * Question glider = PeriodicQuestion.of(Rule.LIFE, 4, 4, 4).move(1, 1);
 * Pattern found = new Searcher().find(glider, 1).patterns().get(0);
 * }</pre>
 *
 * <p>An interrupt ends a search as its time limit does, and the thread's flag stays set. No process
 * outlives a search.
 */
public final class Searcher {
  private static final long REPORT_NANOS = 250_000_000;

  private final int threads;
  private final long maxMemory;
  private final Duration timeLimit;
  private final Supplier<Optional<Path>> solver;
  private final Consumer<Pattern> onFound;
  private final @Nullable Path state;

  /** Uses all cores, no time limit, and CaDiCaL or Kissat if one is on the {@code PATH}. */
  public Searcher() {
    this(
        Runtime.getRuntime().availableProcessors(),
        Runtime.getRuntime().maxMemory() / 4 * 3,
        Duration.ofSeconds(Long.MAX_VALUE),
        OutsideSolver::installed,
        pattern -> {},
        null);
  }

  private Searcher(
      int threads,
      long maxMemory,
      Duration timeLimit,
      Supplier<Optional<Path>> solver,
      Consumer<Pattern> onFound,
      @Nullable Path state) {
    this.threads = threads;
    this.maxMemory = maxMemory;
    this.timeLimit = timeLimit;
    this.solver = solver;
    this.onFound = onFound;
    this.state = state;
  }

  /**
   * Uses at most so many cores. With one, a search that ends by itself is repeatable.
   *
   * @throws InvalidInputException if that is below 1
   */
  public Searcher threads(int threads) {
    Refusals.requireAtLeast("threads", threads, 1);
    int cores = Math.min(threads, Runtime.getRuntime().availableProcessors());
    return new Searcher(cores, maxMemory, timeLimit, solver, onFound, state);
  }

  /**
   * Sets the bytes that a search may plan with, which are otherwise three quarters of the heap. A
   * question that would need more is refused. An outside solver's own memory is not limited.
   */
  public Searcher maxMemory(long bytes) {
    return new Searcher(threads, bytes, timeLimit, solver, onFound, state);
  }

  /** Gives up as {@code UNDECIDED} after so long. */
  public Searcher timeLimit(Duration limit) {
    return new Searcher(threads, maxMemory, limit, solver, onFound, state);
  }

  /**
   * Uses a SAT solver that reads DIMACS from standard input and answers in "s" and "v" lines. A
   * bare name is looked for on the {@code PATH}.
   *
   * @throws InvalidInputException if there is no such program
   */
  public Searcher solver(Path program) {
    Path found = OutsideSolver.require(program);
    return new Searcher(threads, maxMemory, timeLimit, () -> Optional.of(found), onFound, state);
  }

  /** Uses the embedded SAT solver, Sat4j, whatever is installed. */
  public Searcher embeddedSolver() {
    return new Searcher(threads, maxMemory, timeLimit, Optional::empty, onFound, state);
  }

  /** Reports each new or better result in a box, one at a time, on one of the search's threads. */
  public Searcher onFound(Consumer<Pattern> listener) {
    return new Searcher(threads, maxMemory, timeLimit, solver, listener, state);
  }

  /**
   * Keeps the work in a file as {@link StateFile#run} does, and goes on from there. A later search
   * may ask for more results. A box is then searched without a SAT solver. A failure to read or
   * write the file is thrown as an {@link UncheckedIOException}.
   */
  public Searcher state(Path file) {
    return new Searcher(threads, maxMemory, timeLimit, solver, onFound, file);
  }

  /**
   * Finds up to so many spaceships. They are the same whatever the threads.
   *
   * @throws LimitExceededException if the width is too large for the memory
   * @throws InvalidInputException if the count is below 1, or the question's parts contradict each
   *     other
   */
  public ShipFindings find(ShipQuestion question, int count) {
    return find(question, count, soFar -> {});
  }

  /** The same, and reports a few times a second on the calling thread. */
  public ShipFindings find(ShipQuestion question, int count, Consumer<ShipFindings> progress) {
    Refusals.requireAtLeast("count", count, 1);
    return run(question.search(count, memory()), progress);
  }

  /**
   * Finds up to so many ranges of rules. They are the same whatever the threads.
   *
   * @throws InvalidInputException if the count is below 1, or the range holds no rule
   */
  public RuleFindings find(RuleQuestion question, int count) {
    return find(question, count, soFar -> {});
  }

  /** The same, and reports a few times a second on the calling thread. */
  public RuleFindings find(RuleQuestion question, int count, Consumer<RuleFindings> progress) {
    Refusals.requireAtLeast("count", count, 1);
    return run(question.search(count), progress);
  }

  /**
   * Finds up to so many collisions, the tightest first. They are the same whatever the threads.
   *
   * @throws InvalidInputException if the count is below 1, a lone glider has no target, or the
   *     product is not periodic
   */
  public Findings find(CollisionQuestion question, int count) {
    return find(question, count, soFar -> {});
  }

  /** The same, and reports a few times a second on the calling thread. */
  public Findings find(CollisionQuestion question, int count, Consumer<Findings> progress) {
    Refusals.requireAtLeast("count", count, 1);
    return run(question.search(count), progress);
  }

  private long memory() {
    return Math.min(maxMemory, Runtime.getRuntime().maxMemory());
  }

  private <F> F run(Search<F> search, Consumer<F> progress) {
    long[] reportedAt = {System.nanoTime()};
    JobRunner runner =
        new JobRunner()
            .threads(threads)
            .timeLimit(timeLimit)
            .onProgress(
                () -> {
                  if (System.nanoTime() - reportedAt[0] > REPORT_NANOS) {
                    progress.accept(search.findings());
                    reportedAt[0] = System.nanoTime();
                  }
                });
    try {
      if (state == null) {
        runner.run(search);
      } else {
        StateFile.run(state, search, runner);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return search.findings();
  }

  /**
   * Finds up to so many different patterns.
   *
   * @throws LimitExceededException if the question is too large for the memory
   * @throws InvalidInputException if the count is below 1, its parts contradict each other, or an
   *     outside solver fails
   */
  public Findings find(Question question, int count) {
    Refusals.requireAtLeast("count", count, 1);
    return run(question, count, false);
  }

  /**
   * Finds a pattern with the fewest cells. If it is undecided, it has the best so far. It throws as
   * {@link #find} does.
   */
  public Findings findFewest(Question question) {
    return run(question, 1, true);
  }

  /**
   * Writes the question as a formula, whose comments say which variables are generation 0. It
   * refuses the questions that {@link #find} does.
   */
  public void writeDimacs(Question question, OutputStream out) throws IOException {
    Statement statement = affordable(question, false);
    Problem problem = statement.state(false);
    Dimacs.writeLegend(problem, out);
    Dimacs.write(sink -> new Formula(problem, sink).limitCells(statement.maxCells()), out);
  }

  private Findings run(Question question, int count, boolean fewest) {
    if (state != null) {
      Set<Pattern> reported = new HashSet<>();
      Consumer<Findings> report =
          soFar -> soFar.patterns().stream().filter(reported::add).forEach(onFound);
      Findings findings = run(question.search(count, fewest, memory()), report);
      report.accept(findings);
      return findings;
    }
    Statement statement = affordable(question, fewest);
    SolutionCollector collector = new SolutionCollector(statement, count, fewest, onFound);
    new SolverRace(statement, collector, solver.get()).run(threads, maxMemory, timeLimit);
    return collector.findings();
  }

  private Statement affordable(Question question, boolean fewest) {
    Statement statement = question.statement();
    Formula.requireRoom(statement, fewest, memory());
    return statement;
  }
}
