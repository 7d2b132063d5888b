package org.lifekit.cli.script;

import org.lifekit.cli.terminal.ExitCode;
import org.lifekit.cli.terminal.Failure;
import org.lifekit.cli.terminal.Terminal;

/** What scripts and the shell both start with. Their code runs in the command's own JVM. */
public final class ScriptPrelude {
  static final String IMPORTS =
      "import org.lifekit.*; import java.io.*; import java.math.*; import java.nio.file.*;"
          + " import java.util.*; import java.util.function.*; import java.util.stream.*;";

  private ScriptPrelude() {}

  /** Checks that the JDK has a tool's module, and turns vectors on. */
  public static void open(String module, Terminal terminal) {
    if (ModuleLayer.boot().findModule(module).isEmpty()) {
      throw new Failure(ExitCode.LIMIT, terminal.text("script.no-jdk", module));
    }
  }

  static String classPath() {
    return System.getProperty("java.class.path");
  }
}
