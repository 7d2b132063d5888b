package org.lifekit.learn.check;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.lifekit.learn.trace.Trace;

/**
 * The child JVM's program: tests a solution and writes a {@link Verdict} to a file. It gives one
 * even if the solution loops, exits or prints without end, and it ends if its parent does.
 */
public final class Examiner {
  static final int TOTAL_SECONDS = 40;

  private static final int SECONDS_PER_BOARD = 3;
  private static final int SECONDS_FOR_MEMORY = 10;
  private static final long MOST_PRINTED_PER_BOARD = 8 << 20;

  /** Memory to give a verdict with, after the solution has filled the heap. */
  private byte[] reserve = new byte[8 << 20];

  private final Path verdictFile;
  private final Thread main = Thread.currentThread();
  private final long start = System.nanoTime();
  private final AtomicLong printed = new AtomicLong();
  private volatile int @Nullable [][] board;
  private volatile long deadline = Long.MAX_VALUE;
  private volatile int tested;
  private volatile boolean allRight;

  private Examiner(Path verdictFile) {
    this.verdictFile = verdictFile;
  }

  /** The arguments are the verdict's file, then the learner's classes. */
  public static void main(String[] arguments) throws ClassNotFoundException, InterruptedException {
    Examiner examiner = new Examiner(Path.of(arguments[0]));
    examiner.guard();
    Optional<Subject> subject = Subject.find(List.of(arguments).subList(1, arguments.length));
    examiner.finish(
        subject.isPresent()
            ? examiner.examine(subject.get())
            : Verdict.failed(List.of(Finding.of("no-method")), null, 0));
  }

  private void guard() {
    PrintStream counter =
        new PrintStream(
            new OutputStream() {
              @Override
              public void write(int b) {
                printed.incrementAndGet();
              }

              @Override
              public void write(byte[] bytes, int offset, int length) {
                printed.addAndGet(length);
              }
            });
    System.setOut(counter);
    System.setErr(counter);
    Runtime.getRuntime().addShutdownHook(new Thread(() -> abandon("exit", 0)));
    Thread watchdog = new Thread(this::watch);
    watchdog.setDaemon(true);
    watchdog.start();
  }

  private void watch() {
    Optional<ProcessHandle> parent = ProcessHandle.current().parent();
    while (parent.isEmpty() || parent.get().isAlive()) {
      if (printed.get() > MOST_PRINTED_PER_BOARD && !allRight) {
        abandon("flood", MOST_PRINTED_PER_BOARD >> 20);
      } else if (System.nanoTime() - start > deadline) {
        abandon("endless", SECONDS_PER_BOARD);
      } else if (System.nanoTime() - start > TimeUnit.SECONDS.toNanos(TOTAL_SECONDS)) {
        abandon("slow", TOTAL_SECONDS);
      }
      LockSupport.parkNanos(20_000_000);
    }
    halt();
  }

  private Verdict examine(Subject subject) throws InterruptedException {
    List<Trial> trials = new ArrayList<>();
    for (int[][] next : TestBoards.all()) {
      trials.add(attempt(subject, next));
      tested = trials.size();
    }
    Optional<Trial> first = trials.stream().filter(trial -> !trial.isRight()).findFirst();
    if (first.isPresent()) {
      Trial smallest = shrink(subject, first.get());
      return Verdict.failed(
          Diagnosis.of(trials, smallest, () -> usesMarkers(subject)), smallest, tested);
    }
    trials.clear();
    allRight = true;
    allow(SECONDS_FOR_MEMORY);
    return new Verdict(List.of(), null, tested, new MemoryProbe().judge(subject));
  }

  private void allow(int seconds) {
    printed.set(0);
    deadline = System.nanoTime() - start + TimeUnit.SECONDS.toNanos(seconds);
  }

  private Trial attempt(Subject subject, int[][] next) {
    int[][] actual = Trace.copy(next);
    board = next;
    allow(SECONDS_PER_BOARD);
    Throwable thrown = subject.call(actual);
    deadline = Long.MAX_VALUE;
    if (thrown instanceof VirtualMachineError && reserve.length > 0) {
      reserve = new byte[0];
      Finding crash = Subject.describe(thrown);
      finish(Verdict.failed(List.of(crash), Trial.of(next, null, crash), tested));
    }
    return thrown == null
        ? Trial.of(next, actual, null)
        : Trial.of(next, null, Subject.describe(thrown));
  }

  private Trial shrink(Subject subject, Trial failure) {
    if (TestBoards.area(failure.board()) > TestBoards.EXHAUSTIVE_CELLS) {
      for (int[][] simpler : TestBoards.simpler(failure.board())) {
        Trial trial = attempt(subject, simpler);
        if (!trial.isRight()) {
          return shrink(subject, trial);
        }
      }
    }
    return failure;
  }

  /** A missing row stops the solution in the middle of pass one, where any markers show. */
  private boolean usesMarkers(Subject subject) {
    int[][] broken = TestBoards.random(12, 12, 0.4, new Random(1));
    broken[8] = null;
    allow(SECONDS_PER_BOARD);
    return subject.call(broken) != null && Diagnosis.hasMarkers(broken);
  }

  private void abandon(String cause, long limit) {
    if (allRight) {
      finish(new Verdict(List.of(), null, tested, Verdict.MemoryUse.UNKNOWN));
    }
    Finding finding = Finding.of(cause, Subject.lineIn(main.getStackTrace()), limit);
    int[][] current = board;
    finish(
        Verdict.failed(
            List.of(finding), current == null ? null : Trial.of(current, null, finding), tested));
  }

  private synchronized void finish(Verdict verdict) {
    try (ObjectOutputStream out =
        new ObjectOutputStream(new FileOutputStream(verdictFile.toFile()))) {
      out.writeObject(verdict);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      halt();
    }
  }

  private static void halt() {
    ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
    Runtime.getRuntime().halt(0);
  }
}
