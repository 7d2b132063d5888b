/**
 * The Game of Life as values and engines. Start at {@link org.lifekit.Life} to advance a board or a
 * pattern, and at {@link org.lifekit.Patterns} to read and write one.
 */
@NullMarked
package org.lifekit;

import org.jspecify.annotations.NullMarked;
