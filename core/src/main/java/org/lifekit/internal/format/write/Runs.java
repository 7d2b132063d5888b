package org.lifekit.internal.format.write;

import java.io.IOException;
import java.util.List;
import org.lifekit.internal.cells.Bands;
import org.lifekit.internal.cells.Cells;
import org.lifekit.internal.cells.Node;

/** Turns cells into runs of one state, in reading order, counted from the bounding box's corner. */
final class Runs {
  /** Receives a run that is not dead. Runs of one state never touch within a row. */
  interface Visitor {
    void run(long x, long y, long length, int state) throws IOException;
  }

  private final Visitor visitor;
  private long startX;
  private long startY;
  private long length;
  private int state;

  private Runs(Visitor visitor) {
    this.visitor = visitor;
  }

  static void forEach(Cells cells, Visitor visitor) throws IOException {
    if (!cells.isEmpty()) {
      Runs runs = new Runs(visitor);
      Bands.forEach(cells, cells.bounds().x(), cells.bounds().y(), runs::visitBand);
      runs.flush();
    }
  }

  private void visitBand(long top, List<Bands.Placed> leaves) throws IOException {
    for (int y = 0; y < Node.SIDE; y++) {
      for (Bands.Placed placed : leaves) {
        visitRow(placed.node(), placed.x(), top, y);
      }
    }
  }

  private void visitRow(Node leaf, long left, long top, int y) throws IOException {
    boolean onePlane = leaf.planes() == 1;
    for (long rest = leaf.occupied(y); rest != 0; ) {
      int x = Long.numberOfTrailingZeros(rest);
      int count = onePlane ? Long.numberOfTrailingZeros(~(rest >>> x)) : 1;
      int runState = onePlane ? 1 : leaf.state(x, y);
      rest &= onePlane ? rest + (1L << x) : rest - 1;
      if (left + x != startX + length || top + y != startY || runState != state) {
        flush();
        startX = left + x;
        startY = top + y;
        state = runState;
      }
      length += count;
    }
  }

  private void flush() throws IOException {
    if (length > 0) {
      visitor.run(startX, startY, length, state);
    }
    length = 0;
  }
}
