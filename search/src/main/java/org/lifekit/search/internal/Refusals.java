package org.lifekit.search.internal;

import java.util.Arrays;
import java.util.BitSet;
import org.lifekit.Diagnostic;
import org.lifekit.InvalidInputException;
import org.lifekit.LimitExceededException;
import org.lifekit.Rule;

/** The errors of a search. Their texts are with core's. */
public final class Refusals {
  private Refusals() {}

  public static InvalidInputException invalid(String code, Object... arguments) {
    return new InvalidInputException(diagnostic(code, arguments));
  }

  public static LimitExceededException limit(String code, Object... arguments) {
    return new LimitExceededException(diagnostic(code, arguments));
  }

  public static void requireAtLeast(String name, int value, int least) {
    if (value < least) {
      throw invalid("search.at-least", name, least, value);
    }
  }

  public static BitSet requireTable(Rule rule) {
    return rule.blockTable().orElseThrow(() -> invalid("search.rule", rule));
  }

  private static Diagnostic diagnostic(String code, Object[] arguments) {
    return new Diagnostic(
        code,
        Arrays.stream(arguments).map(each -> each.toString().replaceAll("\\p{C}", "?")).toList(),
        0,
        0);
  }
}
