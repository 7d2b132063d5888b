package org.lifekit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.lifekit.cli.commands.CensusCommand;
import org.lifekit.cli.commands.CheckCommand;
import org.lifekit.cli.commands.ConvertCommand;
import org.lifekit.cli.commands.ExplainCommand;
import org.lifekit.cli.commands.IdentifyCommand;
import org.lifekit.cli.commands.PatternsCommand;
import org.lifekit.cli.commands.RenderCommand;
import org.lifekit.cli.commands.RunCommand;
import org.lifekit.cli.commands.ServeCommand;
import org.lifekit.cli.commands.SoupCommand;
import org.lifekit.cli.commands.Subcommand;
import org.lifekit.cli.terminal.ExitCode;
import org.lifekit.cli.terminal.Terminal;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;

/** The top of the command: picks the subcommand, and turns every failure into a short message. */
@Command(
    name = "life",
    synopsisSubcommandLabel = "COMMAND",
    description =
        "Runs Conway's Game of Life and its relatives, from a typed board to 10^100 generations.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  life run '[[0,1,0],[0,0,1],[1,1,1],[0,0,0]]'",
      "  life run gosper-gun -n 1e100 --json",
      "  life run --help",
      "",
      "Exit codes: 0 done; 1 check found a fault; 2 wrong usage or bad input;",
      "3 a limit, memory or the disk; 130 interrupted."
    })
public final class LifeCommand {
  private static final List<String> NAMES =
      List.of(
          "run",
          "convert",
          "soup",
          "explain",
          "check",
          "identify",
          "census",
          "patterns",
          "render",
          "serve");

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  @Option(
      names = {"-V", "--version"},
      description = "Show the version.")
  boolean version;

  private static Subcommand create(String name) {
    return switch (name) {
      case "run" -> new RunCommand();
      case "convert" -> new ConvertCommand();
      case "soup" -> new SoupCommand();
      case "explain" -> new ExplainCommand();
      case "check" -> new CheckCommand();
      case "identify" -> new IdentifyCommand();
      case "census" -> new CensusCommand();
      case "render" -> new RenderCommand();
      case "serve" -> new ServeCommand();
      default -> new PatternsCommand();
    };
  }

  /** The parser with all subcommands, for help, completion and the manual. */
  public static CommandLine everything() {
    CommandLine root = new CommandLine(new LifeCommand());
    for (String name : NAMES) {
      root.addSubcommand(name, create(name));
    }
    return root;
  }

  /** Returns the exit code. */
  static int execute(Terminal terminal, String... arguments) {
    try {
      int code = dispatch(terminal, arguments);
      terminal.out().flush();
      return code;
    } catch (IOException | RuntimeException | OutOfMemoryError failure) {
      return Failures.report(failure, terminal);
    }
  }

  private static int dispatch(Terminal terminal, String... arguments) throws IOException {
    // Known before parsing, so that a mistake in the arguments is told in that language.
    if (Collections.indexOfSubList(List.of(arguments), List.of("--lang", "zh")) >= 0) {
      terminal.setLocale(Locale.CHINESE);
    }
    if (arguments.length > 2 && arguments[0].equals("--lang") && NAMES.contains(arguments[2])) {
      Collections.rotate(Arrays.asList(arguments).subList(0, 3), 1);
    }
    // Describing a command to the parser takes longer than a small run, so only one is described.
    boolean known = arguments.length > 0 && NAMES.contains(arguments[0]);
    if (!known) {
      return executeRoot(terminal, arguments);
    }
    Subcommand command = create(arguments[0]);
    CommandLine parser = new CommandLine(command).setCommandName("life " + arguments[0]);
    parser
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setOverwrittenOptionsAllowed(true);
    if (parser
        .parseArgs(Arrays.copyOfRange(arguments, 1, arguments.length))
        .isUsageHelpRequested()) {
      terminal.print(parser.getUsageMessage(CommandLine.Help.Ansi.OFF));
      return ExitCode.DONE;
    }
    return command.execute(terminal);
  }

  private static int executeRoot(Terminal terminal, String... arguments) throws IOException {
    if (arguments.length > 0 && arguments[0].equals("help")) {
      return arguments.length > 1
          ? dispatch(terminal, arguments[1], "--help")
          : dispatch(terminal, "--help");
    }
    CommandLine parser = everything().setExpandAtFiles(false);
    ParseResult parsed = parser.parseArgs(arguments);
    if (parser.<LifeCommand>getCommand().version) {
      try (InputStream in = requireNonNull(LifeCommand.class.getResourceAsStream("version.txt"))) {
        terminal.print("life " + new String(in.readAllBytes(), UTF_8));
      }
      return ExitCode.DONE;
    }
    String usage = parser.getUsageMessage(CommandLine.Help.Ansi.OFF);
    if (parsed.isUsageHelpRequested()) {
      terminal.print(usage);
      return ExitCode.DONE;
    }
    terminal.err().print(usage);
    return ExitCode.BAD_INPUT;
  }
}
