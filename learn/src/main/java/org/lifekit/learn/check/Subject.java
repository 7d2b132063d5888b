package org.lifekit.learn.check;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.lifekit.learn.check.run.Child;
import org.lifekit.learn.check.run.Reply;
import org.lifekit.learn.check.run.Toolchain;
import org.lifekit.learn.check.source.Solution;

/** A built solution, as something that steps boards. After a crash it gets a new process. */
final class Subject implements AutoCloseable {
  static final int SECONDS_PER_BOARD = 3;

  private static final int SECONDS_TO_START = 15;
  private static final int TOTAL_SECONDS = 40;

  /** A trial, with what else the solution did on its board. */
  record Attempt(Trial trial, String printed, boolean returned) {}

  final Solution solution;
  final Edges edges;
  final Toolchain toolchain;
  private final List<String> command;
  private final Path folder;
  private final long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(TOTAL_SECONDS);
  private @Nullable Child child;

  Subject(Solution solution, Toolchain toolchain, List<String> command, Path folder, Edges edges) {
    this.solution = solution;
    this.toolchain = toolchain;
    this.command = command;
    this.folder = folder;
    this.edges = edges;
  }

  /** Starts the program, and returns what kept it from loading the solution, if anything did. */
  List<Finding> start() throws IOException, InterruptedException {
    child = new Child(toolchain, command, folder);
    Reply.Crash crash = next(SECONDS_TO_START).crash();
    if (crash != null && crash.cause().equals("compile-error")) {
      return Complaints.of(solution, List.of(new Toolchain.Complaint(crash.line(), crash.text())));
    }
    return crash == null ? List.of() : List.of(finding(crash));
  }

  /** Steps boards in turn, up to and including the first on which the solution crashes. */
  List<Attempt> attempt(List<int[][]> boards) throws IOException, InterruptedException {
    List<Reply> replies = ask(boards.stream().map(this::request).toList(), SECONDS_PER_BOARD);
    List<Attempt> attempts = new ArrayList<>();
    for (Reply reply : replies) {
      Trial trial = trial(boards.get(attempts.size()), reply);
      attempts.add(new Attempt(trial, reply.printed(), reply.returned()));
    }
    return attempts;
  }

  Reply ask(String request, int seconds) throws IOException, InterruptedException {
    return ask(List.of(request), seconds).get(0);
  }

  private List<Reply> ask(List<String> requests, int seconds)
      throws IOException, InterruptedException {
    if (child == null && !start().isEmpty()) {
      return List.of(new Reply(null, new Reply.Crash("halted", 0, ""), "", -1, false));
    }
    requireNonNull(child).ask(requests);
    List<Reply> replies = new ArrayList<>();
    while (child != null && replies.size() < requests.size()) {
      replies.add(next(seconds));
    }
    return replies;
  }

  private Reply next(int seconds) throws InterruptedException {
    long left = TimeUnit.NANOSECONDS.toMillis(deadline - System.nanoTime());
    boolean inTime = left > seconds * 1000L;
    Reply reply =
        requireNonNull(child)
            .next(
                Math.min(left, seconds * 1000L),
                inTime ? "endless" : "slow",
                Integer.toString(inTime ? seconds : TOTAL_SECONDS));
    if (reply.crash() != null) {
      close();
    }
    return reply;
  }

  private String request(int[][] board) {
    return edges == Edges.INFINITE
        ? "cells " + String.join(" ", Wire.places(board, 0))
        : "step" + Wire.rows(board);
  }

  private Trial trial(int[][] board, Reply reply) {
    int[][] expected = edges.next(board);
    if (reply.crash() != null) {
      return new Trial(board, expected, null, finding(reply.crash()));
    }
    String result = requireNonNull(reply.result());
    if (edges != Edges.INFINITE) {
      return new Trial(board, expected, Wire.board(result), null);
    }
    List<String> places = Wire.places(result);
    if (places == null) {
      return new Trial(board, expected, null, noMethod("no-cells"));
    }
    int[][] actual = new int[board.length][board[0].length];
    for (String place : places) {
      if (!Wire.mark(actual, place)) {
        return new Trial(board, expected, null, Finding.of("stray-cell", place));
      }
    }
    return new Trial(board, expected, actual, null);
  }

  private Finding finding(Reply.Crash crash) {
    if (crash.cause().equals("no-method")) {
      return noMethod("no-method");
    }
    // A solution that has loaded can only throw a syntax error, as JSON.parse does.
    String cause = crash.cause().equals("compile-error") ? "exception" : crash.cause();
    return crash.line() == 0
        ? Finding.of(cause, "?", crash.text())
        : Finding.of(
            Finding.Form.PLACED,
            cause,
            crash.line(),
            crash.text(),
            solution.code().quote(crash.line()));
  }

  private Finding noMethod(String cause) {
    return Finding.of(
        Finding.Form.SIGNATURE,
        cause,
        solution.language() + (edges == Edges.INFINITE ? ".infinite" : ""));
  }

  @Override
  public void close() {
    if (child != null) {
      child.close();
      child = null;
    }
  }
}
