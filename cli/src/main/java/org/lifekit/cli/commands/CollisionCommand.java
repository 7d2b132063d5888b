package org.lifekit.cli.commands;

import java.io.IOException;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.lifekit.Format;
import org.lifekit.Pattern;
import org.lifekit.Rule;
import org.lifekit.cli.options.Converters;
import org.lifekit.cli.options.OutputOptions;
import org.lifekit.cli.options.SearchOptions;
import org.lifekit.cli.options.SecondPattern;
import org.lifekit.cli.terminal.ExitCode;
import org.lifekit.cli.terminal.StatusLine;
import org.lifekit.cli.terminal.Terminal;
import org.lifekit.json.SearchJson;
import org.lifekit.search.CollisionQuestion;
import org.lifekit.search.Findings;
import org.lifekit.search.Searcher;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "collision")
public final class CollisionCommand extends Subcommand {
  @Option(names = "--gliders", order = -2, paramLabel = "N", converter = Converters.IntCount.class)
  int gliders = 2;

  @Option(names = "--with", order = -2, paramLabel = "OBJECT")
  @Nullable String target;

  @Option(names = "--makes", order = -2, paramLabel = "OBJECT")
  @Nullable String product;

  @Mixin SearchOptions options = new SearchOptions();
  @Mixin OutputOptions output = new OutputOptions();

  @Override
  @SuppressWarnings("try") // The line is only shown and closed.
  int run(Terminal terminal) throws IOException {
    output.file(terminal);
    Searcher searcher = options.searcher(terminal);
    Pattern inLife = Pattern.empty(Rule.LIFE);
    CollisionQuestion question = CollisionQuestion.of(gliders);
    question =
        target == null ? question : question.target(SecondPattern.read(target, inLife, terminal));
    question =
        product == null ? question : question.makes(SecondPattern.read(product, inLife, terminal));
    AtomicInteger found = new AtomicInteger();
    HeapTrimmer heap = new HeapTrimmer();
    terminal.saveOnInterrupt();
    Findings findings;
    try (StatusLine line =
        new StatusLine(terminal, () -> terminal.text("progress.search-found", found.get()))
            .show()) {
      findings =
          searcher.find(
              question,
              options.countOr(1),
              soFar -> {
                found.set(soFar.patterns().size());
                heap.trim();
              });
    }
    return tell(findings, terminal);
  }

  private int tell(Findings findings, Terminal terminal) throws IOException {
    boolean interrupted = Thread.interrupted();
    int found = findings.patterns().size();
    if (found > 0) {
      output.save(findings.patterns(), Format.RLE, terminal, json);
    }
    if (json) {
      terminal.printJson(SearchJson.of(findings));
    }
    return switch (findings.outcome()) {
      case FOUND -> {
        if (options.count != null) {
          terminal.message(
              terminal.text(findings.exhausted() ? "collision.all" : "search.some", found));
        }
        yield ExitCode.DONE;
      }
      case NONE -> {
        terminal.message(terminal.text("collision.none"));
        yield ExitCode.NONE_EXISTS;
      }
      case UNDECIDED -> options.undecided(interrupted, found, "collision.not-seen", terminal);
    };
  }
}
