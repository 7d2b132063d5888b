package org.lifekit.cli.commands;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.lifekit.cli.options.OutputFile;

/** What a census's {@code -o} names, which decides how often it may be written. */
enum CensusTarget {
  NONE,
  /** Each write replaces the last, so it takes checkpoints and can be resumed. */
  FILE,
  /** A pipe, a device or an open descriptor, where each write would follow the last. */
  STREAM,
  /** The stream that the result would be printed to. */
  STANDARD_OUTPUT;

  static CensusTarget of(OutputFile file) throws IOException {
    if (!file.isStream()) {
      return FILE;
    }
    Path standardOutput = Path.of("/dev/stdout");
    return Files.exists(standardOutput) && Files.isSameFile(file.path(), standardOutput)
        ? STANDARD_OUTPUT
        : STREAM;
  }
}
