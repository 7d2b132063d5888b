package org.lifekit.internal.cells;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.IdentityHashMap;
import org.lifekit.internal.support.Bits;

/** Fills a window of pixels from a tree. It never descends below a pixel or outside the window. */
public final class Sampler {
  /** A node this many pixels wide that appears again is copied, rather than counted again. */
  private static final int COPIED_SIDE = 16;

  /** Where in the pixels each such node was first drawn whole. */
  private final IdentityHashMap<Node, Integer> drawn = new IdentityHashMap<>();

  private final int scale;
  private final int width;
  private final int height;
  private final byte[] pixels;

  private Sampler(int scale, int width, int height, byte[] pixels) {
    this.scale = scale;
    this.width = width;
    this.height = height;
    this.pixels = pixels;
  }

  /**
   * See {@code Pattern.sample}. Pixels keep to the tree's own lines, so each is one node or less.
   */
  public static void sample(
      Cells cells, BigInteger x, BigInteger y, int scale, int width, int height, byte[] pixels) {
    Arrays.fill(pixels, 0, width * height, (byte) 0);
    BigInteger halfPixel = BigInteger.ONE.shiftLeft(Math.min(scale, cells.level())).shiftRight(1);
    BigInteger left = cells.x().add(halfPixel).subtract(x).shiftRight(scale).negate();
    BigInteger top = cells.y().add(halfPixel).subtract(y).shiftRight(scale).negate();
    // Four nodes this many pixels wide cover the window, and positions within them are small.
    int span =
        Math.max(Node.LEAF_LEVEL, 32 - Integer.numberOfLeadingZeros(Math.max(width, height)));
    BigInteger mask = BigInteger.valueOf(Bits.low(span));
    Sampler sampler = new Sampler(scale, width, height, pixels);
    for (int i = 0; i < 4; i++) {
      BigInteger column = left.shiftRight(span).add(BigInteger.valueOf(i & 1));
      BigInteger row = top.shiftRight(span).add(BigInteger.valueOf(i >> 1));
      sampler.draw(
          cells.nodeAt(column, row, span + scale),
          span + scale,
          ((long) (i & 1) << span) - left.and(mask).longValue(),
          ((long) (i >> 1) << span) - top.and(mask).longValue());
    }
  }

  private void draw(Node node, int level, long x, long y) {
    long side = 1L << (level - scale);
    if (node.isEmpty() || x >= width || y >= height || x + side <= 0 || y + side <= 0) {
      return;
    }
    if (side == Math.max(COPIED_SIDE, Node.SIDE >> Math.min(scale, Node.LEAF_LEVEL))
        && copy(node, (int) x, (int) y, (int) side)) {
      return;
    }
    if (level == scale) {
      pixels[(int) (y * width + x)] = shade(Math.scalb(node.approximatePopulation(), -2 * level));
    } else if (level == Node.LEAF_LEVEL) {
      drawLeaf(node, (int) x, (int) y, (int) side);
    } else {
      draw(node.nw, level - 1, x, y);
      draw(node.ne, level - 1, x + side / 2, y);
      draw(node.sw, level - 1, x, y + side / 2);
      draw(node.se, level - 1, x + side / 2, y + side / 2);
    }
  }

  /** Tells whether the node could be copied. If not, it must be drawn at this place next. */
  private boolean copy(Node node, int x, int y, int side) {
    if (x < 0 || y < 0 || x + side > width || y + side > height) {
      return false;
    }
    int to = y * width + x;
    Integer from = drawn.putIfAbsent(node, to);
    for (int row = 0; from != null && row < side; row++) {
      System.arraycopy(pixels, from + row * width, pixels, to + row * width, side);
    }
    return from != null;
  }

  private void drawLeaf(Node leaf, int x, int y, int side) {
    int block = 1 << scale;
    long blockMask = Bits.low(block);
    long visible = Bits.low((long) (width - x) << scale) & ~Bits.low((long) -x << scale);
    for (int row = Math.max(0, -y); row < Math.min(side, height - y); row++) {
      int firstRow = row << scale;
      long rest = 0;
      for (int i = 0; i < block; i++) {
        rest |= leaf.occupied(firstRow + i) & visible;
      }
      while (rest != 0) {
        int column = Long.numberOfTrailingZeros(rest) >> scale;
        long mask = blockMask << (column << scale);
        rest &= ~mask;
        pixels[(y + row) * width + x + column] =
            scale == 0 ? (byte) leaf.state(column, row) : shadeOf(leaf, firstRow, mask);
      }
    }
  }

  private byte shadeOf(Node leaf, int firstRow, long columns) {
    int count = 0;
    for (int y = firstRow; y < firstRow + (1 << scale); y++) {
      count += Long.bitCount(leaf.occupied(y) & columns);
    }
    return (byte) Math.max(1, (255 * count) >> (2 * scale));
  }

  private static byte shade(double density) {
    return (byte) Math.max(1, Math.min(255, (int) (255 * density)));
  }
}
