package org.lifekit.internal.jvm.kernel;

import java.util.Optional;
import org.lifekit.internal.circuit.Blueprint;
import org.lifekit.internal.circuit.Circuit;
import org.lifekit.internal.kernel.KernelFactory;
import org.lifekit.internal.kernel.RowMover;
import org.lifekit.internal.kernel.ScalarMover;
import org.lifekit.internal.kernel.SquaresKernel;
import org.lifekit.internal.kernel.SweepKernel;
import org.lifekit.internal.kernel.WindowKernel;

/** Kernels that are generated as classes: for {@code long}s, and for vectors when warmed up. */
public final class BytecodeKernels implements KernelFactory {
  public static final BytecodeKernels SCALAR = new BytecodeKernels(1);

  private final int firstLanes;

  private BytecodeKernels(int firstLanes) {
    this.firstLanes = firstLanes;
  }

  /** Kernels that use the CPU's vectors from the first call, where the JVM has them. */
  public static Optional<BytecodeKernels> vector() {
    return Optional.ofNullable(VectorModule.LANES).map(lanes -> new BytecodeKernels(lanes.count));
  }

  /**
   * The same with 2, 4 or 8 lanes, whatever the CPU has. A JVM that has run two widths is slow on
   * both from then on.
   */
  public static Optional<BytecodeKernels> vector(int lanes) {
    return vector().map(any -> new BytecodeKernels(lanes));
  }

  @Override
  public TieredKernel<SweepKernel> sweep(Blueprint blueprint) {
    Circuit circuit = blueprint.small();
    int stride = 3 * SweepKernel.MOST_LANES;
    int plane = 5 * stride;
    long[] from = new long[plane * circuit.planes()];
    long[] to = new long[from.length];
    return new TieredKernel<>(
        lanes -> (SweepKernel) new SweepWriter(circuit, lanes).define(),
        kernel ->
            kernel.step(
                from, to, stride + 1, 4 * stride + 1, 2 * SweepKernel.MOST_LANES, stride, plane),
        new Lanes(firstLanes));
  }

  @Override
  public TieredKernel<WindowKernel> window(Blueprint blueprint) {
    Circuit circuit = blueprint.small();
    int half = WindowKernel.PLANE * circuit.planes();
    long[] words = new long[2 * half];
    return new TieredKernel<>(
        lanes -> (WindowKernel) new WindowWriter(circuit, lanes).define(),
        kernel -> kernel.step(words, 1, half, 2 * SweepKernel.MOST_LANES),
        new Lanes(firstLanes));
  }

  @Override
  public TieredKernel<SquaresKernel> squares(Blueprint blueprint) {
    Circuit circuit = blueprint.small();
    int half = SquaresKernel.PLANE * circuit.planes();
    long[] words = new long[2 * half];
    return new TieredKernel<>(
        lanes -> (SquaresKernel) new SquaresWriter(circuit, lanes).define(),
        kernel -> kernel.step(words, SweepKernel.MOST_LANES, half, 8 * SweepKernel.MOST_LANES),
        new Lanes(firstLanes));
  }

  @Override
  public TieredKernel<RowMover> mover() {
    int rows = 4 * SweepKernel.MOST_LANES;
    long[] words = new long[3 * rows];
    long[] found = new long[RowMover.FINDINGS];
    return new TieredKernel<>(
        lanes -> lanes.count == 1 ? new ScalarMover() : MoverWriter.moverFor(lanes),
        kernel -> {
          kernel.merge(words, words, words, 0, words, rows, rows);
          kernel.keep(words, rows, words, 0, 2 * rows, rows, found);
        },
        new Lanes(firstLanes));
  }
}
