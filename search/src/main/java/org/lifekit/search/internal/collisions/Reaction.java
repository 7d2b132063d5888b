package org.lifekit.search.internal.collisions;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/**
 * What some gliders and a target do, generation by generation, and the further gliders that can
 * join in.
 */
final class Reaction {
  /**
   * So long before their first contact, the gliders are some 20 cells away. A result is checked for
   * ever.
   */
  private static final int LEAD = 80;

  private final List<Field> history = new ArrayList<>();
  private final Field with = new Field();
  private final Field without = new Field();

  /** The target has these phases from generation 0 on, and may have none. */
  Reaction(List<Field> target, List<Glider> gliders, int lastGeneration) {
    Field now = new Field();
    for (int t = -LEAD; t <= lastGeneration + 1; t++) {
      Field all = new Field();
      if (t <= 0 && !target.isEmpty()) {
        now.copy(target.get(Math.floorMod(t, target.size())));
      }
      for (Glider glider : gliders) {
        if (t == glider.contact()) {
          glider.addTo(now, t);
        }
      }
      all.copy(now);
      for (Glider glider : gliders) {
        if (t < glider.contact()) {
          glider.addTo(all, t);
        }
      }
      history.add(all);
      now.step();
    }
  }

  Field at(int generation) {
    return history.get(generation + LEAD);
  }

  /** Passes on each glider that first affects the others in the step from a generation. */
  void forEachArrival(int contact, Consumer<Glider> visitor) {
    Field field = at(contact);
    long columns = field.columns();
    if (columns == 0 || field.touchesEdge()) {
      return;
    }
    int left = Long.numberOfTrailingZeros(columns);
    int right = Field.SIDE - Long.numberOfLeadingZeros(columns);
    for (int kind = 0; kind < 4 * Glider.PERIOD; kind++) {
      for (int y = field.top - 5; y < field.bottom + 5; y++) {
        for (int x = left - 5; x < right + 5; x++) {
          Glider glider =
              new Glider(1 - (kind & 2), 1 - 2 * (kind & 1), x, y, contact - kind / 4, contact);
          if (glider.isNear(field, contact)
              && !glider.overlaps(field, contact)
              && arrives(glider)) {
            visitor.accept(glider);
          }
        }
      }
    }
  }

  private boolean arrives(Glider glider) {
    for (int t = glider.contact() - 1; t >= -LEAD; t--) {
      if (disturbs(glider, t)) {
        return false;
      }
    }
    return disturbs(glider, glider.contact());
  }

  private boolean disturbs(Glider glider, int generation) {
    Field field = at(generation);
    if (!glider.isNear(field, generation)) {
      return false;
    }
    with.copy(field);
    glider.addTo(with, generation);
    with.step();
    without.copy(at(generation + 1));
    glider.addTo(without, generation + 1);
    return glider.overlaps(field, generation) || !Arrays.equals(with.rows, without.rows);
  }
}
