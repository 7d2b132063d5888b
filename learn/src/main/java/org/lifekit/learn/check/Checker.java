package org.lifekit.learn.check;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import org.lifekit.Reading;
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
import org.lifekit.learn.check.run.Sandbox;
import org.lifekit.learn.check.run.ScratchFolder;
import org.lifekit.learn.check.run.Toolchain;
import org.lifekit.learn.check.source.Language;
import org.lifekit.learn.check.source.SavedFile;
import org.lifekit.learn.check.source.Solution;

/**
 * Checks learners' solutions, from any number of threads. Each runs in a folder and a process of
 * its own, with limits on time, memory and printing. An interrupt cancels a check.
 */
public final class Checker {
  /** A notebook holds its pictures too. */
  private static final int MOST_BYTES = 32 << 20;

  private final Edges edges;
  private final Locale locale;
  private final Limits limits;
  private final Sandbox sandbox;
  private final Map<Language, Optional<Toolchain>> toolchains = new ConcurrentHashMap<>();

  /** The locale is for a compiler's messages. */
  public Checker(Edges edges, Locale locale, Limits limits, Sandbox sandbox) {
    this.edges = edges;
    this.locale = locale;
    this.limits = limits;
    this.sandbox = sandbox;
  }

  /** Gives a file a verdict whatever is wrong with it, so that other files can follow. */
  public Review review(Submission file) {
    String text;
    try (InputStream in = file.content().open()) {
      byte[] bytes = new BufferedInputStream(in).readNBytes(MOST_BYTES + 1);
      if (bytes.length > MOST_BYTES) {
        return notChecked("too-large");
      }
      StringWriter decoded = new StringWriter();
      Reading.decode(new ByteArrayInputStream(bytes)).transferTo(decoded);
      text = decoded.toString();
      text = Notebook.isOne(text) ? Notebook.asNote(text) : text;
    } catch (IOException | RuntimeException e) {
      return notChecked(
          "unreadable", String.valueOf(e.getMessage()).lines().findFirst().orElse(""));
    }
    try {
      return review(file.name(), text);
    } catch (CancellationException e) {
      throw e;
    } catch (IOException | RuntimeException | StackOverflowError e) {
      return notChecked("checker-failed", e);
    }
  }

  private Review review(String name, String text) throws IOException {
    if (text.indexOf('\0') >= 0) {
      return notChecked("no-solution");
    }
    if (text.length() > SavedFile.MOST_CHARACTERS) {
      return notChecked("too-large");
    }
    SavedFile saved = SavedFile.of(name, text, edges == Edges.INFINITE);
    return saved.solutions().size() > SavedFile.MOST_SOLUTIONS
        ? notChecked("too-many", SavedFile.MOST_SOLUTIONS)
        : review(saved);
  }

  private Review notChecked(String cause, Object... arguments) {
    return Review.of(edges, Finding.of(cause, arguments));
  }

  /** Gives a verdict on every solution in a file. */
  public Review review(SavedFile file) throws IOException {
    return Reviews.of(file, edges, this::check);
  }

  private Review.Result check(Solution solution) throws IOException {
    Toolchain toolchain =
        toolchains.computeIfAbsent(solution.language(), Toolchain::of).orElse(null);
    if (toolchain == null) {
      return Review.Result.of(
          Finding.of(Finding.Form.TEXT, "no-toolchain", "toolchain." + solution.language()));
    }
    try (ScratchFolder scratch = new ScratchFolder(sandbox, toolchain.installation())) {
      Toolchain.Build build = toolchain.build(solution, scratch, locale);
      if (!build.complaints().isEmpty()) {
        return new Review.Result(
            Verdict.of(Complaints.of(solution, build.complaints()), null, 0), "", 0, "");
      }
      List<Review.Result> results = new ArrayList<>();
      for (Toolchain.Program program : build.programs()) {
        try (ProcessRunner runner =
            new ProcessRunner(toolchain, program.command(), scratch, limits)) {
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
    }
  }
}
