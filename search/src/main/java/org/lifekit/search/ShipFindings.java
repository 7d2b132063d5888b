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
 * @param place where the search is, unless it has nothing left to try
 */
public record ShipFindings(
    Findings.Outcome outcome,
    List<Pattern> patterns,
    Optional<Pattern> longestPartial,
    List<Width> ruledOut,
    Optional<Place> place) {
  /**
   * A strip in which spaceships are looked for.
   *
   * @param symmetry {@code C1}, {@code D2_+} or {@code gutter}
   * @param cells the whole width
   */
  public record Width(String symmetry, int cells) {}

  /**
   * How far a search has come.
   *
   * @param width the strip that it is in
   * @param depth how many rows its partial results have
   * @param queue how many of those wait to be extended
   */
  public record Place(Width width, int depth, int queue) {}

  /** Copies the lists. */
  public ShipFindings {
    patterns = List.copyOf(patterns);
    ruledOut = List.copyOf(ruledOut);
  }
}
