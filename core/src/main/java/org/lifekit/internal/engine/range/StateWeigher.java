package org.lifekit.internal.engine.range;

import java.util.Arrays;
import org.lifekit.internal.rules.Count;
import org.lifekit.internal.rules.RangeRule;

/** Reads strips of cells as the binary digits of what their states weigh. */
final class StateWeigher {
  final int digits;
  private final Count count;
  private final long[][] planes;

  StateWeigher(RangeRule rule, int mostRows) {
    count = rule.count();
    digits = Integer.SIZE - Integer.numberOfLeadingZeros(count.heaviestState());
    planes = new long[count.states().isEmpty() ? 0 : rule.planes()][mostRows];
  }

  /** Fills in, for each digit, a word for each row. */
  void read(RangeField field, long left, long top, int rows, long[][] into) {
    if (planes.length == 0) {
      field.read(0, left, top, rows, into[0]);
      return;
    }
    for (int plane = 0; plane < planes.length; plane++) {
      field.read(field.layers - planes.length + plane, left, top, rows, planes[plane]);
    }
    for (long[] digit : into) {
      Arrays.fill(digit, 0, rows, 0);
    }
    for (int state = 0; state < count.states().size(); state++) {
      int weight = count.weightOf(state);
      for (int i = 0; i < rows && weight != 0; i++) {
        long cells = -1;
        for (int plane = 0; plane < planes.length; plane++) {
          cells &= ((state >> plane) & 1) != 0 ? planes[plane][i] : ~planes[plane][i];
        }
        for (int digit = 0; digit < digits; digit++) {
          into[digit][i] |= cells & -((weight >> digit) & 1);
        }
      }
    }
  }
}
