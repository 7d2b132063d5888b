package org.lifekit.studio.model;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import org.lifekit.Bounds;
import org.lifekit.Pattern;
import org.lifekit.Universe;
import org.lifekit.search.PredecessorQuestion;
import org.lifekit.search.Question;
import org.lifekit.studio.model.state.Answer;
import org.lifekit.studio.model.state.Edits;
import org.lifekit.studio.model.state.GridSurface;
import org.lifekit.studio.model.state.Refusal;
import org.lifekit.studio.model.state.Selection;
import org.lifekit.studio.model.state.State;

/** Replaces the selected cells, or else all, by cells that become them in one generation. */
final class Parents {
  private static final int WIDEST_MARGIN = 2;

  private final StudioHost host;
  private final Edits edits;
  private final Pattern now;
  private final GridSurface surface;

  Parents(StudioHost host, Edits edits) {
    this.host = host;
    this.edits = edits;
    now = edits.state().now();
    surface = new GridSurface(now.rule());
  }

  State find() {
    if (edits.selected().isEmpty()) {
      throw new Refusal("nothingThere");
    }
    Selection selection = edits.state().selection();
    return selection == null ? ofAll() : ofSelection(selection);
  }

  private State ofAll() {
    Question question = PredecessorQuestion.of(now).margin(WIDEST_MARGIN);
    Optional<Pattern> parent = new SparseSearch(host).answerTo(question);
    if (parent.isEmpty()) {
      return none(question);
    }
    Selection selection = edits.state().selection();
    Pattern cells = earlier(now.difference(now).union(parent.get()));
    Selection covering =
        selection == null ? null : new Selection(surface.normal(covering(selection, parent.get())));
    return edits.state().edited(cells, covering).answered(found(parent.get(), now));
  }

  /** The cells are searched as if alone on the plane, ever more tightly until a parent has room. */
  private State ofSelection(Selection selection) {
    Selection.Lifted parts = selection.liftedFrom(now);
    PredecessorQuestion question = PredecessorQuestion.of(parts.cells());
    if (parts.under().isEmpty() && reachesAnEdge(question.margin(WIDEST_MARGIN).box())) {
      return ofAll();
    }
    for (int margin = WIDEST_MARGIN; margin >= 0; margin--) {
      Optional<Pattern> parent = new SparseSearch(host).answerTo(question.margin(margin));
      if (parent.isEmpty() && margin == WIDEST_MARGIN) {
        return none(question.margin(margin));
      } else if (parent.isEmpty()) {
        break;
      } else if (hasRoom(parent.get(), parts)) {
        Pattern rest = parts.under().isEmpty() ? earlier(parts.under()) : parts.under();
        return edits
            .put(parent.get(), rest, covering(selection, parent.get()))
            .answered(found(parent.get(), parts.cells()));
      }
    }
    throw new Refusal("parentHasNoRoom");
  }

  private boolean reachesAnEdge(Bounds box) {
    return now.rule().grid().bounds().filter(grid -> !grid.contains(box)).isPresent();
  }

  /** Whether it covers no other cell, and it and the rest each run as they would alone. */
  private boolean hasRoom(Pattern parent, Selection.Lifted parts) {
    Optional<Pattern> laid = surface.layIfRoom(parent);
    Pattern rest = parts.under();
    return laid.isPresent()
        && laid.get().intersection(rest).isEmpty()
        && next(rest.union(laid.get())).equals(next(rest).union(surface.lay(parts.cells())));
  }

  private Pattern next(Pattern pattern) {
    Universe universe = host.universeOf(pattern);
    universe.advance(1);
    return universe.snapshot();
  }

  /** For when the whole pattern goes back. The count has nothing below 0. */
  private Pattern earlier(Pattern cells) {
    return cells.withGeneration(now.generation().subtract(BigInteger.ONE).max(BigInteger.ZERO));
  }

  private static Bounds covering(Selection selection, Pattern parent) {
    return selection.box().span(parent.bounds().orElseThrow());
  }

  private static Answer found(Pattern parent, Pattern child) {
    return Answer.saying(
        parent.equals(child) ? "parent.itself" : "parent.found", List.of(), parent.population());
  }

  private State none(Question question) {
    Bounds box = question.box();
    return edits
        .state()
        .answered(
            Answer.saying(
                now.rule().grid().bounds().equals(Optional.of(box))
                    ? "parent.none-on-grid"
                    : "parent.none",
                List.of(new Answer.Mark(box)),
                box.width(),
                box.height(),
                box.x(),
                box.y()));
  }
}
