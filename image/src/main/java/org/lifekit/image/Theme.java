package org.lifekit.image;

import java.awt.Color;

/** The colours of a picture, as RGB values indexed by what {@code Pattern.sample} gives. */
public enum Theme {
  LIGHT(0xFBFAF7, 0x0B6E5F, 0.78f),
  DARK(0x0E1316, 0x5EEAC4, 0.92f);

  /** Hues this far apart never repeat, and neighbours in the order differ most. */
  private static final float GOLDEN_TURN = 0.381966f;

  /** The faintest shade, so that one cell in a huge pixel still shows. */
  private static final double FAINTEST = 0.35;

  private final int background;
  private final int live;
  private final float brightness;

  Theme(int background, int live, float brightness) {
    this.background = background;
    this.live = live;
    this.brightness = brightness;
  }

  /** A distinct colour for each state. */
  public int[] states() {
    int[] colours = new int[256];
    colours[0] = background;
    colours[1] = live;
    for (int state = 2; state < colours.length; state++) {
      float hue = 0.08f + (state - 2) * GOLDEN_TURN * 1.4f;
      colours[state] =
          Color.HSBtoRGB(hue, 0.72f - state % 3 * 0.1f, brightness - state / 800f) & 0xFFFFFF;
    }
    return colours;
  }

  /** A shade for each density. */
  public int[] densities() {
    int[] colours = new int[256];
    for (int density = 0; density < colours.length; density++) {
      double share = density == 0 ? 0 : Math.min(1, FAINTEST + Math.sqrt(density / 255.0));
      for (int shift = 0; shift < 24; shift += 8) {
        int from = (background >> shift) & 0xFF;
        colours[density] |=
            (int) Math.round(from + share * (((live >> shift) & 0xFF) - from)) << shift;
      }
    }
    return colours;
  }
}
