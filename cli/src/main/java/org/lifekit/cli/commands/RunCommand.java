package org.lifekit.cli.commands;

import java.io.IOException;
import java.io.OutputStream;
import java.io.StringReader;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.lifekit.BoardStream;
import org.lifekit.Engine;
import org.lifekit.Format;
import org.lifekit.Life;
import org.lifekit.LimitExceededException;
import org.lifekit.Pattern;
import org.lifekit.Reading;
import org.lifekit.Rule;
import org.lifekit.SafeFile;
import org.lifekit.Summary;
import org.lifekit.Universe;
import org.lifekit.cli.options.Converters;
import org.lifekit.cli.options.EngineOptions;
import org.lifekit.cli.options.Input;
import org.lifekit.cli.options.OutputFile;
import org.lifekit.cli.options.OutputOptions;
import org.lifekit.cli.options.RuleOptions;
import org.lifekit.cli.terminal.ExitCode;
import org.lifekit.cli.terminal.Progress;
import org.lifekit.cli.terminal.Terminal;
import org.lifekit.json.PatternJson;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "run")
public final class RunCommand extends Subcommand {
  /** A shorter run ends before vector code would be compiled, or else is limited by reading. */
  private static final BigInteger FEWEST_GENERATIONS_FOR_VECTORS = BigInteger.valueOf(16);

  @Parameters(paramLabel = "INPUT")
  String input;

  @Option(
      names = {"-n", "--generations"},
      paramLabel = "N",
      converter = Converters.Count.class)
  BigInteger generations = BigInteger.ONE;

  @Option(names = "--stream")
  boolean stream;

  @Mixin OutputOptions output = new OutputOptions();
  @Mixin RuleOptions rules = new RuleOptions();
  @Mixin EngineOptions engines = new EngineOptions();

  private Format format = Format.RLE;

  @Override
  int run(Terminal terminal) throws IOException {
    Optional<OutputFile> file = output.file(terminal);
    if (stream) {
      return stream(terminal);
    }
    engines.noteMemoryLimit(terminal);
    Universe universe = load(terminal);
    BigInteger start = universe.generation();
    BigInteger end = start.add(generations);
    if (file.isPresent()) {
      terminal.saveOnInterrupt();
    }
    RunEnding ending = new RunEnding(output, format, engines, terminal, json);
    try (Progress progress = new Progress(terminal, "progress.generations", generations)) {
      universe.advance(generations, reached -> progress.update(reached.subtract(start)));
    } catch (CancellationException interrupted) {
      Thread.interrupted();
      return ending.interrupted(universe, end.subtract(universe.generation()));
    } catch (LimitExceededException limit) {
      if (universe.generation().equals(start)) {
        throw limit;
      }
      return ending.limited(universe, end.subtract(universe.generation()), limit);
    }

    return ending.finished(universe);
  }

  /** A method of its own, so that the pattern as read can be freed once the engine has it. */
  private Universe load(Terminal terminal) throws IOException {
    if (generations.compareTo(FEWEST_GENERATIONS_FOR_VECTORS) >= 0) {
      // The vector module takes as long to load as a pattern to read.
      Thread loader = new Thread(Life::usesVectors, "vector-module");
      loader.setDaemon(true);
      loader.start();
    }
    Reading reading = new Input(input, terminal).read(rules);
    format = output.format(reading.format(), reading.pattern().rule());
    return engines.start(reading.pattern());
  }

  private int stream(Terminal terminal) throws IOException {
    if (!rules.allowsWalls()
        || (engines.engine() != Engine.AUTO && engines.engine() != Engine.DENSE)) {
      throw terminal.badInput("run.stream-options");
    }
    Rule rule = rules.rule(terminal).orElse(Rule.LIFE);
    Input source = new Input(input, terminal);
    return source.isOwnText()
        ? stream(BoardStream.open(new StringReader(source.ownText())), source, rule, terminal)
        : source.openToReplace(in -> stream(BoardStream.open(in), source, rule, terminal));
  }

  private int stream(BoardStream board, Input source, Rule rule, Terminal terminal)
      throws IOException {
    Format written = output.format(board.format(), rule);
    if (written == Format.RLE) {
      throw terminal.badInput("run.stream-format");
    }
    Summary[] summary = new Summary[1];
    SafeFile.Content rows =
        out -> {
          summary[0] = board.advance(generations, rule, written, out);
          source.requireKept(
              new Reading(Pattern.empty(rule), board.format(), List.of(), board.isWhole()));
        };

    output.write(terminal, json, rows);
    if (summary[0] == null) {
      rows.writeTo(OutputStream.nullOutputStream());
    }
    terminal.notes(board.notes());
    if (json) {
      terminal.printJson(PatternJson.result(summary[0], Engine.DENSE, false));
    }
    return ExitCode.DONE;
  }
}
