package org.lifekit.learn.check.run;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.lifekit.learn.check.driver.LastWords;
import org.lifekit.learn.check.judge.Complaint;
import org.lifekit.learn.check.judge.Effort;
import org.lifekit.learn.check.source.Language;
import org.lifekit.learn.check.source.Solution;

/** Turns a solution and its language's driver into a program that speaks to a {@link Child}. */
public interface Toolchain extends LastWords {
  /** The most that a solution may hold. */
  int MOST_MEGABYTES = 256;

  Duration TIME_TO_COMPILE = Duration.ofMinutes(1);

  /** A command that runs the solution, and the name of its dialect unless that is the usual one. */
  record Program(String dialect, List<String> command) {}

  /** A program for each dialect that the solution may be in, or else what kept it from a build. */
  record Build(List<Program> programs, List<Complaint> complaints) {
    static Build of(List<String> command, List<Complaint> complaints) {
      return new Build(List.of(new Program("", command)), complaints);
    }
  }

  /** The toolchain of a language, unless it is not installed. */
  static Optional<Toolchain> of(Language language) {
    return switch (language) {
      case JAVA -> JavaToolchain.find();
      case C, CPP -> Programs.find("g++", "clang++", "c++").map(CppToolchain::new);
      case PYTHON -> Programs.find(PythonToolchain.names()).map(PythonToolchain::behind);
      case JAVASCRIPT -> Programs.find("node", "nodejs").map(NodeToolchain::behind);
    };
  }

  /** Builds in an empty folder. The locale is for the compiler's messages. */
  Build build(Solution solution, ScratchFolder scratch, Locale locale)
      throws IOException, InterruptedException;

  Effort effort();

  /** What a sandbox must let it read, beside the system's own folders. */
  List<Path> installation() throws IOException;
}
