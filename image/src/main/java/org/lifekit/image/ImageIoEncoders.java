package org.lifekit.image;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.io.OutputStream;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** The JVM's encoders. */
public final class ImageIoEncoders implements Encoders {
  @Override
  public void writePng(IndexedImage image, OutputStream out) throws IOException {
    try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
      ImageIO.write(buffered(image), "png", stream);
    }
  }

  @Override
  public Animation startGif(int hundredthsPerFrame, OutputStream out) throws IOException {
    return new GifWriter(out, hundredthsPerFrame);
  }

  static BufferedImage buffered(IndexedImage image) {
    IndexColorModel colours =
        new IndexColorModel(8, 256, image.colours(), 0, false, -1, DataBufferByte.TYPE_BYTE);
    BufferedImage buffered =
        new BufferedImage(image.width(), image.height(), BufferedImage.TYPE_BYTE_INDEXED, colours);
    buffered.getRaster().setDataElements(0, 0, image.width(), image.height(), image.pixels());
    return buffered;
  }
}
