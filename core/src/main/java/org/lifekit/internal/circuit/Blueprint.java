package org.lifekit.internal.circuit;

import org.lifekit.internal.rules.Diagram;
import org.lifekit.internal.rules.Transition;
import org.lifekit.internal.rules.TreeRule;

/**
 * Says which circuit a kernel needs, and leaves open how much work goes into making it small.
 *
 * @param parity whether the step is from an even (0) or an odd (1) generation
 * @param linesAreRows whether the {@link Circuit}'s lines are rows, or else columns
 */
public record Blueprint(Transition rule, int parity, boolean linesAreRows) {
  /** A thousand attempts save only a gate or two more. */
  private static final int ATTEMPTS = 6;

  /** A rule file with more gates than this is quicker to look up, or too much for the JIT. */
  private static final int MOST_GATES = 200;

  /** Whether the rule is a file of many states whose cells are better looked up one by one. */
  public boolean isTooLarge() {
    return rule instanceof TreeRule file
        && rule.states() > 2
        && (!(file.function() instanceof Diagram diagram)
            || diagram.size() > MOST_GATES
            || quick().used().cardinality() > MOST_GATES);
  }

  /** A circuit that is quick to find, for a short job. */
  public Circuit quick() {
    return RuleCompiler.compile(rule, parity, linesAreRows, 0);
  }

  /** A circuit that is quick to run. */
  public Circuit small() {
    return RuleCompiler.compile(rule, parity, linesAreRows, ATTEMPTS);
  }
}
