package org.lifekit;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.lifekit.internal.kernel.Kernels;
import org.lifekit.internal.kernel.Mover;
import org.lifekit.internal.kernel.Window;
import org.lifekit.internal.kernel.Workbench;
import org.lifekit.internal.rules.BlockRule;

/** Every engine, on scalar kernels and on the CPU's own vectors, against the oracle. */
class EnginesTest {
  private static final EngineTrials TRIALS =
      new EngineTrials(Kernels.vector(BlockRule.LIFE).orElseThrow().abreast().lanes());

  @Test
  void vectorKernelsAreWhatTheseTestsRun() {
    Kernels kernels = Kernels.vector(BlockRule.LIFE).orElseThrow();
    assertThat(kernels.sweep(0).getClass().getName()).contains("VectorSweep");
    assertThat(kernels.window(0).getClass().getName()).contains("VectorWindow");
  }

  @Test
  void warmingUpSwapsInTheVectorKernel() throws InterruptedException {
    Kernels kernels = Kernels.scalar(BlockRule.LIFE);
    assertThat(kernels.window(0).getClass().getName()).contains("Scalar");
    kernels.warmUp();
    for (int wait = 0;
        wait < 500 && kernels.window(0).getClass().getName().contains("Scalar");
        wait++) {
      Thread.sleep(50);
    }
    assertThat(kernels.window(0).getClass().getName()).contains("Vector");
  }

  @Test
  void compiledVectorKernelsAllocateNothing() {
    Kernels kernels = Kernels.vector(BlockRule.LIFE).orElseThrow();
    Window kernel = kernels.window(0);
    Mover mover = new Workbench(kernels).mover;
    assertThat(mover.getClass().getName()).contains("VectorMover");
    long[] found = new long[Mover.FINDINGS];
    Runtime heap = Runtime.getRuntime();
    long[] words = new long[2 * Window.PLANE];
    long allocated = -1;
    for (int batch = 0; batch < 100 && allocated != 0; batch++) {
      long before = heap.freeMemory();
      for (int call = 0; call < 100_000; call++) {
        mover.merge(words, words, words, 0, words, Window.PLANE, 16);
        kernel.step(words, 1, Window.PLANE, 16);
        mover.keep(words, Window.PLANE, words, 0, 32, 16, found);
      }
      allocated = before - heap.freeMemory();
    }
    assertThat(allocated).isZero();
  }

  @Test
  void allBoardsUpToFourByFour() {
    TRIALS.allBoards(4);
  }

  @Property(tries = 80, seed = "3")
  void finiteGrids(@ForAll long seed) {
    TRIALS.finiteGrid(seed);
  }

  @Property(tries = 25, seed = "4")
  void wideBoards(@ForAll long seed) {
    TRIALS.wideBoard(seed);
  }

  @Property(tries = 30, seed = "7")
  void tallBoards(@ForAll long seed) {
    TRIALS.tallBoard(seed);
  }

  @Property(tries = 40, seed = "5")
  void thePlaneAndStrips(@ForAll long seed) {
    TRIALS.planeOrStrip(seed);
  }

  @Property(tries = 30, seed = "6")
  void longRunsAgreeWhileTilesSleepAndThreadsShareBands(@ForAll long seed) {
    EngineTrials.longRun(seed, rule -> Kernels.of(rule.transition));
  }
}
