package org.lifekit;

import java.math.BigInteger;

/**
 * One object of a pattern, as it would run alone.
 *
 * @param pattern its cells in their place, under its name or else its apgcode
 * @param apgcode Catagolue's code, or empty if it is not periodic
 * @param name its common name, or empty
 * @param period its period, or 0 if it was not found to have one
 * @param dx how far it moves to the right in a period
 * @param dy how far it moves down in a period
 */
public record Part(Pattern pattern, String apgcode, String name, long period, long dx, long dy) {
  /** Returns its bounding box. */
  public Bounds bounds() {
    return pattern.bounds().orElseThrow();
  }

  /** Where a periodic one was so many generations ago. */
  Pattern earlier(BigInteger generations) {
    BigInteger ahead = generations.negate().mod(BigInteger.valueOf(period));
    BigInteger laps = generations.add(ahead).divide(BigInteger.valueOf(period));
    return Life.advance(pattern, ahead)
        .move(laps.multiply(BigInteger.valueOf(-dx)), laps.multiply(BigInteger.valueOf(-dy)));
  }
}
