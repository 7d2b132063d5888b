package org.lifekit.learn.check.driver;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lifekit.learn.check.judge.Reply;

/**
 * Sorts a running solution's output into its driver's replies and what it printed. A driver in the
 * solution's language reads one request a line:
 *
 * <pre>
 * step 010 001 111     call the method on these rows; "-" is a row that is missing
 * weigh 010 001 111    the same, and watch the memory
 * cells 0,0 0,1 -1,2   call the method for the infinite board on these cells
 * </pre>
 *
 * It answers on the stream that the solution prints to, in lines that begin with {@link #MARK}:
 *
 * <pre>
 * started                  the driver runs, and will now load the solution
 * at LINE                  the solution is still running, here (optional)
 * threw CAUSE LINE TEXT    it failed; LINE is 0 if unknown, and the cause "fatal" if the
 *                          language has printed a report of its own
 * returned                 it returned a value where it should change the board
 * held BYTES               the most extra memory that it held
 * done 0,1,0 0,0,1 -       the rows or cells as they are now; ends the answer
 * </pre>
 *
 * A driver answers once unasked, when it has loaded the solution.
 */
public final class Transcript {
  public static final String MARK = "\u001E@";

  public static final int MOST_PRINTED_MEGABYTES = 8;
  private static final int LONGEST_KEPT = 2000;
  private static final int LONGEST_CAUSE = 200;

  private final LastWords lastWords;
  private final Consumer<Reply> replies;

  /** All since the last of the driver's lines, after what was printed before that line. */
  private final StringBuilder output = new StringBuilder();

  private boolean started;
  private int searched;
  private int line;
  private long held = -1;
  private boolean returned;
  private Reply.@Nullable Crash crash;

  public Transcript(LastWords lastWords, Consumer<Reply> replies) {
    this.lastWords = lastWords;
    this.replies = replies;
  }

  /** Takes more output. Returns false, after a last reply, if the solution is to be ended. */
  public synchronized boolean take(String piece) {
    try {
      if (sort(piece)) {
        return true;
      }
      replies.accept(flooded());
    } catch (NumberFormatException | IndexOutOfBoundsException garbled) {
      replies.accept(died());
    }
    return false;
  }

  /** Returns false if the solution has printed too much. */
  private boolean sort(String piece) {
    output.append(piece);
    while (true) {
      int mark = output.indexOf(MARK, searched);
      int end = mark < 0 ? -1 : output.indexOf("\n", mark);
      if (end < 0) {
        searched = mark >= 0 ? mark : Math.max(0, output.length() - 1);
        return output.length() <= MOST_PRINTED_MEGABYTES << 20;
      }
      String[] words = output.substring(mark + MARK.length(), end).strip().split(" ", 2);
      String rest = words.length > 1 ? words[1] : "";
      if (words[0].equals("done")) {
        replies.accept(reply(rest, output.substring(0, mark)));
        output.delete(0, end + 1);
        searched = 0;
      } else {
        output.delete(mark, end + 1);
        searched = mark;
        note(words[0], rest);
      }
    }
  }

  private void note(String word, String rest) {
    switch (word) {
      case "started" -> started = true;
      case "at" -> line = Integer.parseInt(rest);
      case "held" -> held = Long.parseLong(rest);
      case "returned" -> returned = true;
      default -> {
        String[] parts = (rest + " ").split(" ", 3);
        String text = parts[2].substring(0, Math.min(LONGEST_CAUSE, parts[2].length())).strip();
        crash = new Reply.Crash(parts[0], Integer.parseInt(parts[1]), text);
      }
    }
  }

  /** The reply of a solution that has printed too much. */
  public Reply flooded() {
    return cutShort("flood", Integer.toString(MOST_PRINTED_MEGABYTES));
  }

  /** The reply of a solution whose program has ended. */
  public synchronized Reply died() {
    if (!started) {
      String words = output.toString().strip();
      return cutShort(
          "broken-toolchain", words.substring(0, Math.min(LONGEST_KEPT, words.length())));
    }
    crash = crash != null ? crash : new Reply.Crash("fatal", 0, "");
    return reply(null, output.toString());
  }

  /** The reply of a solution that is stopped where it was last seen. */
  public synchronized Reply cutShort(String cause, String text) {
    crash = new Reply.Crash(cause, line, text);
    return reply(null, output.toString());
  }

  private Reply reply(@Nullable String result, String all) {
    boolean fatal = crash != null && crash.cause().equals("fatal");
    String printed = fatal ? lastWords.withoutReport(all) : all;
    Reply reply =
        new Reply(
            result,
            fatal ? lastWords.readDeath(all) : crash,
            printed.substring(0, Math.min(LONGEST_KEPT, printed.length())),
            held,
            returned);
    crash = null;
    line = 0;
    held = -1;
    returned = false;
    return reply;
  }
}
