package org.lifekit.studio.model;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.lifekit.LimitExceededException;
import org.lifekit.Pattern;
import org.lifekit.search.Findings;
import org.lifekit.search.Question;

/** Finds any answer to a question, and then spends a moment on one with fewer cells. */
record SparseSearch(StudioHost host) {
  private static final Duration THINNING = Duration.ofSeconds(1);

  /** An answer with few cells, or nothing if it is proved that there is none. */
  Optional<Pattern> answerTo(Question question) {
    Findings any = host.findAny(question);
    if (any.outcome() == Findings.Outcome.NONE) {
      return Optional.empty();
    }
    return Optional.of(
        Stream.concat(sparserAnswersTo(question).stream(), any.patterns().stream())
            .min(Comparator.comparing(Pattern::population))
            .orElseThrow());
  }

  /** Counting cells takes far more memory than finding a parent, which must not be lost for it. */
  private List<Pattern> sparserAnswersTo(Question question) {
    try {
      return host.findFewest(question, THINNING).patterns();
    } catch (LimitExceededException tooLargeToCount) {
      return List.of();
    }
  }
}
