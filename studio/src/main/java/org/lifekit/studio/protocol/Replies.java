package org.lifekit.studio.protocol;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.lifekit.Bounds;
import org.lifekit.Diagnostic;
import org.lifekit.LifekitException;
import org.lifekit.studio.model.state.Answer;
import org.lifekit.studio.model.state.FloatingPattern;
import org.lifekit.studio.model.state.Refusal;

/** The messages that answer a command, other than frames, saves and lessons. */
public final class Replies {
  /** The picture of a floating pattern is at most 2 to this power pixels wide and high. */
  private static final int LONGEST_SIDE_BITS = 9;

  private Replies() {}

  /** Something to tell the user, in both languages, so that the page can switch between them. */
  static Message notice(Diagnostic diagnostic, boolean error) {
    return new Message(
        "notice",
        Map.of(
            "error",
            error,
            "en",
            PageWording.text(diagnostic, Locale.ENGLISH),
            "zh",
            PageWording.text(diagnostic, Locale.CHINESE)));
  }

  /** Whether a failure has words for the user. Any other is the studio's own fault. */
  public static boolean isExpected(Throwable failure) {
    return failure instanceof LifekitException || failure instanceof Refusal;
  }

  /**
   * Tells the user what went wrong.
   *
   * @param key the page's text for a failure that has no words of its own
   */
  public static Message failure(Throwable failure, String key) {
    if (failure instanceof LifekitException e) {
      return notice(e.diagnostic(), true);
    }
    Refusal refusal =
        failure instanceof Refusal e
            ? e
            : new Refusal(failure instanceof OutOfMemoryError ? "outOfMemory" : key);
    return new Message("refusal", Map.of("key", refusal.key(), "subjects", refusal.subjects()));
  }

  static Message answer(Answer answer) {
    return new Message(
        "answer",
        Map.of(
            "id",
            answer.id(),
            "en",
            fields(answer.en()),
            "zh",
            fields(answer.zh()),
            "opens",
            answer.opens(),
            "marks",
            answer.marks().stream().map(Replies::fields).toList()));
  }

  private static Map<String, Object> fields(Answer.Words words) {
    return Map.of("summary", words.summary(), "caption", words.caption(), "rows", words.rows());
  }

  private static Map<String, String> fields(Answer.Mark mark) {
    Map<String, String> fields = new HashMap<>(fields(mark.box()));
    fields.put("en", mark.en());
    fields.put("zh", mark.zh());
    return fields;
  }

  /** Numbers that can pass 2^53 are decimal strings. */
  static Map<String, String> fields(Bounds box) {
    return Map.of(
        "x",
        box.x().toString(),
        "y",
        box.y().toString(),
        "width",
        box.width().toString(),
        "height",
        box.height().toString());
  }

  /** A floating pattern's picture, from which the page draws it wherever the pointer goes. */
  static Message floating(FloatingPattern floating) {
    Bounds box = floating.cells().bounds().orElseThrow();
    BigInteger last = box.width().max(box.height()).subtract(BigInteger.ONE);
    int scale = Math.max(0, last.bitLength() - LONGEST_SIDE_BITS);
    int columns = box.width().subtract(BigInteger.ONE).shiftRight(scale).intValue() + 1;
    int rows = box.height().subtract(BigInteger.ONE).shiftRight(scale).intValue() + 1;
    byte[] pixels = new byte[columns * rows];
    floating.cells().sample(box.x(), box.y(), scale, columns, rows, pixels);
    return new Message(
        "floating",
        Map.of(
            "width",
            box.width().toString(),
            "height",
            box.height().toString(),
            "scale",
            scale,
            "columns",
            columns,
            "rows",
            rows,
            "canLand",
            floating.canLand(),
            "dx",
            floating.dx(),
            "dy",
            floating.dy()),
        ByteBuffer.wrap(pixels));
  }
}
