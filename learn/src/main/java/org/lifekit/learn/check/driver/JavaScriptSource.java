package org.lifekit.learn.check.driver;

import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.lifekit.learn.check.source.Solution;

/**
 * A JavaScript solution as its driver takes it.
 *
 * @param path the name of the function to call, after that of any class
 * @param nested whether that function only brings the solution into being
 */
public record JavaScriptSource(String script, String path, boolean nested) {
  private static final Pattern IMPORT =
      Pattern.compile("(?m)^import\\b\\s*(?:([\\w$\\s{},*]+?)\\s*from\\s*)?([\"'][^\"'\\n]+[\"'])");
  private static final Pattern BINDING = Pattern.compile("\\{[^}]*}|[\\w$]+(?=\\s*(?:,|$))");
  private static final Pattern EXPORT = Pattern.compile("(?m)^export\\s+(\\{[^}]*}|default\\b)?");

  public static JavaScriptSource of(Solution solution) {
    boolean nested = isNested(solution);
    String path = nested ? String.join(".", solution.entrance().owners()) : solution.name();
    return new JavaScriptSource(asScript(solution), path, nested);
  }

  /** A judge runs a solution as a plain script, not as a module. */
  private static String asScript(Solution solution) {
    String text = solution.code().without(EXPORT).text();
    if (isNested(solution)) {
      // The outer function hands the inner one to the driver.
      int start = solution.entrance().start();
      text =
          text.substring(0, start)
              + ";globalThis.nestedSolution = () => %s;".formatted(solution.entrance().method())
              + text.substring(start);
    }
    return IMPORT.matcher(text).replaceAll(found -> Matcher.quoteReplacement(asRequire(found)));
  }

  private static boolean isNested(Solution solution) {
    return solution.entrance().nesting() == Solution.Nesting.IN_SOLUTION;
  }

  private static String asRequire(MatchResult found) {
    String bindings = Objects.requireNonNullElse(found.group(1), "").replaceAll("\\s+", " ");
    return BINDING
            .matcher(bindings)
            .results()
            .map(
                name ->
                    "var %s = require(%s);"
                        .formatted(name.group().replace(" as ", ": "), found.group(2)))
            .collect(Collectors.joining())
        + found.group().replaceAll("[^\\n]", "");
  }
}
