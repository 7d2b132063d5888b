package org.lifekit.learn.check.judge;

import java.io.Serializable;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.lifekit.learn.check.source.Code;

/**
 * One thing that is wrong with a solution, or in the way of checking it: a stable name for it, and
 * what its text mentions.
 */
public record Finding(String cause, List<String> arguments, Form form) implements Serializable {
  /** The causes that lie with this machine or with the checker, and say nothing of the solution. */
  private static final Set<String> OBSTACLES =
      Set.of(
          "not-java",
          "unreadable",
          "too-large",
          "too-many",
          "checker-failed",
          "no-solution",
          "no-toolchain",
          "broken-toolchain",
          "newer-language",
          "missing-module",
          "in-pieces",
          "nested",
          "slow",
          "stalled");

  /** What the arguments are, which decides how they are put into words. */
  public enum Form {
    /** Values to be quoted as they are. */
    PLAIN,
    /** Places in the 3×3 block, numbered in reading order. */
    DIRECTIONS,
    /** Counts of live neighbours. */
    COUNTS,
    /** The key of another text, such as the signature that is wanted. */
    TEXT,
    /** A line's number, a word, and that line. */
    PLACED,
    /** As {@link #PLACED}, or nothing. It says more exactly what the finding before it says. */
    TRAP
  }

  /** Whether it kept the solution from being checked. */
  boolean isObstacle() {
    return OBSTACLES.contains(cause);
  }

  public static Finding of(String cause, Object... arguments) {
    return of(Form.PLAIN, cause, arguments);
  }

  /** A finding in the language's own words, at a line of the code unless that is 0. */
  static Finding at(Code code, int line, String cause, String words) {
    return line <= 0
        ? of(cause, "?", words)
        : of(Form.PLACED, cause, line, words, code.quote(line));
  }

  public static Finding of(Form form, String cause, Object... arguments) {
    return new Finding(cause, Stream.of(arguments).map(String::valueOf).toList(), form);
  }
}
