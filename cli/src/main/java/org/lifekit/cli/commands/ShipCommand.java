package org.lifekit.cli.commands;

import java.io.IOException;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.lifekit.Bounds;
import org.lifekit.Format;
import org.lifekit.Grid;
import org.lifekit.Pattern;
import org.lifekit.Patterns;
import org.lifekit.Rule;
import org.lifekit.cli.options.Converters;
import org.lifekit.cli.options.Input;
import org.lifekit.cli.options.OutputOptions;
import org.lifekit.cli.options.RuleOptions;
import org.lifekit.cli.options.SearchOptions;
import org.lifekit.cli.terminal.ExitCode;
import org.lifekit.cli.terminal.Failure;
import org.lifekit.cli.terminal.StatusLine;
import org.lifekit.cli.terminal.Terminal;
import org.lifekit.json.SearchJson;
import org.lifekit.search.Findings;
import org.lifekit.search.Searcher;
import org.lifekit.search.ShipFindings;
import org.lifekit.search.ShipQuestion;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "ship")
public final class ShipCommand extends Subcommand {
  private static final java.util.regex.Pattern SPEED =
      java.util.regex.Pattern.compile("(?i)(\\d{0,6})c(?:/(\\d{1,6}))?o?");

  @Option(names = "--speed", order = -2, paramLabel = "SPEED", required = true)
  String speed;

  @Option(names = "--width", order = -2, paramLabel = "N", converter = Converters.IntCount.class)
  @Nullable Integer width;

  @Option(names = "--symmetry", order = -2, paramLabel = "SYMMETRY")
  @Nullable String symmetry;

  @Option(names = "--from", order = -2, paramLabel = "FILE")
  @Nullable String from;

  @Mixin SearchOptions options = new SearchOptions();
  @Mixin OutputOptions output = new OutputOptions();
  @Mixin RuleOptions rules = new RuleOptions();

  @Override
  @SuppressWarnings("try") // The line is only shown and closed.
  int run(Terminal terminal) throws IOException {
    output.file(terminal);
    Searcher searcher = options.searcher(terminal);
    ShipQuestion question = question(terminal);
    AtomicReference<String> status = new AtomicReference<>(terminal.text("progress.search"));
    terminal.saveOnInterrupt();
    ShipFindings findings;
    try (StatusLine line = new StatusLine(terminal, status::get).show()) {
      findings =
          searcher.find(question, options.countOr(1), soFar -> status.set(status(soFar, terminal)));
    }
    return tell(findings, terminal);
  }

  private ShipQuestion question(Terminal terminal) throws IOException {
    Matcher parts = SPEED.matcher(speed.strip());
    if (!parts.matches()) {
      throw terminal.badInput("ship.speed", Terminal.shortened(speed, 40));
    }
    Pattern front =
        from == null
            ? rules.applyTo(Pattern.empty(Rule.LIFE), Optional.empty(), terminal)
            : new Input(from, terminal).read(rules).pattern();
    // Plain cells come with walls, which are no part of what is asked.
    Rule rule = from == null ? front.rule() : front.rule().withGrid(Grid.INFINITE);
    ShipQuestion question =
        ShipQuestion.of(
            rule,
            parts.group(1).isEmpty() ? 1 : Integer.parseInt(parts.group(1)),
            parts.group(2) == null ? 1 : Integer.parseInt(parts.group(2)));
    question = width == null ? question : question.width(width);
    question = symmetry == null ? question : question.symmetry(symmetry);
    return from == null ? question : question.partial(front);
  }

  private static String status(ShipFindings soFar, Terminal terminal) {
    return soFar
        .progress()
        .map(
            at ->
                terminal.text(
                    "progress.ship",
                    describe(at.strip(), terminal),
                    at.depth(),
                    at.queue(),
                    soFar
                        .longestPartial()
                        .flatMap(Pattern::bounds)
                        .map(Bounds::height)
                        .orElse(BigInteger.ZERO),
                    soFar.patterns().size()))
        .orElse("");
  }

  private static String describe(ShipFindings.Strip strip, Terminal terminal) {
    return terminal.text("ship.width", strip.symmetry(), strip.width());
  }

  private int tell(ShipFindings findings, Terminal terminal) throws IOException {
    // The flag is cleared, or it would also stop the writing of what was found.
    boolean interrupted = Thread.interrupted();
    List<Pattern> ships = findings.patterns();
    if (!ships.isEmpty()) {
      output.save(ships, Format.RLE, terminal, json);
    }
    if (json) {
      terminal.printJson(SearchJson.of(findings));
    } else if (ships.isEmpty() && findings.longestPartial().isPresent()) {
      terminal.message(terminal.text("ship.partial"));
      terminal.err().print(Patterns.toText(findings.longestPartial().get(), Format.RLE));
    }
    String ruledOut =
        findings.ruledOut().stream()
            .map(each -> describe(each, terminal))
            .collect(Collectors.joining("; "));
    if (!ruledOut.isEmpty()) {
      String key = findings.outcome() == Findings.Outcome.NONE ? "ship.none" : "ship.ruled-out";
      terminal.message(terminal.text(key + (from == null ? "" : "-from"), speed, ruledOut));
    }
    if (findings.outcome() == Findings.Outcome.FOUND && options.count != null) {
      terminal.message(terminal.text("search.some", ships.size()));
    }
    return switch (findings.outcome()) {
      case FOUND -> ExitCode.DONE;
      case NONE -> ExitCode.NONE_EXISTS;
      case UNDECIDED -> {
        if (findings.progress().isEmpty()) {
          throw new Failure(ExitCode.LIMIT, terminal.text("ship.widest"));
        }
        yield options.job.undecided(interrupted, status(findings, terminal), terminal);
      }
    };
  }
}
