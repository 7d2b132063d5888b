package org.lifekit.search.internal.ships;

/**
 * The columns that a spaceship may use. A row is a number, whose bits are the free cells: from the
 * axis outwards, or in an asymmetric strip from the left.
 */
public record Strip(Mirror mirror, int bits) {
  /** Successor tables number their rows in a char. */
  public static final int MOST_BITS = 14;

  /** Where the axis lies, if there is one. */
  public enum Mirror {
    ODD("D2_+", -1),
    EVEN("D2_+", 0),
    GUTTER("gutter", 1),
    NONE("C1", 0);

    public final String symmetry;
    private final int extraColumns;

    Mirror(String symmetry, int extraColumns) {
      this.symmetry = symmetry;
      this.extraColumns = extraColumns;
    }

    /** The strip of a width, which must be odd or even as the axis needs. */
    public Strip ofWidth(int width) {
      return new Strip(this, this == NONE ? width : (width - extraColumns) / 2);
    }
  }

  public int width() {
    return mirror == Mirror.NONE ? bits : 2 * bits + mirror.extraColumns;
  }

  /** The row from column -2 on. */
  int padded(int row) {
    return row << 2
        | switch (mirror) {
          case ODD -> row & 2;
          case EVEN -> (row & 1) << 1;
          case GUTTER -> row & 1;
          case NONE -> 0;
        };
  }

  /** Of the columns from -1 on, those that are outside the strip or in its gutter. */
  int deadColumns() {
    return 2 << bits | (mirror == Mirror.GUTTER || mirror == Mirror.NONE ? 1 : 0);
  }

  /** The row of the ship's mirror image. */
  int flipped(int row) {
    return mirror == Mirror.NONE ? Integer.reverse(row) >>> (32 - bits) : row;
  }

  /** The cells of a row, from the strip's left edge. */
  int cells(int row) {
    return mirror == Mirror.NONE
        ? row
        : row << (width() - bits) | Integer.reverse(row) >>> (32 - bits);
  }

  /** The row that has these cells, or -1. */
  int rowOf(long cells) {
    int row = (int) (cells >>> (width() - bits)) & ((1 << bits) - 1);
    return cells(row) == cells ? row : -1;
  }
}
