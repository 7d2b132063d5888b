package org.lifekit.internal.rules;

/**
 * The cells that a rule looks at. A 3×3 block is a number whose nine bits are, from high to low, NW
 * N NE W C E SW S SE.
 */
public enum Neighbourhood {
  MOORE("", 0b111_101_111),
  HEXAGONAL("H", 0b110_101_011),
  VON_NEUMANN("V", 0b010_101_010);

  public static final int BLOCKS = 512;
  public static final int CENTRE = 0b000_010_000;

  final String letter;
  public final int mask;

  Neighbourhood(String letter, int mask) {
    this.letter = letter;
    this.mask = mask;
  }

  /** The bit of the cell at an offset from the centre. */
  public static int bit(int dx, int dy) {
    return 1 << (4 - 3 * dy - dx);
  }

  int size() {
    return Integer.bitCount(mask);
  }
}
