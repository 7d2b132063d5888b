package org.lifekit;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lifekit.internal.format.rulefile.RuleStore;
import org.lifekit.internal.rules.Topology;
import org.lifekit.internal.rules.Transition;

/** A caller's source of rules, as the readers see it. */
record SourcedRules(RuleSource source) implements RuleStore {
  @Override
  public @Nullable Transition find(String name) {
    return source.find(name).map(rule -> rule.transition).orElse(null);
  }

  @Override
  public Transition dress(Transition rule) {
    return source.withColours(new Rule(rule, Topology.INFINITE)).transition;
  }

  @Override
  public List<String> places() {
    return source.places();
  }
}
