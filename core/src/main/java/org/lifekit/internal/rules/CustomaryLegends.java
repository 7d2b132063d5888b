package org.lifekit.internal.rules;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The usual look of the families with marks. The first seven states of Super are History's. */
final class CustomaryLegends {
  private record State(int colour, String name) {}

  private static final List<State> STATES =
      List.of(
          new State(0x000000, "dead"),
          new State(0x00FF00, "live"),
          new State(0x000080, "history"),
          new State(0xD8FFD8, "marked live"),
          new State(0xFF0000, "marked dead"),
          new State(0xFFFF00, "start"),
          new State(0x606060, "boundary"),
          new State(0xFF69B4, "second marked live"),
          new State(0x800080, "second marked dead"),
          new State(0x00BFFF, "first subpattern"),
          new State(0x004080, "first subpattern history"),
          new State(0x40E0D0, "second subpattern"),
          new State(0x008040, "second subpattern history"),
          new State(0xFFFFFF, "no trail"),
          new State(0xFF6347, "vanishing label"),
          new State(0xFA8072, "no trail 2"),
          new State(0xDB7093, "fuse label"),
          new State(0xFFA500, "no trail 3"),
          new State(0xF5DEB3, "cycling label 1"),
          new State(0x00FFFF, "no trail 4"),
          new State(0xC0C0C0, "cycling label 2"),
          new State(0xC0FF80, "no trail 5"),
          new State(0xFFB6C1, "cycling label 3"),
          new State(0x00FF7F, "no trail 6"),
          new State(0x010101, "waiting label"),
          new State(0xFF007F, "no trail 7"));

  static final Legend HISTORY = of(STATES.subList(0, 7), Map.of());

  /** Golly shades two of the shared states differently in Super. */
  static final Legend SUPER = of(STATES, Map.of(2, 0x0000A0, 3, 0xFFD8FF));

  static final Legend INVESTIGATOR =
      of(
          List.of(
              new State(0x000000, "dead"),
              new State(0x00FF00, "live"),
              new State(0x00FFFF, "live killer"),
              new State(0xFF0000, "dead killer"),
              new State(0xFFFFFF, "always live"),
              new State(0x505050, "always dead"),
              new State(0xFF00FF, "blinking killer, live"),
              new State(0x600060, "blinking killer, dead"),
              new State(0xFFFF00, "live egg"),
              new State(0xC0A000, "dead egg"),
              new State(0x00B000, "blinking, live"),
              new State(0x006000, "blinking, dead"),
              new State(0xFFA500, "blinking egg, live"),
              new State(0xB06000, "blinking egg, dead"),
              new State(0x0000FF, "inverter"),
              new State(0xC0C0C0, "catalyst"),
              new State(0x808080, "killer catalyst"),
              new State(0xFFA0C0, "counts for birth"),
              new State(0xA00070, "counts for survival"),
              new State(0x50B0B0, "blinking, counts for birth"),
              new State(0x007070, "blinking, counts for survival")),
          Map.of());

  private CustomaryLegends() {}

  private static Legend of(List<State> states, Map<Integer, Integer> shades) {
    Map<Integer, Integer> colours = new HashMap<>();
    Map<Integer, String> names = new HashMap<>();
    for (int state = 0; state < states.size(); state++) {
      colours.put(state, shades.getOrDefault(state, states.get(state).colour()));
      names.put(state, states.get(state).name());
    }
    return new Legend(Map.copyOf(colours), Map.copyOf(names));
  }
}
