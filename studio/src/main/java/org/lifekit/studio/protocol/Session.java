package org.lifekit.studio.protocol;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Map;
import org.lifekit.Diagnostic;
import org.lifekit.Rule;
import org.lifekit.Turn;
import org.lifekit.studio.model.Display;
import org.lifekit.studio.model.Links;
import org.lifekit.studio.model.PlaySpeed;
import org.lifekit.studio.model.StudioHost;
import org.lifekit.studio.model.TabScene;
import org.lifekit.studio.model.Workspace;
import org.lifekit.studio.model.state.Answer;
import org.lifekit.studio.model.state.Edits;
import org.lifekit.studio.model.state.FloatingPattern;
import org.lifekit.studio.model.state.SavedWork;

/**
 * Carries out a page's commands on its {@link Workspace}, and answers them. It takes one call at a
 * time.
 */
public final class Session {
  private static final int MOST_CELLS_PER_STROKE = 20_000;

  /** The way out to the page. Its host decides when frames are painted and work is saved. */
  public interface Outlet extends Dialogue {

    /** Takes note of work that came from the page, and so is not sent back. */
    void restored(SavedWork work);

    /** The arguments are those of a {@link Status}. */
    void show(TabScene scene, boolean busy, long done);
  }

  public final Workspace workspace;

  private final Welcome welcome;
  private final Outlet page;
  private int sentAnswer;
  private boolean busy;
  private long done;

  public Session(StudioHost host, Welcome welcome, Outlet page) {
    this.welcome = welcome;
    this.page = page;
    workspace =
        new Workspace(
            host,
            new Display() {
              @Override
              public void note(Diagnostic note) {
                page.send(Replies.notice(note, false));
              }

              @Override
              public void showFloating(FloatingPattern floating) {
                page.send(Replies.floating(floating));
              }

              @Override
              public void showProgress() {
                show();
              }
            });
  }

  /** Hands the present state on, to be painted and saved. */
  public void show() {
    page.show(workspace.scene(), busy, done);
  }

  public void execute(Command command, Message message) throws IOException {
    Rule before = workspace.state().now().rule();
    if (command.has(Command.Trait.PAUSES)) {
      workspace.pause();
    }
    try {
      if (command.has(Command.Trait.SLOW)) {
        busy = true;
        show();
      }
      dispatch(command, message);
    } finally {
      busy = false;
      done = message.serial("serial");
    }
    Answer answer = workspace.state().answer();
    if (answer != null && answer.id() != sentAnswer) {
      page.send(Replies.answer(answer));
      sentAnswer = answer.id();
    }
    workspace.settleRule(before, command == Command.RESTORE);
  }

  private void dispatch(Command command, Message message) throws IOException {
    boolean continues = message.flag("continues");
    switch (command) {
      case BEGIN ->
          workspace.begin(welcome.firstPattern(), welcome.firstKind(), message.flag("undoable"));
      case RESTORE -> restore(message);
      case OPEN -> workspace.open(message.source(), message.text("title"));
      case OPEN_FLOATING -> workspace.openFloating();
      case RULE -> workspace.changeRule(message.text("rule"), continues);
      case PLAY -> workspace.play();
      case PAUSE -> {}
      case REST -> workspace.rest();
      case SPEED -> workspace.speed.set(message.number("value", 0, PlaySpeed.DOUBLING_SPEED));
      case STEP -> workspace.step(BigInteger.ONE);
      case BACK -> workspace.step(BigInteger.ONE.negate());
      case RESET -> workspace.reset();
      case GOTO -> workspace.goTo(message.count("generation"));
      case UNDO -> workspace.undo();
      case REDO -> workspace.redo();
      case SELECT -> workspace.select(message.has("x") ? message.box() : null);
      case DRAW ->
          workspace.edit(
              edits ->
                  edits.draw(
                      message.places("cells", MOST_CELLS_PER_STROKE),
                      message.number("state", 0, 255)),
              continues);
      case ERASE -> workspace.edit(Edits::erase, false);
      case CLEAR -> workspace.clear();
      case COPY -> sendCopied(workspace.copy(), 0);
      case CUT ->
          workspace
              .beginCut(message.serial("serial"))
              .ifPresent(cells -> sendCopied(cells, message.serial("serial")));
      case FINISH_CUT -> workspace.finishCut(message.serial("cut"));
      case MOVE ->
          workspace.edit(edits -> edits.move(message.big("dx"), message.big("dy")), continues);
      case ROTATE ->
          workspace.turn(message.flag("anticlockwise") ? Turn.ANTICLOCKWISE : Turn.CLOCKWISE);
      case FLIP_X -> workspace.turn(Turn.FLIP_LEFT_RIGHT);
      case FLIP_Y -> workspace.turn(Turn.FLIP_TOP_BOTTOM);
      case ADVANCE -> workspace.advance();
      case REWIND -> workspace.rewind();
      case RANDOM -> workspace.fillRandomly(message.number("percent", 0, 100) / 100.0);
      case FLOAT -> workspace.lift(message.source(), message.text("title"));
      case UNFLOAT -> workspace.dropFloating();
      case LAND -> workspace.land(message.place(), message.text("mode"), message.flag("keep"));
      case IDENTIFY -> workspace.identify(message.has("x") ? message.place() : null);
      case FIND ->
          workspace.find(
              message.text("object"),
              message.has("replacement") ? message.text("replacement") : null);
      case PARENT -> workspace.findParent();
      case FIND_RULES -> workspace.findRules();
      case EXPORT -> sendFile(message.text("extension"), message.text("theme").equals("dark"));
      case LINK ->
          page.send(new Message("link", Map.of("code", Links.code(workspace.state().now()))));
      case LESSON -> page.send(Lessons.answer(message));
      case CHECK -> Checks.answer(message, page);
    }
  }

  private void restore(Message message) {
    SavedWork work = null;
    try {
      byte[] bytes = message.bytes();
      work = SavedWork.read(bytes, message.number("split", 0, bytes.length));
    } finally {
      if (work == null) {
        // The page must hear this before any save, which would replace what could not be read.
        page.send(new Message("unreadable", Map.of()));
      }
    }
    workspace.restore(work, message.flag("fit"));
    page.restored(work);
  }

  private void sendCopied(ByteBuffer cells, long cut) {
    page.send(new Message("copied", Map.of("cut", cut), cells));
  }

  private void sendFile(String extension, boolean dark) throws IOException {
    page.send(
        new Message("file", Map.of("extension", extension), workspace.export(extension, dark)));
  }
}
