package org.lifekit.cli.options;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Optional;

/** Reads whole numbers in the ways that people write them. */
final class Counts {
  /** Enough for any count, and quick to compute. */
  static final int MOST_BITS = 1 << 20;

  private Counts() {}

  static Optional<BigInteger> parse(String text) {
    if (text.matches("\\d+|\\d{1,3}(,\\d{3})+|\\d+(_\\d+)+")) {
      return Optional.of(new BigInteger(text.replace(",", "").replace("_", "")));
    }
    if (text.matches("\\d{1,9}(\\^|\\*\\*)\\d{1,9}")) {
      String[] parts = text.split("\\^|\\*\\*", -1);
      BigInteger base = new BigInteger(parts[0]);
      int exponent = Integer.parseInt(parts[1]);
      boolean small = (base.bitLength() - 1L) * exponent <= MOST_BITS;
      return small ? Optional.of(base.pow(exponent)) : Optional.empty();
    }
    if (text.matches("\\d+(\\.\\d+)?[eE]\\+?\\d{1,6}")) {
      BigDecimal value = new BigDecimal(text).stripTrailingZeros();
      boolean whole = value.scale() <= 0 && -3L * value.scale() <= MOST_BITS;
      return whole ? Optional.of(value.toBigInteger()) : Optional.empty();
    }
    return Optional.empty();
  }
}
