package org.lifekit.learn.check;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.lifekit.learn.check.judge.Complaints;
import org.lifekit.learn.check.judge.Edges;
import org.lifekit.learn.check.judge.Examination;
import org.lifekit.learn.check.judge.Finding;
import org.lifekit.learn.check.judge.Limits;
import org.lifekit.learn.check.judge.Review;
import org.lifekit.learn.check.judge.Reviews;
import org.lifekit.learn.check.judge.Subject;
import org.lifekit.learn.check.judge.Verdict;
import org.lifekit.learn.check.judge.Verdicts;
import org.lifekit.learn.check.run.ProcessRunner;
import org.lifekit.learn.check.run.Toolchain;
import org.lifekit.learn.check.source.SavedFile;
import org.lifekit.learn.check.source.Solution;

/**
 * Checks a learner's solutions. Each runs in a child process with limits on time, memory and
 * printing, but with the user's rights: that contains accidents, and is no sandbox. An interrupt
 * cancels a check. The locale is for a compiler's messages.
 */
public final class Checker {
  private Checker() {}

  /** Gives a verdict on every solution in a file. */
  public static Review review(SavedFile file, Edges edges, Locale locale) throws IOException {
    return review(file, edges, locale, Limits.DEFAULT);
  }

  /** As {@link #review(SavedFile, Edges, Locale)}, under other limits. */
  public static Review review(SavedFile file, Edges edges, Locale locale, Limits limits)
      throws IOException {
    return Reviews.of(file, edges, solution -> check(solution, edges, locale, limits));
  }

  private static Review.Result check(Solution solution, Edges edges, Locale locale, Limits limits)
      throws IOException {
    Toolchain toolchain = Toolchain.of(solution.language()).orElse(null);
    if (toolchain == null) {
      return Review.Result.of(
          Finding.of(Finding.Form.TEXT, "no-toolchain", "toolchain." + solution.language()));
    }
    Path folder = Files.createTempDirectory("life-check");
    try {
      Toolchain.Build build = toolchain.build(solution, folder, locale);
      if (!build.complaints().isEmpty()) {
        return new Review.Result(
            Verdict.of(Complaints.of(solution, build.complaints()), null, 0), "", 0, "");
      }
      List<Review.Result> results = new ArrayList<>();
      for (Toolchain.Program program : build.programs()) {
        try (ProcessRunner runner =
            new ProcessRunner(toolchain, program.command(), folder, limits)) {
          Review.Result result =
              Examination.of(new Subject(solution, runner, edges, limits), program.dialect());
          results.add(result);
          if (Verdicts.holdsForEveryDialect(result.verdict())) {

            break;
          }
        }
      }
      return results.stream().reduce(Verdicts::likelierDialect).orElseThrow();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    } finally {
      try (Stream<Path> files = Files.walk(folder)) {
        files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
      }
    }
  }
}
