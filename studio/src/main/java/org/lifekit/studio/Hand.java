package org.lifekit.studio;

import java.nio.ByteBuffer;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.lifekit.Pattern;
import org.lifekit.Rule;

/** Holds a tab's floating pattern, if there is one, and keeps the page's picture of it current. */
final class Hand {
  private final Consumer<ByteBuffer> page;
  private @Nullable Ghost ghost;

  Hand(Consumer<ByteBuffer> page) {
    this.page = page;
  }

  boolean isHolding() {
    return ghost != null;
  }

  void lift(Pattern cells, Rule rule) {
    hold(new Ghost(cells.withRule(new Surface(rule).plane()), 0));
    cells.notesOnChangeTo(rule).forEach(note -> page.accept(Message.notice(note, false)));
  }

  void change(UnaryOperator<Ghost> change) {
    if (ghost != null) {
      hold(change.apply(ghost));
    }
  }

  private void hold(Ghost floating) {
    page.accept(floating.message());
    ghost = floating;
  }

  State land(Edits edits, Message command) {
    if (ghost == null) {
      return edits.state();
    }
    State landed =
        edits.land(ghost.cells(), command.big("x"), command.big("y"), command.text("mode"));
    ghost = command.flag("keep") ? ghost : null;
    return landed;
  }

  void discard() {
    ghost = null;
  }
}
