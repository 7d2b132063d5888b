package org.lifekit.cli.terminal;

/** The command's exit codes. */
public final class ExitCode {
  public static final int DONE = 0;
  public static final int FAULT_FOUND = 1;
  public static final int NONE_EXISTS = 1;
  public static final int BAD_INPUT = 2;
  public static final int LIMIT = 3;
  public static final int INTERRUPTED = 130;

  private ExitCode() {}
}
