package org.lifekit.search.internal;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lifekit.Cell;
import org.lifekit.Grid;
import org.lifekit.Pattern;
import org.lifekit.Rule;
import org.lifekit.Turn;
import org.lifekit.search.Sketch;
import org.lifekit.search.internal.jobs.Phases;

/** States the question which patterns in a box come back after a period. */
public final class PeriodicStatement implements Statement {
  private interface Image {
    int variable(long x, long y, int t);
  }

  private final Rule rule;
  private final BitSet table;
  private final Box box;
  private final Displacement motion;
  private final int period;
  private final List<Turn> symmetry;
  private final int maxCells;
  private final @Nullable Sketch sketch;
  private final List<Turn> turnsOfRule;
  private final Scan scan;

  public PeriodicStatement(
      Rule rule,
      Box box,
      Displacement motion,
      List<Turn> symmetry,
      int maxCells,
      @Nullable Sketch sketch) {
    this.rule = rule;
    this.box = box;
    this.motion = motion;
    this.symmetry = symmetry;
    this.maxCells = maxCells;
    this.sketch = sketch;
    period = motion.period();
    table = Refusals.requireTable(rule);
    turnsOfRule = Arrays.stream(Turn.values()).filter(t -> Turns.preserves(t, table)).toList();
    scan = Scan.of(box, motion);
  }

  @Override
  public Box box() {
    return box;
  }

  @Override
  public double steps() {
    return box.grown(1).area() * period;
  }

  @Override
  public int maxCells() {
    return maxCells;
  }

  @Override
  public Problem state(boolean fewest) {
    Spacetime space = new Spacetime(Grid.INFINITE, Collections.nCopies(period + 1, box));
    box.forEach((x, y) -> joinEqualSites(space, x, y));
    int[] all = row(space::variable, period + 1);
    for (int t = 0; t < period; t++) {
      int before = t;
      box.grown(1).forEach((x, y) -> space.step(x, y, before));
    }
    int[] start = row(space::variable, 1);
    space.require(Condition.someLive(start));
    forbidShorterPeriods(space, start);
    if (sketch == null) {
      breakSymmetries(space, all, fewest || maxCells < Integer.MAX_VALUE);
    }
    return space.problem(Implications.of(table));
  }

  private void joinEqualSites(Spacetime space, long x, long y) {
    space.join(space.site(x, y, 0), space.site(x + motion.dx(), y + motion.dy(), period));
    space.join(space.site(x, y, period), space.site(x - motion.dx(), y - motion.dy(), 0));
    for (Turn turn : symmetry) {
      Cell image = Turns.within(box, turn, x, y);
      for (int t = 0; t < period; t++) {
        space.join(space.site(x, y, t), space.site(image.x(), image.y(), t));
      }
    }
    if (sketch != null && sketch.free().stateAt(x, y) == 0) {
      int state = sketch.live().stateAt(x, y) == 0 ? Problem.DEAD : Problem.LIVE;
      space.join(space.site(x, y, 0), state);
    }
  }

  /** A shorter period divides the period by some prime, which divides the move too. */
  private void forbidShorterPeriods(Spacetime space, int[] start) {
    int rest = period;
    for (int prime = 2; rest > 1; prime++) {
      if (rest % prime == 0 && motion.dx() % prime == 0 && motion.dy() % prime == 0) {
        Displacement part =
            new Displacement(period / prime, motion.dx() / prime, motion.dy() / prime);
        int[] later =
            row((x, y, t) -> space.variable(x + part.dx(), y + part.dy(), part.period()), 1);
        space.require(new Condition(true, start, later));
      }
      while (rest % prime == 0) {
        rest /= prime;
      }
    }
  }

  /**
   * Of a solution's shifts, keeps one that touches the first line; of its mirror images and phases,
   * the one whose cells come earliest.
   */
  private void breakSymmetries(Spacetime space, int[] all, boolean cellsCount) {
    Turn flip = scan.byColumns() ? Turn.FLIP_TOP_BOTTOM : Turn.FLIP_LEFT_RIGHT;
    if (symmetry.stream().allMatch(flip::equals)) {
      int line = (int) (all.length / scan.lines());
      space.require(Condition.someLive(Arrays.copyOf(all, line)));
    }
    boolean flips =
        symmetry.isEmpty() && turnsOfRule.contains(flip) && Turns.preserves(flip, motion);
    int phases = motion.isStill() && !cellsCount ? period : 1;
    for (int phase = 0; phase < phases; phase++) {
      for (Turn turn : flips ? List.of(Turn.NONE, flip) : List.of(Turn.NONE)) {
        if ((phase > 0 || turn != Turn.NONE) && space.hasRoomForCondition()) {
          int later = phase;
          Image image =
              (x, y, t) -> {
                Cell cell = Turns.within(box, turn, x, y);
                return space.variable(cell.x(), cell.y(), later == 0 ? t : (t + later) % period);
              };
          space.require(new Condition(false, all, row(image, period + 1)));
        }
      }
    }
  }

  /** The images of the first few generations, in the order of the search. */
  private int[] row(Image image, int generations) {
    IntStream.Builder row = IntStream.builder();
    scan.forEach(
        (x, y) -> {
          for (int t = 0; t < generations; t++) {
            row.add(image.variable(x, y, t));
          }
        });
    return row.build().toArray();
  }

  /** Smaller boxes, whose sides keep their parity if a symmetry depends on it. */
  @Override
  public Stream<Statement> parts() {
    long longest = sketch == null ? Math.max(box.width(), box.height()) : 0;
    return LongStream.range(3, longest)
        .mapToObj(side -> new Box(0, 0, cut(box.width(), side), cut(box.height(), side)))
        .distinct()
        .map(size -> symmetry.isEmpty() ? size : size.centredOn(box))
        .map(part -> new PeriodicStatement(rule, part, motion, symmetry, maxCells, null));
  }

  private long cut(long length, long side) {
    return length <= side ? length : side - (symmetry.isEmpty() ? 0 : (length - side) % 2);
  }

  @Override
  public long patience() {
    return 2_000_000;
  }

  @Override
  public Pattern pattern(List<Cell> cells) {
    return Pattern.of(rule, cells);
  }

  @Override
  public boolean isAnsweredBy(Pattern pattern) {
    List<Pattern> phases = Phases.of(pattern, period + 1L);
    return phases.stream().allMatch(p -> p.bounds().filter(box.bounds()::contains).isPresent())
        && phases.get(period).equals(pattern.move(motion.dx(), motion.dy()))
        && phases.stream().map(Phases::atOrigin).distinct().count() == period;
  }

  /** All phases, in all the turns that the rule does not tell apart. */
  @Override
  public Object identity(Pattern pattern) {
    Set<Pattern> forms = new HashSet<>();
    for (Pattern phase : Phases.of(pattern, period + 1L)) {
      turnsOfRule.forEach(turn -> forms.add(Phases.atOrigin(phase.turn(turn))));
    }
    return forms;
  }
}
