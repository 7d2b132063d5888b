package org.lifekit.search;

import java.util.List;
import org.lifekit.Rule;

/**
 * What a search of rules has come to.
 *
 * @param outcome how it ended
 * @param rules ranges that do not overlap, shortest period first
 * @param exhausted whether it is proved that there are no others
 * @param branches how many generations it has computed, each for a whole range of rules
 */
public record RuleFindings(
    Findings.Outcome outcome, List<Range> rules, boolean exhausted, long branches) {
  /**
   * Rules in which a pattern runs alike. It has been run in both of those that are named.
   *
   * @param minRule the births and survivals that it needs
   * @param maxRule all that it can bear
   * @param period after how many generations it first has its shape again
   * @param dx how far it has then moved to the right
   * @param dy how far it has then moved down
   */
  public record Range(Rule minRule, Rule maxRule, int period, int dx, int dy) {}

  /** Copies the rules. */
  public RuleFindings {
    rules = List.copyOf(rules);
  }
}
