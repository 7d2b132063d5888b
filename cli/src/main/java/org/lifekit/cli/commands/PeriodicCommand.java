package org.lifekit.cli.commands;

import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lifekit.Bounds;
import org.lifekit.Format;
import org.lifekit.Pattern;
import org.lifekit.Rule;
import org.lifekit.cli.options.Converters;
import org.lifekit.cli.options.Input;
import org.lifekit.cli.options.SearchOptions;
import org.lifekit.cli.terminal.Terminal;
import org.lifekit.search.PeriodicQuestion;
import org.lifekit.search.Sketch;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "periodic")
public final class PeriodicCommand extends BoxCommand {
  @Option(names = "--size", order = -2, paramLabel = "WxH", converter = Converters.SizeText.class)
  Converters.@Nullable Size size;

  @Option(names = "--period", order = -2, paramLabel = "N", converter = Converters.IntCount.class)
  int period = 1;

  @Option(names = "--move", order = -2, paramLabel = "DX,DY")
  String move = "0,0";

  @Option(names = "--symmetry", order = -2, paramLabel = "SYMMETRY")
  @Nullable String symmetry;

  @Option(
      names = "--max-cells",
      order = -2,
      paramLabel = "N",
      converter = Converters.IntCount.class)
  @Nullable Integer maxCells;

  @Option(names = "--from", order = -2, paramLabel = "FILE")
  @Nullable String from;

  @Override
  Posed pose(Terminal terminal) throws IOException {
    Sketch sketch = from == null ? null : sketchIn(new Input(from, terminal));
    Bounds frame = frame(sketch, terminal);
    Pattern blank = Pattern.empty(sketch == null ? Rule.LIFE : sketch.live().rule());
    Rule rule = rules.applyTo(blank, Optional.of(frame), terminal).rule();
    int[] distance = SearchOptions.move(move, terminal);
    PeriodicQuestion question =
        PeriodicQuestion.of(rule, frame.width().intValue(), frame.height().intValue(), period)
            .move(distance[0], distance[1]);
    if (symmetry != null) {
      question = question.symmetry(symmetry);
    }
    if (maxCells != null) {
      question = question.maxCells(maxCells);
    }
    if (sketch != null) {
      question = question.completing(sketch);
    }
    boolean narrowed = symmetry != null || maxCells != null || sketch != null;
    String denial =
        terminal.text(
            narrowed ? "search.no-such-periodic" : "search.no-periodic",
            period,
            distance[0],
            distance[1],
            describe(question.box(), terminal));
    return new Posed(question, Format.RLE, denial);
  }

  private Bounds frame(@Nullable Sketch sketch, Terminal terminal) {
    if (size != null) {
      return Bounds.of(0, 0, size.width(), size.height());
    }
    if (sketch == null) {
      throw terminal.badInput("search.no-size");
    }
    return sketch.bounds();
  }

  private static Sketch sketchIn(Input input) throws IOException {
    return input.isOwnText() ? Sketch.parse(input.ownText()) : input.open(Sketch::read);
  }
}
