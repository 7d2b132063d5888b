package org.lifekit.search.internal;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import org.lifekit.Bounds;
import org.lifekit.Diagnostic;
import org.lifekit.Grid;
import org.lifekit.InvalidInputException;
import org.lifekit.LimitExceededException;
import org.lifekit.Pattern;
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

  public static void requireAtMost(String name, int value, int most) {
    if (value > most) {
      throw invalid("search.at-most", name, most, value);
    }
  }

  public static void requireIsotropic(Rule rule) {
    requireTable(rule);
    if (!rule.grid().equals(Grid.INFINITE)) {
      throw invalid("search.grid", rule.grid());
    }
    if (rule.orientations() != 8) {
      throw invalid("search.isotropic", rule);
    }
  }

  /** Refuses a pattern that is empty or too large. */
  public static void requireWithin(Pattern pattern, int width, int height) {
    Bounds box = pattern.bounds().orElseThrow(() -> invalid("search.no-cells"));
    if (box.width().compareTo(BigInteger.valueOf(width)) > 0
        || box.height().compareTo(BigInteger.valueOf(height)) > 0) {
      throw invalid("search.too-large", box.width(), box.height(), width, height);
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
