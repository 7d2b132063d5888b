package org.lifekit.cli.commands;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import org.lifekit.cli.grading.Grade;
import org.lifekit.cli.grading.GradeSheet;
import org.lifekit.cli.grading.GradeTable;
import org.lifekit.cli.grading.Grading;
import org.lifekit.cli.grading.Submissions;
import org.lifekit.cli.options.OutputFile;
import org.lifekit.cli.terminal.ExitCode;
import org.lifekit.cli.terminal.Terminal;
import org.lifekit.json.Json;
import org.lifekit.learn.check.Checker;
import org.lifekit.learn.check.judge.Edges;
import org.lifekit.learn.check.judge.Limits;
import org.lifekit.learn.check.judge.Verdict.Outcome;
import org.lifekit.learn.check.run.Sandbox;
import org.lifekit.learn.words.ReviewReport;
import org.lifekit.learn.words.TerminalPage;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "check")
public final class CheckCommand extends Subcommand {
  @Parameters(paramLabel = "FILE", arity = "1..*")
  List<String> inputs;

  @Option(names = "--grid", paramLabel = "GRID")
  Edges edges = Edges.WALLS;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE")
  @Nullable String output;

  @Option(names = "--threads", paramLabel = "N")
  int threads = Runtime.getRuntime().availableProcessors();

  @Option(names = "--no-sandbox")
  boolean noSandbox;

  @Override
  int run(Terminal terminal) throws IOException {
    if (threads < 1) {
      throw terminal.badInput("check.threads");
    }
    // This also keeps "life check -o *.java" from replacing a solution.
    if (output != null && !output.matches("(?i).*\\.csv|/dev/.*")) {
      throw terminal.badInput("check.sheet", output);
    }
    OutputFile sheet = output == null ? null : OutputFile.of(output, terminal);
    Sandbox sandbox = noSandbox ? Sandbox.NONE : Sandbox.offered();
    List<Grade> grades = new ArrayList<>();
    try (Submissions files = new Submissions(terminal)) {
      for (String input : inputs) {
        files.add(input);
      }
      grade(files, sandbox, grades, terminal);
    } catch (CancellationException stopped) {
      if (!json && !grades.isEmpty()) {
        terminal.print(GradeTable.of(grades, this::shortName, terminal));
      }
      throw stopped;
    }
    if (!json && (sheet == null || !sheet.isStream())) {
      terminal.print(report(grades, sandbox, terminal));
    }
    if (sheet != null) {
      sheet.write(out -> GradeSheet.write(grades, this::shortName, out));
    }
    List<Outcome> outcomes =
        grades.stream().map(each -> each.review().verdict().outcome()).toList();
    return outcomes.contains(Outcome.FAILED)
        ? ExitCode.FAULT_FOUND
        : outcomes.contains(Outcome.NOT_CHECKED) ? ExitCode.LIMIT : ExitCode.DONE;
  }

  private void grade(Submissions files, Sandbox sandbox, List<Grade> grades, Terminal terminal)
      throws IOException {
    Checker checker = new Checker(edges, terminal.locale(), Limits.DEFAULT, sandbox);
    terminal.saveOnInterrupt();
    new Grading(
            file -> new Grade(file.name(), checker.review(file), sandbox.name(), terminal.locale()),
            threads,
            terminal)
        .run(
            files.all(),
            grade -> {
              grades.add(grade);
              if (json) {
                terminal.printJson(Json.of(grade.fields()));
              }
            });
  }

  private String report(List<Grade> grades, Sandbox sandbox, Terminal terminal) {
    String confinement =
        terminal.text(
                sandbox.name().isEmpty() ? "check.no-sandbox" : "check.sandbox", sandbox.name())
            + "\n";
    Grade first = grades.get(0);
    if (!inputs.equals(List.of(first.input()))) {
      return GradeTable.of(grades, this::shortName, terminal) + confinement;
    }
    ReviewReport report =
        new ReviewReport(
            first.review(), () -> new TerminalPage(terminal.locale(), terminal.allowsColour()));
    return report.text() + (first.review().verdict().boardsTested() > 0 ? confinement : "");
  }

  /** Without the one folder or zip that all files are in. */
  private String shortName(String input) {
    for (String around :
        List.of(inputs.get(0) + "/", new File(inputs.get(0)).getPath() + File.separator)) {
      if (inputs.size() == 1 && input.startsWith(around)) {
        return input.substring(around.length());
      }
    }
    return input;
  }
}
