package org.lifekit.browser.teavm;

import java.io.BufferedReader;
import java.io.StringReader;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Methods of the JDK that TeaVM's library lacks or gets wrong. {@link MissingMethodCalls} sends
 * their calls here, with any receiver as the first argument.
 */
public final class MissingMethods {
  private static final Pattern SPECIFIER = Pattern.compile("%(?:(\\d+)\\$)?([,.\\d]*[a-zA-Z%])");

  private MissingMethods() {}

  /**
   * TeaVM's formatter spends an argument on {@code %%}, and takes no {@code BigInteger}. Both of
   * our languages write numbers alike.
   */
  public static String format(Locale language, String format, @Nullable Object[] arguments) {
    StringBuilder text = new StringBuilder();
    int end = 0;
    int next = 0;
    for (Matcher found = SPECIFIER.matcher(format); found.find(); end = found.end()) {
      text.append(format, end, found.start());
      if (found.group(2).equals("%")) {
        text.append('%');
      } else {
        int index = found.group(1) == null ? next++ : Integer.parseInt(found.group(1)) - 1;
        text.append(converted(found.group(2), arguments[index]));
      }
    }
    return text.append(format, end, format.length()).toString();
  }

  private static String converted(String conversion, @Nullable Object argument) {
    StringBuilder text = new StringBuilder(String.valueOf(argument));
    if (conversion.equals(",d")) {
      for (int at = text.length() - 3; at > 0 && text.charAt(at - 1) != '-'; at -= 3) {
        text.insert(at, ',');
      }
    } else if (!conversion.equals("d") && !conversion.equals("s")) {
      return String.format(Locale.ROOT, "%" + conversion, argument);
    }
    return text.toString();
  }

  public static String format(String format, @Nullable Object[] arguments) {
    return format(Locale.ROOT, format, arguments);
  }

  public static String formatted(String format, @Nullable Object[] arguments) {
    return format(Locale.ROOT, format, arguments);
  }

  public static Stream<String> lines(String text) {
    return new BufferedReader(new StringReader(text)).lines();
  }

  public static Stream<MatchResult> results(Matcher matcher) {
    List<MatchResult> results = new ArrayList<>();
    while (matcher.find()) {
      results.add(matcher.toMatchResult());
    }
    return results.stream();
  }

  @SuppressWarnings("JdkObsolete") // TeaVM's matcher appends to no StringBuilder.
  public static String replaceAll(Matcher matcher, Function<MatchResult, String> replacer) {
    StringBuffer text = new StringBuffer();
    while (matcher.find()) {
      matcher.appendReplacement(text, replacer.apply(matcher));
    }
    return matcher.appendTail(text).toString();
  }

  public static Predicate<String> asMatchPredicate(Pattern pattern) {
    return text -> pattern.matcher(text).matches();
  }

  public static <T> Stream<T> ofNullable(@Nullable T item) {
    return item == null ? Stream.empty() : Stream.of(item);
  }

  @SuppressWarnings("JavaDurationGetSecondsToToSeconds")
  public static long toSeconds(Duration time) {
    return time.getSeconds();
  }

  public static int mismatch(int[] a, int[] b) {
    int common = Math.min(a.length, b.length);
    for (int i = 0; i < common; i++) {
      if (a[i] != b[i]) {
        return i;
      }
    }
    return a.length == b.length ? -1 : common;
  }
}
