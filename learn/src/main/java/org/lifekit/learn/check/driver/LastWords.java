package org.lifekit.learn.check.driver;

import org.lifekit.learn.check.judge.Reply;

/** Reads what a language prints when its program dies. */
public interface LastWords {
  /** Why a program died, from all that it printed on its last board. */
  default Reply.Crash readDeath(String output) {
    return new Reply.Crash("halted", 0, "");
  }

  /** What the solution itself printed, before any report of the language's own. */
  default String withoutReport(String output) {
    return output;
  }
}
