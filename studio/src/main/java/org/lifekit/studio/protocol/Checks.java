package org.lifekit.studio.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.lifekit.learn.check.judge.Edges;
import org.lifekit.learn.check.judge.Examination;
import org.lifekit.learn.check.judge.Limits;
import org.lifekit.learn.check.judge.Review;
import org.lifekit.learn.check.judge.Reviews;
import org.lifekit.learn.check.judge.Subject;
import org.lifekit.learn.check.source.Language;
import org.lifekit.learn.check.source.SavedFile;
import org.lifekit.learn.check.source.Solution;
import org.lifekit.learn.words.ReviewReport;
import org.lifekit.learn.words.TerminalPage;
import org.lifekit.studio.model.state.Refusal;

/** Judges what a learner has typed, as {@code life check} does. The page runs the code. */
final class Checks {
  private Checks() {}

  /** The page hears that the check has ended, with a verdict or without. */
  static void answer(Message command, Dialogue page) throws IOException {
    Map<String, Object> fields = new HashMap<>();
    fields.put("check", command.number("check", 0, Integer.MAX_VALUE));
    try {
      Review review = Reviews.of(read(command), Edges.WALLS, solution -> examine(solution, page));
      fields.put("en", card(review, Locale.ENGLISH));
      fields.put("zh", card(review, Locale.CHINESE));
    } finally {
      page.send(new Message("verdict", fields));
    }
  }

  private static SavedFile read(Message command) {
    String code = new String(command.bytes(), UTF_8);
    if (code.length() > SavedFile.MOST_CHARACTERS) {
      throw new Refusal("solutionTooLong");
    }
    SavedFile file = SavedFile.typed(command.text("language"), code);
    if (file.solutions().size() > SavedFile.MOST_SOLUTIONS) {
      throw new Refusal("solutionTooLong");
    }
    return file;
  }

  private static Review.Result examine(Solution solution, Dialogue page) throws IOException {
    if (solution.language() != Language.JAVASCRIPT && solution.language() != Language.PYTHON) {
      throw new Refusal("needsCommand", solution.language().title());
    }
    PageRunner runner = new PageRunner(solution, page, Limits.DEFAULT);
    try {
      return Examination.of(new Subject(solution, runner, Edges.WALLS, Limits.DEFAULT), "");
    } catch (InterruptedException stopped) {
      throw new CancellationException();
    }
  }

  private static Map<String, Object> card(Review review, Locale language) {
    return new ReviewReport(review, () -> new TerminalPage(language, false)).card();
  }
}
