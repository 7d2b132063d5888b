package org.lifekit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A real OutOfMemoryError, in a JVM of its own whose heap other data has filled. */
class FullHeapTest {
  private static final int BALLAST_BYTES = 32 << 10;
  private static final List<byte[]> BALLAST = new ArrayList<>(10_000);

  @ParameterizedTest
  @EnumSource(names = {"AUTO", "TILES", "HASHLIFE", "STREAMLIFE"})
  void aUniverseGoesOnOnceThereIsRoomAgain(Engine engine) throws Exception {
    Process child =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx64m",
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path"),
                FullHeapTest.class.getName(),
                engine.name())
            .redirectErrorStream(true)
            .start();
    String output = new String(child.getInputStream().readAllBytes(), UTF_8);
    assertThat(child.waitFor()).as(output).isZero();
    assertThat(output.lines()).filteredOn("whole, and went on"::equals).hasSize(4);
  }

  public static void main(String[] arguments) {
    Engine engine = Engine.valueOf(arguments[0]);
    Pattern seeds = Patterns.random(20, 20, 0.5, 3).withRule(Rule.parse("B2/S"));
    // A class that fails to initialise stays unusable, so all are loaded while there is room.
    for (Engine any : List.of(engine, Engine.HASHLIFE, Engine.STREAMLIFE)) {
      start(seeds, any, 2).advance(400);
    }
    for (int round = 1; round <= 4; round++) {
      Universe universe = start(seeds, engine, 1 + round % 2);
      universe.advance(100);
      runUntilTheHeapIsFull(universe, 2 * round * round);
      BigInteger reached = universe.generation();
      Universe reference = start(seeds, Engine.TILES, 1);
      reference.advance(reached);
      boolean whole = universe.snapshot().equals(reference.snapshot());
      universe.advance(37);
      reference.advance(37);
      boolean wentOn = universe.snapshot().equals(reference.snapshot());
      System.out.println(whole && wentOn ? "whole, and went on" : "wrong from " + reached);
    }
  }

  private static Universe start(Pattern pattern, Engine engine, int threads) {
    return Universe.builder(pattern).engine(engine).threads(threads).build();
  }

  private static void runUntilTheHeapIsFull(Universe universe, int piecesLeftFree) {
    try {
      while (true) {
        BALLAST.add(new byte[BALLAST_BYTES]);
      }
    } catch (OutOfMemoryError full) {
      for (int i = 0; i < piecesLeftFree; i++) {
        BALLAST.remove(BALLAST.size() - 1);
      }
    }
    try {
      universe.advance(1_000_000);
      throw new IllegalStateException("The heap did not run out");
    } catch (OutOfMemoryError expected) {
      BALLAST.clear();
    }
  }
}
