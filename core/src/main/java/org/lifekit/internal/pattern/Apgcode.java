package org.lifekit.internal.pattern;

import java.util.Arrays;
import org.lifekit.internal.cells.Cells;
import org.lifekit.internal.cells.CellsBuilder;
import org.lifekit.internal.support.Problems;

/**
 * Catagolue's names for periodic objects: a prefix, then strips five rows high with a character for
 * each column (the extended Wechsler format).
 */
public final class Apgcode {
  private static final String DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz";
  private static final int STRIP = 5;
  private static final int LONGEST_GAP = 39;

  private Apgcode() {}

  /** Reads the part after the underscore. */
  public static Cells decode(String strips) {
    CellsBuilder cells = new CellsBuilder();
    long x = 0;
    long y = 0;
    for (int at = 0; at < strips.length(); at++) {
      char c = strips.charAt(at);
      if (DIGITS.indexOf(c) < 0 || (c == 'y' && at + 1 == strips.length())) {
        throw Problems.invalid("apgcode.invalid", strips);
      }
      switch (c) {
        case 'w' -> x += 2;
        case 'x' -> x += 3;
        case 'y' -> x += 4 + DIGITS.indexOf(strips.charAt(++at));
        case 'z' -> {
          x = 0;
          y += STRIP;
        }
        default -> {
          for (int row = 0; row < STRIP; row++) {
            cells.add(x, y + row, 0, (DIGITS.indexOf(c) >> row) & 1);
          }
          x++;
        }
      }
    }
    return cells.build();
  }

  /** The part after the underscore for one phase, at the best of its eight orientations. */
  public static String encode(int[] xs, int[] ys) {
    String best = "";
    for (int orientation = 0; orientation < 8 && xs.length > 0; orientation++) {
      boolean swap = orientation >= 4;
      int[] across = fromZero(swap ? ys : xs, (orientation & 1) != 0);
      int[] down = fromZero(swap ? xs : ys, (orientation & 2) != 0);
      best = better(best, strips(across, down));
    }
    return best;
  }

  /** The shorter code, or the first in ASCII order. Any code is better than an empty one. */
  public static String better(String a, String b) {
    boolean first = a.length() != b.length() ? a.length() < b.length() : a.compareTo(b) <= 0;
    return first && !a.isEmpty() ? a : b;
  }

  private static int[] fromZero(int[] values, boolean reverse) {
    int[] result = new int[values.length];
    int least = Integer.MAX_VALUE;
    for (int i = 0; i < values.length; i++) {
      result[i] = reverse ? -values[i] : values[i];
      least = Math.min(least, result[i]);
    }
    for (int i = 0; i < values.length; i++) {
      result[i] -= least;
    }
    return result;
  }

  private static String strips(int[] xs, int[] ys) {
    long[] sorted = new long[xs.length];
    for (int i = 0; i < xs.length; i++) {
      sorted[i] = ((long) (ys[i] / STRIP) << 35) | ((long) xs[i] << 3) | (ys[i] % STRIP);
    }
    Arrays.sort(sorted);
    StringBuilder code = new StringBuilder();
    long strip = 0;
    int written = 0;
    for (int i = 0; i < sorted.length; ) {
      long column = sorted[i] >> 3;
      int value = 0;
      for (; i < sorted.length && sorted[i] >> 3 == column; i++) {
        value |= 1 << (int) (sorted[i] & 7);
      }
      for (; strip < column >> 32; strip++) {
        code.append('z');
        written = 0;
      }
      appendGap(code, (int) column - written);
      code.append(DIGITS.charAt(value));
      written = (int) column + 1;
    }
    return code.toString();
  }

  private static void appendGap(StringBuilder code, int length) {
    int rest = length;
    for (; rest > LONGEST_GAP; rest -= LONGEST_GAP) {
      code.append("yz");
    }
    if (rest >= 4) {
      code.append('y').append(DIGITS.charAt(rest - 4));
    } else if (rest > 0) {
      code.append("0wx".charAt(rest - 1));
    }
  }
}
