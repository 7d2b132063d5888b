package org.lifekit.cli;

import java.util.ArrayList;
import java.util.List;
import org.lifekit.cli.options.GeneralOptions;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.UnmatchedArgumentException;

/** Another way to ask for a command's {@code --help}. */
@Command(name = "help")
final class HelpCommand extends GeneralOptions {
  @Parameters(paramLabel = "COMMAND", arity = "0..*")
  List<String> names = new ArrayList<>();

  /** The command that was asked about. */
  CommandLine topic(CommandLine root) {
    CommandLine topic = root;
    for (String name : names) {
      CommandLine inner = topic.getSubcommands().get(name);
      if (inner == null) {
        throw new UnmatchedArgumentException(topic, List.of(name));
      }
      topic = inner;
    }
    return topic;
  }
}
