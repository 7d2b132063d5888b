package org.lifekit;

import java.math.BigInteger;
import java.util.Optional;

/**
 * The figures that describe a pattern without listing its cells.
 *
 * @param generation the generation that the pattern is at
 * @param population the number of cells whose state is not 0
 * @param bounds the bounding box, unless there are no such cells
 * @param rule the rule and the grid in Golly's canonical spelling
 */
public record Summary(
    BigInteger generation, BigInteger population, Optional<Bounds> bounds, String rule) {}
