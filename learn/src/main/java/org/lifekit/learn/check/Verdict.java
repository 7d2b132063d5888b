package org.lifekit.learn.check;

import java.io.Serializable;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The outcome of checking a solution.
 *
 * @param findings what is wrong, the main cause first; none if the solution passed
 * @param failure a smallest board on which it shows, if the solution got as far as a board
 */
public record Verdict(
    List<Finding> findings, @Nullable Trial failure, int boardsTested, MemoryUse memory)
    implements Serializable {

  /** Whether a solution holds memory in step with the board. */
  public enum MemoryUse {
    IN_PLACE,
    COPY,
    UNKNOWN;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  static Verdict failed(List<Finding> findings, @Nullable Trial failure, int boardsTested) {
    return new Verdict(findings, failure, boardsTested, MemoryUse.UNKNOWN);
  }

  public boolean passed() {
    return findings.isEmpty();
  }
}
