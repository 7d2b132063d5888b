package org.lifekit.cli.commands;

import java.io.IOException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.lifekit.cli.terminal.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** What all subcommands share: help, the language and {@code --json}. */
@Command(
    sortOptions = false,
    abbreviateSynopsis = true,
    usageHelpWidth = 100,
    descriptionHeading = "%n",
    parameterListHeading = "%n",
    footerHeading = "%nExamples:%n")
public abstract class Subcommand {
  enum Language {
    EN,
    ZH
  }

  @Option(
      names = "--json",
      order = 97,
      description = "Print one JSON object instead of the usual output.")
  boolean json;

  @Option(
      names = "--lang",
      order = 98,
      paramLabel = "LANG",
      description = "en or zh (default: from the locale).")
  @Nullable Language language;

  @Option(
      names = {"-h", "--help"},
      order = 99,
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  /** Returns the exit code. */
  public final int execute(Terminal terminal) throws IOException {
    if (language != null) {
      terminal.setLocale(language == Language.ZH ? Locale.CHINESE : Locale.ENGLISH);
    }
    return run(terminal);
  }

  abstract int run(Terminal terminal) throws IOException;
}
