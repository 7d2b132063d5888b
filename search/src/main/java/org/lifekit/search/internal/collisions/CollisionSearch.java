package org.lifekit.search.internal.collisions;

import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lifekit.Analyser;
import org.lifekit.Analysis;
import org.lifekit.Bounds;
import org.lifekit.Cell;
import org.lifekit.Construction;
import org.lifekit.Life;
import org.lifekit.Pattern;
import org.lifekit.Rule;
import org.lifekit.Turn;
import org.lifekit.search.Findings;
import org.lifekit.search.internal.Refusals;
import org.lifekit.search.internal.jobs.Ints;
import org.lifekit.search.internal.jobs.Phases;
import org.lifekit.search.internal.jobs.TreeSearch;
import org.lifekit.search.internal.jobs.Wording;

/**
 * Lists collisions by adding one glider after another to a reaction, in every way that it can
 * arrive. The tightest come first: those whose last glider arrives soonest after the first contact.
 *
 * <p>A piece is the generations that are left until the last arrival, and the gliders so far. A
 * result is all the gliders.
 */
public final class CollisionSearch extends TreeSearch<Findings> {
  public static final int WIDEST_OBJECT = 32;

  /** The last glider arrives within so many generations of the first contact. */
  private static final int LONGEST_DELAY = 100;

  /** A product must be there within so many generations of the last arrival. */
  private static final int LONGEST_SETTLING = 300;

  /** A result is shown so many generations before its first contact. */
  private static final int APPROACH = 16;

  private final int gliders;
  private final @Nullable Pattern target;
  private final List<Field> targetPhases = new ArrayList<>();
  private final @Nullable String product;
  private final Set<LongBuffer> productShapes = new HashSet<>();
  private final BitSet productPopulations = new BitSet();
  private final List<Pattern> found = new ArrayList<>();
  private final Set<Pattern> forms = new HashSet<>();

  /** With only two objects there are so few collisions that each is analysed to its end. */
  private final boolean isComplete;

  public CollisionSearch(
      Wording wording,
      int gliders,
      @Nullable Pattern target,
      @Nullable Pattern product,
      int count) {
    super(wording, count);
    this.gliders = gliders;
    this.target = target == null ? null : centred(target);
    isComplete = gliders + (target == null ? 0 : 1) == 2;
    if (this.target != null) {
      phasesOf(this.target).forEach(phase -> targetPhases.add(fieldOf(phase)));
    }
    this.product = product == null ? null : motionOf(product).apgcode();
    for (Pattern phase : product == null ? List.<Pattern>of() : phasesOf(product)) {
      productPopulations.set(phase.population().intValue());
      Stream.of(Turn.values())
          .forEach(turn -> productShapes.add(fieldOf(centred(phase.turn(turn))).shape()));
    }
    List<List<Glider>> starts = firstContacts();
    frontier.addAll(
        IntStream.rangeClosed(0, isComplete ? 0 : LONGEST_DELAY)
            .boxed()
            .flatMap(delay -> starts.stream().map(start -> piece(delay, start)))
            .toList());
  }

  public static Analysis.Periodic motionOf(Pattern object) {
    if (new Analyser(1000).analyse(object) instanceof Analysis.Periodic motion) {
      return motion;
    }
    throw Refusals.invalid("search.not-periodic");
  }

  private static List<Pattern> phasesOf(Pattern object) {
    return Phases.of(object, motionOf(object).period());
  }

  private static Pattern centred(Pattern pattern) {
    Bounds box = pattern.bounds().orElseThrow();
    return Phases.atOrigin(pattern)
        .move(
            Field.MIDDLE - box.width().intValue() / 2, Field.MIDDLE - box.height().intValue() / 2);
  }

  private static Field fieldOf(Pattern pattern) {
    Field field = new Field();
    pattern.cells().forEach(cell -> field.add((int) cell.x(), (int) cell.y()));
    return field;
  }

  private static int[] piece(int delay, List<Glider> gliders) {
    return new Ints().add(delay).add(Glider.toInts(gliders)).toArray();
  }

  private static List<Glider> plus(List<Glider> gliders, Glider next) {
    return Stream.concat(gliders.stream(), Stream.of(next)).toList();
  }

