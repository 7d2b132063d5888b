package org.lifekit.studio.model.state;

import static java.math.BigInteger.TWO;

import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.lifekit.Bounds;
import org.lifekit.Construction;
import org.lifekit.Grid;
import org.lifekit.Life;
import org.lifekit.Pattern;
import org.lifekit.Patterns;
import org.lifekit.Rule;
import org.lifekit.Turn;

/** The changes that a user makes to cells. Each gives the state that follows from this one. */
public record Edits(State state) {

  private static final int LARGEST_FILL = 4096;
  private static final int DEFAULT_FILL = 256;

  /** A cell at any distance. */
  public record Place(BigInteger x, BigInteger y) {}

  private Pattern now() {
    return state.now();
  }

  private GridSurface surface() {
    return new GridSurface(now().rule());
  }

  /** The selected cells on the plane, or else the whole pattern. */
  public Pattern selected() {
    Selection selection = state.selection();
    return selection == null ? now() : selection.liftedFrom(now()).cells();
  }

  public State select(Bounds box) {
    return state.selecting(new Selection(surface().normal(box)));
  }

  /** Cells off the grid are left out. */
  public State draw(List<Place> places, int cellState) {
    Pattern pattern = now();
    for (Place place : places) {
      BigInteger x = place.x();
      BigInteger y = place.y();
      if (surface().has(x, y)) {
        pattern = pattern.withState(x, y, Math.min(cellState, pattern.rule().states() - 1));
      }
    }
    return with(pattern);
  }

  /** Other cells under the same rectangle, if one is selected. */
  public State with(Pattern cells) {
    Selection selection = state.selection();
    return state.edited(cells, selection == null ? null : new Selection(selection.box()));
  }

  public State erase() {
    Selection selection = state.selection();
    return selection == null ? state : with(selection.liftedFrom(now()).under());
  }

  /** The mode says what becomes of the cells that are there: "or", "xor" or "copy". */
  public State land(Pattern cells, BigInteger x, BigInteger y, String mode) {
    Bounds from = cells.bounds().orElseThrow(() -> new Refusal("nothingThere"));
    Bounds box = new Bounds(x, y, from.width(), from.height());
    Pattern placed = cells.move(x.subtract(from.x()), y.subtract(from.y()));
    return switch (mode) {
      case "xor" ->
          state.edited(now().xor(surface().lay(placed)), new Selection(surface().normal(box)));
      case "copy" -> put(placed, new Selection(box).liftedFrom(now()).under(), box);
      default -> put(placed, now(), box);
    };
  }

  public State move(BigInteger dx, BigInteger dy) {
    Selection selection = state.selection();
    if (selection == null) {
      return state;
    }
    Selection.Lifted parts = selection.liftedFrom(now());
    Bounds box = selection.box();
    return put(
        parts.cells().move(dx, dy),
        parts.under(),
        new Bounds(box.x().add(dx), box.y().add(dy), box.width(), box.height()));
  }

  /** Turns the selection about its centre, or flips it within its rectangle; or else everything. */
  public State turn(Turn turn) {
    Selection selection = state.selection();
    if (selection == null) {
      return turnAll(turn);
    }
    if (now().rule().isHexagonal()) {
      return turnHexagons(selection, turn);
    }
    if (surface().isCoveredBy(selection.box())) {
      Pattern turned = now().turn(turn);
      return state.edited(turned, new Selection(turned.rule().grid().bounds().orElseThrow()));
    }
    return turnSquares(selection, turn);
  }

  /** A grid turns with its cells, so that they run as before. */
  private State turnAll(Turn turn) {
    if (now().rule().grid().equals(Grid.INFINITE)) {
      Pattern turned =
          now().bounds().map(all -> new Edits(select(all)).turn(turn).now()).orElse(now());
      // It is still the pattern that its texts speak of.
      return with(turned.withCredits(now().name(), now().author(), now().comments()));
    }
    if (now().rule().isHexagonal()) {
      throw new Refusal("hexagonalGrid");
    }
    return with(now().turn(turn));
  }

