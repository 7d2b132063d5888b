package org.lifekit.internal.format.rulefile;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lifekit.internal.rules.Transition;

/** Where the rule files are that a pattern may name. */
public interface RuleStore {
  @Nullable Transition find(String name);

  /** The rule with the colours and the names of states that other files here give it. */
  Transition dress(Transition rule);

  /** What a message about a missing rule says was searched. */
  default List<String> places() {
    return List.of();
  }
}
