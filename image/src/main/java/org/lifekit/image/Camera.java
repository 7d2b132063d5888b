package org.lifekit.image;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.math.BigInteger;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.lifekit.Bounds;
import org.lifekit.Pattern;

/**
 * Where a picture looks. A sample is 2^scale cells wide, and is drawn {@code zoom} pixels wide.
 *
 * @param x the column at the left edge of the framed samples
 * @param y the row at their top edge
 * @param left the pixel at which they start, which leaves a margin
 */
record Camera(
    BigInteger x, BigInteger y, int scale, int zoom, int width, int height, int left, int top) {
  private static final int DEFAULT_WIDTH = 800;
  private static final int DEFAULT_HEIGHT = 600;
  private static final int DEFAULT_ZOOM = 24;
  private static final int MARGIN = 2;

  /** From this zoom on a line of background is left between cells. */
  private static final int GAPS_FROM_ZOOM = 6;

  /** Fits a box into the given size, or else into a default one that is then cropped to it. */
  static Camera framing(Bounds box, Picture.@Nullable Size size) {
    int mostWidth = size == null ? DEFAULT_WIDTH : size.width();
    int mostHeight = size == null ? DEFAULT_HEIGHT : size.height();
    int scale = Math.max(0, box.width().max(box.height()).bitLength() - 16);
    while (samples(box.width(), scale) > mostWidth || samples(box.height(), scale) > mostHeight) {
      scale++;
    }
    int columns = samples(box.width(), scale);
    int rows = samples(box.height(), scale);
    int zoom =
        Math.max(1, Math.min(mostWidth / (columns + 2 * MARGIN), mostHeight / (rows + 2 * MARGIN)));
    zoom = size == null ? Math.min(zoom, DEFAULT_ZOOM) : zoom;
    int width = size == null ? (columns + 2 * MARGIN) * zoom : mostWidth;
    int height = size == null ? (rows + 2 * MARGIN) * zoom : mostHeight;
    return new Camera(
        box.x(),
        box.y(),
        scale,
        zoom,
        width,
        height,
        (width - columns * zoom) / 2,
        (height - rows * zoom) / 2);
  }

  private static int samples(BigInteger cells, int scale) {
    return cells.subtract(BigInteger.ONE).shiftRight(scale).intValue() + 1;
  }

  /** The camera moved by some cells, to the nearest pixel. */
  Camera follow(double dx, double dy) {
    int right = (int) Math.round(Math.scalb(dx * zoom, -scale));
    int down = (int) Math.round(Math.scalb(dy * zoom, -scale));
    return new Camera(x, y, scale, zoom, width, height, left - right, top - down);
  }

  int[] palette(Theme theme) {
    return scale == 0 ? theme.states() : theme.densities();
  }

  /** The side of a drawn cell, in pixels. */
  int cellSide() {
    return scale == 0 && zoom >= GAPS_FROM_ZOOM ? zoom - 1 : zoom;
  }

  /** Receives a sample that is not empty, and its top-left pixel, which may be off the picture. */
  interface Painter {
    void paint(int x, int y, int value);
  }

  void shoot(Pattern pattern, Painter painter) {
    int firstColumn = Math.floorDiv(-left, zoom);
    int firstRow = Math.floorDiv(-top, zoom);
    int columns = width / zoom + 2;
    int rows = height / zoom + 2;
    byte[] samples = new byte[columns * rows];
    pattern.sample(
        x.add(BigInteger.valueOf(firstColumn).shiftLeft(scale)),
        y.add(BigInteger.valueOf(firstRow).shiftLeft(scale)),
        scale,
        columns,
        rows,
        samples);
    for (int i = 0; i < samples.length; i++) {
      if (samples[i] != 0) {
        painter.paint(
            left + (firstColumn + i % columns) * zoom,
            top + (firstRow + i / columns) * zoom,
            samples[i] & 0xFF);
      }
    }
  }

  BufferedImage image(Pattern pattern, Theme theme) {
    IndexColorModel colours =
        new IndexColorModel(8, 256, palette(theme), 0, false, -1, DataBufferByte.TYPE_BYTE);
    BufferedImage image =
        new BufferedImage(width, height, BufferedImage.TYPE_BYTE_INDEXED, colours);
    byte[] pixels = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
    int side = cellSide();
    shoot(
        pattern,
        (px, py, value) -> {
          int from = Math.max(0, px);
          int to = Math.min(width, px + side);
          for (int row = Math.max(0, py); row < Math.min(height, py + side) && from < to; row++) {
            Arrays.fill(pixels, row * width + from, row * width + to, (byte) value);
          }
        });
    return image;
  }
}
