package org.lifekit.search.internal;

import java.util.BitSet;
import org.lifekit.Cell;
import org.lifekit.Turn;

/** What the turns of a square do to cells and to rules. */
final class Turns {
  private Turns() {}

  /** The image of an offset. */
  static Cell of(Turn turn, long x, long y) {
    return switch (turn) {
      case NONE -> new Cell(x, y);
      case CLOCKWISE -> new Cell(-y, x);
      case HALF -> new Cell(-x, -y);
      case ANTICLOCKWISE -> new Cell(y, -x);
      case FLIP_LEFT_RIGHT -> new Cell(-x, y);
      case FLIP_TOP_BOTTOM -> new Cell(x, -y);
      case FLIP_DIAGONAL -> new Cell(y, x);
      case FLIP_ANTIDIAGONAL -> new Cell(-y, -x);
    };
  }

  /** The image of a cell about the centre of a box, which may lie between cells. */
  static Cell within(Box box, Turn turn, long x, long y) {
    long doubleX = 2 * box.x() + box.width() - 1;
    long doubleY = 2 * box.y() + box.height() - 1;
    Cell offset = of(turn, 2 * x - doubleX, 2 * y - doubleY);
    return new Cell((offset.x() + doubleX) / 2, (offset.y() + doubleY) / 2);
  }

  static boolean preserves(Turn turn, Motion motion) {
    Cell image = of(turn, motion.dx(), motion.dy());
    return image.x() == motion.dx() && image.y() == motion.dy();
  }

  static boolean preserves(Turn turn, BitSet table) {
    int[] images = new int[9];
    for (int place = 0; place < 9; place++) {
      Cell image = of(turn, Problem.dx(place), Problem.dy(place));
      images[place] = 1 << (4 - image.x() - 3 * image.y());
    }
    for (int block = 0; block < 512; block++) {
      int image = 0;
      for (int place = 0; place < 9; place++) {
        image |= images[place] & -(block >> place & 1);
      }
      if (table.get(image) != table.get(block)) {
        return false;
      }
    }
    return true;
  }
}
