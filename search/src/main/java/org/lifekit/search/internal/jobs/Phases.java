package org.lifekit.search.internal.jobs;

import java.util.List;
import java.util.stream.Stream;
import org.lifekit.Bounds;
import org.lifekit.Life;
import org.lifekit.Pattern;

/** The forms by which the searches tell whether two results are the same. */
public final class Phases {
  private Phases() {}

  /** The first so many generations. */
  public static List<Pattern> of(Pattern pattern, long count) {
    return Stream.iterate(pattern, phase -> Life.advance(phase, 1)).limit(count).toList();
  }

  public static Pattern atOrigin(Pattern pattern) {
    Bounds box = pattern.bounds().orElseThrow();
    return pattern.move(box.x().negate(), box.y().negate());
  }
}
