package org.lifekit.learn.check.judge;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.lifekit.learn.check.source.Foreign;
import org.lifekit.learn.check.source.SavedFile;
import org.lifekit.learn.check.source.Solution;

/** Reviews a file, wherever its solutions are run. */
public final class Reviews {
  /** Builds a solution if its language needs that, and puts it through an {@link Examination}. */
  public interface Examiner {
    Review.Result examine(Solution solution) throws IOException;
  }

  private Reviews() {}

  public static Review of(SavedFile file, Edges edges, Examiner examiner) throws IOException {
    List<Review.Entry> entries = new ArrayList<>();
    for (Solution solution : file.solutions()) {
      Review.Result result = Verdicts.heedingPieces(solution, resultOf(solution, examiner));
      entries.add(
          new Review.Entry(solution.name(), solution.language().title(), solution.line(), result));
    }
    for (Foreign foreign : file.foreign()) {
      entries.add(
          new Review.Entry(
              foreign.name(), foreign.language(), foreign.line(), Verdicts.on(foreign)));
    }
    entries.sort(Comparator.comparingInt(Review.Entry::line));
    return new Review(edges, entries);
  }

  private static Review.Result resultOf(Solution solution, Examiner examiner) throws IOException {
    if (solution.entrance().nesting() == Solution.Nesting.OUT_OF_REACH) {
      return Review.Result.of(Finding.of("nested"));
    }
    return examiner.examine(solution);
  }
}
