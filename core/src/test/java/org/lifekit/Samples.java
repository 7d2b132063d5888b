package org.lifekit;

import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.lifekit.internal.rules.Topology;

/** Seeded random rules, grids and patterns. */
final class Samples {
  private static final int[] AWKWARD_SIDES = {1, 2, 3, 7, 47, 48, 49, 56, 63, 64, 65, 97, 128, 129};

  private Samples() {}

  static int side(Random random) {
    return random.nextBoolean()
        ? AWKWARD_SIDES[random.nextInt(AWKWARD_SIDES.length)]
        : 3 + random.nextInt(110);
  }

  private static String digits(Random random, String choices) {
    StringBuilder chosen = new StringBuilder();
    for (int i = 0; i < choices.length(); i++) {
      chosen.append(random.nextInt(5) < 2 ? choices.charAt(i) : "");
    }
    return chosen.toString();
  }

  static String totalistic(Random random) {
    return random.nextInt(3) == 0
        ? "B3/S23"
        : "B" + digits(random, "12345678") + "/S" + digits(random, "012345678");
  }

  static String anyRule(Random random) {
    byte[] map = new byte[64];
    random.nextBytes(map);
    return switch (random.nextInt(9)) {
      case 0 ->
          "B2"
              + digits(random, "aceikn")
              + "3-k"
              + digits(random, "aeijn")
              + "/S1e234"
              + digits(random, "aqrtwyz")
              + "6-a";
      case 1 -> "B2" + digits(random, "3456") + "/S" + digits(random, "0123456") + "H";
      case 2 -> "B1" + digits(random, "234") + "/S" + digits(random, "01234") + "V";
      case 3 -> "B0" + digits(random, "12345678") + "/S" + digits(random, "012345678");
      case 4 -> "MAP" + Base64.getEncoder().withoutPadding().encodeToString(map);
      case 5 ->
          digits(random, "012345678")
              + "/2"
              + digits(random, "345678")
              + "/"
              + (3 + random.nextInt(random.nextBoolean() ? 7 : 254));
      case 6 -> "LifeHistory";
      case 7 -> "W" + 2 * random.nextInt(128);
      default -> totalistic(random);
    };
  }

  static String finiteGrid(Random random, int w, int h) {
    List<String> grids =
        List.of(
            ":P%d,%d",
            ":T%d,%d",
            ":P%d,%d",
            ":T%d,%d",
            ":T%d+2,%d",
            ":T%d,%d-1",
            ":K%d*,%d",
            ":K%d,%d*",
            ":K%d*+1,%d",
            ":K%d,%d*+1",
            ":C%d,%d",
            ":S%d");
    return grids.get(random.nextInt(grids.size())).formatted(w, h);
  }

  /** Random states in a rectangle, which fills a finite grid. */
  static Pattern soup(Random random, Rule rule, int width, int height) {
    Topology grid = rule.topology;
    long columns = grid.width() > 0 ? grid.width() : width;
    long rows = grid.height() > 0 ? grid.height() : height;
    long left = grid.width() > 0 ? grid.left() : random.nextInt(200) - 100;
    long top = grid.height() > 0 ? grid.top() : random.nextInt(200) - 100;
    Map<Oracle.Cell, Integer> cells = new HashMap<>();
    for (long i = 0; i < columns * rows; i++) {
      if (random.nextInt(5) < 2) {
        int state = random.nextInt(8) > 0 ? 1 : 1 + random.nextInt(rule.states() - 1);
        cells.put(new Oracle.Cell(left + i % columns, top + i / columns), state);
      }
    }
    return Oracle.patternOf(cells, rule);
  }
}
