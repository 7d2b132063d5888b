package org.lifekit.cli.grading;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.lifekit.learn.check.judge.Review;
import org.lifekit.learn.words.ReviewReport;
import org.lifekit.learn.words.TerminalPage;

/**
 * One file's result.
 *
 * @param sandbox the name of the one that was used, or nothing
 */
public record Grade(String input, Review review, String sandbox, Locale language) {
  /** The data of {@code life check --json}. */
  public Map<String, Object> fields() {
    Map<String, Object> fields = new LinkedHashMap<>(Map.of("input", input));
    fields.putAll(new ReviewReport(review, () -> new TerminalPage(language, false)).fields());
    fields.put("sandbox", sandbox.isEmpty() ? null : sandbox);
    return fields;
  }

  /** A field as text, which is empty if the file has no such. */
  String text(String field) {
    Object value = fields().get(field);
    return value instanceof int[][] board
        ? Arrays.deepToString(board).replace(" ", "")
        : value == null ? "" : value.toString();
  }

  /** {@code passed}, {@code failed} or {@code not-checked}. */
  String result() {
    return review.verdict().outcome().name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
