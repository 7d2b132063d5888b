package org.lifekit.search;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.lifekit.Bounds;
import org.lifekit.Cell;
import org.lifekit.Life;
import org.lifekit.Pattern;
import org.lifekit.Rule;
import org.lifekit.Turn;

/** Answers questions by running every pattern of a box on an engine. */
final class BruteForce {
  private BruteForce() {}

  static List<Pattern> everyPattern(Rule rule, Bounds box) {
    int width = box.width().intValue();
    int area = width * box.height().intValue();
    List<Pattern> all = new ArrayList<>();
    for (int bits = 0; bits < 1 << area; bits++) {
      List<Cell> cells = new ArrayList<>();
      for (int i = 0; i < area; i++) {
        if ((bits >> i & 1) != 0) {
          cells.add(new Cell(box.x().intValue() + i % width, box.y().intValue() + i / width));
        }
      }
      all.add(Pattern.of(rule, cells));
    }
    return all;
  }

  /** The generations before the period, if the pattern is periodic as asked, and else nothing. */
  static List<Pattern> cycle(Pattern start, Bounds box, int period, int dx, int dy) {
    List<Pattern> phases = new ArrayList<>();
    Set<Pattern> shapes = new HashSet<>();
    Pattern now = start;
    while (now.bounds().filter(box::contains).isPresent()) {
      if (phases.size() == period) {
        return now.equals(start.move(dx, dy)) ? phases : List.of();
      }
      if (!shapes.add(shape(now))) {
        break;
      }
      phases.add(now);
      now = Life.advance(now, 1);
    }
    return List.of();
  }

  static Set<Pattern> forms(List<Pattern> phases, List<Turn> turns) {
    Set<Pattern> forms = new HashSet<>();
    phases.forEach(phase -> turns.forEach(turn -> forms.add(shape(phase.turn(turn)))));
    return forms;
  }

  static Pattern shape(Pattern pattern) {
    Bounds box = pattern.bounds().orElseThrow();
    return pattern.move(box.x().negate(), box.y().negate());
  }
}
