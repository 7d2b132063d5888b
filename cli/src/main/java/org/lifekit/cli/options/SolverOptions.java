package org.lifekit.cli.options;

import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.lifekit.search.Searcher;
import picocli.CommandLine.Option;

/** The options that say how a search is made. */
public final class SolverOptions extends ResourceOptions {
  private static final String EMBEDDED = "sat4j";

  @Option(names = "--time-limit", paramLabel = "TIME", converter = Converters.Time.class)
  @Nullable Duration timeLimit;

  @Option(names = "--solver", paramLabel = "PROGRAM")
  @Nullable Path solver;

  public Searcher searcher() {
    Searcher searcher =
        new Searcher().maxMemory(memory == null ? mostMemory() : Math.min(memory, mostMemory()));
    if (threads != null) {
      searcher = searcher.threads(threads);
    }
    if (timeLimit != null) {
      searcher = searcher.timeLimit(timeLimit);
    }
    if (solver == null) {
      return searcher;
    }
    return solver.toString().equalsIgnoreCase(EMBEDDED)
        ? searcher.embeddedSolver()
        : searcher.solver(solver);
  }
}
