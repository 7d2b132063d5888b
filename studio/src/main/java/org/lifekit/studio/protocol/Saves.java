package org.lifekit.studio.protocol;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lifekit.Format;
import org.lifekit.Pattern;
import org.lifekit.Patterns;
import org.lifekit.studio.model.BoundedBuffer;
import org.lifekit.studio.model.SaveQueue;
import org.lifekit.studio.model.state.Refusal;
import org.lifekit.studio.model.state.SavedWork;

/** Makes the messages that hand a tab's {@link SavedWork} to its page to be kept. */
public final class Saves {
  @SuppressWarnings("ArrayRecordComponent") // The bytes are never compared.
  private record Written(SavedWork work, byte[] start) {}

  /** A run's start is the same in all of its saves, so it is written once. */
  private @Nullable Written written;

  private final Runnable meanwhile;

  public Saves() {
    this(() -> {});
  }

  /**
   * A host with one thread lets other work have a turn in {@code meanwhile}, which is run often.
   */
  public Saves(Runnable meanwhile) {
    this.meanwhile = meanwhile;
  }

  public Message of(SaveQueue.Revision revision) throws IOException {
    SavedWork work = revision.work();
    byte[] start =
        written != null && written.work().hasSameStart(work)
            ? written.start()
            : macrocell(work.start()).toByteArray();
    written = new Written(work, start);
    BoundedBuffer out = work.hasRun() ? macrocell(work.now()) : new BoundedBuffer();
    int split = work.hasRun() ? out.size() : start.length;
    out.write(start);
    return new Message(
        "work",
        Map.of(
            "revision",
            revision.number(),
            "document",
            revision.origin().document(),
            "throwaway",
            revision.origin().isThrowaway(work),
            "split",
            split,
            "population",
            work.now().population().toString()),
        out.bytes());
  }

  /** Says why work could not be written. */
  public Message failure(Throwable failure) {
    written = null;
    return new Message(
        "unsavable", Map.of("key", failure instanceof Refusal ? "tooLargeToKeep" : "notWritten"));
  }

  private BoundedBuffer macrocell(Pattern pattern) throws IOException {
    BoundedBuffer buffer = new BoundedBuffer();
    Patterns.writeWithRule(
        pattern,
        Format.MACROCELL,
        new FilterOutputStream(buffer) {
          @Override
          public void write(byte[] bytes, int offset, int length) {
            buffer.write(bytes, offset, length);
            meanwhile.run();
          }
        });
    return buffer;
  }
}
