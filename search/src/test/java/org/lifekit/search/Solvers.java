package org.lifekit.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Consumer;
import org.lifekit.search.internal.Alone;

/** Each way to answer a question, since in a race the backtracker would hide the SAT solver. */
final class Solvers {
  private Solvers() {}

  static void checkAll(Question question, Consumer<Findings> check) {
    for (Findings findings : answers(question, Integer.MAX_VALUE, false)) {
      check.accept(findings);
    }
  }

  static void checkFewest(Question question, int cells) {
    for (Findings findings : answers(question, 1, true)) {
      assertThat(findings.patterns()).hasSize(1);
      assertThat(findings.patterns().get(0).population()).isEqualTo(cells);
    }
  }

  private static List<Findings> answers(Question question, int count, boolean fewest) {
    Searcher searcher = new Searcher().embeddedSolver();
    List<Findings> answers =
        List.of(
            fewest ? searcher.findFewest(question) : searcher.find(question, count),
            Alone.backtracking(question.statement(), count, fewest),
            Alone.embedded(question.statement(), count, fewest));
    for (Findings findings : answers) {
      assertThat(findings.exhausted()).isTrue();
      assertThat(findings.outcome())
          .isEqualTo(
              findings.patterns().isEmpty() ? Findings.Outcome.NONE : Findings.Outcome.FOUND);
    }
    return answers;
  }
}
