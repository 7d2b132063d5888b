package org.lifekit.search.internal.collisions;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import org.lifekit.search.internal.jobs.Ints;

/**
 * A glider for all time.
 *
 * @param sx 1 if it goes right, and -1 if left
 * @param sy 1 if it goes down, and -1 if up
 * @param x the column of its corner at {@code since}, when it is in its first phase
 * @param contact the last generation in which it has affected nothing
 */
record Glider(int sx, int sy, int x, int y, int since, int contact) {
  static final int PERIOD = 4;
  static final int CELLS = 5;

  /** The column and the row of each cell in turn, for one that goes right and down. */
  private static final int[][] PHASES = {
    {1, 0, 2, 1, 0, 2, 1, 2, 2, 2},
    {0, 1, 2, 1, 1, 2, 2, 2, 1, 3},
    {2, 1, 0, 2, 2, 2, 1, 3, 2, 3},
    {1, 1, 2, 2, 3, 2, 1, 3, 2, 3}
  };

  static List<Glider> allIn(IntBuffer in) {
    List<Glider> gliders = new ArrayList<>();
    while (in.hasRemaining()) {
      gliders.add(new Glider(in.get(), in.get(), in.get(), in.get(), in.get(), in.get()));
    }
    return gliders;
  }

  static int[] toInts(List<Glider> gliders) {
    Ints ints = new Ints();
    gliders.forEach(it -> ints.add(it.sx, it.sy, it.x, it.y, it.since, it.contact));
    return ints.toArray();
  }

  int column(int cell, int generation) {
    return x + sx * (PHASES[(generation - since) & 3][2 * cell] + ((generation - since) >> 2));
  }

  int row(int cell, int generation) {
    return y + sy * (PHASES[(generation - since) & 3][2 * cell + 1] + ((generation - since) >> 2));
  }

  void addTo(Field field, int generation) {
    for (int cell = 0; cell < CELLS; cell++) {
      field.add(column(cell, generation), row(cell, generation));
    }
  }

  boolean isNear(Field field, int generation) {
    for (int cell = 0; cell < CELLS; cell++) {
      if (field.isNear(column(cell, generation), row(cell, generation))) {
        return true;
      }
    }
    return false;
  }

  boolean overlaps(Field field, int generation) {
    for (int cell = 0; cell < CELLS; cell++) {
      if (field.has(column(cell, generation), row(cell, generation))) {
        return true;
      }
    }
    return false;
  }
}
