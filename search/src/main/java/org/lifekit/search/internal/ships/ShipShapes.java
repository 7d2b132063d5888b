package org.lifekit.search.internal.ships;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lifekit.Bounds;
import org.lifekit.Cell;
import org.lifekit.Life;
import org.lifekit.Pattern;
import org.lifekit.Rule;
import org.lifekit.Turn;
import org.lifekit.search.internal.jobs.Phases;

/** Turns sequences of rows into patterns, and back. */
record ShipShapes(Rule rule, RowOrder order) {
  /** Generation 0, from the strip's left edge and with its top at 0. */
  Pattern patternOf(Strip strip, int[] rows) {
    List<Cell> cells = new ArrayList<>();
    for (int at = 0; at < rows.length; at += order.period) {
      for (int rest = strip.cells(rows[at]); rest != 0; rest &= rest - 1) {
        cells.add(new Cell(Integer.numberOfTrailingZeros(rest), at / order.period, 1));
      }
    }
    return Pattern.of(rule, cells).move(0, cells.isEmpty() ? 0 : -cells.get(0).y());
  }

  /** Whether a pattern has moved as it should after the period divided by a number. */
  boolean repeatsWithin(Pattern ship, int divisor) {
    return Life.advance(ship, order.period / divisor).equals(ship.move(0, -order.rise / divisor));
  }

  /** A ship in all its phases and mirror images, each at the origin. */
  List<Pattern> formsOf(Pattern ship) {
    List<Pattern> forms = new ArrayList<>();
    for (Pattern phase : Phases.of(ship, order.period)) {
      Pattern form = Phases.atOrigin(phase);
      forms.addAll(List.of(form, form.turn(Turn.FLIP_LEFT_RIGHT)));
    }
    return forms;
  }

  /**
   * The whole periods of rows with which a partial result begins, whichever way up it is. An
   * asymmetric one keeps its columns if those lie in the strip, and any other is centred.
   */
  int[] frontOf(Pattern partial, Successors successors) {
    Bounds box = partial.bounds().orElseThrow();
    int width = successors.strip.width();
    if (box.width().compareTo(BigInteger.valueOf(width)) > 0) {
      return new int[0];
    }
    boolean staysPut =
        successors.strip.mirror() == Strip.Mirror.NONE
            && box.x().signum() >= 0
            && box.x().add(box.width()).compareTo(BigInteger.valueOf(width)) <= 0;
    BigInteger left = staysPut ? box.x() : BigInteger.valueOf((width - box.width().intValue()) / 2);
    Pattern placed = partial.move(left.subtract(box.x()), box.y().negate());
    return Stream.of(placed, placed.turn(Turn.FLIP_TOP_BOTTOM))
        .map(pattern -> soundRows(pattern, box.height().intValue(), successors))
        .max(Comparator.comparingInt(rows -> rows.length))
        .orElseThrow();
  }

  /**
   * The rows up to the first that breaks the rule, or that cells beyond the partial might change.
   */
  private int[] soundRows(Pattern partial, int height, Successors successors) {
    int period = order.period;
    // No phase reaches above this many rows over the first, so the sequence starts with empty ones.
    int margin = 2 * period + 3;
    int[] rows = new int[(margin + height) * period];
    int end = rows.length;
    List<Pattern> phases = Phases.of(partial.move(0, margin), order.period);
    for (int t = 0; t < period; t++) {
      long[] cells = new long[margin + height + period + 1];
      for (Cell cell : phases.get(t).cells()) {
        cells[(int) cell.y()] |= cell.x() >= 0 && cell.x() < 32 ? 1L << cell.x() : 1L << 32;
      }
      for (int y = 0; y < cells.length; y++) {
        int at = order.index(y, t);
        int row = successors.strip.rowOf(cells[y]);
        if (at >= 0 && (row < 0 || y >= margin + height - t)) {
          end = Math.min(end, at);
        } else if (at >= 0 && at < rows.length) {
          rows[at] = row;
        }
      }
    }
    for (int at = 3 * period; at < end; at++) {
      int middle = at - period;
      if (successors.step(rows[middle - period], rows[middle], rows[at])
          != rows[order.later(middle)]) {
        end = at;
      }
    }
    int first = IntStream.range(0, end).filter(at -> rows[at] != 0).findFirst().orElse(end);
    return Arrays.copyOfRange(rows, first - first % period, end - end % period);
  }
}
