package org.lifekit.learn.check.judge;

/**
 * How a language is tested.
 *
 * @param exhaustiveCells every board of up to this many cells is tried
 * @param side the side of the board on which memory is weighed
 * @param copyBytes less than a copy of that board takes, and more than a few of its rows do
 */
public record Effort(int exhaustiveCells, int randomBoards, int side, long copyBytes) {
  public static final Effort JAVASCRIPT = new Effort(9, 400, 600, 600 * 600 * 3 / 4);
  public static final Effort PYTHON = new Effort(9, 400, 100, 100 * 100);
}
