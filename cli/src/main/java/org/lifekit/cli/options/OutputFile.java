package org.lifekit.cli.options;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import org.lifekit.SafeFile;
import org.lifekit.cli.terminal.ExitCode;
import org.lifekit.cli.terminal.Failure;
import org.lifekit.cli.terminal.Terminal;

/** A file that a command is to write, whose failures are told in words. */
public final class OutputFile {
  private final String name;
  private final Terminal terminal;
  private final Path path;

  /** Refuses a name that plainly cannot be written. */
  public OutputFile(String name, Terminal terminal) {
    this.name = name;
    this.terminal = terminal;
    try {
      path = Path.of(name);
    } catch (InvalidPathException e) {
      throw terminal.badInput("output.failed", name, e.getReason());
    }
    Path folder = path.toAbsolutePath().getParent();
    if (folder == null || Files.isDirectory(path)) {
      throw terminal.badInput("output.folder", name);
    }
    if (!Files.isDirectory(folder)) {
      throw terminal.badInput("output.no-folder", name, folder);
    }
    if (!Files.isWritable(Files.exists(path) ? path : folder)) {
      throw denied();
    }
  }

  public Path path() {
    return path;
  }

  public void write(SafeFile.Content content) {
    try {
      SafeFile.write(path, content);
    } catch (AccessDeniedException e) {
      throw denied();
    } catch (IOException e) {
      String reason = e instanceof FileSystemException fault ? fault.getReason() : e.getMessage();
      throw new Failure(
          ExitCode.LIMIT, terminal.text("output.failed", name, reason == null ? e : reason));
    }
  }

  private Failure denied() {
    return new Failure(ExitCode.LIMIT, terminal.text("output.denied", name));
  }

  @Override
  public String toString() {
    return name;
  }
}
