package org.lifekit.studio.protocol;

import java.util.List;
import java.util.Locale;
import org.lifekit.studio.model.state.Refusal;

/** What a page can ask of its {@link Session}. A message's type is the name in lower case. */
public enum Command {
  BEGIN,
  RESTORE,
  OPEN(Trait.PAUSES),
  RULE,
  PLAY(Trait.PATIENT),
  PAUSE(Trait.PAUSES),
  REST(Trait.PAUSES),
  SPEED(Trait.PATIENT),
  STEP(Trait.PAUSES, Trait.PATIENT),
  BACK(Trait.PAUSES, Trait.PATIENT, Trait.STOPPABLE),
  RESET(Trait.PAUSES),
  GOTO(Trait.PAUSES, Trait.STOPPABLE, Trait.SLOW),
  UNDO(Trait.PAUSES),
  REDO(Trait.PAUSES),
  SELECT,
  DRAW(Trait.PAUSES),
  ERASE,
  CLEAR(Trait.PAUSES),
  COPY(Trait.STOPPABLE),
  CUT(Trait.PAUSES, Trait.STOPPABLE),
  FINISH_CUT,
  MOVE(Trait.PAUSES),
  ROTATE,
  FLIP_X,
  FLIP_Y,
  ADVANCE(Trait.PAUSES),
  REWIND(Trait.PAUSES, Trait.PATIENT, Trait.STOPPABLE),
  RANDOM,
  FLOAT(Trait.PAUSES),
  UNFLOAT,
  OPEN_FLOATING(Trait.PAUSES),
  LAND(Trait.PAUSES),
  IDENTIFY(Trait.PAUSES, Trait.STOPPABLE, Trait.SLOW),
  FIND(Trait.PAUSES, Trait.STOPPABLE, Trait.SLOW),
  PARENT(Trait.PAUSES, Trait.STOPPABLE, Trait.SLOW),
  FIND_RULES(Trait.PAUSES, Trait.STOPPABLE, Trait.SLOW),
  EXPORT(Trait.STOPPABLE),
  LINK(Trait.STOPPABLE),
  LESSON(Trait.PATIENT),
  CHECK(Trait.PAUSES, Trait.STOPPABLE);

  public enum Trait {
    /** It ends playing. */
    PAUSES,
    /** It waits for a long step to end, which any other command stops. */
    PATIENT,
    /** It may take long, and is then stopped by the next command. */
    STOPPABLE,
    /** The page shows that it is under way. */
    SLOW
  }

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<Trait> traits;

  Command(Trait... traits) {
    this.traits = List.of(traits);
  }

  public static Command of(Message message) {
    try {
      return valueOf(message.type().toUpperCase(Locale.ROOT).replace('-', '_'));
    } catch (IllegalArgumentException unknown) {
      throw new Refusal("failed");
    }
  }

  public boolean has(Trait trait) {
    return traits.contains(trait);
  }
}
