package org.lifekit.internal.pattern;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.lifekit.internal.rules.Neighbourhood;
import org.lifekit.internal.rules.Transition;

/**
 * The turns and reflections under which a rule is the same. They are found in its table, since a
 * MAP rule can spell any other.
 *
 * @param adjacent the cells of a 3×3 block that touch its centre, which each orientation preserves
 */
public record Symmetry(List<Orientation> orientations, int adjacent) {
  private static final Orientation IDENTITY = new Orientation(1, 0, 0, 1);
  private static final Orientation TRANSPOSE = new Orientation(0, 1, 1, 0);

  private static final Symmetry SQUARE = lattice(new Orientation(0, -1, 1, 0), 0b111_111_111);
  private static final Symmetry HEXAGONAL = lattice(new Orientation(1, -1, 1, 0), 0b110_111_011);
  private static final Symmetry MIRRORED_HEXAGONAL =
      lattice(new Orientation(1, 1, -1, 0), 0b011_111_110);

  /** The map from (x, y) to (a x + b y, c x + d y). */
  public record Orientation(int a, int b, int c, int d) {
    int x(int x, int y) {
      return a * x + b * y;
    }

    int y(int x, int y) {
      return c * x + d * y;
    }

    private Orientation after(Orientation first) {
      return new Orientation(
          x(first.a, first.c), x(first.b, first.d), y(first.a, first.c), y(first.b, first.d));
    }

    /** Compares the table with its image, on every block and on every block's image. */
    private boolean preserves(BitSet table) {
      int[] images = new int[9];
      for (int place = 0; place < 9; place++) {
        int x = x(1 - place % 3, 1 - place / 3);
        int y = y(1 - place % 3, 1 - place / 3);
        images[place] = Math.abs(x) <= 1 && Math.abs(y) <= 1 ? Neighbourhood.bit(x, y) : 0;
      }
      for (int block = 0; block < Neighbourhood.BLOCKS; block++) {
        int image = 0;
        int source = 0;
        for (int place = 0; place < 9; place++) {
          image |= images[place] & -((block >> place) & 1);
          source |= (block & images[place]) != 0 ? 1 << place : 0;
        }
        if (table.get(image) != table.get(block) || table.get(source) != table.get(block)) {
          return false;
        }
      }
      return true;
    }
  }

  /** All of the rule's own lattice if it can; otherwise as much as possible of any one. */
  public static Symmetry of(Transition rule) {
    BitSet table = rule.storedTable(0);
    Symmetry own = rule.neighbourhood() == Neighbourhood.HEXAGONAL ? HEXAGONAL : SQUARE;
    Symmetry kept = own.keptBy(table);
    return kept.size() == own.size()
        ? own
        : Stream.of(SQUARE, HEXAGONAL, MIRRORED_HEXAGONAL)
            .map(lattice -> lattice.keptBy(table))
            .reduce(kept, (best, other) -> other.size() > best.size() ? other : best);
  }

  public int size() {
    return orientations.size();
  }

  private Symmetry keptBy(BitSet table) {
    return new Symmetry(
        orientations.stream().filter(orientation -> orientation.preserves(table)).toList(),
        adjacent);
  }

  private static Symmetry lattice(Orientation smallestTurn, int adjacent) {
    List<Orientation> all = new ArrayList<>();
    Orientation turn = IDENTITY;
    do {
      all.add(turn);
      all.add(turn.after(TRANSPOSE));
      turn = smallestTurn.after(turn);
    } while (turn.a != 1 || turn.d != 1);
    return new Symmetry(List.copyOf(all), adjacent);
  }
}
