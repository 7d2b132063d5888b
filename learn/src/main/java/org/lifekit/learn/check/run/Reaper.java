package org.lifekit.learn.check.run;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Kills processes when this one dies, however it dies. A shell reads their ids from a pipe, which
 * the system closes at our death. A thread in the solution's own process could not be relied on:
 * one long call into Python's library stops every other thread.
 */
final class Reaper implements AutoCloseable {
  private static final File SHELL = new File("/bin/sh");

  /** Ctrl-C reaches the shell too, which must outlast a solution that ignores it. */
  private static final String SCRIPT =
      "trap '' HUP INT QUIT TERM; ids=; while read -r line; do ids=$line; done; kill -9 $ids";

  private final @Nullable Process shell;

  Reaper() throws IOException {
    shell =
        SHELL.isAbsolute() && SHELL.canExecute()
            ? new ProcessBuilder(SHELL.getPath(), "-c", SCRIPT)
                .redirectErrorStream(true)
                .redirectOutput(Redirect.DISCARD)
                .start()
            : null;
  }

  /** Names the processes to kill, in place of those named before. */
  void watch(List<ProcessHandle> processes) throws IOException {
    if (shell != null) {
      String ids = processes.stream().map(p -> "" + p.pid()).collect(Collectors.joining(" "));
      shell.getOutputStream().write((ids + "\n").getBytes(US_ASCII));
      shell.getOutputStream().flush();
    }
  }

  @Override
  public void close() {
    if (shell != null) {
      shell.destroyForcibly().onExit().join();
    }
  }
}
