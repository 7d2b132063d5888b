package org.lifekit.cli;

import org.lifekit.cli.terminal.Interrupts;
import org.lifekit.cli.terminal.Terminal;

/** The entry point of the {@code life} command. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    System.setProperty("java.awt.headless", "true");
    System.setProperty("org.lifekit.vectorAdvice", "false");
    // No option uses the parser's own converters for dates and times, which are slow to load.
    System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
    if (Boolean.getBoolean("life.rehearse")) {
      ClassArchiveTraining.run();
    }
    Terminal terminal = Terminal.system();
    Interrupts interrupts = Interrupts.install(terminal);
    int code;
    try {
      code = LifeCommand.execute(terminal, arguments);
    } finally {
      interrupts.finish();
    }
    System.exit(code);
  }
}
