package org.lifekit.internal.jvm.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;

class TieredKernelTest {
  private final BlockingQueue<Thread> warmers = new LinkedBlockingQueue<>();

  /** The vector twin stands for one that the JIT never compiles. */
  private void exercise(int lanes) {
    if (!warmers.contains(Thread.currentThread())) {
      warmers.add(Thread.currentThread());
    }
    if (lanes > 1) {
      LockSupport.parkNanos(2_000_000);
    }
  }

  @Test
  void aWarmUpThatNobodyWantsEndsAndTheNextRequestResumesIt() throws InterruptedException {
    TieredKernel<Integer> kernel =
        new TieredKernel<>(lanes -> lanes.count, this::exercise, new Lanes(1));
    kernel.warmUp();
    Thread first = warmers.take();
    first.join();
    warmers.clear();
    assertThat(kernel.get()).isEqualTo(1);
    assertThat(warmers.poll(1, TimeUnit.MINUTES)).isNotNull().isNotSameAs(first);
  }
}
