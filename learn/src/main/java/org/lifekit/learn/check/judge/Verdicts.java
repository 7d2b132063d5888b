package org.lifekit.learn.check.judge;

import java.util.List;
import java.util.Set;
import org.lifekit.learn.check.judge.Review.Result;
import org.lifekit.learn.check.judge.Verdict.Outcome;
import org.lifekit.learn.check.source.Foreign;
import org.lifekit.learn.check.source.Solution;

/** Keeps a guess about a file, at its dialect or at how its pieces fit, from failing a solution. */
public final class Verdicts {
  /** A driver's answer for a dialect that the source rules out. */
  private static final String OTHER_DIALECT = "other-dialect";

  /** How right code fails in the wrong dialect. */
  private static final Set<String> MISREAD = Set.of("exception", "not-a-number", "unchanged");

  /** How right code fails when its pieces are put together wrongly. */
  private static final Set<String> MISJOINED =
      Set.of("compile-error", "exception", "no-method", "too-complex");

  private Verdicts() {}

  public static Result on(Foreign foreign) {
    return Result.of(
        foreign.language().equals(Foreign.UNKNOWN)
            ? Finding.of("no-solution")
            : Finding.of("not-java", foreign.language()));
  }

  /** Whether there is no point in trying the solution in another dialect. */
  public static boolean holdsForEveryDialect(Verdict verdict) {
    return verdict.passed()
        || List.of("slow", "stalled", "broken-toolchain").contains(verdict.cause());
  }

  /** Of the results in two dialects, the one in which the solution got further. */
  public static Result likelierDialect(Result usual, Result other) {
    Verdict first = usual.verdict();
    Verdict second = other.verdict();
    if (second.cause().equals(OTHER_DIALECT) || first.findings().equals(second.findings())) {
      return usual;
    }
    boolean further =
        first.cause().equals(OTHER_DIALECT)
            || first.outcome() != Outcome.FAILED
            || second.outcome() != Outcome.FAILED
            || failingArea(second) > failingArea(first)
            || (MISREAD.contains(first.cause()) && !MISREAD.contains(second.cause()));
    return further ? other : usual;
  }

  private static int failingArea(Verdict verdict) {
    return verdict.failure() == null ? 0 : TestBoards.area(verdict.failure().board());
  }

  /** A failure that may come from code being cut into pieces is none. */
  public static Result heedingPieces(Solution solution, Result result) {
    Verdict verdict = result.verdict();
    Finding inPieces = Finding.of("in-pieces");
    if (verdict.outcome() != Outcome.FAILED) {
      return result;
    }
    return switch (solution.wholeness()) {
      case WHOLE -> result;
      case PART -> Result.of(inPieces);
      case JOINED ->
          MISJOINED.contains(verdict.cause())
              ? new Result(
                  Verdict.of(List.of(inPieces, verdict.findings().get(0)), null, 0), "", 0, "")
              : result;
    };
  }
}
