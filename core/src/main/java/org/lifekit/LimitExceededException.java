package org.lifekit;

/** A valid request that needs more memory than is allowed, or passes a documented limit. */
public final class LimitExceededException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final Diagnostic diagnostic;

  /** Creates an exception whose message is the diagnostic's English text. */
  public LimitExceededException(Diagnostic diagnostic) {
    super(diagnostic.toString());
    this.diagnostic = diagnostic;
  }

  /** Returns the limit and what to do about it as data. */
  public Diagnostic diagnostic() {
    return diagnostic;
  }
}
