package org.lifekit.internal.format.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import org.lifekit.internal.platform.Decoding;

/** The first stage of reading: from the bytes of a file to its characters. */
public final class TextBytes {
  private TextBytes() {}

  /** The reader throws {@link org.lifekit.InvalidInputException} at damaged gzip data. */
  public static Reader decode(InputStream raw) throws IOException {
    return Decoding.open(Unzipped.ifCompressed(raw));
  }
}
