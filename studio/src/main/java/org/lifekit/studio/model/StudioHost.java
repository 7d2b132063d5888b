package org.lifekit.studio.model;

import java.io.IOException;
import java.time.Duration;
import org.lifekit.Pattern;
import org.lifekit.Reading;
import org.lifekit.RuleSource;
import org.lifekit.Universe;
import org.lifekit.image.Encoders;
import org.lifekit.search.Findings;
import org.lifekit.search.Question;

/** What the model needs of the place where it runs, beyond the core's own platform. */
public interface StudioHost {
  /** The most bytes of a file that the page may send, and so of one that it is given. */
  int MOST_FILE_BYTES = 64 << 20;

  /** A universe within one tab's share of the memory. */
  Universe universeOf(Pattern pattern);

  long nanoTime();

  /** The rule files that are known without being opened. */
  RuleSource usualRules();

  /**
   * Reads a file from one of the library's folders. A rule file beside it goes before the others.
   */
  Reading readFromFolder(String folder, String file, RuleSource others) throws IOException;

  /** The bytes that a tab may keep for Undo, and as many again for Step back. */
  long bytesForThePast();

  Encoders encoders();

  /** Throws {@code CancellationException} if the command has been stopped. */
  void requireGoing();

  /** Searches to the end, or throws {@code CancellationException} if the command is stopped. */
  Findings findAny(Question question);

  /** The same for the fewest cells, but gives up after so long. */
  Findings findFewest(Question question, Duration limit);
}
