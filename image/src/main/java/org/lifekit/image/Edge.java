package org.lifekit.image;

import java.math.BigInteger;
import java.util.List;
import org.lifekit.Bounds;
import org.lifekit.Grid;

/**
 * The line just outside a bounded grid.
 *
 * @param corners its corners in pixels; sides that are out of view or endless lie off the picture
 */
record Edge(List<Point> corners) {
  record Point(int x, int y) {}

  static Edge of(Grid grid, Camera camera) {
    if (grid.equals(Grid.INFINITE)) {
      return new Edge(List.of());
    }
    Bounds view = camera.view();
    int[] columns = ends(grid.width(), view.x(), Boxes.right(view), camera.x(), camera.scale());
    int[] rows = ends(grid.height(), view.y(), Boxes.bottom(view), camera.y(), camera.scale());
    if (columns[0] >= columns[1] || rows[0] >= rows[1]) {
      return new Edge(List.of());
    }
    SampleShape tile = camera.tile();
    int left = camera.left() + columns[0] * tile.across() - 1 - tile.gap();
    int right = camera.left() + columns[1] * tile.across() + tile.lean();
    int top = camera.top() + rows[0] * tile.down() - 1 - tile.gap();
    int bottom = camera.top() + rows[1] * tile.down() + tile.tip();
    int topLean = rows[0] * tile.lean();
    int bottomLean = rows[1] * tile.lean() + tile.lean() / 3;
    return new Edge(
        List.of(
            new Point(left - topLean, top),
            new Point(right - topLean, top),
            new Point(right - bottomLean, bottom),
            new Point(left - bottomLean, bottom)));
  }

  /** The first sample of a side and the one past its last, as far as they are in view. */
  private static int[] ends(
      long side, BigInteger from, BigInteger to, BigInteger origin, int scale) {
    BigInteger first = side == 0 ? from : BigInteger.valueOf(-(side / 2)).max(from).min(to);
    BigInteger past = side == 0 ? to : BigInteger.valueOf(side - side / 2).max(from).min(to);
    return new int[] {
      first.subtract(origin).shiftRight(scale).intValue(),
      -origin.subtract(past).shiftRight(scale).intValue()
    };
  }

  void draw(IndexedImage image, int value) {
    for (int i = 0; i < corners.size(); i++) {
      Point from = corners.get(i);
      Point to = corners.get((i + 1) % corners.size());
      int length = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
      for (int along = 0; along < length; along++) {
        int x = from.x + Math.round((to.x - from.x) * (float) along / length);
        int y = from.y + Math.round((to.y - from.y) * (float) along / length);
        if (x >= 0 && x < image.width() && y >= 0 && y < image.height()) {
          image.pixels()[y * image.width() + x] = (byte) value;
        }
      }
    }
  }

  /** An SVG element, or nothing. */
  String svg(int colour) {
    StringBuilder points = new StringBuilder();
    corners.forEach(corner -> points.append(" " + (corner.x + 0.5) + "," + (corner.y + 0.5)));
    return corners.isEmpty()
        ? ""
        : String.format(
            "<polygon fill=\"none\" stroke=\"#%06x\" points=\"%s\"/>\n",
            colour, points.substring(1));
  }
}
