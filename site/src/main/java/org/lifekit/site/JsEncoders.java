package org.lifekit.site;

import java.io.IOException;
import java.io.OutputStream;
import org.lifekit.image.Encoders;
import org.lifekit.image.IndexedImage;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Int32Array;
import org.teavm.jso.typedarrays.Int8Array;

/** Hands pixels to the worker's JavaScript libraries. */
record JsEncoders(Libraries libraries) implements Encoders {
  /** The module {@code worker/encoders.js}. */
  public interface Libraries extends JSObject {
    Int8Array png(int width, int height, Int32Array colours, Int8Array pixels);

    /** The bytes that a frame adds to a GIF. The first frame's begin the file. */
    Int8Array gifFrame(
        int width, int height, Int32Array colours, Int8Array pixels, int millis, boolean first);
  }

  private static final int GIF_TRAILER = 0x3B;

  @Override
  public void writePng(IndexedImage image, OutputStream out) throws IOException {
    out.write(
        libraries
            .png(image.width(), image.height(), colours(image), pixels(image))
            .copyToJavaArray());
  }

  @Override
  public Animation startGif(int hundredthsPerFrame, OutputStream out) {
    return new Animation() {
      private boolean first = true;

      @Override
      public void add(IndexedImage frame) throws IOException {
        Int8Array bytes =
            libraries.gifFrame(
                frame.width(),
                frame.height(),
                colours(frame),
                pixels(frame),
                10 * hundredthsPerFrame,
                first);
        out.write(bytes.copyToJavaArray());
        first = false;
      }

      @Override
      public void close() throws IOException {
        out.write(GIF_TRAILER);
      }
    };
  }

  private static Int32Array colours(IndexedImage image) {
    return Int32Array.copyFromJavaArray(image.colours());
  }

  private static Int8Array pixels(IndexedImage image) {
    return Int8Array.copyFromJavaArray(image.pixels());
  }
}
