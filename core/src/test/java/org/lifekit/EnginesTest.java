package org.lifekit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.lifekit.internal.jvm.kernel.AdaptiveKernels;
import org.lifekit.internal.jvm.kernel.BytecodeKernels;
import org.lifekit.internal.kernel.Kernels;
import org.lifekit.internal.kernel.RowMover;
import org.lifekit.internal.kernel.WindowKernel;
import org.lifekit.internal.kernel.Workbench;
import org.lifekit.internal.kernel.interpreter.InterpretedKernels;
import org.lifekit.internal.rules.BlockRule;

/** Every engine, interpreted, scalar and on the CPU's own vectors, against the oracle. */
class EnginesTest {
  private static final EngineChecks TRIALS =
      new EngineChecks(
          new Kernels(BlockRule.LIFE, BytecodeKernels.vector().orElseThrow()).squares().lanes());

  @Test
  void vectorKernelsAreWhatTheseTestsRun() {
    Kernels kernels = new Kernels(BlockRule.LIFE, BytecodeKernels.vector().orElseThrow());
    assertThat(kernels.sweep(0).getClass().getName()).contains("VectorSweep");
    assertThat(kernels.window(0).getClass().getName()).contains("VectorWindow");
  }

  @Test
  void warmingUpSwapsInTheVectorKernel() throws InterruptedException {
    Kernels kernels = new Kernels(BlockRule.LIFE, BytecodeKernels.SCALAR);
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
  void onlyAJobThatRepaysAClassGetsOneAndTheChangeCanComeInTheMiddleOfIt() {
    Rule rule = Rule.parse("B36/S125");
    Pattern soup = Samples.soup(new Random(24), rule, 300, 300);
    Pattern board = soup.withRule(rule.withGrid(Grid.torus(700, 300)));
    Kernels scalar = new Kernels(rule.transition, BytecodeKernels.SCALAR);
    Kernels usual = new Kernels(rule.transition, new AdaptiveKernels());
    Supplier<Stream<String>> names =
        () ->
            Stream.of(usual.sweep(0), usual.window(0), usual.squares())
                .map(kernel -> kernel.getClass().getName());
    usual.window(0).step(new long[2 * WindowKernel.PLANE], 1, WindowKernel.PLANE, 50);
    assertThat(names.get()).noneMatch(name -> name.contains("Generated"));
    for (Engine engine : List.of(Engine.DENSE, Engine.TILES, Engine.HASHLIFE)) {
      Pattern start = engine == Engine.DENSE ? board : soup;
      assertThat(EngineChecks.run(start, engine, usual, 2, 400))
          .isEqualTo(EngineChecks.run(start, engine, scalar, 1, 400));
    }
    assertThat(names.get()).allMatch(name -> name.contains("Generated"));
  }

  /** A sweep is interpreted in patches 16 words wide, and then 30 rows high. */
  @Property(tries = 12, seed = "24")
  void theInterpreterCrossesItsPatches(@ForAll long seed) {
    Random random = new Random(seed);
    int width = 64 * (15 + random.nextInt(20)) + random.nextInt(3) - 1;
    Rule rule =
        Rule.parse(Samples.anyRule(random) + ":T" + width + "," + (29 + random.nextInt(600)));
    Pattern start = Patterns.random(width, (int) rule.grid().height(), 0.4, seed).withRule(rule);
    Kernels interpreted = new Kernels(rule.transition, new InterpretedKernels());
    Kernels scalar = new Kernels(rule.transition, BytecodeKernels.SCALAR);
    assertThat(EngineChecks.run(start, Engine.DENSE, interpreted, 2, 1, 5))
        .isEqualTo(EngineChecks.run(start, Engine.DENSE, scalar, 1, 6));
  }

  @Test
  void compiledVectorKernelsAllocateNothing() {
    Kernels kernels = new Kernels(BlockRule.LIFE, BytecodeKernels.vector().orElseThrow());
    WindowKernel kernel = kernels.window(0);
    RowMover mover = new Workbench(kernels).mover;
    assertThat(mover.getClass().getName()).contains("VectorRowMover");
    long[] found = new long[RowMover.FINDINGS];
    Runtime heap = Runtime.getRuntime();
    long[] words = new long[2 * WindowKernel.PLANE];
    long allocated = -1;
    for (int batch = 0; batch < 100 && allocated != 0; batch++) {
      long before = heap.freeMemory();
      for (int call = 0; call < 100_000; call++) {
        mover.merge(words, words, words, 0, words, WindowKernel.PLANE, 16);
        kernel.step(words, 1, WindowKernel.PLANE, 16);
        mover.keep(words, WindowKernel.PLANE, words, 0, 32, 16, found);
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
    EngineChecks.longRun(seed, rule -> Kernels.of(rule.transition));
  }

  @Test
  void aBoardIsLoadedInBandsWhereverItsTreeLies() {
    for (int height : new int[] {511, 512, 513, 1100}) {
      Pattern soup = Patterns.random(70, height, 0.5, height).move(-35, -(height / 2));
      Pattern board = soup.withRule(Rule.parse("B3/S23:T70," + height));
      assertThat(Universe.builder(board).engine(Engine.DENSE).threads(2).build().snapshot().cells())
          .isEqualTo(soup.cells());
    }
  }

  @Test
  void tablesThatAreAllocatedAheadHoldTheSameSquares() {
    Pattern soup = Patterns.random(700, 700, 0.4, 5);
    Universe hashed = Universe.builder(soup).engine(Engine.HASHLIFE).threads(2).build();
    Universe tiled = Universe.builder(soup).engine(Engine.TILES).build();
    hashed.advance(3000);
    tiled.advance(3000);
    assertThat(hashed.snapshot()).isEqualTo(tiled.snapshot());
  }

  @Test
  void bitPlanesCrossWordAndLeafEdges() {
    for (int width : new int[] {1, 63, 64, 65, 130}) {
      Pattern soup =
          Life.advance(Patterns.random(width, 70, 0.5, width).withRule(Rule.parse("345/2/4")), 2)
              .move(-77, 5);
      Bounds box = soup.bounds().orElseThrow();
      assertThat(Pattern.ofPlanes(soup.rule(), box, soup.toPlanes(box))).isEqualTo(soup);
    }
  }
}
