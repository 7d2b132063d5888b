package org.lifekit.learn.check.judge;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.lifekit.learn.check.source.Foreign;

/** The outcome of checking a file: an entry for each solution, and at least one. */
public record Review(Edges edges, List<Entry> entries) {

  /**
   * One solution.
   *
   * @param language as people write it, such as C++
   */
  public record Entry(String name, String language, int line, Result result) {
    public Verdict verdict() {
      return result.verdict();
    }
  }

  /**
   * What came of a solution.
   *
   * @param printed the start of what it printed on the board that it failed
   * @param exhaustiveCells every board of up to this many cells was to be tried
   * @param dialect the dialect in which it ran, unless that was the usual one
   */
  public record Result(Verdict verdict, String printed, int exhaustiveCells, String dialect) {
    /** The result of a solution that was not run. */
    public static Result of(Finding obstacle) {
      return new Result(Verdict.of(obstacle), "", 0, "");
    }
  }

  /** The review of a file in which no solution could be looked for. */
  public static Review of(Edges edges, Finding obstacle) {
    return new Review(edges, List.of(new Entry("", Foreign.UNKNOWN, 1, Result.of(obstacle))));
  }

  /** The verdict on the file, which is that on its chief solution. */
  public Verdict verdict() {
    return chief().verdict();
  }

  /** The first solution that failed, or else the first that passed, or else the first of all. */
  public Entry chief() {
    return Collections.min(entries, Comparator.comparing(entry -> entry.verdict().outcome()));
  }

  /** How many solutions had an outcome. */
  public long count(Verdict.Outcome outcome) {
    return entries.stream().filter(entry -> entry.verdict().outcome() == outcome).count();
  }
}
