package org.lifekit.image;

import java.math.BigInteger;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.lifekit.Bounds;
import org.lifekit.Pattern;
import org.lifekit.Rule;

/**
 * Where a picture looks. A sample is 2^scale cells wide, and is drawn as a tile.
 *
 * @param x the column at the left edge of the framed samples
 * @param y the row at their top edge
 * @param left the pixel at which they start, which leaves a margin
 */
record Camera(
    BigInteger x,
    BigInteger y,
    int scale,
    SampleShape tile,
    int width,
    int height,
    int left,
    int top) {
  private static final int DEFAULT_WIDTH = 800;
  private static final int DEFAULT_HEIGHT = 600;
  private static final int DEFAULT_ZOOM = 24;
  private static final int MARGIN = 2;

  /** The palette's last place, which few rules need for a state. */
  private static final int SPARE = 255;

  /** A window is shown exactly, and any other box with a margin. */
  static Camera framing(Bounds box, Scene scene, Picture picture) {
    boolean hexagonal = scene.pattern().rule().isHexagonal();
    int margin = scene.hasWindow() ? 0 : MARGIN;
    Integer cell = picture.cell();
    return cell == null
        ? fitting(box, hexagonal, margin, picture.size())
        : withCell(box, hexagonal, margin, cell);
  }

  private static Camera withCell(Bounds box, boolean hexagonal, int margin, int cell) {
    BigInteger longest = box.width().max(box.height()).multiply(BigInteger.valueOf(cell));
    if (longest.compareTo(BigInteger.valueOf(Picture.LONGEST_SIDE)) > 0) {
      throw new Picture.TooLargeException(box);
    }
    boolean large = cell >= SampleShape.LARGE;
    SampleShape tile =
        hexagonal && large ? SampleShape.hexagon(cell / 2 * 2) : SampleShape.square(cell, large);
    Picture.Size size = withMargin(tile, box.width().intValue(), box.height().intValue(), margin);
    if (Math.max(size.width(), size.height()) > Picture.LONGEST_SIDE) {
      throw new Picture.TooLargeException(box);
    }
    return centred(box, 0, tile, size);
  }

  /** Fits a box into the given size, or else into a default one that is then cropped to it. */
  private static Camera fitting(
      Bounds box, boolean hexagonal, int margin, Picture.@Nullable Size size) {
    int mostWidth = size == null ? DEFAULT_WIDTH : size.width();
    int mostHeight = size == null ? DEFAULT_HEIGHT : size.height();
    int scale = Math.max(0, box.width().max(box.height()).bitLength() - 16);
    while (samples(box.width(), scale) > mostWidth || samples(box.height(), scale) > mostHeight) {
      scale++;
    }
    int columns = samples(box.width(), scale);
    int rows = samples(box.height(), scale);
    int zoom =
        Math.max(1, Math.min(mostWidth / (columns + 2 * margin), mostHeight / (rows + 2 * margin)));
    zoom = size == null ? Math.min(zoom, DEFAULT_ZOOM) : zoom;
    SampleShape tile = SampleShape.square(zoom, scale == 0 && zoom >= SampleShape.LARGE);
    if (hexagonal && scale == 0) {
      int widest = size == null ? DEFAULT_ZOOM : mostWidth / 2 * 2;
      for (int across = SampleShape.LARGE; across <= widest; across += 2) {
        SampleShape hexagon = SampleShape.hexagon(across);
        Picture.Size needed = withMargin(hexagon, columns, rows, margin);
        if (needed.width() > mostWidth || needed.height() > mostHeight) {
          break;
        }
        tile = hexagon;
      }
    }
    return centred(box, scale, tile, size == null ? withMargin(tile, columns, rows, margin) : size);
  }

  private static Camera centred(Bounds box, int scale, SampleShape tile, Picture.Size drawn) {
    int columns = samples(box.width(), scale);
    int rows = samples(box.height(), scale);
    return new Camera(
        box.x(),
        box.y(),
        scale,
        tile,
        drawn.width(),
        drawn.height(),
        (drawn.width() - columns * tile.across() + (rows - 1) * tile.lean()) / 2,
        (drawn.height() - rows * tile.down() - tile.tip()) / 2);
  }

  private static Picture.Size withMargin(SampleShape tile, int columns, int rows, int margin) {
    return new Picture.Size(
        (columns + 2 * margin) * tile.across() + (rows - 1) * tile.lean(),
        (rows + 2 * margin) * tile.down() + tile.tip());
  }

  private static int samples(BigInteger cells, int scale) {
    return cells.subtract(BigInteger.ONE).shiftRight(scale).intValue() + 1;
  }

  /** The camera moved by some cells, to the nearest pixel. */
  Camera follow(double dx, double dy) {
    int right = (int) Math.round(Math.scalb(dx * tile.across() - dy * tile.lean(), -scale));
    int down = (int) Math.round(Math.scalb(dy * tile.down(), -scale));
    return new Camera(x, y, scale, tile, width, height, left - right, top - down);
  }

  int[] colours(Rule rule, Theme theme) {
    Palette palette = new Palette(rule, theme);
    int[] colours = scale == 0 ? palette.states() : palette.densities();
    if (edgeValue(rule) == SPARE) {
      colours[SPARE] = palette.edge();
    }
    return colours;
  }

  /** Which of the colours a grid's edge has. Where none is spare, it borrows the first. */
  int edgeValue(Rule rule) {
    return scale == 0 && rule.states() <= SPARE ? SPARE : 1;
  }

  /** The cells that are in the picture, and a few samples more on each side. */
  Bounds view() {
    int across = (width + (height / tile.down() + 2) * tile.lean()) / tile.across() + 2;
    int firstRow = Math.floorDiv(-top - tile.tip(), tile.down()) - 2;
    int firstColumn = Math.floorDiv(firstRow * tile.lean() - left, tile.across()) - 2;
    return new Bounds(
        x.add(BigInteger.valueOf(firstColumn).shiftLeft(scale)),
        y.add(BigInteger.valueOf(firstRow).shiftLeft(scale)),
        BigInteger.valueOf(across + 6L).shiftLeft(scale),
        BigInteger.valueOf((height + tile.tip()) / tile.down() + 6L).shiftLeft(scale));
  }

  /** Receives a sample that is not empty, and its top-left pixel, which may be off the picture. */
  interface Painter {
    void paint(int x, int y, int value);
  }

  void shoot(Pattern pattern, Painter painter) {
    Bounds view = view();
    int firstColumn = view.x().subtract(x).shiftRight(scale).intValue();
    int firstRow = view.y().subtract(y).shiftRight(scale).intValue();
    int columns = samples(view.width(), scale);
    int rows = samples(view.height(), scale);
    byte[] samples = new byte[columns * rows];
    pattern.sample(view.x(), view.y(), scale, columns, rows, samples);
    for (int i = 0; i < samples.length; i++) {
      if (samples[i] != 0) {
        int row = firstRow + i / columns;
        painter.paint(
            left + (firstColumn + i % columns) * tile.across() - row * tile.lean(),
            top + row * tile.down(),
            samples[i] & 0xFF);
      }
    }
  }

  IndexedImage image(Pattern pattern, Theme theme) {
    byte[] pixels = new byte[width * height];
    IndexedImage image = new IndexedImage(width, height, colours(pattern.rule(), theme), pixels);
    Edge.of(pattern.rule().grid(), this).draw(image, edgeValue(pattern.rule()));
    shoot(
        pattern,
        (px, py, value) -> {
          for (int row = Math.max(0, py); row < Math.min(height, py + tile.height()); row++) {
            int inset = tile.inset(row - py);
            int from = Math.max(0, px + inset);
            int to = Math.min(width, px + tile.width() - inset);
            if (from < to) {
              Arrays.fill(pixels, row * width + from, row * width + to, (byte) value);
            }
          }
        });
    return image;
  }
}
