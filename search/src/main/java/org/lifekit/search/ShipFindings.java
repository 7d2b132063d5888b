package org.lifekit.search;

import java.util.List;
import java.util.Optional;
import org.lifekit.Pattern;

/**
 * What a search for spaceships has come to.
 *
 * @param outcome {@code NONE} is a proof for the width that was asked for, and for any length
 * @param patterns the spaceships, each checked on an engine
 * @param longestPartial the longest front of a spaceship that was seen
 * @param ruledOut for each symmetry, the widest strip that is proved to hold none. A mirror has one
 *     for odd widths and one for even widths.
 * @param progress where the search is, unless it has nothing left to try
 */
public record ShipFindings(
    Findings.Outcome outcome,
    List<Pattern> patterns,
    Optional<Pattern> longestPartial,
    List<Strip> ruledOut,
    Optional<Progress> progress) {
  /**
   * A strip in which spaceships are looked for.
   *
   * @param symmetry {@code C1}, {@code D2_+} or {@code gutter}
   * @param width in cells, for the whole strip
   */
  public record Strip(String symmetry, int width) {}

  /**
   * How far a search has come.
   *
   * @param strip the one that it is in
   * @param depth how many rows its partial results have
   * @param queue how many of those wait to be extended
   */
  public record Progress(Strip strip, int depth, int queue) {}

  /** Copies the lists. */
  public ShipFindings {
    patterns = List.copyOf(patterns);
    ruledOut = List.copyOf(ruledOut);
  }
}
