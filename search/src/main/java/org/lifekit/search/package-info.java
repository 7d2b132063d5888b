/**
 * Searches for predecessors and periodic patterns. Start at {@link org.lifekit.search.Searcher}.
 * This package keeps working in later releases; {@code internal} carries no such promise.
 */
package org.lifekit.search;
