package org.lifekit.studio;

import com.fasterxml.jackson.databind.JsonNode;
import java.math.BigInteger;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.lifekit.Bounds;
import org.lifekit.Grid;
import org.lifekit.Pattern;
import org.lifekit.Patterns;
import org.lifekit.Rule;

/** The changes that a user makes to cells, and the selection that some of them act on. */
final class Editor {
  private static final int MOST_CELLS_PER_STROKE = 20_000;
  private static final int LARGEST_FILL = 4096;
  private static final int DEFAULT_FILL = 256;

  /** Selected cells that are being moved about, which must not pick up what they pass over. */
  private record Lifted(Pattern cells, Pattern under, Pattern together) {}

  private final Timeline timeline;
  private @Nullable Bounds selection;
  private @Nullable Lifted lifted;

  Editor(Timeline timeline) {
    this.timeline = timeline;
  }

  Optional<Bounds> selection() {
    return Optional.ofNullable(selection);
  }

  void select(@Nullable Bounds box) {
    selection = box;
    lifted = null;
  }

  /** The selected cells, or all. */
  Pattern selected() {
    return selection == null ? timeline.now() : lift(selection).cells();
  }

  void replace(Pattern pattern) {
    commit(pattern);
    select(null);
  }

  private void commit(Pattern pattern) {
    timeline.remember();
    timeline.set(pattern, pattern);
  }

  /** The parts of one stroke are undone together. Cells off the grid are left out. */
  void draw(JsonNode cells, int state, boolean continues) {
    Pattern pattern = timeline.now();
    for (int i = 0; i < Math.min(cells.size(), MOST_CELLS_PER_STROKE); i++) {
      BigInteger x = Message.big(cells.get(i).path(0));
      BigInteger y = Message.big(cells.get(i).path(1));
      Grid grid = pattern.rule().grid();
      if (isWithin(x, grid.width()) && isWithin(y, grid.height())) {
        pattern = pattern.withState(x, y, Math.min(state, pattern.rule().states() - 1));
      }
    }
    if (!continues) {
      timeline.remember();
    }
    timeline.set(pattern, pattern);
  }

  private static boolean isWithin(BigInteger place, long side) {
    BigInteger fromEdge = place.add(BigInteger.valueOf(side / 2));
    return side == 0
        || (fromEdge.signum() >= 0 && fromEdge.compareTo(BigInteger.valueOf(side)) < 0);
  }

  void erase() {
    commit(selection == null ? Pattern.empty(timeline.now().rule()) : lift(selection).under());
  }

  /** Adds cells around a place, and selects them. */
  void insert(Pattern cells, BigInteger x, BigInteger y) {
    Pattern free = cells.withRule(timeline.now().rule().withGrid(Grid.INFINITE));
    Bounds box = free.bounds().orElseThrow(() -> new Refusal("nothingThere"));
    Pattern placed =
        free.move(
                x.subtract(box.x()).subtract(box.width().shiftRight(1)),
                y.subtract(box.y()).subtract(box.height().shiftRight(1)))
            .withRule(timeline.now().rule());
    put(placed, timeline.now(), placed.bounds().orElseThrow());
  }

  void move(BigInteger dx, BigInteger dy) {
    if (selection != null) {
      Lifted parts = lift(selection);
      put(
          parts.cells().move(dx, dy),
          parts.under(),
          new Bounds(
              selection.x().add(dx), selection.y().add(dy), selection.width(), selection.height()));
    }
  }

  /** Turns or flips the selected cells, or all. */
  void transform(UnaryOperator<Pattern> change) {
    if (selection == null) {
      commit(change.apply(timeline.now()));
    } else {
      Lifted parts = lift(selection);
      Pattern changed = change.apply(parts.cells());
      put(changed, parts.under(), changed.bounds().orElse(selection));
    }
  }

  /** Fills the selection, or else makes a new pattern that fills the grid or a default square. */
  void fillRandomly(double density) {
    Rule rule = timeline.now().rule();
    long width =
        rule.grid().width() == 0 ? DEFAULT_FILL : Math.min(LARGEST_FILL, rule.grid().width());
    long height =
        rule.grid().height() == 0 ? DEFAULT_FILL : Math.min(LARGEST_FILL, rule.grid().height());
    Bounds box =
        selection != null ? selection : Bounds.of(-(width / 2), -(height / 2), width, height);
    if (box.width().max(box.height()).compareTo(BigInteger.valueOf(LARGEST_FILL)) > 0) {
      throw new Refusal("fillTooLarge");
    }
    Pattern soup =
        Patterns.random(
                box.width().intValue(),
                box.height().intValue(),
                density,
                new SplittableRandom().nextLong())
            .move(box.x(), box.y());
    soup = rule.grid().bounds().map(soup::crop).orElse(soup).withRule(rule);
    if (selection == null) {
      replace(soup);
    } else {
      put(soup, lift(selection).under(), selection);
    }
  }

  @SuppressWarnings(
      "ReferenceEquality") // Any change since the cells were put down makes a new one.
  private Lifted lift(Bounds box) {
    Pattern now = timeline.now();
    if (lifted != null && lifted.together() == now) {
      return lifted;
    }
    Pattern cells = now.crop(box);
    return new Lifted(cells, now.difference(cells), now);
  }

  private void put(Pattern cells, Pattern under, Bounds box) {
    Pattern together = under.union(cells);
    commit(together);
    selection = box;
    lifted = new Lifted(cells, under, together);
  }
}
