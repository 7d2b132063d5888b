package org.lifekit.studio.model.state;

import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.lifekit.Bounds;

/**
 * What was found out about some cells, in both languages, and the places that it speaks of.
 *
 * @param opens for each row, if any, the pattern that a click on it opens
 */
public record Answer(int id, Words en, Words zh, List<Mark> marks, List<String> opens) {
  public static final int MOST_MARKS = 5000;

  private static final AtomicInteger LAST_ID = new AtomicInteger();

  public static Answer of(Function<Locale, Words> words, List<Mark> marks) {
    return new Answer(
        LAST_ID.incrementAndGet(),
        words.apply(Locale.ENGLISH),
        words.apply(Locale.CHINESE),
        marks,
        List.of());
  }

  public Answer opening(List<String> patterns) {
    return new Answer(id, en, zh, marks, patterns);
  }

  /** The text that has this key in the files of answers, or nothing. */
  public static String text(Locale language, String key, Object... arguments) {
    ResourceBundle texts = ResourceBundle.getBundle("org.lifekit.studio.answers", language);
    return texts.containsKey(key) ? String.format(language, texts.getString(key), arguments) : "";
  }

  /** The sentence that has this key in the files of answers, and its caption if it has one. */
  public static Answer saying(String key, List<Mark> marks, Object... arguments) {
    return of(
        language ->
            new Words(
                text(language, key, arguments),
                text(language, key + ".caption", arguments),
                List.of()),
        marks);
  }

  public record Words(String summary, String caption, List<List<String>> rows) {}

  public record Mark(Bounds box, String en, String zh) {
    public Mark(Bounds box) {
      this(box, "", "");
    }
  }
}
