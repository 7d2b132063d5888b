package org.lifekit.internal.format.text;

import com.ibm.icu.text.CharsetDetector;
import com.ibm.icu.text.CharsetMatch;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;

/** Turns bytes into characters. ICU says which encodings they fit. */
public final class Decoding {
  private static final int HEAD_BYTES = 1 << 16;

  /** ICU's confidence in an encoding that the bytes allow, but show no sign of. */
  private static final int POSSIBLE = 10;

  private Decoding() {}

  /** The reader throws {@link org.lifekit.InvalidInputException} at damaged gzip data. */
  public static Reader open(InputStream raw) throws IOException {
    InputStream in = new BufferedInputStream(Unzipped.ifCompressed(raw));
    in.mark(HEAD_BYTES);
    byte[] head = in.readNBytes(HEAD_BYTES);
    in.reset();
    return new InputStreamReader(in, encodingOf(head));
  }

  /**
   * ICU's own first choice will not do, since it goes by prose and a pattern has little: it takes a
   * short GBK board for Big5, and UTF-8 with English comments for Latin-1. So it is asked only
   * about the encodings that bytes can contradict.
   */
  @SuppressWarnings("deprecation") // ICU marks the choice of candidates so, as not yet final.
  private static String encodingOf(byte[] head) {
    CharsetDetector detector = new CharsetDetector();
    for (String name : CharsetDetector.getAllDetectableCharsets()) {
      detector.setDetectableCharset(name, name.startsWith("UTF") || name.equals("GB18030"));
    }
    String encoding = "windows-1252";
    int highest = 0;
    for (CharsetMatch match : detector.setText(head).detectAll()) {
      String name = match.getName();
      int confidence = match.getConfidence();
      // Among equals, ICU lists the commoner encoding later.
      if (confidence >= highest && (confidence > POSSIBLE || name.equals("GB18030"))) {
        encoding = name;
        highest = confidence;
      }
    }
    return encoding;
  }
}
