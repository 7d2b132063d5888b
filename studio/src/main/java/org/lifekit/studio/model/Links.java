package org.lifekit.studio.model;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Base64;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.lifekit.Format;
import org.lifekit.Pattern;
import org.lifekit.Patterns;
import org.lifekit.studio.model.state.Refusal;

/** A pattern as a part of an address: its RLE, gzipped, in Base64 for URLs. */
public final class Links {
  /**
   * Browsers take far longer addresses, but few forums a longer post. The page's texts state it.
   */
  public static final int MOST_CHARACTERS = 30_000;

  /** No RLE of more cells is tried, so that a huge pattern is refused at once. */
  private static final int MOST_POPULATION_BITS = 24;

  private Links() {}

  /** Comments are left out, as they can be longer than the cells. */
  public static String code(Pattern pattern) throws IOException {
    if (pattern.population().bitLength() > MOST_POPULATION_BITS) {
      throw new Refusal("linkTooLong");
    }
    ByteArrayOutputStream packed = new BoundedBuffer(MOST_CHARACTERS / 4 * 3, "linkTooLong");
    try (OutputStream out = new GZIPOutputStream(packed)) {
      Patterns.write(
          pattern.withCredits(pattern.name(), pattern.author(), List.of()), Format.RLE, out);
    }
    return Base64.getUrlEncoder().withoutPadding().encodeToString(packed.toByteArray());
  }
}
