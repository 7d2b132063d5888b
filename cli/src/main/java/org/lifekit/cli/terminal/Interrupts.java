package org.lifekit.cli.terminal;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Turns Ctrl-C into an interrupt of the main thread, and gives that thread time to tidy up. */
public final class Interrupts extends Thread {
  /** Enough to remove a temporary file. A thread that waits for input cannot be interrupted. */
  private static final long GRACE_MILLIS = 400;

  private final Terminal terminal;
  private final Thread main = Thread.currentThread();
  private final CountDownLatch finished = new CountDownLatch(1);

  private Interrupts(Terminal terminal) {
    this.terminal = terminal;
  }

  public static Interrupts install(Terminal terminal) {
    Interrupts hook = new Interrupts(terminal);
    Runtime.getRuntime().addShutdownHook(hook);
    return hook;
  }

  /** Says that the command has ended, in whatever way, so that the exit need not wait for it. */
  public void finish() {
    finished.countDown();
  }

  @Override
  public void run() {
    if (finished.getCount() > 0) {
      main.interrupt();
      try {
        if (finished.await(GRACE_MILLIS, TimeUnit.MILLISECONDS)) {
          return;
        }
        if (terminal.isSaving()) {
          finished.await();
        } else {
          terminal.sayLastWords();
        }
      } catch (InterruptedException e) {
        interrupt();
      }
    }
  }
}
