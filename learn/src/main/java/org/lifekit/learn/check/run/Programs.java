package org.lifekit.learn.check.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds and supplies the programs that a check runs. */
final class Programs {
  private Programs() {}

  /** The first of some programs that is on the path. */
  static Optional<String> find(String... names) {
    String[] folders = System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1);
    return Stream.of(names)
        .flatMap(name -> Stream.of(name, name + ".exe"))
        .flatMap(name -> Stream.of(folders).map(folder -> new File(folder, name)))
        .filter(file -> file.isAbsolute() && file.isFile() && file.canExecute())
        .map(File::getPath)
        .findFirst();
  }

  /** What a short program prints, unless it fails. */
  static Optional<String> outputOf(ProcessBuilder program) {
    try {
      Process process = program.start();
      process.getOutputStream().close();
      String output = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
      return process.onExit().join().exitValue() == 0 ? Optional.of(output) : Optional.empty();
    } catch (IOException broken) {
      return Optional.empty();
    }
  }

  /**
   * Asks a program where it really is, since the one on the path may be a version manager's shim.
   * The first line of the answer names it. If it cannot tell, the check will say why.
   */
  static List<String> locate(String program, String... question) {
    ProcessBuilder builder = new ProcessBuilder(program).redirectError(Redirect.DISCARD);
    builder.command().addAll(List.of(question));
    builder.environment().remove("NODE_OPTIONS");
    return outputOf(builder).filter(text -> !text.isEmpty()).orElse(program).lines().toList();
  }

  /**
   * The parts of the installation that has a program in its {@code bin}. It may be a home folder.
   */
  static List<Path> installationOf(String program) {
    Path bin = Path.of(program).toAbsolutePath().getParent();
    return bin == null
        ? List.of()
        : Stream.of("bin", "lib", "lib64", "libexec", "include", "pyvenv.cfg")
            .map(bin::resolveSibling)
            .filter(Files::exists)
            .collect(Collectors.toCollection(() -> new ArrayList<>(List.of(bin))));
  }

  /** Copies a resource into a folder, and returns the name that it has there. */
  static String supply(String resource, Path folder) throws IOException {
    String name = resource.substring(resource.lastIndexOf('/') + 1);
    try (InputStream in = requireNonNull(Programs.class.getResourceAsStream(resource))) {
      Files.copy(in, folder.resolve(name));
    }
    return name;
  }
}
