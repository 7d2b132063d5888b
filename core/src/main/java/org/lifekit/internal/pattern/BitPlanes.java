package org.lifekit.internal.pattern;

import java.util.Arrays;
import org.lifekit.Bounds;
import org.lifekit.internal.cells.Bands;
import org.lifekit.internal.cells.Cells;
import org.lifekit.internal.cells.CellsBuilder;
import org.lifekit.internal.platform.Memory;
import org.lifekit.internal.support.Bits;
import org.lifekit.internal.support.Problems;

/** Converts between cells and the planes of {@code Pattern.toPlanes}. */
public final class BitPlanes {
  private BitPlanes() {}

  public static Cells toCells(long[][] planes, Bounds box) {
    int words = wordsInARow(box, planes.length);
    CellsBuilder cells = new CellsBuilder();
    for (int plane = 0; plane < planes.length; plane++) {
      for (int y = 0; y < box.height().intValue(); y++) {
        cells.addRow(y, plane, Arrays.copyOfRange(planes[plane], y * words, (y + 1) * words));
      }
    }
    return cells.build().move(box.x(), box.y());
  }

  /** In each word, the cells that have the highest plane's bit are narrowed down plane by plane. */
  public static int highestState(long[][] planes) {
    int highest = 0;
    for (int word = 0; word < planes[0].length; word++) {
      int state = 0;
      long leaders = -1;
      for (int plane = planes.length - 1; plane >= 0; plane--) {
        if ((leaders & planes[plane][word]) != 0) {
          leaders &= planes[plane][word];
          state |= 1 << plane;
        }
      }
      highest = Math.max(highest, state);
    }
    return highest;
  }

  /** The box must hold all the cells. */
  public static long[][] of(Cells cells, Bounds box) {
    int count = Math.max(1, cells.root().planes());
    int words = wordsInARow(box, count);
    long[][] planes = new long[count][words * box.height().intValue()];
    Bands.forEachRow(
        cells,
        box,
        count,
        (y, row) -> {
          for (int plane = 0; plane < count; plane++) {
            System.arraycopy(row[plane], 0, planes[plane], (int) y * words, words);
          }
        });
    return planes;
  }

  private static int wordsInARow(Bounds box, int planes) {
    double words = Math.ceil(box.width().doubleValue() / Long.SIZE) * box.height().doubleValue();
    if (words > 1 << 30 || words * planes * Long.BYTES > Memory.forPattern()) {
      throw Problems.limit(
          "limit.pattern-memory", Problems.megabytes((double) Memory.forPattern()));
    }
    return Bits.wordsFor(box.width().longValue());
  }
}
