package org.lifekit.browser.kernel;

import org.lifekit.internal.circuit.Circuit;
import org.lifekit.internal.kernel.RepeatingKernel;
import org.lifekit.internal.kernel.SquaresKernel;
import org.lifekit.internal.kernel.WindowKernel;

/** Steps cells that are one word wide. A vector holds two consecutive rows. */
final class SimdColumn implements WindowKernel, SquaresKernel, RepeatingKernel {
  private final GateLoop loop;
  private final int planes;
  private final int planeDistance;

  SimdColumn(Circuit circuit, int planeDistance) {
    loop = new GateLoop(circuit, false);
    planes = circuit.planes();
    this.planeDistance = planeDistance;
  }

  @Override
  public int lanes() {
    return 1;
  }

  @Override
  public void step(long[] words, int from, int to, int rows) {
    for (int plane = 0; plane < planes; plane++) {
      int above = from + plane * planeDistance - 1;
      Scratch.put(words, above, rows + 2, Scratch.address(0, plane) - Long.BYTES);
    }
    finish(words, to, rows, 1);
  }

  @Override
  public void repeat(long[] words, int first, int rows, int generations) {
    for (int plane = 0; plane < planes; plane++) {
      Scratch.put(words, first + plane * planeDistance, rows, Scratch.address(0, plane));
      for (int bank = 0; bank < 2; bank++) {
        int top = Scratch.address(bank, plane);
        Scratch.clear(top - Long.BYTES);
        // The last vector may take in one more row, which has a neighbour too.
        Scratch.clear(top + Long.BYTES * rows);
        Scratch.clear(top + Long.BYTES * (rows + 1));
      }
    }
    finish(words, first, rows, generations);
  }

  private void finish(long[] words, int to, int rows, int generations) {
    loop.run(rows, 1, generations);
    for (int plane = 0; plane < planes; plane++) {
      Scratch.get(Scratch.address(generations & 1, plane), words, to + plane * planeDistance, rows);
    }
  }
}
