package org.lifekit.internal.engine.hashlife;

import java.math.BigInteger;

/** One attempt at a step, as all threads see it: how long it is, and whether to give up. */
final class Step {
  /** Unwinds a thread's recursion. The results that it has stored stay valid. */
  static final class Stopped extends RuntimeException {
    private static final long serialVersionUID = 1;

    Stopped() {
      super(null, null, false, false);
    }
  }

  final BigInteger length;

  /** The part of the length that a square of four leaves can cover by itself. */
  final int lowBits;

  private final int lowestBit;
  private final Thread caller = Thread.currentThread();
  private final long start = System.nanoTime();
  private final long patienceNanos;
  private volatile boolean stopped;

  /** The root's result, once a thread has it. */
  volatile int result = NodeTable.UNKNOWN;

  Step(BigInteger length, long patienceNanos) {
    this.length = length;
    this.patienceNanos = patienceNanos;
    lowBits = length.intValue() & 15;
    lowestBit = length.getLowestSetBit();
  }

  /** Whether the partial result of a node of this level is any later than the node. */
  boolean hasRemainderAt(int level) {
    return lowestBit < level - 2;
  }

  void stop() {
    stopped = true;
  }

  void resume() {
    stopped = false;
  }

  boolean isAbandoned() {
    return caller.isInterrupted() || System.nanoTime() - start > patienceNanos;
  }

  void poll() {
    if (stopped || isAbandoned()) {
      throw new Stopped();
    }
  }
}
