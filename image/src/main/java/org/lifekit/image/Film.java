package org.lifekit.image;

import java.io.IOException;
import java.math.BigInteger;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.lifekit.Analysis;
import org.lifekit.Bounds;
import org.lifekit.Description;
import org.lifekit.Pattern;
import org.lifekit.Universe;

/**
 * The generations that an animation shows. Something periodic, or a gun, is shown for exactly one
 * period, and followed if it moves, so that the loop has no seam. Frames are computed again rather
 * than kept.
 */
public final class Film {
  public static final int MOST_FRAMES = 10_000;

  private static final int DEFAULT_FRAMES = 120;
  private static final int LONGEST_LOOP = 1024;

  /** The cells around a gun in which its stream is seen. */
  private static final int GUN_MARGIN = 12;

  /** The most periods for which a gun is run to fill the picture. */
  private static final int LONGEST_RUN_UP = 1024;

  /** Receives a frame, and how many cells the camera has moved by then. */
  interface Viewer {
    void view(Pattern pattern, double dx, double dy) throws IOException;
  }

  private record Cycle(long period, long dx, long dy, boolean gun) {
    boolean moves() {
      return dx != 0 || dy != 0;
    }
  }

  private final Scene scene;
  private final Function<Pattern, Universe> engine;
  private final BigInteger step;
  private final int frames;
  private final @Nullable Cycle cycle;

  /** Without a number of frames, it takes one period or else a default. */
  public Film(
      Pattern start,
      @Nullable Integer frames,
      BigInteger step,
      Function<Pattern, Universe> engine) {
    this(Scene.of(start), frames, step, engine);
  }

  public Film(
      Scene scene, @Nullable Integer frames, BigInteger step, Function<Pattern, Universe> engine) {
    this.scene = scene;
    this.engine = engine;
    this.step = step;
    // A fixed frame stands still, and a camera cannot keep up with any step.
    boolean follows = scene.fixedFrame().isEmpty() && step.bitLength() <= 10;
    cycle =
        scene
            .description()
            .flatMap(Film::cycleOf)
            .filter(found -> follows || !found.moves())
            .filter(found -> !found.gun || (frames == null && !scene.isWhole()))
            .filter(found -> loop(found, step) <= LONGEST_LOOP)
            .orElse(null);
    this.frames =
        frames != null ? frames : cycle == null ? DEFAULT_FRAMES : (int) loop(cycle, step);
  }

  private static Optional<Cycle> cycleOf(Description description) {
    if (description.analysis() instanceof Analysis.Periodic object) {
      return Optional.of(new Cycle(object.period(), object.dx(), object.dy(), false));
    }
    if (description.analysis() instanceof Analysis.Settles board && board.elapsed() == 0) {
      return board.period().stream().mapToObj(period -> new Cycle(period, 0, 0, false)).findAny();
    }
    return description
        .source()
        .filter(source -> source.kind() == Description.Source.Kind.GUN)
        .map(gun -> new Cycle(gun.period(), 0, 0, true));
  }

  private static long loop(Cycle cycle, BigInteger step) {
    return cycle.period / step.gcd(BigInteger.valueOf(cycle.period)).longValue();
  }

  public int frames() {
    return frames;
  }

  /** The milliseconds for each frame, which show a short loop slowly enough to follow. */
  public int usualDelay() {
    return 10 * Math.max(6, Math.min(30, 100 / frames));
  }

  Scene scene() {
    return scene;
  }

  /** The box that holds every frame, as the moving camera sees them. */
  Bounds frame() throws IOException {
    Bounds[] all = {scene.frame()};
    if (scene.fixedFrame().isPresent()) {
      return all[0];
    }
    if (cycle != null && cycle.gun) {
      return Boxes.grown(all[0], GUN_MARGIN);
    }
    play(
        engine.apply(scene.pattern()),
        (pattern, dx, dy) -> {
          BigInteger left = BigInteger.valueOf(-Math.round(dx));
          BigInteger up = BigInteger.valueOf(-Math.round(dy));
          scene.subject(pattern).ifPresent(box -> all[0] = all[0].span(Boxes.moved(box, left, up)));
        });
    return all[0];
  }

  /** A gun first runs until what is in view is the same a period later. */
  void play(Bounds view, Viewer viewer) throws IOException {
    Universe universe = engine.apply(scene.pattern());
    for (int lap = 0; cycle != null && cycle.gun && lap < LONGEST_RUN_UP; lap++) {
      Pattern before = universe.snapshot().crop(view);
      universe.advance(cycle.period);
      Pattern after = universe.snapshot().crop(view);
      if (!after.isEmpty() && after.equals(before)) {
        break;
      }
    }
    play(universe, viewer);
  }

  private void play(Universe universe, Viewer viewer) throws IOException {
    for (int frame = 0; frame < frames; frame++) {
      universe.advance(frame == 0 ? BigInteger.ZERO : step);
      if (cycle != null && cycle.moves()) {
        double periods = frame * step.doubleValue() / (double) cycle.period;
        viewer.view(universe.snapshot(), periods * (double) cycle.dx, periods * (double) cycle.dy);
      } else {
        viewer.view(universe.snapshot(), 0, 0);
      }
    }
  }
}
