package org.lifekit.downloads;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Runs the programs that a build needs. One that fails ends the build. */
final class Tools {
  private Tools() {}

  static void run(Path folder, List<?> command) throws IOException, InterruptedException {
    run(builder(folder, Map.of(), command));
  }

  static ProcessBuilder builder(Path folder, Map<String, String> variables, List<?> command) {
    ProcessBuilder builder = new ProcessBuilder(command.stream().map(String::valueOf).toList());
    builder.environment().putAll(variables);
    return builder.directory(folder.toFile()).inheritIO();
  }

  static void run(ProcessBuilder builder) throws IOException, InterruptedException {
    int code = builder.start().waitFor();
    if (code != 0) {
      throw new IOException(String.join(" ", builder.command()) + " ended with " + code);
    }
  }
}
