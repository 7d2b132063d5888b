package org.lifekit.internal.format.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;
import org.lifekit.internal.support.Problems;

/** Turns bytes into characters, whether compressed or not and in whichever usual encoding. */
public final class Decoding {
  private static final int HEAD_BYTES = 1 << 16;
  private static final long MOST_UNZIPPED_BYTES = 2L << 30;

  /** Only a few characters repeated without end compress this well, and they are not read far. */
  private static final long HIGHEST_RATIO = 200;

  private static final long HARMLESS_BYTES = 128 << 20;

  private Decoding() {}

  /** The reader throws {@link InvalidInputException} at damaged gzip data. */
  public static Reader open(InputStream raw) throws IOException {
    // A file stream's own readNBytes seeks, which fails on a pipe.
    InputStream in = new BufferedInputStream(raw);
    byte[] head = in.readNBytes(HEAD_BYTES);
    if (startsWith(head, 0x1f, 0x8b)) {
      in = new Unzipped(rejoin(head, in));
      head = in.readNBytes(HEAD_BYTES);
    }
    Charset charset = charsetOf(head);
    if (isBinary(new String(head, 0, Math.min(head.length, 512), charset))) {
      throw Problems.invalid("read.binary");
    }
    return new InputStreamReader(rejoin(head, in), charset);
  }

  private static InputStream rejoin(byte[] head, InputStream rest) {
    InputStream unclosed =
        new FilterInputStream(rest) {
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
    return new SequenceInputStream(new ByteArrayInputStream(head), unclosed);
  }

  private static boolean startsWith(byte[] head, int... bytes) {
    for (int i = 0; i < bytes.length; i++) {
      if (i >= head.length || (head[i] & 0xFF) != bytes[i]) {
        return false;
      }
    }
    return true;
  }

  private static Charset charsetOf(byte[] head) {
    if (startsWith(head, 0xFF, 0xFE, 0, 0) || startsWith(head, 0, 0, 0xFE, 0xFF)) {
      return Charset.forName("UTF-32");
    }
    if (startsWith(head, 0xFF, 0xFE) || startsWith(head, 0xFE, 0xFF)) {
      return StandardCharsets.UTF_16;
    }
    // Without a byte-order mark, UTF-16 shows by the zero halves of its ASCII characters.
    int sample = Math.min(head.length, 1024);
    int[] zeros = new int[2];
    for (int i = 0; i < sample; i++) {
      zeros[i & 1] += head[i] == 0 ? 1 : 0;
    }
    if (Math.abs(zeros[0] - zeros[1]) > sample / 6) {
      return zeros[0] > zeros[1] ? StandardCharsets.UTF_16BE : StandardCharsets.UTF_16LE;
    }
    if (startsWith(head, 0xEF, 0xBB, 0xBF) || decodes(head, UTF_8)) {
      return UTF_8;
    }
    boolean chinese = looksChinese(head) && decodes(head, Charset.forName("GB18030"));
    return Charset.forName(chinese ? "GB18030" : "windows-1252");
  }

  private static boolean decodes(byte[] head, Charset charset) {
    CharBuffer chars = CharBuffer.allocate(head.length);
    boolean whole = head.length < HEAD_BYTES;
    return !charset.newDecoder().decode(ByteBuffer.wrap(head), chars, whole).isError();
  }

  /** Common Chinese characters are two high bytes; Latin accents mostly stand among ASCII. */
  private static boolean looksChinese(byte[] head) {
    int pairs = 0;
    int singles = 0;
    for (int i = 0; i < head.length; i++) {
      if (i + 1 < head.length && (head[i] & 0xFF) > 0xA0 && (head[i + 1] & 0xFF) > 0xA0) {
        pairs++;
        i++;
      } else if (head[i] < 0) {
        singles++;
      }
    }
    return pairs > singles;
  }

  private static boolean isBinary(String start) {
    return start.indexOf('\0') >= 0 || start.startsWith("%PDF");
  }

  /** Gzip data whose faults are input errors, and whose size has a limit. */
  private static final class Unzipped extends InputStream {
    private final InputStream compressed;
    private @Nullable InputStream inflated;
    private long total;
    private long consumed;

    Unzipped(InputStream compressed) {
      this.compressed = compressed;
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
              new GZIPInputStream(compressed, HEAD_BYTES) {
                @Override
                protected void fill() throws IOException {
                  super.fill();
                  consumed += len;
                }
              };
        }
        int count = inflated.read(bytes, offset, length);
        total += Math.max(0, count);
        if (total > MOST_UNZIPPED_BYTES
            || total > Math.max(HARMLESS_BYTES, HIGHEST_RATIO * consumed)) {
          throw Problems.limit(
              "limit.gzip", MOST_UNZIPPED_BYTES >> 30, HARMLESS_BYTES >> 20, HIGHEST_RATIO);
        }
        return count;
      } catch (EOFException e) {
        throw Problems.invalid("gzip.truncated");
      } catch (ZipException e) {
        throw Problems.invalid("gzip.damaged");
      }
    }
  }
}
