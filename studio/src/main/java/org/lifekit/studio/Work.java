package org.lifekit.studio;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import org.lifekit.Pattern;
import org.lifekit.Reading;

/**
 * What the browser keeps of a tab: its pattern, and the one that its run started from. It travels
 * as two Macrocell files, the second from byte {@code split} on, and only if there has been a run.
 */
record Work(Pattern now, Pattern start) {
  static Work read(Message message) throws IOException {
    byte[] bytes = message.payload();
    int split = message.number("split", 0, bytes.length);
    Pattern now = read(bytes, 0, split);
    return new Work(now, split == bytes.length ? now : read(bytes, split, bytes.length));
  }

  private static Pattern read(byte[] bytes, int from, int to) throws IOException {
    return Reading.of(new ByteArrayInputStream(bytes, from, to - from)).pattern();
  }

  boolean hasRun() {
    return now.generation().compareTo(start.generation()) > 0;
  }

  @SuppressWarnings("ReferenceEquality") // Equal patterns may differ in generation or name.
  boolean hasSameStart(Work other) {
    return start == other.start;
  }

  @SuppressWarnings("ReferenceEquality")
  boolean isSame(Work other) {
    return now == other.now && hasSameStart(other);
  }
}
