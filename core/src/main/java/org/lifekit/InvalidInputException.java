package org.lifekit;

/** A board, file, rule or request that Lifekit cannot accept. The message names place and cause. */
public final class InvalidInputException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  private final Diagnostic diagnostic;

  /** Creates an exception whose message is the diagnostic's English text. */
  public InvalidInputException(Diagnostic diagnostic) {
    super(diagnostic.toString());
    this.diagnostic = diagnostic;
  }

  /** Returns the place and the cause as data. */
  public Diagnostic diagnostic() {
    return diagnostic;
  }
}