  private State turnHexagons(Selection selection, Turn turn) {
    Selection.Lifted parts = selection.liftedFrom(now());
    if (parts.cells().isEmpty()) {
      return state;
    }
    Pattern cells = HexagonalTurns.turn(parts.cells(), turn);
    return put(cells, parts.under(), cells.bounds().orElseThrow());
  }

  private State turnSquares(Selection selection, Turn turn) {
    Selection.Lifted parts = selection.liftedFrom(now());
    Bounds box = selection.box();
    // Rounding towards zero brings a rectangle back to its place after two quarter turns.
    BigInteger lean = box.width().subtract(box.height()).divide(TWO);
    Bounds turned =
        turn.swapsAxes()
            ? new Bounds(box.x().add(lean), box.y().subtract(lean), box.height(), box.width())
            : box;
    Bounds inner = parts.cells().bounds().orElse(box);
    BigInteger left = inner.x().subtract(box.x());
    BigInteger top = inner.y().subtract(box.y());
    BigInteger right = box.width().subtract(inner.width()).subtract(left);
    BigInteger bottom = box.height().subtract(inner.height()).subtract(top);
    BigInteger[] margins =
        switch (turn) {
          case CLOCKWISE -> new BigInteger[] {bottom, left};
          case ANTICLOCKWISE -> new BigInteger[] {top, right};
          case FLIP_LEFT_RIGHT -> new BigInteger[] {right, top};
          default -> new BigInteger[] {left, bottom};
        };
    Pattern cells =
        parts
            .cells()
            .turn(turn)
            .move(
                turned.x().add(margins[0]).subtract(inner.x()),
                turned.y().add(margins[1]).subtract(inner.y()));
    return put(cells, parts.under(), turned);
  }

  /** Steps the selected cells as if they were alone. The rectangle grows with them. */
  public State advance(Selection selection) {
    return step(selection, cells -> Life.advance(cells, 1));
  }

  /** Takes the selected objects, or else all, one generation back. The count stays. */
  public State rewind() {
    UnaryOperator<Pattern> back =
        cells -> Construction.of(cells).rewind(BigInteger.ONE).withGeneration(cells.generation());
    Selection selection = state.selection();
    return selection == null ? with(back.apply(now())) : step(selection, back);
  }

  private State step(Selection selection, UnaryOperator<Pattern> step) {
    Selection.Lifted parts = selection.liftedFrom(now());
    Pattern next = step.apply(parts.cells());
    return put(
        next, parts.under(), next.bounds().map(selection.box()::span).orElse(selection.box()));
  }

  /** Fills the selection, or else makes a new pattern that fills the grid or a default square. */
  public State fillRandomly(double density) {
    Rule rule = now().rule();
    Selection selection = state.selection();
    long width =
        rule.grid().width() == 0 ? DEFAULT_FILL : Math.min(LARGEST_FILL, rule.grid().width());
    long height =
        rule.grid().height() == 0 ? DEFAULT_FILL : Math.min(LARGEST_FILL, rule.grid().height());
    Bounds box =
        selection != null ? selection.box() : Bounds.of(-(width / 2), -(height / 2), width, height);
    if (box.width().max(box.height()).compareTo(BigInteger.valueOf(LARGEST_FILL)) > 0) {
      throw new Refusal("fillTooLarge");
    }
    long seed = new Random().nextLong();
    Pattern soup =
        Patterns.random(box.width().intValue(), box.height().intValue(), density, seed)
            .move(box.x(), box.y())
            .withRule(surface().plane());
    return selection == null
        ? State.of(soup.withRule(rule))
        : put(surface().fitting(soup), selection.liftedFrom(now()).under(), box);
  }

  /** Lays cells of the plane over others, and selects them by a rectangle. */
  public State put(Pattern cells, Pattern under, Bounds box) {
    Bounds normal = surface().normal(box);
    Pattern kept = cells.move(normal.x().subtract(box.x()), normal.y().subtract(box.y()));
    return state.edited(
        under.union(surface().lay(cells)),
        new Selection(normal, new Selection.Lifted(kept, under)));
  }
}
