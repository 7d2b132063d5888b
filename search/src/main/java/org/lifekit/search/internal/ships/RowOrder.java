package org.lifekit.search.internal.ships;

import java.math.BigInteger;
import java.util.stream.IntStream;

/**
 * Merges the rows of all a spaceship's phases into one sequence, as David Eppstein does in
 * "Searching for Spaceships" (2002).
 *
 * <p>Row y of generation t has the index y·period + t·shift. After a period that is the index of
 * the row that the ship has moved it to, so the sequence closes the cycle by itself. A row's
 * neighbours lie a period before and after it, and what it becomes lies a shift after it:
 *
 * <pre>  step(r[i - 2·period], r[i - period], r[i]) = r[i - period + shift]</pre>
 *
 * All of those come before r[i], so they say what it can be. If shift and period have a common
 * factor, so many generations would share an index, and they take the indices next to it instead.
 */
final class RowOrder {
  /** In rows, as measured from c/4 to c/10. */
  private static final float BEST_PROMISE = 13;

  final int period;

  /** The common factor. Each group of so many indices holds one row at even steps of time. */
  final int group;

  /** A row cannot be chosen from what it becomes at the speed of light, so the tail comes first. */
  final boolean isTailFirst;

  /** How many cells the ship moves up in a period. */
  final int rise;

  /** How many periods of rows decide all that can follow them. */
  final int blocksOfState;

  /**
   * Most beginnings die soon, so only those are kept that last for this many more rows. Without
   * that the tree floods, and a search takes two or three times as long.
   */
  final int promise;

  /** By index within a period: how far on a row's next generation is, and how far back its last. */
  private final int[] forward;

  private final int[] backward;

  RowOrder(int shift, int period) {
    this.period = period;
    group = BigInteger.valueOf(shift).gcd(BigInteger.valueOf(period)).intValue();
    isTailFirst = shift == period;
    rise = isTailFirst ? -shift : shift;
    blocksOfState = isTailFirst ? 3 : 2;
    promise = Math.max(1, Math.round(BEST_PROMISE / period)) * period;
    forward = new int[period];
    backward = new int[period];
    for (int t = 0; t < period; t++) {
      int next = t + 1 < period ? index(0, t + 1) : index(rise, 0);
      forward[Math.floorMod(index(0, t), period)] = next - index(0, t);
      backward[Math.floorMod(next, period)] = next - index(0, t);
    }
  }

  int index(int y, int generation) {
    return y * period + generation * rise + generation * group / period;
  }

  /** The index of what a row becomes. */
  int later(int index) {
    return index + (group == 1 ? rise : forward[index % period]);
  }

  /** The index of what a row was. */
  int earlier(int index) {
    return index - (group == 1 ? rise : backward[index % period]);
  }

  /** The primes by which the period of a faster cycle may be shorter. */
  int[] divisors() {
    return IntStream.rangeClosed(2, group)
        .filter(q -> group % q == 0 && IntStream.range(2, q).allMatch(d -> q % d != 0))
        .toArray();
  }
}
