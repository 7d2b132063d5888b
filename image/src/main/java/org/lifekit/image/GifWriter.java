package org.lifekit.image;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Writes frames as a GIF that loops for ever. */
final class GifWriter implements Encoders.Animation {
  private static final String METADATA = "javax_imageio_gif_image_1.0";

  private final ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
  private final ImageOutputStream stream;
  private final int hundredthsPerFrame;
  private boolean started;

  GifWriter(OutputStream out, int hundredthsPerFrame) throws IOException {
    this.hundredthsPerFrame = hundredthsPerFrame;
    stream = new MemoryCacheImageOutputStream(out);
    writer.setOutput(stream);
    writer.prepareWriteSequence(null);
  }

  @Override
  public void add(IndexedImage image) throws IOException {
    BufferedImage frame = ImageIoEncoders.buffered(image);
    IIOMetadataNode root = new IIOMetadataNode(METADATA);
    root.appendChild(
        node(
            "GraphicControlExtension",
            Map.of(
                "disposalMethod",
                "none",
                "userInputFlag",
                "FALSE",
                "transparentColorFlag",
                "FALSE",
                "transparentColorIndex",
                "0",
                "delayTime",
                Integer.toString(hundredthsPerFrame))));
    if (!started) {
      IIOMetadataNode loop =
          node(
              "ApplicationExtension",
              Map.of("applicationID", "NETSCAPE", "authenticationCode", "2.0"));
      loop.setUserObject(new byte[] {1, 0, 0});
      root.appendChild(new IIOMetadataNode("ApplicationExtensions")).appendChild(loop);
    }
    started = true;
    IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(frame), null);
    metadata.mergeTree(METADATA, root);
    writer.writeToSequence(new IIOImage(frame, null, metadata), null);
    stream.flush();
  }

  private static IIOMetadataNode node(String name, Map<String, String> attributes) {
    IIOMetadataNode node = new IIOMetadataNode(name);
    attributes.forEach(node::setAttribute);
    return node;
  }

  @Override
  public void close() throws IOException {
    try (stream) {
      writer.endWriteSequence();
    } finally {
      writer.dispose();
    }
  }
}
