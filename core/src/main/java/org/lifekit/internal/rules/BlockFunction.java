package org.lifekit.internal.rules;

/** Any function of a 3×3 block of states, as a rule file defines one. */
public sealed interface BlockFunction permits Diagram, TransitionList {
  int states();

  int next(Transition.Surroundings around);
}
