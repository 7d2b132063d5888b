package org.lifekit.learn.check.run;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.lifekit.learn.check.judge.Effort;
import org.lifekit.learn.check.source.Solution;

/**
 * Python needs no build: its driver reports syntax errors when it loads the solution. A file may be
 * Python 3 or Python 2, and Python 3 runs both. The driver declines a dialect that the file rules
 * out.
 */
record PythonToolchain(String python, List<Path> installation) implements Toolchain {
  private static final String WHERE =
      "import site, sys; print(sys.executable, sys.base_prefix, site.getusersitepackages(), sep=chr(10))";

  private static final List<String> MODULES =
      List.of(
          "dialects",
          "driver",
          "judge",
          "loader",
          "python2_library",
          "python2_meaning",
          "python2_syntax");

  /** On Windows, {@code python3} is often only a link to the shop. */
  static String[] names() {
    return File.separatorChar == '/'
        ? new String[] {"python3", "python"}
        : new String[] {"py", "python", "python3"};
  }

  static Toolchain behind(String program) {
    List<String> places = Programs.locate(program, "-X", "utf8", "-c", WHERE);
    List<Path> installation = new ArrayList<>(Programs.installationOf(places.get(0)));
    if (places.size() == 3) {
      // A virtual environment has only links to its interpreter.
      installation.addAll(Programs.installationOf(places.get(1) + "/bin/python"));
      installation.add(Path.of(places.get(2)));
    }
    return new PythonToolchain(places.get(0), installation);
  }

  @Override
  public Build build(Solution solution, ScratchFolder scratch, Locale locale) throws IOException {
    Path folder = scratch.path;
    Files.writeString(folder.resolve("solution.txt"), solution.code().text());
    for (String module : MODULES) {
      Programs.supply("python/" + module + ".py", folder);
    }
    String driver = Programs.supply("python/process.py", folder);
    Function<String, List<String>> command =
        version ->
            List.of(python, "-X", "utf8", driver, "" + MOST_MEGABYTES, solution.name(), version);
    Program three = new Program("", command.apply("3"));
    Program two = new Program("python2", command.apply("2"));
    return new Build(
        solution.label().equals("python3") ? List.of(three) : List.of(three, two), List.of());
  }

  @Override
  public Effort effort() {
    return Effort.PYTHON;
  }
}
