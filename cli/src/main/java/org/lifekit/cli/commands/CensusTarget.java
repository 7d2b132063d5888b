package org.lifekit.cli.commands;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** What a census's {@code -o} names, which decides how often it may be written. */
enum CensusTarget {
  NONE,
  /** Each write replaces the last, so it takes checkpoints and can be resumed. */
  FILE,
  /** A pipe, a device or an open descriptor, where each write would follow the last. */
  STREAM,
  /** The stream that the result would be printed to. */
  STANDARD_OUTPUT;

  static CensusTarget of(Path path) throws IOException {
    if (!Files.exists(path) || (Files.isRegularFile(path) && !isDescriptor(path))) {
      return FILE;
    }
    Path standardOutput = Path.of("/dev/stdout");
    return Files.exists(standardOutput) && Files.isSameFile(path, standardOutput)
        ? STANDARD_OUTPUT
        : STREAM;
  }

  /** A descriptor passes for a regular file when the shell has redirected it to one. */
  private static boolean isDescriptor(Path path) throws IOException {
    Path folder = path.toAbsolutePath().resolveSibling(".").toRealPath();
    return folder.toString().matches("/dev/fd|/proc/.+/fd")
        || (Files.isSymbolicLink(path)
            && isDescriptor(folder.resolve(Files.readSymbolicLink(path))));
  }
}
