package org.lifekit.internal.format.text;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;
import org.lifekit.internal.support.Problems;

/** Gzip data whose faults are input errors, and whose size has a limit. */
final class Unzipped extends InputStream {
  private static final long MOST_BYTES = 2L << 30;

  /** Only a few characters repeated without end compress this well, and they are not read far. */
  private static final long HIGHEST_RATIO = 200;

  private static final long HARMLESS_BYTES = 128 << 20;

  private final InputStream compressed;
  private @Nullable InputStream inflated;
  private long total;
  private long consumed;

  private Unzipped(InputStream compressed) {
    this.compressed = compressed;
  }

  static InputStream ifCompressed(InputStream raw) throws IOException {
    PushbackInputStream in =
        new PushbackInputStream(raw, 2) {
          @Override
          public void close() {
            // The stream is the caller's to close.
          }

          @Override
          public int available() {
            // Java's gzip reader looks for a further member only if more is said to be available.
            return 1;
          }
        };
    byte[] magic = in.readNBytes(2);
    in.unread(magic);
    return magic.length == 2 && magic[0] == 0x1f && magic[1] == (byte) 0x8b ? new Unzipped(in) : in;
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
  }

  @Override
  public int read(byte[] bytes, int offset, int length) throws IOException {
    try {
      if (inflated == null) {
        inflated =
            new GZIPInputStream(compressed, 1 << 16) {
              @Override
              protected void fill() throws IOException {
                super.fill();
                consumed += len;
              }
            };
      }
      int count = inflated.read(bytes, offset, length);
      total += Math.max(0, count);
      if (total > MOST_BYTES || total > Math.max(HARMLESS_BYTES, HIGHEST_RATIO * consumed)) {
        throw Problems.limit("limit.gzip", MOST_BYTES >> 30, HARMLESS_BYTES >> 20, HIGHEST_RATIO);
      }
      return count;
    } catch (EOFException e) {
      throw Problems.invalid("gzip.truncated");
    } catch (ZipException e) {
      throw Problems.invalid("gzip.damaged");
    }
  }
}
