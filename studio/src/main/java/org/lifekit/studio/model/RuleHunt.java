package org.lifekit.studio.model;

import java.time.Duration;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.lifekit.Format;
import org.lifekit.JobRunner;
import org.lifekit.Pattern;
import org.lifekit.Patterns;
import org.lifekit.Rule;
import org.lifekit.search.RuleFindings;
import org.lifekit.search.RuleQuestion;
import org.lifekit.search.Search;
import org.lifekit.studio.model.state.Answer;
import org.lifekit.studio.model.state.Edits;
import org.lifekit.studio.model.state.Refusal;
import org.lifekit.studio.model.state.State;

/** Lists rules in which the selected cells, or else all, repeat. It gives up after some seconds. */
final class RuleHunt {
  private static final Duration PATIENCE = Duration.ofSeconds(2);
  private static final int MOST_OF_A_KIND = 40;

  private RuleHunt() {}

  /**
   * There are so many isotropic rules that the plainer ones and the spaceships are asked for apart.
   */
  static State run(StudioHost host, Edits edits) {
    Pattern cells = edits.selected();
    if (cells.isEmpty()) {
      throw new Refusal("nothingThere");
    }
    RuleQuestion isotropic = RuleQuestion.of(cells, 8);
    Map<Rule, RuleFindings.Range> found = new LinkedHashMap<>();
    for (RuleQuestion question :
        List.of(RuleQuestion.of(cells, 30).totalistic(), isotropic.moving(), isotropic)) {
      Search<RuleFindings> search = question.search(MOST_OF_A_KIND);
      new JobRunner().timeLimit(PATIENCE).run(search);
      host.requireGoing();
      search.findings().rules().forEach(range -> found.putIfAbsent(range.minRule(), range));
    }
    Pattern plain = cells.withCredits("", "", List.of()).withRule(Rule.LIFE).withGeneration(0);
    List<String> texts =
        found.keySet().stream()
            .map(rule -> Patterns.toText(plain.withRule(rule), Format.RLE))
            .toList();
    return edits
        .state()
        .answered(Answer.of(language -> words(found.values(), language), List.of()).opening(texts));
  }

  private static Answer.Words words(Collection<RuleFindings.Range> ranges, Locale language) {
    String key = ranges.isEmpty() ? "rules.none" : "rules.found";
    return new Answer.Words(
        Answer.text(language, key, ranges.size()),
        Answer.text(language, key + ".caption"),
        ranges.stream()
            .map(range -> List.of(range.minRule().toString(), motion(range, language)))
            .toList());
  }

  private static String motion(RuleFindings.Range range, Locale language) {
    String kind =
        (range.dx() | range.dy()) != 0 ? "spaceship" : range.period() == 1 ? "still" : "oscillator";
    return Answer.text(language, "rules." + kind, range.period(), range.dx(), range.dy());
  }
}
