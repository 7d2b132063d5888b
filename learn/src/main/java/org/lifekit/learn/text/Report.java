package org.lifekit.learn.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lifekit.learn.check.Finding;
import org.lifekit.learn.check.Trial;
import org.lifekit.learn.check.Verdict;

/** Tells a {@link Verdict} in words, with the failing board. */
public final class Report {
  private static final int WIDEST_BESIDE = 6;

  private final Verdict verdict;
  private final Page page;

  public Report(Verdict verdict, Page page) {
    this.verdict = verdict;
    this.page = page;
  }

  /** What is wrong in plain words, or nothing for a solution that passed. */
  public String diagnosis() {
    return verdict.findings().stream().map(this::sentence).collect(Collectors.joining("\n"));
  }

  private String sentence(Finding finding) {
    Stream<String> values = finding.arguments().stream();
    if (finding.cause().endsWith("-direction")) {
      return page.text(
          "cause." + finding.cause(),
          page.list(values.map(place -> page.text("direction." + place))));
    }
    if (finding.cause().startsWith("rule-")) {
      return page.text("cause." + finding.cause(), page.list(values));
    }
    // Arguments may quote the learner's source or an exception's message.
    return page.text(
        "cause." + finding.cause(),
        values.map(text -> text.replaceAll("[\\p{Cc}\\p{Cf}&&[^\\n]]", " ")).toArray());
  }

  /** The data of {@code life check --json}. */
  public Map<String, Object> fields() {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("passed", verdict.passed());
    fields.put("boardsTested", verdict.boardsTested());
    if (verdict.passed()) {
      fields.put("memory", verdict.memory().toString());
      return fields;
    }
    Trial failure = verdict.failure();
    fields.put("board", failure == null ? null : failure.board());
    fields.put("expected", failure == null ? null : failure.expected());
    fields.put("actual", failure == null ? null : failure.actual());
    fields.put("cause", verdict.findings().get(0).cause());
    fields.put("diagnosis", diagnosis());
    return fields;
  }

  public String text() {
    if (verdict.passed()) {
      page.line(page.paint(page.text("check.passed", verdict.boardsTested()), Page.GREEN));
      page.say("memory." + verdict.memory());
      return page.toString();
    }
    Trial failure = verdict.failure();
    page.line(
        page.paint(page.text(failure == null ? "check.failed" : "check.failed-on"), Page.RED));
    if (failure != null) {
      String board = Arrays.deepToString(failure.board()).replace(" ", "");
      page.line("  " + board);
      page.line("");
      showBoards(failure);
      page.line("");
      page.line(diagnosis());
      page.say("check.explain", board);
    } else {
      page.line(diagnosis());
    }
    return page.toString();
  }

  private void showBoards(Trial failure) {
    int[][] expected = failure.expected();
    int[][] actual = failure.actual();
    int rows = expected.length;
    int columns = expected[0].length;
    List<List<String>> panels = new ArrayList<>();
    panels.add(
        panel("check.board", page.grid(rows, columns, (r, c) -> "" + failure.board()[r][c])));
    panels.add(panel("check.expected", page.grid(rows, columns, (r, c) -> "" + expected[r][c])));
    if (actual != null && failure.keepsShape()) {
      BiFunction<Integer, Integer, String> marked =
          (r, c) ->
              actual[r][c] == expected[r][c]
                  ? "" + actual[r][c]
                  : page.paint("*" + actual[r][c], Page.RED);
      panels.add(panel("check.actual", page.grid(rows, columns, marked)));
    }
    if (columns > WIDEST_BESIDE) {
      panels.remove(0).forEach(line -> page.line("  " + line));
      page.line("");
    }
    page.table(
        IntStream.range(0, rows + 2)
            .mapToObj(line -> panels.stream().map(panel -> panel.get(line)).toList())
            .toList());
  }

  private List<String> panel(String title, List<String> lines) {
    return Stream.concat(Stream.of(page.text(title)), lines.stream()).toList();
  }
}
