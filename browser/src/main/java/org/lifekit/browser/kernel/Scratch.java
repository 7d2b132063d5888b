package org.lifekit.browser.kernel;

import org.teavm.interop.Address;
import org.teavm.runtime.heap.Heap;

/**
 * The part of WebAssembly's linear memory in which all kernels work. It has two banks, which take
 * turns as a generation's input, and each bank has room for every plane.
 */
final class Scratch {
  /** The most words of a plane that are stepped at once. */
  static final int WORDS = 1024;

  /** The words before and after those, where neighbours lie. */
  static final int MARGIN = 68;

  static final int PLANE_BYTES = Long.BYTES * (WORDS + 2 * MARGIN);
  static final int BANK_BYTES = 8 * PLANE_BYTES;

  /** The address of word 0 of plane 0 in bank 0, on a vector's boundary. */
  static final int START =
      (Heap.alloc(2 * BANK_BYTES + 16).toInt() + 15 & -16) + Long.BYTES * MARGIN;

  private Scratch() {}

  static int address(int bank, int plane) {
    return START + bank * BANK_BYTES + plane * PLANE_BYTES;
  }

  static void put(long[] words, int first, int count, int address) {
    for (int i = 0; i < count; i++) {
      Address.fromInt(address + Long.BYTES * i).putLong(words[first + i]);
    }
  }

  static void get(int address, long[] words, int first, int count) {
    for (int i = 0; i < count; i++) {
      words[first + i] = Address.fromInt(address + Long.BYTES * i).getLong();
    }
  }

  static void clear(int address) {
    Address.fromInt(address).putLong(0);
  }
}
