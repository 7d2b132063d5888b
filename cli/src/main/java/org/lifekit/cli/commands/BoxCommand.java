package org.lifekit.cli.commands;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.lifekit.Bounds;
import org.lifekit.Format;
import org.lifekit.Pattern;
import org.lifekit.cli.options.OutputFile;
import org.lifekit.cli.options.OutputOptions;
import org.lifekit.cli.options.RuleOptions;
import org.lifekit.cli.options.SearchOptions;
import org.lifekit.cli.terminal.ExitCode;
import org.lifekit.cli.terminal.StatusLine;
import org.lifekit.cli.terminal.Terminal;
import org.lifekit.json.SearchJson;
import org.lifekit.search.Findings;
import org.lifekit.search.Question;
import org.lifekit.search.Searcher;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/**
 * What the searches of a box share: each poses a question, and this has it answered and tells the
 * answer.
 */
abstract class BoxCommand extends Subcommand {
  /**
   * A question as the user put it.
   *
   * @param format what results are printed in, unless the options say otherwise
   * @param denial what it means if there are none
   */
  record Posed(Question question, Format format, String denial) {}

  private static final int NOTHING_YET = -1;
  private static final String EMBEDDED = "sat4j";

  @Option(names = "--fewest")
  boolean fewest;

  @Option(names = "--dimacs", paramLabel = "FILE")
  @Nullable String dimacs;

  @Option(names = "--solver", paramLabel = "PROGRAM")
  @Nullable Path solver;

  @Mixin SearchOptions options = new SearchOptions();
  @Mixin OutputOptions output = new OutputOptions();
  @Mixin RuleOptions rules = new RuleOptions();

  abstract Posed pose(Terminal terminal) throws IOException;

  @Override
  final int run(Terminal terminal) throws IOException {
    refuseContradictions(terminal);
    OutputFile formula =
        dimacs == null
            ? null
            : OutputFile.of(dimacs.equals("-") ? "/dev/stdout" : dimacs, terminal);
    Searcher searcher = withSolver(options.searcher(terminal));
    Posed posed = pose(terminal);
    if (formula == null) {
      return tell(search(searcher, posed.question(), terminal), posed, terminal);
    }
    formula.write(out -> searcher.writeDimacs(posed.question(), out));
    return ExitCode.DONE;
  }

  private Searcher withSolver(Searcher searcher) {
    if (solver == null) {
      return searcher;
    }
    return solver.toString().equalsIgnoreCase(EMBEDDED)
        ? searcher.embeddedSolver()
        : searcher.solver(solver);
  }

  private void refuseContradictions(Terminal terminal) {
    if (dimacs != null && (options.count != null || fewest || json || output.isGiven())) {
      throw terminal.badInput("search.dimacs");
    }
    if (options.job.state != null && (solver != null || dimacs != null)) {
      throw terminal.badInput("search.state-and-solver");
    }
    if (options.count != null && fewest) {
      throw terminal.badInput("search.count-and-fewest");
    }
    output.file(terminal);
  }

  @SuppressWarnings("try") // The line is only shown and closed.
  private Findings search(Searcher searcher, Question question, Terminal terminal) {
    AtomicInteger figure = new AtomicInteger(NOTHING_YET);
    Searcher watched =
        searcher.onFound(
            found ->
                figure.updateAndGet(
                    old -> fewest ? found.population().intValue() : Math.max(0, old) + 1));
    terminal.saveOnInterrupt();
    try (StatusLine line = new StatusLine(terminal, () -> status(figure.get(), terminal)).show()) {
      return fewest ? watched.findFewest(question) : watched.find(question, options.countOr(1));
    }
  }

  /** The figure is the number of results, or with {@code --fewest} the cells of the best. */
  private String status(int figure, Terminal terminal) {
    return figure == NOTHING_YET
        ? terminal.text("progress.search")
        : terminal.text(fewest ? "progress.search-best" : "progress.search-found", figure);
  }

  private int tell(Findings findings, Posed posed, Terminal terminal) throws IOException {
    // The flag is cleared, or it would also stop the writing of what was found.
    boolean interrupted = Thread.interrupted();
    Bounds box = posed.question().box();
    if (!findings.patterns().isEmpty()) {
      output.save(findings.patterns(), posed.format(), terminal, json);
    }
    if (json) {
      terminal.printJson(SearchJson.of(findings, box));
    }
    return switch (findings.outcome()) {
      case FOUND -> {
        if (fewest || options.count != null) {
          terminal.message(summary(findings, describe(box, terminal), terminal));
        }
        yield ExitCode.DONE;
      }
      case NONE -> {
        terminal.message(posed.denial());
        yield ExitCode.NONE_EXISTS;
      }
      case UNDECIDED ->
          options.job.undecided(interrupted, soFar(findings.patterns(), terminal), terminal);
    };
  }

  private String summary(Findings findings, String box, Terminal terminal) {
    List<Pattern> found = findings.patterns();
    if (fewest) {
      return terminal.text("search.fewest", found.get(0).population(), box);
    }
    return findings.exhausted()
        ? terminal.text("search.all", found.size(), box)
        : terminal.text("search.some", found.size());
  }

  private String soFar(List<Pattern> found, Terminal terminal) {
    if (found.isEmpty()) {
      return terminal.text("search.so-far-nothing");
    }
    return fewest
        ? terminal.text("search.so-far-best", found.get(0).population())
        : terminal.text("search.so-far", found.size());
  }

  static String describe(Bounds box, Terminal terminal) {
    return terminal.text("search.box", box.width(), box.height(), box.x(), box.y());
  }
}
