package org.lifekit;

/**
 * One cell of a pattern. Its values are checked only when {@link Pattern#of(Rule, Iterable)} takes
 * it.
 *
 * @param x its column, which grows rightwards
 * @param y its row, which grows downwards
 * @param state its state, of which 0 is dead
 */
public record Cell(long x, long y, int state) {
  /** Makes a cell in state 1, which is live. */
  public Cell(long x, long y) {
    this(x, y, 1);
  }
}
