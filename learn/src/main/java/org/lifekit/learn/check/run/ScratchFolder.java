package org.lifekit.learn.check.run;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The folder in which one solution is built and run, inside a sandbox. */
public final class ScratchFolder implements AutoCloseable {
  /** Other variables may hold secrets, or options that would change a verdict. */
  private static final String INHERITED =
      "PATH|HOME|LANG|LC_\\w+|(DY)?LD_LIBRARY_PATH|SDKROOT|DEVELOPER_DIR"
          + "|SYSTEMROOT|SYSTEMDRIVE|PATHEXT|(LOCAL)?APPDATA|USERPROFILE";

  final Path path = Files.createTempDirectory("life-check");
  private final Sandbox sandbox;
  private final List<Path> readable;

  /** Its programs may also read some other files and folders. */
  public ScratchFolder(Sandbox sandbox, List<Path> readable) throws IOException {
    this.sandbox = sandbox;
    this.readable = readable;
  }

  /** A process in the folder, which writes all that it says to its standard output. */
  ProcessBuilder process(List<String> command) throws IOException {
    ProcessBuilder builder = new ProcessBuilder(sandbox.around(command, path, readable));
    Map<String, String> variables = builder.environment();
    variables.keySet().removeIf(name -> !name.toUpperCase(Locale.ROOT).matches(INHERITED));
    List.of("TMPDIR", "TEMP", "TMP").forEach(name -> variables.put(name, path.toString()));
    return builder.directory(path.toFile()).redirectErrorStream(true);
  }

  @Override
  public void close() {
    delete(path.toFile());
  }

  /** A solution may have left links to anywhere, and folders that are closed to their owner. */
  private static void delete(File file) {
    if (Files.isDirectory(file.toPath(), LinkOption.NOFOLLOW_LINKS)) {
      file.setReadable(true);
      file.setWritable(true);
      file.setExecutable(true);
      File[] inside = file.listFiles();
      for (int i = 0; inside != null && i < inside.length; i++) {
        delete(inside[i]);
      }
    }
    file.delete();
  }
}
