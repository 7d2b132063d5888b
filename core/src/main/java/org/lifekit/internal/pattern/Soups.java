package org.lifekit.internal.pattern;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.SplittableRandom;
import org.lifekit.internal.cells.Cells;
import org.lifekit.internal.cells.CellsBuilder;
import org.lifekit.internal.cells.Node;
import org.lifekit.internal.support.Bits;
import org.lifekit.internal.support.Problems;

/** Random cells: Catagolue's soups, and seeded rectangles. */
public final class Soups {
  public static final int SIDE = 16;

  /** A density is rounded to this many binary digits. */
  private static final int DENSITY_BITS = 24;

  private Soups() {}

  public static MessageDigest sha256() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every Java platform has SHA-256", e);
    }
  }

  /** One row of the soup whose id has this digest, with the leftmost cell in bit 0. */
  public static long row(byte[] digest, int y) {
    return ((digest[2 * y] & 0xFFL) << 8) | (digest[2 * y + 1] & 0xFFL);
  }

  public static Cells cells(String id) {
    byte[] digest = sha256().digest(id.getBytes(UTF_8));
    CellsBuilder cells = new CellsBuilder();
    for (int y = 0; y < SIDE; y++) {
      cells.add(0, y, 0, row(digest, y));
    }
    return cells.build();
  }

  public static Cells random(int width, int height, double density, long seed) {
    if (width < 1 || height < 1) {
      throw Problems.invalid("size.not-positive", width, height);
    }
    if (!(density >= 0 && density <= 1)) {
      throw Problems.invalid("option.density", density);
    }
    CellsBuilder cells = new CellsBuilder();
    cells.requireRoom(
        (double) Bits.wordsFor(width) * Bits.wordsFor(height) * Node.SIDE * Long.BYTES);
    int chance = (int) Math.round(density * (1 << DENSITY_BITS));
    SplittableRandom random = new SplittableRandom(seed);
    for (long y = 0; y < height; y++) {
      for (long x = 0; x < width; x += Long.SIZE) {
        cells.add(x, y, 0, word(chance, random) & Bits.low(width - x));
      }
    }
    return cells.build();
  }

  /** From its lowest binary digit up, a 1 halves the chance of dead, and a 0 that of live. */
  private static long word(int chance, SplittableRandom random) {
    long word = chance >> DENSITY_BITS != 0 ? -1 : 0;
    for (int digit = Integer.numberOfTrailingZeros(chance); digit < DENSITY_BITS; digit++) {
      word = ((chance >> digit) & 1) != 0 ? word | random.nextLong() : word & random.nextLong();
    }
    return word;
  }
}
