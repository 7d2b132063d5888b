package org.lifekit.browser;

import org.teavm.jso.JSBody;

/** What a page can learn of its computer. */
public final class Device {
  private static final double MOST_GIGABYTES = 2;

  private Device() {}

  /**
   * A browser ends a page that runs out of heap, and does not say how much it has. A quarter of the
   * device's memory is what Chromium allows on a phone.
   */
  public static long heapBytes() {
    return (long) (Math.min(MOST_GIGABYTES, gigabytes() / 4) * (1 << 30));
  }

  /** Only Chromium tells, and only a secure page. */
  @JSBody(script = "return navigator.deviceMemory || 4;")
  private static native double gigabytes();
}
