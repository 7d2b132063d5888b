package org.lifekit.json;

import java.util.Optional;
import org.lifekit.Census;

/**
 * A census, and whether its apgcodes can be trusted.
 *
 * @param outdated whether it comes from a version 1 file in which one object may have several
 *     codes, or several objects one. Only counting its soups again can put that right.
 */
public record StoredCensus(Census census, boolean outdated) {
  /**
   * Returns the census of the soups of both, or nothing if only one of them is outdated.
   *
   * @throws org.lifekit.InvalidInputException as {@link Census#merge} does
   */
  public Optional<StoredCensus> merge(StoredCensus other) {
    Census both = census.merge(other.census);
    return outdated == other.outdated
        ? Optional.of(new StoredCensus(both, outdated))
        : Optional.empty();
  }
}
