package org.lifekit.internal.platform;

import static org.lifekit.internal.platform.Host.PLATFORM;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import org.mozilla.universalchardet.UniversalDetector;

/**
 * Turns bytes into characters, in the encoding that juniversalchardet sees in the first of them.
 */
public final class Decoding {
  private static final int HEAD_BYTES = 1 << 16;

  private Decoding() {}

  public static Reader open(InputStream bytes) throws IOException {
    InputStream in = new BufferedInputStream(bytes);
    in.mark(HEAD_BYTES);
    String seen =
        UniversalDetector.detectCharset(new ByteArrayInputStream(in.readNBytes(HEAD_BYTES)));
    in.reset();
    String name = seen != null && PLATFORM.decodes(seen) ? seen : "GB18030";
    // Only the head is known to be ASCII. What Lifekit itself writes after it is UTF-8.
    return PLATFORM.decode(in, name.replace("US-ASCII", "UTF-8"));
  }
}
