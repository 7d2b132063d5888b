package org.lifekit.internal.format.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;

/** A buffer for writing text as UTF-8, a character at a time and without locking. */
public final class Sink {
  private final OutputStream out;
  private final byte[] buffer = new byte[1 << 16];
  private int size;

  public Sink(OutputStream out) {
    this.out = out;
  }

  /** Writes an ASCII character. */
  public Sink put(int c) throws IOException {
    if (size == buffer.length) {
      flush();
    }
    buffer[size++] = (byte) c;
    return this;
  }

  public Sink put(String text) throws IOException {
    for (byte b : text.getBytes(UTF_8)) {
      put(b);
    }
    return this;
  }

  public Sink number(long value) throws IOException {
    return value >= 0 && value < 10 ? put('0' + (int) value) : put(Long.toString(value));
  }

  public void line(String text) throws IOException {
    put(text).put('\n');
  }

  public void flush() throws IOException {
    out.write(buffer, 0, size);
    size = 0;
  }
}
