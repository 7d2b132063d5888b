package org.lifekit.studio;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.lifekit.Diagnostic;
import org.lifekit.InvalidInputException;
import org.lifekit.Pattern;
import org.lifekit.Rule;

/** Brings patterns, rules and saved work into a tab. */
final class Opener {
  private final RuleShelf shelf = new RuleShelf();
  private final Timeline timeline;
  private final Consumer<ByteBuffer> page;
  private final Welcome welcome;
  final Intake intake;

  Opener(Timeline timeline, Consumer<ByteBuffer> page, Welcome welcome) {
    this.timeline = timeline;
    this.page = page;
    this.welcome = welcome;
    intake = new Intake(shelf, welcome.folders(), this::tell);
  }

  void begin(boolean undoable) {
    State first = State.of(welcome.firstPattern());
    if (undoable) {
      timeline.change(first);
    } else {
      timeline.set(first);
    }
  }

  Work restore(Message command) throws IOException {
    Work work = null;
    try {
      work = Work.read(command);
    } finally {
      if (work == null) {
        // The page must hear this before any save, which would replace what could not be read.
        page.accept(Message.encode("unreadable", json -> {}));
      }
    }
    timeline.set(new State(work.now(), work.start(), null, null));
    return work;
  }

  /** A command's pattern. A rule file on its own becomes the rule instead. */
  Optional<Pattern> take(Message command) throws IOException {
    try {
      return Optional.of(intake.read(command));
    } catch (InvalidInputException e) {
      Rule rule = RuleShelf.aloneIn(command.payload(), e).orElseThrow(() -> e);
      // Kept even if the present cells do not fit it, since its own pattern may be opened next.
      shelf.keep(rule);
      changeRule(rule.withGrid(timeline.state().now().rule().grid()));
      return Optional.empty();
    }
  }

  void changeRule(String text) {
    changeRule(shelf.parse(text));
  }

  private void changeRule(Rule rule) {
    Pattern before = timeline.state().now();
    if (!rule.equals(before.rule()) || !rule.definition().equals(before.rule().definition())) {
      timeline.change(State.of(before.withRule(rule)));
      before.notesOnChangeTo(rule).forEach(this::tell);
    }
  }

  /** The names of the tab's rule files, among which the present one is kept. */
  List<String> loadedRules() {
    shelf.keep(timeline.state().now().rule());
    return shelf.names();
  }

  private void tell(Diagnostic note) {
    page.accept(Message.notice(note, false));
  }
}
