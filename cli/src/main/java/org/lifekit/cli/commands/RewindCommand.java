package org.lifekit.cli.commands;

import java.io.IOException;
import java.math.BigInteger;
import org.lifekit.Construction;
import org.lifekit.InvalidInputException;
import org.lifekit.Pattern;
import org.lifekit.Reading;
import org.lifekit.cli.options.Converters;
import org.lifekit.cli.options.Input;
import org.lifekit.cli.options.OutputOptions;
import org.lifekit.cli.options.RuleOptions;
import org.lifekit.cli.terminal.ExitCode;
import org.lifekit.cli.terminal.Failure;
import org.lifekit.cli.terminal.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "rewind")
public final class RewindCommand extends Subcommand {
  @Parameters(paramLabel = "INPUT")
  String input;

  @Option(
      names = {"-n", "--generations"},
      paramLabel = "N",
      converter = Converters.Count.class)
  BigInteger generations = BigInteger.ONE;

  @Mixin OutputOptions output = new OutputOptions();
  @Mixin RuleOptions rules = new RuleOptions();

  @Override
  int run(Terminal terminal) throws IOException {
    output.file(terminal);
    Reading reading = new Input(input, terminal).read(rules);
    Pattern earlier;
    try {
      earlier = Construction.of(reading.pattern()).rewind(generations);
    } catch (InvalidInputException refusal) {
      boolean wouldMeet = refusal.diagnostic().code().equals("parts.meeting");
      throw wouldMeet
          ? new Failure(ExitCode.NONE_EXISTS, terminal.text(refusal.diagnostic()))
          : refusal;
    }
    output.deliver(earlier, reading.format(), null, terminal, json);
    return ExitCode.DONE;
  }
}
