package org.lifekit.studio.model;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.lifekit.Bounds;
import org.lifekit.Format;
import org.lifekit.Pattern;
import org.lifekit.Patterns;
import org.lifekit.Rule;
import org.lifekit.Turn;
import org.lifekit.image.Film;
import org.lifekit.image.Picture;
import org.lifekit.image.Scene;
import org.lifekit.image.Theme;
import org.lifekit.studio.model.state.Edits;
import org.lifekit.studio.model.state.FloatingPattern;
import org.lifekit.studio.model.state.Origin;
import org.lifekit.studio.model.state.SavedWork;
import org.lifekit.studio.model.state.Selection;
import org.lifekit.studio.model.state.State;

/**
 * One tab's pattern, and all that its user can do with it. It takes one call at a time. A call that
 * fails leaves the pattern as it was, or as far as it had run.
 */
public final class Workspace {
  public final PlaySpeed speed = new PlaySpeed();

  private final StudioHost host;
  private final Display display;
  private final Timeline timeline;
  private final Opener opener;
  private final FloatingLayer floating;
  private final Clipboard clipboard = new Clipboard();
  private boolean playing;
  private long opened;

  public Workspace(StudioHost host, Display display) {
    this.host = host;
    this.display = display;
    timeline = new Timeline(host);
    opener = new Opener(timeline, host, display);
    floating = new FloatingLayer(display);
  }

  public State state() {
    return timeline.state();
  }

  public TabScene scene() {
    return new TabScene(
        state(),
        timeline.origin(),
        opener.loadedRules(),
        playing,
        floating.isHolding(),
        timeline.canUndo(),
        timeline.canRedo(),
        opened);
  }

  private Pattern now() {
    return state().now();
  }

  private Edits edits() {
    return new Edits(state());
  }

  /** Starts with the pattern that the tab was given. */
  public void begin(Pattern first, Origin.Kind kind, boolean undoable) {
    if (undoable) {
      timeline.open(first, kind);
    } else {
      timeline.begin(first, kind);
    }
    opened++;
  }

  public void restore(SavedWork work, boolean fitView) {
    timeline.set(new State(work.now(), work.start(), null, null));
    opened += fitView ? 1 : 0;
  }

  public void open(PatternSource source, String title) throws IOException {
    boolean fromLibrary =
        source instanceof PatternSource.BuiltIn || source instanceof PatternSource.InFolder;
    opener
        .take(source, title)
        .ifPresent(
            pattern -> open(pattern, fromLibrary ? Origin.Kind.READY_MADE : Origin.Kind.USERS_OWN));
  }

  public void openFloating() {
    floating.source().ifPresent(pattern -> open(pattern, Origin.Kind.USERS_OWN));
  }

  private void open(Pattern pattern, Origin.Kind kind) {
    timeline.open(pattern, kind);
    floating.discard();
    opened++;
  }

  public void clear() {
    timeline.open(Pattern.empty(now().rule()), Origin.Kind.READY_MADE);
    floating.discard();
  }

  public void changeRule(String text, boolean continues) {
    opener.changeRule(text, continues);
  }

  /** Follows a command that may have left another rule than it found. */
  public void settleRule(Rule before, boolean keepView) {
    if (!now().rule().equals(before)) {
      floating.discard();
      opened += keepView || now().rule().grid().equals(before.grid()) ? 0 : 1;
    }
  }

  public boolean isPlaying() {
    return playing;
  }

  public void play() {
    playing = true;
  }

  public void pause() {
    playing = false;
    speed.restart();
  }

  /** Pauses, and gives back the memory that only makes running quicker. */
  public void rest() {
    pause();
    timeline.dropEngine();
  }

  /** One step of playing. */
  public void tick() {
    step(speed.nextStep());
  }

  /** Goes on or back by some generations, but not to before the start of the run. */
  public void step(BigInteger generations) {
    goTo(now().generation().add(generations).max(state().start().generation()));
  }

  public void reset() {
    goTo(state().start().generation());
  }

  public void goTo(BigInteger generation) {
    timeline.goTo(generation, display::showProgress);
  }

