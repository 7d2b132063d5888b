package org.lifekit.search;

import java.util.List;
import org.lifekit.Pattern;

/**
 * What a search came to.
 *
 * @param outcome how it ended
 * @param patterns the results, each checked on an engine; an undecided search keeps those it had
 * @param exhausted whether it is proved that there are no others, or none with fewer cells
 */
public record Findings(Outcome outcome, List<Pattern> patterns, boolean exhausted) {
  /** How a search ended. */
  public enum Outcome {
    /** It found as many patterns as were asked for, or all that there are. */
    FOUND,
    /** It proved that the question's box holds no such pattern. */
    NONE,
    /** It ran out of time, or was interrupted. */
    UNDECIDED
  }

  /** Copies the patterns. */
  public Findings {
    patterns = List.copyOf(patterns);
  }
}
