package org.lifekit.learn.check;

import java.io.Serializable;
import java.util.List;
import java.util.stream.Stream;

/** One thing that is wrong with a solution: a stable name for it, and what its text mentions. */
public record Finding(String cause, List<String> arguments) implements Serializable {
  static Finding of(String cause, Object... arguments) {
    return new Finding(cause, Stream.of(arguments).map(String::valueOf).toList());
  }
}
