package org.lifekit.image;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;

/** The libraries with which a host turns pixels into files. */
public interface Encoders {
  void writePng(IndexedImage image, OutputStream out) throws IOException;

  /** Starts a GIF that loops for ever. */
  Animation startGif(int hundredthsPerFrame, OutputStream out) throws IOException;

  /** A file that is whole once it is closed. */
  interface Animation extends Closeable {
    void add(IndexedImage frame) throws IOException;
  }
}
