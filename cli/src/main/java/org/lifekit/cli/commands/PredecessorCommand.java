package org.lifekit.cli.commands;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.lifekit.Bounds;
import org.lifekit.Grid;
import org.lifekit.Pattern;
import org.lifekit.Reading;
import org.lifekit.cli.options.Converters;
import org.lifekit.cli.options.Input;
import org.lifekit.cli.terminal.Terminal;
import org.lifekit.search.PredecessorQuestion;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "predecessor")
public final class PredecessorCommand extends BoxCommand {
  @Parameters(paramLabel = "INPUT")
  String input;

  @Option(
      names = {"-n", "--generations"},
      order = -2,
      paramLabel = "N",
      converter = Converters.IntCount.class)
  int generations = 1;

  @Option(names = "--margin", order = -2, paramLabel = "N", converter = Converters.IntCount.class)
  @Nullable Integer margin;

  @Option(names = "--loose", order = -2)
  boolean loose;

  @Override
  Posed pose(Terminal terminal) throws IOException {
    if (loose && margin != null) {
      throw terminal.badInput("search.loose-margin");
    }
    Reading reading = new Input(input, terminal).read(rules);
    PredecessorQuestion question =
        PredecessorQuestion.of(reading.pattern()).generations(generations);
    if (margin != null) {
      question = question.margin(margin);
    }
    if (loose) {
      question = question.loose();
    }
    return new Posed(
        question, reading.format(), denial(reading.pattern(), question.box(), terminal));
  }

  private String denial(Pattern target, Bounds box, Terminal terminal) {
    Grid grid = target.rule().grid();
    String searched = describe(box, terminal);
    String time = terminal.count("generations", generations);
    if (grid.bounds().isPresent()) {
      return terminal.text(
          "search.no-parent-on-grid", time, grid.toString().replace(":", ""), searched);
    }
    if (!loose || !grid.equals(Grid.INFINITE)) {
      return terminal.text("search.no-parent", time, searched);
    }
    return generations == 1
        ? terminal.text("search.garden-of-eden", searched)
        : terminal.text("search.no-ancestor", generations, searched);
  }
}
