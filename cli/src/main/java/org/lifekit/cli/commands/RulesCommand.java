package org.lifekit.cli.commands;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.lifekit.Pattern;
import org.lifekit.Rule;
import org.lifekit.cli.options.Converters;
import org.lifekit.cli.options.Input;
import org.lifekit.cli.options.RuleOptions;
import org.lifekit.cli.options.SearchOptions;
import org.lifekit.cli.terminal.ExitCode;
import org.lifekit.cli.terminal.StatusLine;
import org.lifekit.cli.terminal.Terminal;
import org.lifekit.json.SearchJson;
import org.lifekit.learn.words.TerminalPage;
import org.lifekit.search.RuleFindings;
import org.lifekit.search.RuleQuestion;
import org.lifekit.search.Searcher;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "rules")
public final class RulesCommand extends Subcommand {
  private static final int USUAL_COUNT = 100;
  private static final int USUAL_GENERATIONS = 10;

  @Parameters(paramLabel = "INPUT")
  String input;

  @Option(
      names = {"-n", "--generations"},
      order = -2,
      paramLabel = "N",
      converter = Converters.IntCount.class)
  @Nullable Integer generations;

  @Option(names = "--totalistic", order = -2)
  boolean totalistic;

  @Option(names = "--min-rule", order = -2, paramLabel = "RULE")
  @Nullable String minRule;

  @Option(names = "--max-rule", order = -2, paramLabel = "RULE")
  @Nullable String maxRule;

  @Option(names = "--period", order = -2, paramLabel = "N", converter = Converters.IntCount.class)
  @Nullable Integer period;

  @Option(
      names = "--min-period",
      order = -2,
      paramLabel = "N",
      converter = Converters.IntCount.class)
  @Nullable Integer minPeriod;

  @Option(names = "--move", order = -2, paramLabel = "DX,DY")
  @Nullable String move;

  @Option(names = "--moving", order = -2)
  boolean moving;

  @Option(
      names = "--max-cells",
      order = -2,
      paramLabel = "N",
      converter = Converters.IntCount.class)
  @Nullable Integer maxCells;

  @Option(
      names = "--max-size",
      order = -2,
      paramLabel = "WxH",
      converter = Converters.SizeText.class)
  Converters.@Nullable Size maxSize;

  @Mixin SearchOptions options = new SearchOptions();

  @Override
  @SuppressWarnings("try") // The line is only shown and closed.
  int run(Terminal terminal) throws IOException {
    Searcher searcher = options.searcher(terminal);
    Pattern pattern = new Input(input, terminal).read(new RuleOptions()).pattern();
    RuleQuestion question = question(pattern, terminal);
    AtomicReference<String> status = new AtomicReference<>(terminal.text("progress.search"));
    terminal.saveOnInterrupt();
    RuleFindings findings;
    try (StatusLine line = new StatusLine(terminal, status::get).show()) {
      findings =
          searcher.find(
              question,
              options.countOr(USUAL_COUNT),
              soFar ->
                  status.set(
                      terminal.text("progress.rules", soFar.branches(), soFar.rules().size())));
    }
    boolean interrupted = Thread.interrupted();
    if (json) {
      terminal.printJson(
          SearchJson.of(findings, pattern.withRule(Rule.LIFE).withCredits("", "", List.of())));
    } else if (!findings.rules().isEmpty()) {
      terminal.print(table(findings, terminal));
    }
    return conclude(findings, interrupted, terminal);
  }

  private RuleQuestion question(Pattern pattern, Terminal terminal) {
    if (period != null && (generations != null || minPeriod != null)) {
      throw terminal.badInput("rules.period");
    }
    RuleQuestion question =
        period != null
            ? RuleQuestion.of(pattern, period).minPeriod(period)
            : RuleQuestion.of(pattern, generations == null ? USUAL_GENERATIONS : generations);
    question = minPeriod == null ? question : question.minPeriod(minPeriod);
    question = totalistic ? question.totalistic() : question;
    question = minRule == null ? question : question.minRule(Rule.parse(minRule));
    question = maxRule == null ? question : question.maxRule(Rule.parse(maxRule));
    question = moving ? question.moving() : question;
    question = maxCells == null ? question : question.maxCells(maxCells);
    question = maxSize == null ? question : question.maxSize(maxSize.width(), maxSize.height());
    int[] distance = move == null ? null : SearchOptions.move(move, terminal);
    return distance == null ? question : question.move(distance[0], distance[1]);
  }

  private static String table(RuleFindings findings, Terminal terminal) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of(terminal.text("rules.columns").split(",", -1)));
    for (RuleFindings.Range range : findings.rules()) {
      rows.add(
          List.of(
              Integer.toString(range.period()),
              range.dx() + "," + range.dy(),
              range.minRule().toString(),
              range.maxRule().toString()));
    }
    TerminalPage page = new TerminalPage(terminal.locale(), false);
    page.table(rows);
    return page.toString();
  }

  private int conclude(RuleFindings findings, boolean interrupted, Terminal terminal) {
    int found = findings.rules().size();
    return switch (findings.outcome()) {
      case FOUND -> {
        terminal.message(terminal.text(findings.exhausted() ? "rules.all" : "rules.some", found));
        yield ExitCode.DONE;
      }
      case NONE -> {
        terminal.message(terminal.text("rules.none"));
        yield ExitCode.NONE_EXISTS;
      }
      case UNDECIDED -> options.undecided(interrupted, found, "rules.outgrown", terminal);
    };
  }
}
