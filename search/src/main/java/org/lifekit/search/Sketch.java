package org.lifekit.search;

import org.lifekit.Bounds;
import org.lifekit.Pattern;

/**
 * A partial pattern. The cells that are neither live nor free are dead.
 *
 * @param live the cells that must be live
 * @param free the cells that a search may choose
 * @param bounds the whole picture, with any dead rim
 */
public record Sketch(Pattern live, Pattern free, Bounds bounds) {}
