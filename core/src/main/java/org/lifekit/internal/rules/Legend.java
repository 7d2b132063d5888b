package org.lifekit.internal.rules;

import java.util.Map;

/**
 * What a rule says about showing its states. A state may be in neither map.
 *
 * @param colours as 0xRRGGBB
 */
public record Legend(Map<Integer, Integer> colours, Map<Integer, String> names) {
  public static final Legend NONE = new Legend(Map.of(), Map.of());

  /** This, with another's colours if it has none, and likewise its names. */
  public Legend or(Legend other) {
    return new Legend(
        colours.isEmpty() ? other.colours : colours, names.isEmpty() ? other.names : names);
  }
}
