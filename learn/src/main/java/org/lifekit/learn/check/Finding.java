package org.lifekit.learn.check;

import java.io.Serializable;
import java.util.List;
import java.util.stream.Stream;

/** One thing that is wrong with a solution: a stable name for it, and what its text mentions. */
public record Finding(String cause, List<String> arguments, Form form) implements Serializable {
  /** What the arguments are, which decides how they are put into words. */
  public enum Form {
    /** Values to be quoted as they are. */
    PLAIN,
    /** Places in the 3×3 block, numbered in reading order. */
    DIRECTIONS,
    /** Counts of live neighbours. */
    COUNTS,
    /** The key of the signature that is wanted. */
    SIGNATURE,
    /** A line's number, a word, and that line. */
    PLACED,
    /** As {@link #PLACED}, or nothing. It says more exactly what the finding before it says. */
    TRAP
  }

  public Finding(String cause, List<String> arguments) {
    this(cause, arguments, Form.PLAIN);
  }

  static Finding of(String cause, Object... arguments) {
    return of(Form.PLAIN, cause, arguments);
  }

  static Finding of(Form form, String cause, Object... arguments) {
    return new Finding(cause, Stream.of(arguments).map(String::valueOf).toList(), form);
  }
}
