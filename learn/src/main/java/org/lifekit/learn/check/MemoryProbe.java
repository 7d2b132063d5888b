package org.lifekit.learn.check;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.lang.management.MemoryUsage;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.lifekit.Life;
import org.lifekit.learn.trace.Trace;

/**
 * Finds whether a solution holds memory in step with the board. It collects garbage again and again
 * while a large board is stepped and looks at what survives, so short-lived objects do not count.
 */
final class MemoryProbe {
  static final int SIDE = 1200;

  /** Half of what a copy takes at one bit a cell, and several times what a few rows take. */
  private static final long COPY_BYTES = SIDE * SIDE / 16;

  private static final int FEWEST_SAMPLES = 8;
  private static final int MOST_RUNS = 20;

  private final List<MemoryPoolMXBean> pools = ManagementFactory.getMemoryPoolMXBeans();

  Verdict.MemoryUse judge(Subject subject) throws InterruptedException {
    int[][] start = TestBoards.random(SIDE, SIDE, 0.4, new Random(1));
    int[][] expected = Trace.copy(start);
    Life.gameOfLife(expected);
    int samples = 0;
    for (int run = 0; run < MOST_RUNS && samples < FEWEST_SAMPLES; run++) {
      int[][] board = Trace.copy(start);
      AtomicReference<Throwable> thrown = new AtomicReference<>();
      Thread solver = new Thread(() -> thrown.set(subject.call(board)));
      // The first look loads classes, which would pass for the solution's memory.
      long before = Math.max(liveBytes(), liveBytes());
      solver.start();
      for (double pause = 200_000; solver.isAlive(); pause *= 1.3) {
        LockSupport.parkNanos((long) Math.min(pause, 100_000_000));
        if (liveBytes() - before > COPY_BYTES) {
          return Verdict.MemoryUse.COPY;
        }
        samples += solver.isAlive() ? 1 : 0;
      }
      solver.join();
      if (thrown.get() instanceof OutOfMemoryError) {
        return Verdict.MemoryUse.COPY;
      }
      if (!Arrays.deepEquals(board, expected)) {
        return Verdict.MemoryUse.UNKNOWN;
      }
    }
    return samples > 0 ? Verdict.MemoryUse.IN_PLACE : Verdict.MemoryUse.UNKNOWN;
  }

  private long liveBytes() {
    System.gc();
    long bytes = 0;
    for (MemoryPoolMXBean pool : pools) {
      MemoryUsage usage = pool.getType() == MemoryType.HEAP ? pool.getCollectionUsage() : null;
      bytes += usage == null ? 0 : usage.getUsed();
    }
    return bytes;
  }
}
