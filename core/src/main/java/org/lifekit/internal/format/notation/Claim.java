package org.lifekit.internal.format.notation;

import org.lifekit.Format;

/**
 * A format's word that one of its patterns starts in a line.
 *
 * @param start how many characters come before the place where its reader takes over
 */
public record Claim(Format format, int start, Evidence evidence) {
  /** From the weakest to the strongest. */
  public enum Evidence {
    /** Mostly cells: a row with a slip in it, or words that happen to look like one. */
    DOUBTFUL_ROW,
    /** Nothing but cells, which a title such as {@code ***} can be too. */
    ROW,
    /** A header, a label or brackets, which nothing but a pattern has. */
    OPENING
  }
}
