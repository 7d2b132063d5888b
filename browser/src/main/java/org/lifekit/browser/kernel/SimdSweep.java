package org.lifekit.browser.kernel;

import org.lifekit.internal.circuit.Circuit;
import org.lifekit.internal.kernel.SweepKernel;

/**
 * Steps a board a patch at a time. A patch's rows lie end to end, each with a word on either side.
 */
final class SimdSweep implements SweepKernel {
  private static final int WIDEST_PATCH = Scratch.MARGIN - 4;

  private final GateLoop loop;
  private final int planes;

  SimdSweep(Circuit circuit) {
    loop = new GateLoop(circuit, true);
    planes = circuit.planes();
  }

  @Override
  public void step(
      long[] from, long[] to, int start, int end, int words, int stride, int planeStride) {
    for (int left = 0; left < words; left += WIDEST_PATCH) {
      int width = Math.min(WIDEST_PATCH, words - left);
      int row = width + 2;
      for (int top = start; top < end; ) {
        int height = Math.min(Scratch.WORDS / row, (end - top) / stride);
        for (int plane = 0; plane < planes; plane++) {
          for (int y = -1; y <= height; y++) {
            int first = top + left + plane * planeStride + y * stride - 1;
            Scratch.put(from, first, row, Scratch.address(0, plane) + Long.BYTES * (y * row - 1));
          }
        }
        loop.run(height * row, row, 1);
        for (int plane = 0; plane < planes; plane++) {
          for (int y = 0; y < height; y++) {
            int first = top + left + plane * planeStride + y * stride;
            Scratch.get(Scratch.address(1, plane) + Long.BYTES * y * row, to, first, width);
          }
        }
        top += height * stride;
      }
    }
  }
}
