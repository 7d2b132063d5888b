package org.lifekit.cli.grading;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.lifekit.cli.terminal.Terminal;
import org.lifekit.learn.words.TerminalPage;

/** Grades as a table for a terminal. */
public final class GradeTable {
  private static final int LONGEST_BOARD = 28;
  private static final List<String> RESULTS = List.of("passed", "failed", "not-checked");

  private GradeTable() {}

  public static String of(List<Grade> grades, UnaryOperator<String> shortName, Terminal terminal) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of(terminal.text("check.columns").split(",", -1)));
    for (Grade grade : grades) {
      String memory = grade.text("memory");
      rows.add(
          Stream.of(
                  shortName.apply(grade.input()),
                  grade.review().chief().language().replace("unknown", ""),
                  terminal.text("check." + grade.result()),
                  grade.text("cause"),
                  Terminal.shortened(grade.text("board"), LONGEST_BOARD),
                  memory.isEmpty() ? "" : terminal.text("check.memory." + memory))
              .map(Terminal::inert)
              .toList());
    }
    TerminalPage page = new TerminalPage(terminal.locale(), false);
    page.table(rows);
    page.line("");
    page.line(
        terminal.text(
            "check.totals",
            RESULTS.stream()
                .map(result -> grades.stream().filter(each -> each.result().equals(result)).count())
                .toArray()));
    return page.toString();
  }
}
