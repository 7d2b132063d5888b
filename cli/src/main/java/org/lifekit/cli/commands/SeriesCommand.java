package org.lifekit.cli.commands;

import java.io.IOException;
import java.io.OutputStream;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import org.lifekit.LimitExceededException;
import org.lifekit.Pattern;
import org.lifekit.Summary;
import org.lifekit.Universe;
import org.lifekit.cli.options.Converters;
import org.lifekit.cli.options.EngineOptions;
import org.lifekit.cli.options.Input;
import org.lifekit.cli.options.OutputFile;
import org.lifekit.cli.options.RuleOptions;
import org.lifekit.cli.terminal.ExitCode;
import org.lifekit.cli.terminal.Failure;
import org.lifekit.cli.terminal.Progress;
import org.lifekit.cli.terminal.Terminal;
import org.lifekit.image.Plot;
import org.lifekit.json.PatternJson;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "series")
public final class SeriesCommand extends Subcommand {
  /** A plot and JSON keep their rows in memory. CSV does not. */
  private static final BigInteger MOST_KEPT_STEPS = BigInteger.valueOf(100_000);

  @Parameters(paramLabel = "INPUT")
  String input;

  @Option(
      names = {"-n", "--generations"},
      required = true,
      paramLabel = "N",
      converter = Converters.Count.class)
  BigInteger generations = BigInteger.ZERO;

  @Option(names = "--step", paramLabel = "N", converter = Converters.Count.class)
  BigInteger step = BigInteger.ONE;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE")
  @Nullable String output;

  @Mixin RuleOptions rules = new RuleOptions();
  @Mixin EngineOptions engines = new EngineOptions();

  /** What ended the series early, if anything did. The rows before that are still delivered. */
  private @Nullable RuntimeException stop;

  private BigInteger lastRow = BigInteger.ZERO;

  private interface Receiver {
    void accept(Summary row) throws IOException;
  }

  @Override
  int run(Terminal terminal) throws IOException {
    String name = output == null ? "" : output.toLowerCase(Locale.ROOT);
    boolean plots = name.endsWith(".png") || name.endsWith(".svg");
    checkOptions(name, plots, terminal);
    OutputFile file = output == null || output.equals("-") ? null : OutputFile.of(output, terminal);
    engines.noteMemoryLimit(terminal);
    Pattern start = new Input(input, terminal).read(rules).pattern();
    List<Summary> rows = new ArrayList<>();
    if (file != null) {
      terminal.saveOnInterrupt();
    }
    if (plots && file != null) {
      follow(start, rows::add, true, terminal);
      file.write(out -> plot(start, rows, name.endsWith(".svg"), out, terminal));
    } else if (file != null) {
      file.write(out -> writeCsv(start, rows, out, true, terminal));
    } else if (json) {
      follow(start, rows::add, true, terminal);
    } else {
      writeCsv(start, rows, terminal.out(), !terminal.isScreen(1), terminal);
    }
    if (json) {
      terminal.printJson(PatternJson.series(rows));
    }
    if (stop != null) {
      if (file != null) {
        terminal.message(terminal.text("series.stopped", lastRow, file));
      }
      throw stop;
    }
    return ExitCode.DONE;
  }

  private void checkOptions(String name, boolean plots, Terminal terminal) {
    if (step.signum() == 0) {
      throw terminal.badInput("series.step");
    }
    if (name.matches(".*\\.(gif|jpe?g|pdf)")) {
      throw terminal.badInput("series.kind", name);
    }
    BigInteger least =
        generations.subtract(BigInteger.ONE).divide(MOST_KEPT_STEPS).add(BigInteger.ONE);
    if ((plots || json) && step.compareTo(least) < 0) {
      throw new Failure(ExitCode.LIMIT, terminal.text("series.limit", MOST_KEPT_STEPS, least));
    }
  }

  /** The last step is shorter if need be, so that the last row is N generations on. */
  private void follow(Pattern start, Receiver receiver, boolean showsProgress, Terminal terminal)
      throws IOException {
    Universe universe = engines.start(start);
    try (Progress progress = new Progress(terminal, "progress.generations", generations)) {
      lastRow = start.generation();
      receiver.accept(start.summary());
      for (BigInteger left = generations; left.signum() > 0; left = left.subtract(step)) {
        universe.advance(
            step.min(left),
            reached -> {
              if (showsProgress) {
                progress.update(reached.subtract(start.generation()));
              }
            });
        Summary row = universe.snapshot().summary();
        lastRow = row.generation();
        receiver.accept(row);
      }
    } catch (CancellationException | LimitExceededException early) {
      // The flag is cleared, or it would also stop the writing of the rows.
      Thread.interrupted();
      stop = early;
    }
  }

  private void writeCsv(
      Pattern start, List<Summary> kept, OutputStream out, boolean showsProgress, Terminal terminal)
      throws IOException {
    SeriesCsv csv = new SeriesCsv(out);
    follow(
        start,
        row -> {
          if (json) {
            kept.add(row);
          }
          csv.add(row);
        },
        showsProgress,
        terminal);
    csv.flush();
  }

  private static void plot(
      Pattern start, List<Summary> rows, boolean svg, OutputStream out, Terminal terminal)
      throws IOException {
    if (!Plot.canShow(rows)) {
      throw new Failure(ExitCode.LIMIT, terminal.text("series.too-large"));
    }
    System.setProperty("java.awt.headless", "true");
    Plot plot = new Plot(start, rows, terminal.locale());
    if (svg) {
      plot.writeSvg(out);
    } else {
      plot.writePng(out);
    }
  }
}
