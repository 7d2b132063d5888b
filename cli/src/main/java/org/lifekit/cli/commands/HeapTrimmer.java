package org.lifekit.cli.commands;

/**
 * Some long jobs hold little, but G1 answers their steady garbage by growing the heap without end.
 */
final class HeapTrimmer {
  private static final long ROOMY_BYTES = 256 << 20;

  private long largest = ROOMY_BYTES;

  void trim() {
    Runtime runtime = Runtime.getRuntime();
    if (runtime.totalMemory() > largest) {
      System.gc();
      largest = Math.max(ROOMY_BYTES, runtime.totalMemory() * 3 / 2);
    }
  }
}
