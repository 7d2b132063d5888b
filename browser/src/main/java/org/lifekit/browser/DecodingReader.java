package org.lifekit.browser;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Int8Array;

/** Reads through the browser's {@code TextDecoder}, since TeaVM has few encodings of its own. */
final class DecodingReader extends Reader {
  private static final int CHUNK_BYTES = 1 << 16;

  private final InputStream bytes;
  private final JSObject decoder;
  private String chunk = "";
  private int taken;
  private boolean ended;

  DecodingReader(InputStream bytes, String encoding) {
    this.bytes = bytes;
    decoder = newDecoder(encoding);
  }

  @Override
  public int read(char[] into, int offset, int length) throws IOException {
    while (taken == chunk.length()) {
      if (ended) {
        return -1;
      }
      byte[] next = bytes.readNBytes(CHUNK_BYTES);
      ended = next.length < CHUNK_BYTES;
      chunk = decode(decoder, Int8Array.copyFromJavaArray(next), !ended);
      taken = 0;
    }
    int count = Math.min(length, chunk.length() - taken);
    chunk.getChars(taken, taken + count, into, offset);
    taken += count;
    return count;
  }

  @Override
  public void close() throws IOException {
    bytes.close();
  }

  @JSBody(
      params = "encoding",
      script = "try { new TextDecoder(encoding); return true; } catch (unknown) { return false; }")
  static native boolean knows(String encoding);

  @JSBody(params = "encoding", script = "return new TextDecoder(encoding, { ignoreBOM: true });")
  private static native JSObject newDecoder(String encoding);

  @JSBody(
      params = {"decoder", "bytes", "more"},
      script = "return decoder.decode(bytes, { stream: more });")
  private static native String decode(JSObject decoder, Int8Array bytes, boolean more);
}
