package org.lifekit.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import picocli.AutoComplete;
import picocli.CommandLine;

/**
 * Writes the shell completion and the man page from the commands' own descriptions, for the
 * archive.
 */
public final class Manuals {
  private Manuals() {}

  /** The argument is the folder to write to. */
  public static void main(String[] arguments) throws IOException {
    Path folder = Files.createDirectories(Path.of(arguments[0]));
    CommandLine life = LifeCommand.everything();
    Files.writeString(folder.resolve("life.bash"), AutoComplete.bash("life", life));
    StringBuilder page =
        new StringBuilder(
            ".TH LIFE 1\n.SH NAME\nlife \\- run, explain, identify and draw the Game of Life\n");
    section(page, "SYNOPSIS", life);
    sectionsBelow(page, life);
    page.append(
        ".SH ENVIRONMENT\n.TP\nLIFE_JAVA_OPTS\nOptions for the JVM.\n.TP\nNO_COLOR\nTurns colour off.\n");
    Files.writeString(folder.resolve("life.1"), page);
  }

  private static void sectionsBelow(StringBuilder page, CommandLine parent) {
    for (CommandLine command : parent.getSubcommands().values()) {
      section(page, command.getCommandSpec().qualifiedName().toUpperCase(Locale.ROOT), command);
      sectionsBelow(page, command);
    }
  }

  private static void section(StringBuilder page, String title, CommandLine command) {
    page.append(".SH ").append(title).append("\n.nf\n");
    for (String line :
        new HelpPage(Locale.ENGLISH, 72).of(command.getCommandSpec()).lines().toList()) {
      page.append("\\&")
          .append(line.replace("\\", "\\e").replace("-", "\\-").replace("'", "\\(aq"))
          .append('\n');
    }
    page.append(".fi\n");
  }
}
