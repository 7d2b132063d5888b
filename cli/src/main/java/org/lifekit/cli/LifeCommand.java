package org.lifekit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import org.lifekit.cli.commands.CensusCommand;
import org.lifekit.cli.commands.CheckCommand;
import org.lifekit.cli.commands.CollisionCommand;
import org.lifekit.cli.commands.ConvertCommand;
import org.lifekit.cli.commands.Executable;
import org.lifekit.cli.commands.ExplainCommand;
import org.lifekit.cli.commands.FindCommand;
import org.lifekit.cli.commands.IdentifyCommand;
import org.lifekit.cli.commands.PatternsCommand;
import org.lifekit.cli.commands.PeriodicCommand;
import org.lifekit.cli.commands.PredecessorCommand;
import org.lifekit.cli.commands.RenderCommand;
import org.lifekit.cli.commands.RewindCommand;
import org.lifekit.cli.commands.RulesCommand;
import org.lifekit.cli.commands.RunCommand;
import org.lifekit.cli.commands.ScriptCommand;
import org.lifekit.cli.commands.SeriesCommand;
import org.lifekit.cli.commands.ServeCommand;
import org.lifekit.cli.commands.ShellCommand;
import org.lifekit.cli.commands.ShipCommand;
import org.lifekit.cli.commands.SoupCommand;
import org.lifekit.cli.commands.SplitCommand;
import org.lifekit.cli.options.GeneralOptions;
import org.lifekit.cli.terminal.ExitCode;
import org.lifekit.cli.terminal.Terminal;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The top of the command: picks the subcommand, and turns every failure into a short message. */
@Command(name = "life")
public final class LifeCommand extends GeneralOptions {
  private static final String SEARCH = "search";

  /** The commands, as they are typed. */
  private static final List<String> NAMES =
      List.of(
          "run",
          "convert",
          "find",
          "split",
          "rewind",
          "soup",
          "explain",
          "check",
          "identify",
          "series",
          "census",
          "search predecessor",
          "search periodic",
          "search ship",
          "search rules",
          "search collision",
          "patterns",
          "script",
          "shell",
          "render",
          "serve");

  /** Stands for its subcommands, and by itself shows their help. */
  @Command(name = SEARCH)
  private static final class SearchGroup extends GeneralOptions {}

  @Option(names = {"-V", "--version"})
  boolean version;

  private static Executable create(String name) {
    return switch (name) {
      case "run" -> new RunCommand();
      case "convert" -> new ConvertCommand();
      case "find" -> new FindCommand();
      case "script" -> new ScriptCommand();
      case "shell" -> new ShellCommand();
      case "soup" -> new SoupCommand();
      case "explain" -> new ExplainCommand();
      case "check" -> new CheckCommand();
      case "identify" -> new IdentifyCommand();
      case "series" -> new SeriesCommand();
      case "census" -> new CensusCommand();
      case "search predecessor" -> new PredecessorCommand();
      case "search periodic" -> new PeriodicCommand();
      case "search ship" -> new ShipCommand();
      case "search rules" -> new RulesCommand();
      case "split" -> new SplitCommand();
      case "rewind" -> new RewindCommand();
      case "search collision" -> new CollisionCommand();
      case "render" -> new RenderCommand();
      case "serve" -> new ServeCommand();
      default -> new PatternsCommand();
    };
  }

  /** The parser with all subcommands, for help, completion and the manual. */
  public static CommandLine everything() {
    CommandLine root = new CommandLine(new LifeCommand());
    CommandLine search = new CommandLine(new SearchGroup());
    for (String name : NAMES) {
      if (name.startsWith(SEARCH)) {
        if (search.getParent() == null) {
          root.addSubcommand(search);
        }
        search.addSubcommand(create(name));
      } else {
        root.addSubcommand(name, create(name));
      }
    }
    return configured(root.addSubcommand(new HelpCommand()));
  }

  private static CommandLine configured(CommandLine parser) {
    return parser
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setOverwrittenOptionsAllowed(true);
  }

  /** Returns the exit code. */
  static int execute(Terminal terminal, String... arguments) {
    try {
      int code = dispatch(terminal, arguments);
      terminal.out().flush();
      return code;
    } catch (ParameterException usage) {
      generalOptionsAmong(arguments).applyLanguage(terminal);
      return FailureMessages.report(usage, terminal);
    } catch (IOException | RuntimeException | OutOfMemoryError failure) {
      return FailureMessages.report(failure, terminal);
    }
  }

  /** Parsing stops at a mistake, which is to be told in a language that may be named after it. */
  private static GeneralOptions generalOptionsAmong(String... arguments) {
    GeneralOptions options = new GeneralOptions();
    CommandLine parser = configured(new CommandLine(options)).setUnmatchedArgumentsAllowed(true);
    parser.getCommandSpec().parser().collectErrors(true);
    parser.parseArgs(arguments);
    return options;
  }

  private static int dispatch(Terminal terminal, String... arguments) throws IOException {
    int words =
        Math.min(arguments.length, arguments.length > 0 && arguments[0].equals(SEARCH) ? 2 : 1);
    String name = String.join(" ", Arrays.copyOf(arguments, words));
    if (!NAMES.contains(name)) {
      return executeRoot(terminal, arguments);
    }
    // Describing a command to the parser takes longer than a small run, so only one is described.
    Executable command = create(name);
    configured(new CommandLine(command).setCommandName("life " + name))
        .parseArgs(Arrays.copyOfRange(arguments, words, arguments.length));
    if (command.asksForHelp()) {
      return executeRoot(terminal, arguments);
    }
    command.applyLanguage(terminal);
    return command.execute(terminal);
  }

  private static int executeRoot(Terminal terminal, String... arguments) throws IOException {
    CommandLine root = everything();
    LifeCommand life = root.getCommand();
    List<CommandLine> path = root.parseArgs(arguments).asCommandLineList();
    CommandLine chosen = path.get(path.size() - 1);
    GeneralOptions command = chosen.getCommand();
    for (CommandLine outer = chosen.getParent(); outer != null; outer = outer.getParent()) {
      command.inherit(outer.getCommand());
    }
    command.applyLanguage(terminal);
    if (life.version) {
      try (InputStream in = requireNonNull(LifeCommand.class.getResourceAsStream("version.txt"))) {
        terminal.print("life " + new String(in.readAllBytes(), UTF_8));
      }
      return ExitCode.DONE;
    }
    if (!command.asksForHelp()) {
      if (command instanceof Executable subcommand) {
        return subcommand.execute(terminal);
      }
      if (command instanceof HelpCommand help) {
        chosen = help.topic(root);
      }
    }
    String usage = new HelpPage(terminal.locale(), HelpPage.WIDTH).of(chosen.getCommandSpec());
    if (arguments.length == 0) {
      terminal.err().print(usage);
      return ExitCode.BAD_INPUT;
    }
    terminal.print(usage);
    return ExitCode.DONE;
  }
}
