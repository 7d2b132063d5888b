package org.lifekit.learn.words;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lifekit.learn.check.judge.Edges;
import org.lifekit.learn.check.judge.Finding;
import org.lifekit.learn.check.judge.Trial;
import org.lifekit.learn.check.judge.Verdict;

/** Tells a {@link Verdict} in words, with the failing board. */
public final class VerdictReport {
  private static final int WIDEST_BESIDE = 6;
  private static final int MOST_PRINTED_LINES = 30;

  private final Verdict verdict;
  private final Edges edges;
  private final int exhaustiveCells;
  private final String printed;
  private final TerminalPage page;

  public VerdictReport(Verdict verdict, TerminalPage page) {
    this(verdict, Edges.WALLS, 12, "", page);
  }

  VerdictReport(
      Verdict verdict, Edges edges, int exhaustiveCells, String printed, TerminalPage page) {
    this.verdict = verdict;
    this.edges = edges;
    this.exhaustiveCells = exhaustiveCells;
    this.printed = printed;
    this.page = page;
  }

  /** What is wrong in plain words, or nothing for a solution that passed. */
  public String diagnosis() {
    List<Finding> findings = verdict.findings();
    boolean refined = findings.size() > 1 && findings.get(1).form() == Finding.Form.TRAP;
    return findings.stream()
        .skip(refined ? 1 : 0)
        .map(this::sentence)
        .collect(Collectors.joining("\n"));
  }

  private String sentence(Finding finding) {
    String key = "cause." + finding.cause();
    List<String> values = finding.arguments().stream().map(VerdictReport::harmless).toList();
    return switch (finding.form()) {
      case PLAIN -> page.text(key, values.toArray());
      case DIRECTIONS ->
          page.text(key, page.list(values.stream().map(place -> page.text("direction." + place))));
      case COUNTS -> page.text(key, page.list(values.stream()));
      case TEXT -> page.text(key, page.text(values.get(0)));
      case PLACED, TRAP ->
          page.text(key, values.toArray())
              + (values.isEmpty()
                  ? ""
                  : "\n" + page.text("check.line", values.get(0), values.get(2)));
    };
  }

  /** The learner's source, messages and printing must not steer the terminal. */
  static String harmless(String text) {
    return text.replace("\r", "").replaceAll("[\\p{Cc}\\p{Cf}&&[^\\n]]", " ");
  }

  /** The data of {@code life check --json}. */
  public Map<String, Object> fields() {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("passed", isChecked() ? verdict.passed() : null);
    fields.put("boardsTested", verdict.boardsTested());
    if (verdict.passed()) {
      fields.put("memory", verdict.memory().toString());
      return fields;
    }
    Trial failure = verdict.failure();
    fields.put("board", failure == null ? null : failure.board());
    fields.put("expected", failure == null ? null : failure.expected());
    fields.put("actual", failure == null ? null : failure.actual());
    fields.put("cause", verdict.cause());
    fields.put("diagnosis", diagnosis());
    fields.put("printed", printed);
    return fields;
  }

  private boolean isChecked() {
    return verdict.outcome() != Verdict.Outcome.NOT_CHECKED;
  }

  /** The data of a page, which draws the boards itself. */
  Map<String, Object> card() {
    Map<String, Object> card = fields();
    card.put("headline", headline());
    if (verdict.passed()) {
      card.put("diagnosis", memoryNote());
    }
    return card;
  }

  private String headline() {
    return switch (verdict.outcome()) {
      case NOT_CHECKED -> page.text("check.not-checked");
      case PASSED -> page.text("check.passed." + edges, verdict.boardsTested(), exhaustiveCells);
      case FAILED -> page.text(verdict.failure() == null ? "check.failed" : "check.failed-on");
    };
  }

  private String memoryNote() {
    return page.text(edges == Edges.INFINITE ? "memory.not-asked" : "memory." + verdict.memory());
  }

  public String text() {
    if (!isChecked()) {
      page.line(page.paint(headline(), TerminalPage.BOLD));
      page.line(diagnosis());
      return page.toString();
    }
    if (verdict.passed()) {
      page.line(page.paint(headline(), TerminalPage.GREEN));
      page.line(memoryNote());
      return page.toString();
    }
    Trial failure = verdict.failure();
    page.line(page.paint(headline(), TerminalPage.RED));
    if (failure != null) {
      String board = Arrays.deepToString(failure.board()).replace(" ", "");
      page.line("  " + board);
      if (edges == Edges.INFINITE) {
        page.say("check.margin");
      }
      page.line("");
      showBoards(failure);
      page.line("");
      page.line(diagnosis());
      showPrinted();
      page.say("check.explain", board, edges == Edges.TORUS ? " --grid torus" : "");
    } else {
      page.line(diagnosis());
    }
    return page.toString();
  }

  private void showPrinted() {
    List<String> lines = harmless(printed).lines().toList();
    if (!printed.isBlank()) {
      page.say("check.printed");
      lines.stream().limit(MOST_PRINTED_LINES).forEach(line -> page.line("  | " + line));
      if (lines.size() > MOST_PRINTED_LINES) {
        page.line("  | …");
      }
    }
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
                  : page.paint("*" + actual[r][c], TerminalPage.RED);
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
