package org.lifekit.cli.commands;

import java.io.IOException;
import java.util.List;
import org.lifekit.Construction;
import org.lifekit.Format;
import org.lifekit.Part;
import org.lifekit.Pattern;
import org.lifekit.cli.options.Input;
import org.lifekit.cli.options.OutputOptions;
import org.lifekit.cli.options.RuleOptions;
import org.lifekit.cli.terminal.ExitCode;
import org.lifekit.cli.terminal.Terminal;
import org.lifekit.json.AnalysisJson;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "split")
public final class SplitCommand extends Subcommand {
  @Parameters(paramLabel = "INPUT")
  String input;

  @Mixin OutputOptions output = new OutputOptions();
  @Mixin RuleOptions rules = new RuleOptions();

  @Override
  int run(Terminal terminal) throws IOException {
    output.file(terminal);
    // Reading the output back would give only its first object.
    Input source = new Input(input, terminal);
    source.requireSpared();
    List<Part> parts = Construction.of(source.read(rules).pattern()).parts();
    List<Pattern> named = parts.stream().map(Part::pattern).toList();
    if (!named.isEmpty()) {
      output.save(named, Format.RLE, terminal, json);
    }
    if (json) {
      terminal.printJson(AnalysisJson.of(parts));
    }
    return ExitCode.DONE;
  }
}
