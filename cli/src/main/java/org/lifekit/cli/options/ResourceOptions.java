package org.lifekit.cli.options;

import org.jspecify.annotations.Nullable;
import org.lifekit.cli.terminal.Terminal;
import picocli.CommandLine.Option;

/** The options that say how much of the machine may be used. */
public abstract class ResourceOptions {
  @Option(names = "--threads", paramLabel = "N")
  @Nullable Integer threads;

  @Option(names = "--memory", paramLabel = "SIZE", converter = Converters.Bytes.class)
  @Nullable Long memory;

  static long mostMemory() {
    return Runtime.getRuntime().maxMemory() / 2;
  }

  /** Says so if the engine will get less memory than was asked for. */
  public void noteMemoryLimit(Terminal terminal) {
    if (memory != null && memory > mostMemory()) {
      terminal.note(terminal.text("note.memory", mostMemory() >> 20));
    }
  }
}
