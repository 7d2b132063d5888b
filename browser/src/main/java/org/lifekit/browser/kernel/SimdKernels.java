package org.lifekit.browser.kernel;

import org.lifekit.internal.circuit.Blueprint;
import org.lifekit.internal.kernel.KernelFactory;
import org.lifekit.internal.kernel.KernelSlot;
import org.lifekit.internal.kernel.RowMover;
import org.lifekit.internal.kernel.ScalarMover;
import org.lifekit.internal.kernel.SquaresKernel;
import org.lifekit.internal.kernel.SweepKernel;
import org.lifekit.internal.kernel.WindowKernel;

/**
 * A browser's kernels. Each circuit becomes a small WebAssembly module that works on two words at
 * once. Vectors cannot be loaded from Java's arrays, so cells are copied to a {@link Scratch} area
 * and back, and a kernel is quickest when it does several generations there.
 */
public final class SimdKernels implements KernelFactory {
  @Override
  public KernelSlot<SweepKernel> sweep(Blueprint blueprint) {
    return KernelSlot.of(new SimdSweep(blueprint.small()));
  }

  @Override
  public KernelSlot<WindowKernel> window(Blueprint blueprint) {
    return KernelSlot.of(new SimdColumn(blueprint.small(), WindowKernel.PLANE));
  }

  @Override
  public KernelSlot<SquaresKernel> squares(Blueprint blueprint) {
    return KernelSlot.of(new SimdColumn(blueprint.small(), SquaresKernel.PLANE));
  }

  @Override
  public KernelSlot<RowMover> mover() {
    return KernelSlot.of(new ScalarMover());
  }
}
