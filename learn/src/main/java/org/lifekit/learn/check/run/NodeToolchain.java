package org.lifekit.learn.check.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.lifekit.learn.check.driver.JavaScriptSource;
import org.lifekit.learn.check.judge.Effort;
import org.lifekit.learn.check.judge.Reply;
import org.lifekit.learn.check.source.Solution;

/** JavaScript needs no build: its driver reports syntax errors when it loads the solution. */
record NodeToolchain(String node, List<Path> installation) implements Toolchain {
  private static final String LODASH = "/META-INF/resources/webjars/lodash/4.17.21/lodash.min.js";

  static Toolchain behind(String program) {
    String node = Programs.locate(program, "-p", "process.execPath").get(0);
    return new NodeToolchain(node, Programs.installationOf(node));
  }

  @Override
  public Build build(Solution solution, ScratchFolder scratch, Locale locale) throws IOException {
    Path folder = scratch.path;
    JavaScriptSource source = JavaScriptSource.of(solution);
    Files.writeString(folder.resolve("solution.txt"), source.script());
    Programs.supply("javascript/driver.cjs", folder);
    Programs.supply(LODASH, folder);
    return Build.of(
        List.of(
            node,
            "--expose-gc",
            // A collector or compiler in the background would blur the weighing.
            "--single-threaded",
            "--max-old-space-size=" + MOST_MEGABYTES,
            Programs.supply("javascript/process.cjs", folder),
            "" + MOST_MEGABYTES,
            source.path(),
            source.nested() ? "nested" : "plain"),
        List.of());
  }

  @Override
  public Effort effort() {
    return Effort.JAVASCRIPT;
  }

  @Override
  public Reply.Crash readDeath(String output) {
    boolean full = output.contains("out of memory") || output.contains("invalid size error");
    return new Reply.Crash(full ? "out-of-memory" : "halted", 0, "");
  }

  @Override
  public String withoutReport(String output) {
    return output.split("\\n(<--- Last few GCs|#\\n# Fatal)", 2)[0];
  }
}
