package org.lifekit.cli.commands;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.lifekit.Analyser;
import org.lifekit.Analysis;
import org.lifekit.Construction;
import org.lifekit.Description;
import org.lifekit.Format;
import org.lifekit.InvalidInputException;
import org.lifekit.LimitExceededException;
import org.lifekit.Pattern;
import org.lifekit.Patterns;
import org.lifekit.Reading;
import org.lifekit.cli.options.Converters;
import org.lifekit.cli.options.Input;
import org.lifekit.cli.options.Inputs;
import org.lifekit.cli.options.RuleOptions;
import org.lifekit.cli.terminal.ExitCode;
import org.lifekit.cli.terminal.Failure;
import org.lifekit.cli.terminal.Terminal;
import org.lifekit.json.AnalysisJson;
import org.lifekit.json.Json;
import org.lifekit.learn.words.DescriptionText;
import org.lifekit.learn.words.TerminalPage;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "identify")
public final class IdentifyCommand extends Subcommand {
  @Parameters(paramLabel = "INPUT", arity = "1..*")
  List<String> inputs = List.of();

  @Option(
      names = {"-n", "--generations"},
      paramLabel = "N",
      converter = Converters.SmallCount.class)
  long generations = Analysis.DEFAULT_LIMIT;

  @Mixin RuleOptions rules = new RuleOptions();

  @Override
  int run(Terminal terminal) throws IOException {
    Analyser analyser = new Analyser(generations);
    List<String> all = Inputs.expand(inputs, terminal);
    if (all.size() == 1 && all.equals(inputs)) {
      identify(all.get(0), analyser, terminal);
      return ExitCode.DONE;
    }
    int code = ExitCode.DONE;
    for (int i = 0; i < all.size(); i++) {
      if (!json) {
        terminal.print((i == 0 ? "" : "\n") + Terminal.inert(label(all.get(i))) + ":\n");
      }
      code = Math.max(code, identifyOrReport(all.get(i), analyser, terminal));
    }
    return code;
  }

  private static String label(String input) {
    return Terminal.shortened(input, 200);
  }

  private int identifyOrReport(String input, Analyser analyser, Terminal terminal)
      throws IOException {
    try {
      identify(input, analyser, terminal);
      return ExitCode.DONE;
    } catch (Failure e) {
      return report(input, String.valueOf(e.getMessage()), e.exitCode(), terminal);
    } catch (InvalidInputException e) {
      return report(input, terminal.text(e.diagnostic()), ExitCode.BAD_INPUT, terminal);
    } catch (LimitExceededException e) {
      return report(input, terminal.text(e.diagnostic()), ExitCode.LIMIT, terminal);
    } catch (OutOfMemoryError e) {
      return report(input, terminal.text("error.memory"), ExitCode.LIMIT, terminal);
    }
  }

  private int report(String input, String error, int code, Terminal terminal) throws IOException {
    terminal.message(error.startsWith(input) ? error : label(input) + ": " + error);
    if (json) {
      terminal.printJson(
          Json.object(
              fields -> {
                fields.writeStringField("input", input);
                fields.writeStringField("error", error);
              }));
    }
    return code;
  }

  /** A periodic pattern's description names it already. */
  public static Optional<String> nameBeside(Description description, Pattern pattern) {
    return description.analysis() instanceof Analysis.Periodic
        ? Optional.empty()
        : Patterns.nameOf(pattern);
  }

  private void identify(String input, Analyser analyser, Terminal terminal) throws IOException {
    Reading reading = new Input(input, terminal).read(rules);
    Pattern pattern = reading.pattern();
    Description description = analyser.describe(pattern);
    Optional<String> name = nameBeside(description, pattern);
    Optional<Construction.Synthesis> synthesis =
        Construction.synthesisOf(pattern, description.analysis());
    boolean walled =
        (reading.format() == Format.MATRIX || reading.format() == Format.CSV) && !rules.namesGrid();
    if (json) {
      terminal.printJson(
          Json.object(
              fields -> {
                fields.writeStringField("input", input);
                AnalysisJson.write(fields, description, name);
                AnalysisJson.writeSynthesis(fields, synthesis);
              }));
      if (walled) {
        terminal.note(terminal.text("identify.walls"));
      }
      return;
    }
    DescriptionText text = new DescriptionText(description, name, terminal.locale());
    DescriptionText.Table table = text.table();
    TerminalPage page = new TerminalPage(terminal.locale(), false);
    page.line(text.summary());
    synthesis.ifPresent(
        found ->
            page.line(
                terminal.text(
                    found.fromInfinity() ? "identify.synthesis" : "identify.no-synthesis",
                    found.gliders())));
    if (!table.caption().isEmpty()) {
      page.line(table.caption());
    }
    page.table(table.rows());
    if (table.abridged()) {
      page.line(terminal.text("identify.abridged"));
    }
    if (description.analysis() instanceof Analysis.Undecided undecided) {
      page.line(advice(undecided, terminal));
    }
    if (walled) {
      page.line(terminal.text("identify.walls"));
    }
    terminal.print(page.toString());
  }

  private String advice(Analysis.Undecided undecided, Terminal terminal) {
    boolean givenUp = undecided.generations() < generations;
    if (generations >= Analyser.MOST_GENERATIONS || undecided.population() > Analyser.MOST_CELLS) {
      return terminal.text("identify.no-further");
    }
    return terminal.text(
        givenUp ? "identify.too-large" : "identify.further",
        Math.min(Analyser.MOST_GENERATIONS, 10 * generations));
  }
}
