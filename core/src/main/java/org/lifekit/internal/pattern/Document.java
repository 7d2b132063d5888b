package org.lifekit.internal.pattern;

import java.math.BigInteger;
import java.util.Optional;
import org.lifekit.Bounds;
import org.lifekit.Diagnostic;
import org.lifekit.InvalidInputException;
import org.lifekit.internal.cells.Algebra;
import org.lifekit.internal.cells.Cells;
import org.lifekit.internal.rules.BlockRule;
import org.lifekit.internal.rules.Family;
import org.lifekit.internal.rules.Topology;
import org.lifekit.internal.rules.Transition;
import org.lifekit.internal.rules.TreeRule;
import org.lifekit.internal.support.Problems;

/** Everything that a pattern consists of. Its cells lie on its grid, in states of its rule. */
public record Document(
    Cells cells, Transition rule, Topology topology, BigInteger generation, Credits credits) {

  public Document {
    if (generation.signum() < 0) {
      throw Problems.invalid("generation.negative", generation);
    }
    rule.requireGrid(topology);
    if (!cells.isEmpty() && !topology.isUnbounded() && !topology.contains(cells.bounds())) {
      throw new InvalidInputException(misfit(cells.bounds(), topology));
    }
  }

  public static Document of(Cells cells, Transition rule, Topology topology) {
    return new Document(cells, rule, topology, BigInteger.ZERO, Credits.NONE);
  }

  /** A board whose top-left cell is at the origin, on a walled grid of its own size. */
  public static Document ofBoard(Cells cells, long width, long height) {
    Topology walls = Topology.of('P', width, height);
    return of(cells.move(walls.left(), walls.top()), BlockRule.LIFE, walls);
  }

  private static Diagnostic misfit(Bounds box, Topology grid) {
    if (grid.width() > 0 && box.width().compareTo(BigInteger.valueOf(grid.width())) > 0) {
      return Problems.note("grid.too-narrow", box.width(), grid.width());
    }
    if (grid.height() > 0 && box.height().compareTo(BigInteger.valueOf(grid.height())) > 0) {
      return Problems.note("grid.too-low", box.height(), grid.height());
    }
    return Problems.note("grid.outside", box.x(), box.y(), grid.suffix());
  }

  /** The cells where they are if they lie on the grid, and otherwise in its middle. */
  public static Cells placeOn(Cells cells, Topology grid) {
    if (cells.isEmpty() || grid.isUnbounded() || grid.contains(cells.bounds())) {
      return cells;
    }
    Bounds box = cells.bounds();
    return cells.move(
        box.width().shiftRight(1).add(box.x()).negate(),
        box.height().shiftRight(1).add(box.y()).negate());
  }

  /** Throws if a cell is in a state that the rule does not have. */
  public static Cells requireStates(Cells cells, Transition rule) {
    if (1 << cells.root().planes() > rule.states()) {
      int highest = Algebra.highestState(cells);
      if (highest >= rule.states()) {
        throw Problems.invalid("rule.state", highest, rule, rule.states() - 1);
      }
    }
    return cells;
  }

  /**
   * Cells of one rule as cells of another. Live cells stay live, and other states stay where they
   * mean the same in both. To or from a rule file, whose states could mean anything, all stay.
   */
  public static Cells recast(Cells cells, Transition from, Transition to) {
    if (from.states() == 2 || to instanceof TreeRule || from instanceof TreeRule) {
      return requireStates(cells, to);
    }
    boolean alike = meaningOfStates(from) == meaningOfStates(to);
    return alike && from.states() <= to.states()
        ? cells
        : Algebra.mapStates(
            cells, state -> alike && state < to.states() ? state : from.isLive(state) ? 1 : 0);
  }

  /** Super extends History's states, and all rules without marks can be read as Generations. */
  private static Family meaningOfStates(Transition rule) {
    Family family = rule instanceof BlockRule block ? block.family() : Family.GENERATIONS;
    return switch (family) {
      case TWO_STATE, GENERATIONS -> Family.GENERATIONS;
      case HISTORY, SUPER -> Family.HISTORY;
      case INVESTIGATOR -> Family.INVESTIGATOR;
    };
  }

  /** What to tell the user, if recasting dropped or changed any cell. */
  public static Optional<Diagnostic> noteOnRecast(Cells before, Cells after, Transition to) {
    if (before.equals(after)) {
      return Optional.empty();
    }
    BigInteger dropped = before.population().subtract(after.population());
    return Optional.of(
        dropped.signum() > 0
            ? Problems.note("note.recast-dropped", to, dropped)
            : Problems.note("note.recast-plain", to));
  }

  public Document withRule(Transition newRule, Topology grid) {
    Cells kept = recast(cells, rule, newRule);
    Credits texts = newRule.equals(rule) ? credits : datedCredits();
    return new Document(placeOn(kept, grid), newRule, grid, generation, texts);
  }

  /** What the pattern has become by this generation or a later one. */
  public Document runTo(BigInteger later, Cells newCells) {
    Credits texts = later.equals(generation) ? credits : datedCredits();
    return new Document(newCells, rule, topology, later, texts);
  }

  private Credits datedCredits() {
    return credits.comments().isEmpty() ? credits : credits.datedTo(generation, ruleText());
  }

  /** A rule that does the same to these cells for ever, with as few gates as can be. */
  public Transition simplestRule() {
    return rule instanceof BlockRule block
            && block.family() == Family.SUPER
            && Algebra.highestState(cells) < block.withoutLabels().states()
        ? block.withoutLabels()
        : rule;
  }

  public Document withCells(Cells newCells) {
    return new Document(newCells, rule, topology, generation, credits);
  }

  public Document withGeneration(BigInteger newGeneration) {
    return new Document(cells, rule, topology, newGeneration, credits);
  }

  public Document withCredits(Credits newCredits) {
    return new Document(cells, rule, topology, generation, newCredits);
  }

  /** The rule with its grid, as Golly spells it. */
  public String ruleText() {
    return rule + topology.suffix();
  }

  /** What a table of the pattern shows: a finite grid, or else the bounding box. */
  public Bounds frame() {
    return topology.isFinite() ? topology.frame() : cells.boundsOrOrigin();
  }
}
