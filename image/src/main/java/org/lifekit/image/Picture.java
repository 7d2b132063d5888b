package org.lifekit.image;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.lifekit.Bounds;
import org.lifekit.Pattern;

/**
 * Draws patterns, at a cost that follows the pixels.
 *
 * @param size the exact size, or null for one that suits the pattern
 * @param cell a cell's width in pixels, which then decides the size; or null
 */
public record Picture(Theme theme, @Nullable Size size, @Nullable Integer cell) {
  /** The most pixels along a side. */
  public static final int LONGEST_SIDE = 8192;

  /** A width and a height in pixels, each from 1 to {@link #LONGEST_SIDE}. */
  public record Size(int width, int height) {}

  /** With the cell size that was asked for, a side would be longer than the limit. */
  public static final class TooLargeException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** The message is the size in cells. */
    TooLargeException(Bounds box) {
      super(box.width() + "x" + box.height());
    }
  }

  public Picture(Theme theme, @Nullable Size size) {
    this(theme, size, null);
  }

  /** Draws every cell, and returns the size that it drew. */
  public Size writePng(Pattern pattern, OutputStream out) throws IOException {
    return writePng(Scene.whole(pattern), out);
  }

  /** Returns the size that it drew. */
  public Size writePng(Scene scene, OutputStream out) throws IOException {
    return writePng(scene, new ImageIoEncoders(), out);
  }

  /** The same on any host. */
  public Size writePng(Scene scene, Encoders encoders, OutputStream out) throws IOException {
    Camera camera = Camera.framing(scene.frame(), scene, this);
    encoders.writePng(camera.image(scene.shown(scene.pattern()), theme), out);
    return new Size(camera.width(), camera.height());
  }

  /** Draws every cell, and returns the size that it drew. */
  public Size writeSvg(Pattern pattern, OutputStream out) throws IOException {
    return writeSvg(Scene.whole(pattern), out);
  }

  /** Returns the size that it drew. */
  public Size writeSvg(Scene scene, OutputStream out) throws IOException {
    Camera camera = Camera.framing(scene.frame(), scene, this);
    Pattern pattern = scene.shown(scene.pattern());
    Map<Integer, StringBuilder> paths = new TreeMap<>();
    String outline = camera.tile().outline();
    camera.shoot(
        pattern,
        (x, y, value) ->
            paths
                .computeIfAbsent(value, key -> new StringBuilder())
                .append('M')
                .append(x)
                .append(' ')
                .append(y + camera.tile().tip())
                .append(outline));
    int[] palette = camera.colours(pattern.rule(), theme);
    Writer svg = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
    svg.write(
        String.format(
            Locale.ROOT,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" viewBox=\"0 0 %1$d %2$d\" shape-rendering=\"%s\" role=\"img\">\n<title>%s</title>\n<rect width=\"100%%\" height=\"100%%\" fill=\"#%06x\"/>\n",
            camera.width(),
            camera.height(),
            camera.tile().tip() == 0 ? "crispEdges" : "geometricPrecision",
            escape(pattern.name().isEmpty() ? pattern.rule().toString() : pattern.name()),
            palette[0]));
    svg.write(
        Edge.of(pattern.rule().grid(), camera).svg(palette[camera.edgeValue(pattern.rule())]));
    for (Map.Entry<Integer, StringBuilder> path : paths.entrySet()) {
      svg.append(String.format("<path fill=\"#%06x\" d=\"", palette[path.getKey()]))
          .append(path.getValue())
          .append("\"/>\n");
    }
    svg.append("</svg>\n").flush();
    return new Size(camera.width(), camera.height());
  }

  private static String escape(String text) {
    return text.replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replaceAll("[\\uFFFE\\uFFFF\\p{Cs}]", "");
  }

  /** Returns the size that it drew. */
  public Size writeGif(Film film, OutputStream out) throws IOException {
    return writeGif(film, film.usualDelay(), out);
  }

  /** A GIF keeps the delay, which is in milliseconds, to the nearest ten. */
  public Size writeGif(Film film, int delay, OutputStream out) throws IOException {
    return writeGif(film, delay, new ImageIoEncoders(), out);
  }

  /** The same on any host. */
  public Size writeGif(Film film, int delay, Encoders encoders, OutputStream out)
      throws IOException {
    Scene scene = film.scene();
    Camera camera = Camera.framing(film.frame(), scene, this);
    try (Encoders.Animation gif = encoders.startGif((delay + 5) / 10, out)) {
      film.play(
          camera.view(),
          (pattern, dx, dy) -> gif.add(camera.follow(dx, dy).image(scene.shown(pattern), theme)));
    }
    return new Size(camera.width(), camera.height());
  }
}
