package org.lifekit.learn.check;

import java.io.File;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;
import org.lifekit.Life;

/**
 * Checks a learner's solution. The solution runs in a child JVM with limits on time and memory, but
 * with the user's rights: that contains accidents, and is no sandbox.
 */
public final class Checker {
  private static final int SECONDS_TO_START = 15;

  private final JavaCompiler compiler;

  private Checker(JavaCompiler compiler) {
    this.compiler = compiler;
  }

  /** A checker, unless this Java installation has no compiler. */
  public static Optional<Checker> create() {
    return Optional.ofNullable(ToolProvider.getSystemJavaCompiler()).map(Checker::new);
  }

  /** The locale is for the compiler's messages. An interrupt cancels the check. */
  public Verdict check(byte[] source, Locale locale) throws IOException {
    Path folder = Files.createTempDirectory("life-check");
    try {
      List<Finding> errors = SolutionCompiler.compile(compiler, source, folder, locale);
      return errors.isEmpty() ? examine(folder) : Verdict.failed(errors, null, 0);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    } finally {
      try (Stream<Path> files = Files.walk(folder)) {
        files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
      }
    }
  }

  private static Verdict examine(Path folder) throws IOException, InterruptedException {
    Path verdict = folder.resolve("verdict");
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    // The serial collector, made to compact fully, reports live memory exactly.
    command.addAll(
        List.of(
            "-Xmx256m",
            "-XX:+UseSerialGC",
            "-XX:MarkSweepAlwaysCompactCount=1",
            "-XX:TieredStopAtLevel=1",
            "-XX:-UsePerfData"));
    command.addAll(
        List.of(
            "-cp",
            String.join(
                File.pathSeparator, home(Examiner.class), home(Life.class), folder.toString())));
    command.addAll(List.of(Examiner.class.getName(), verdict.toString()));
    command.addAll(classNames(folder));
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder
        .environment()
        .keySet()
        .removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
    Process child =
        builder.redirectErrorStream(true).redirectOutput(ProcessBuilder.Redirect.DISCARD).start();
    try {
      child.getOutputStream().close();
      child.waitFor(Examiner.TOTAL_SECONDS + SECONDS_TO_START, TimeUnit.SECONDS);
    } finally {
      child.descendants().forEach(ProcessHandle::destroyForcibly);
      child.destroyForcibly().onExit().join();
    }
    return read(verdict);
  }

  @SuppressWarnings("BanSerializableRead") // Written by our own child, which has the same rights.
  private static Verdict read(Path file) {
    try (ObjectInputStream in = new ObjectInputStream(Files.newInputStream(file))) {
      return (Verdict) in.readObject();
    } catch (IOException | ClassNotFoundException noVerdict) {
      return Verdict.failed(List.of(Finding.of("halted")), null, 0);
    }
  }

  /** The compiled classes, with Solution first. */
  private static List<String> classNames(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .map(file -> file.getFileName().toString())
          .filter(name -> name.endsWith(".class"))
          .map(name -> name.substring(0, name.lastIndexOf('.')))
          .sorted(
              Comparator.comparing((String name) -> !name.equals("Solution"))
                  .thenComparing(name -> name))
          .toList();
    }
  }

  private static String home(Class<?> type) throws IOException {
    try {
      return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI()).toString();
    } catch (URISyntaxException e) {
      throw new IOException(e);
    }
  }
}