  /** Each way for a glider to hit the target, or another glider, once. */
  private List<List<Glider>> firstContacts() {
    List<Glider> first =
        target == null ? List.of(new Glider(1, 1, Field.MIDDLE, Field.MIDDLE, 0, 0)) : List.of();
    int period = target == null ? Glider.PERIOD : targetPhases.size();
    Reaction alone = new Reaction(targetPhases, first, period);
    Set<Pattern> seen = new HashSet<>();
    List<List<Glider>> starts = new ArrayList<>();
    for (int contact = 0; contact < period; contact++) {
      alone.forEachArrival(
          contact,
          glider -> {
            if (addForms(plus(first, glider), seen)) {
              starts.add(plus(first, glider));
            }
          });
    }
    return starts;
  }

  /** Tells whether it is new. */
  private boolean addForms(List<Glider> all, Set<Pattern> seen) {
    Pattern pattern = Phases.atOrigin(patternOf(all, 0));
    return !seen.contains(pattern)
        && seen.addAll(Stream.of(Turn.values()).map(pattern::turn).toList());
  }

  private Pattern patternOf(List<Glider> all, int beforeContact) {
    int generation = all.get(target == null ? 1 : 0).contact() - beforeContact;
    List<Cell> cells = new ArrayList<>();
    if (target != null) {
      cells.addAll(Life.advance(target, Math.floorMod(generation, targetPhases.size())).cells());
    }
    for (Glider glider : all) {
      for (int cell = 0; cell < Glider.CELLS; cell++) {
        cells.add(new Cell(glider.column(cell, generation), glider.row(cell, generation), 1));
      }
    }
    return Pattern.of(Rule.LIFE, cells);
  }

  @Override
  public Solver newSolver() {
    return (piece, isStopped) -> {
      IntBuffer in = Ints.of(piece);
      int delay = in.position(1).get();
      List<Glider> soFar = Glider.allIn(in);
      if (soFar.size() == gliders) {
        return answer(1, List.of(Glider.toInts(soFar)), List.of());
      }
      int last = soFar.get(soFar.size() - 1).contact();
      Reaction reaction = new Reaction(targetPhases, soFar, last + delay);
      List<int[]> results = new ArrayList<>();
      List<int[]> rest = new ArrayList<>();
      boolean isLast = soFar.size() + 1 == gliders;
      for (int wait = isLast ? delay : 0; wait <= delay; wait++) {
        int left = delay - wait;
        reaction.forEachArrival(
            last + wait,
            glider -> {
              if (!isLast) {
                rest.add(piece(left, plus(soFar, glider)));
              } else if (product == null || makesProduct(reaction, glider)) {
                results.add(Glider.toInts(plus(soFar, glider)));
              }
            });
      }
      return answer(1, results, rest);
    };
  }

  private boolean makesProduct(Reaction reaction, Glider last) {
    Field field = new Field();
    field.copy(reaction.at(last.contact()));
    last.addTo(field, last.contact());
    long[] earlier = new long[Field.SIDE];
    for (int t = 1; t <= LONGEST_SETTLING; t++) {
      if (productPopulations.get(field.step()) && productShapes.contains(field.shape())) {
        return true;
      }
      if (t % 8 == 0) {
        if (field.touchesEdge() || Arrays.equals(earlier, field.rows)) {
          return false;
        }
        System.arraycopy(field.rows, 0, earlier, 0, Field.SIDE);
      }
    }
    return false;
  }

  @Override
  protected boolean accept(int[] record) {
    List<Glider> all = Glider.allIn(IntBuffer.wrap(record));
    if (!addForms(all, forms)) {
      return false;
    }
    Pattern pattern = Phases.atOrigin(patternOf(all, APPROACH));
    Construction objects = Construction.of(pattern);
    return objects.parts().stream().allMatch(part -> part.period() > 0)
        && objects.isFromInfinity()
        && (product == null || leavesProduct(pattern))
        && found.add(pattern);
  }

  private boolean leavesProduct(Pattern pattern) {
    return new Analyser().analyse(pattern) instanceof Analysis.Settles settles
        && new Analyser(1000).analyse(Life.advance(pattern, settles.elapsed()))
            instanceof Analysis.Periodic left
        && left.apgcode().equals(product);
  }

  @Override
  protected boolean hasEnough() {
    return goal.isMetBy(found);
  }

  @Override
  public Findings findings() {
    Findings.Outcome outcome = outcome(!found.isEmpty());
    List<Pattern> wanted = goal.wantedOf(found);
    return new Findings(
        outcome == Findings.Outcome.NONE && !isComplete ? Findings.Outcome.UNDECIDED : outcome,
        wanted,
        isComplete && frontier.isEmpty() && wanted.size() == found.size());
  }
}
