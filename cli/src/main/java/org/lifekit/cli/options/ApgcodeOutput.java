package org.lifekit.cli.options;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import org.lifekit.Analyser;
import org.lifekit.Analysis;
import org.lifekit.Grid;
import org.lifekit.Pattern;
import org.lifekit.Rule;
import org.lifekit.cli.terminal.ExitCode;
import org.lifekit.cli.terminal.Failure;
import org.lifekit.cli.terminal.Terminal;

/** {@code --to apgcode}. Unlike a format, it needs an analysis, and fits only some patterns. */
final class ApgcodeOutput {
  private ApgcodeOutput() {}

  static void write(Pattern pattern, OutputStream out, Terminal terminal) throws IOException {
    Rule open = pattern.rule().withGrid(Grid.INFINITE);
    if (!(new Analyser().analyse(pattern.withRule(open)) instanceof Analysis.Periodic object)) {
      throw terminal.badInput("output.not-periodic");
    }
    if (!object.apgcode().startsWith("x")) {
      throw new Failure(ExitCode.LIMIT, terminal.text("output.oversized"));
    }
    out.write((object.apgcode() + "\n").getBytes(UTF_8));
  }
}
