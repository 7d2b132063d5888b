package org.lifekit.internal.support;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.lifekit.Diagnostic;
import org.lifekit.InvalidInputException;
import org.lifekit.LimitExceededException;

/** Builds errors and notes. Their texts are in {@code messages_*.properties}. */
public final class Problems {
  private static final int LONGEST_ARGUMENT = 80;

  private Problems() {}

  public static Diagnostic note(String code, Object... arguments) {
    return at(0, 0, code, arguments);
  }

  public static Diagnostic at(long line, long column, String code, Object... arguments) {
    List<String> texts = new ArrayList<>();
    for (Object argument : arguments) {
      texts.add(printable(String.valueOf(argument)));
    }
    return new Diagnostic(code, texts, line, column);
  }

  public static InvalidInputException invalid(String code, Object... arguments) {
    return new InvalidInputException(note(code, arguments));
  }

  public static LimitExceededException limit(String code, Object... arguments) {
    return new LimitExceededException(note(code, arguments));
  }

  /** A note whose second argument is a list, of which no item is lost in shortening. */
  public static Diagnostic listing(String code, String subject, List<String> items) {
    String list = String.join(", ", note(code, items.toArray()).arguments());
    return new Diagnostic(code, List.of(printable(subject), list), 0, 0);
  }

  /** A path as an argument. If it is too long, its end is kept. */
  public static String tail(String text) {
    int excess = text.length() - LONGEST_ARGUMENT;
    return excess > 0 ? "..." + text.substring(excess + 3) : text;
  }

  /** Rounds a size up to whole megabytes, for a message. */
  public static BigInteger megabytes(double bytes) {
    return new BigDecimal(Math.ceil(bytes / (1 << 20))).toBigInteger();
  }

  /** Arguments quote the user's input, which must not steer a terminal. */
  private static String printable(String text) {
    StringBuilder shown = new StringBuilder();
    int at = 0;
    for (int count = 0; count < LONGEST_ARGUMENT && at < text.length(); count++) {
      int c = text.codePointAt(at);
      at += Character.charCount(c);
      if (c == '\t') {
        shown.append(' ');
      } else if (Character.isISOControl(c) || Character.getType(c) == Character.FORMAT) {
        shown.append(String.format("U+%04X", c));
      } else {
        shown.appendCodePoint(c);
      }
    }
    return at < text.length() ? shown + "..." : shown.toString();
  }
}