  public void undo() {
    travel(timeline::undo);
  }

  public void redo() {
    travel(timeline::redo);
  }

  private void travel(Runnable undoOrRedo) {
    long left = timeline.origin().document();
    undoOrRedo.run();
    opened += timeline.origin().document() == left ? 0 : 1;
  }

  /** Makes an edit. One that continues the last, as a stroke does, is one step of Undo with it. */
  public void edit(Function<Edits, State> change, boolean continues) {
    timeline.change(change.apply(edits()), continues);
  }

  public void select(@Nullable Bounds box) {
    timeline.change(box == null ? state().selecting(null) : edits().select(box));
  }

  public void fillRandomly(double density) {
    State filled = edits().fillRandomly(density);
    if (state().selection() == null) {
      timeline.fill(filled.now());
      opened++;
    } else {
      timeline.change(filled);
    }
  }

  /** Turns what floats, or else the selection, or else everything. */
  public void turn(Turn turn) {
    if (floating.isHolding()) {
      floating.change(pattern -> pattern.turned(turn));
    } else {
      timeline.change(edits().turn(turn));
    }
  }

  /** Steps what floats, or else the selection, or else everything. */
  public void advance() {
    Selection selection = state().selection();
    if (floating.isHolding()) {
      floating.change(FloatingPattern::advanced);
    } else if (selection != null) {
      timeline.change(edits().advance(selection));
    } else {
      step(BigInteger.ONE);
    }
  }

  /** Rewinds what floats, or else the selection, or else everything. */
  public void rewind() {
    if (floating.isHolding()) {
      floating.change(FloatingPattern::rewound);
    } else {
      timeline.change(edits().rewind());
    }
  }

  public void lift(PatternSource source, String title) throws IOException {
    opener.take(source, title).ifPresent(cells -> floating.lift(cells, now().rule()));
  }

  public void dropFloating() {
    floating.discard();
  }

  public void land(Edits.Place corner, String mode, boolean keep) {
    timeline.change(floating.land(edits(), corner.x(), corner.y(), mode, keep));
  }

  /** The selection, or else everything, as RLE. */
  public ByteBuffer copy() throws IOException {
    return export(Clipboard.cellsOf(state()), "rle", false);
  }

  /** Copies the selection, if there is one. {@link #finishCut} erases it. */
  public Optional<ByteBuffer> beginCut(long serial) throws IOException {
    if (state().selection() == null) {
      return Optional.empty();
    }
    ByteBuffer cells = copy();
    clipboard.beginCut(state(), serial);
    return Optional.of(cells);
  }

  public void finishCut(long serial) {
    timeline.change(clipboard.finishCut(state(), serial));
  }

  /** The pattern as a file of the format or the picture that has this extension. */
  public ByteBuffer export(String extension, boolean dark) throws IOException {
    return export(now(), extension, dark);
  }

  private ByteBuffer export(Pattern pattern, String extension, boolean dark) throws IOException {
    BoundedBuffer out = new BoundedBuffer();
    Picture picture = new Picture(dark ? Theme.DARK : Theme.LIGHT, null);
    switch (extension) {
      case "png" -> picture.writePng(Scene.whole(pattern), host.encoders(), out);
      case "svg" -> picture.writeSvg(pattern, out);
      case "gif" -> {
        Film film = new Film(pattern, null, BigInteger.ONE, host::universeOf);
        picture.writeGif(film, film.usualDelay(), host.encoders(), out);
      }
      default ->
          Patterns.write(pattern, Format.ofFileName("." + extension).orElse(Format.RLE), out)
              .forEach(display::note);
    }
    return out.bytes();
  }

  public void identify(Edits.@Nullable Place cell) {
    timeline.change(Questions.identify(host, edits(), cell));
  }

  public void find(String object, @Nullable String replacement) {
    timeline.change(FindAndReplace.run(edits(), object, replacement, opener.loader));
  }

  public void findParent() {
    timeline.change(new Parents(host, edits()).find());
  }

  public void findRules() {
    timeline.change(RuleHunt.run(host, edits()));
  }
}
