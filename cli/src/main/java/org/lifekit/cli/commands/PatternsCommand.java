package org.lifekit.cli.commands;

import java.io.IOException;
import java.util.List;
import org.lifekit.Pattern;
import org.lifekit.Patterns;
import org.lifekit.cli.terminal.ExitCode;
import org.lifekit.cli.terminal.Terminal;
import org.lifekit.json.PatternJson;
import picocli.CommandLine.Command;

@Command(
    name = "patterns",
    description = "List the built-in patterns, whose names work as INPUT.",
    footer = {"  life patterns", "  life run glider -n 4"})
public final class PatternsCommand extends Subcommand {
  @Override
  int run(Terminal terminal) throws IOException {
    List<Pattern> patterns = Patterns.builtIn();
    if (json) {
      terminal.printJson(PatternJson.library(patterns));
      return ExitCode.DONE;
    }
    StringBuilder table = new StringBuilder();
    for (Pattern pattern : patterns) {
      String credit = pattern.author().isEmpty() ? "" : " (" + pattern.author() + ")";
      table.append(
          String.format(
              "%-18s %-11s %s%s\n",
              pattern.name(), pattern.comments().get(0), pattern.comments().get(1), credit));
    }
    terminal.print(table.toString());
    return ExitCode.DONE;
  }
}
