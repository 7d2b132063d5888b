package org.lifekit.learn.check.judge;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.lifekit.learn.check.judge.Subject.Attempt;
import org.lifekit.learn.check.judge.Verdict.MemoryUse;

/** Puts a solution through the boards, shrinks one that it fails, and weighs one that passes. */
public final class Examination {
  private static final Duration TIME_TO_WEIGH = Duration.ofSeconds(10);
  private static final long FAR = 1_000_000_000;

  /** After these, each further try would cost seconds and tell nothing. */
  private static final List<String> RUNAWAYS =
      List.of("endless", "flood", "out-of-memory", "stack-overflow", "exit", "halted");

  private final Subject subject;
  private final Edges edges;
  private final Effort effort;

  /** What the solution printed on the board of the verdict. */
  private String printed = "";

  private Examination(Subject subject) {
    this.subject = subject;
    edges = subject.edges;
    effort = subject.runner.effort();
  }

  /**
   * Examines a subject.
   *
   * @param dialect that in which the subject runs, unless it is the usual one
   */
  public static Review.Result of(Subject subject, String dialect)
      throws IOException, InterruptedException {
    Examination examination = new Examination(subject);
    Verdict verdict = examination.verdict();
    int cells = TestBoards.exhaustiveCells(subject.edges, examination.effort);
    return new Review.Result(verdict, examination.printed, cells, dialect);
  }

  private Verdict verdict() throws IOException, InterruptedException {
    List<Finding> unloaded = subject.start();
    if (!unloaded.isEmpty()) {
      return Verdict.of(unloaded, null, 0);
    }
    List<int[][]> boards = TestBoards.all(edges, effort);
    List<Attempt> attempts = subject.attempt(boards);
    int tested = attempts.size();
    Optional<Attempt> first = attempts.stream().filter(a -> !a.trial().isRight()).findFirst();
    if (first.isEmpty()) {
      return edges == Edges.INFINITE
          ? farApart(tested)
          : new Verdict(List.of(), null, tested, memory());
    }
    Finding crash = first.get().trial().crash();
    if (crash != null && crash.isObstacle()) {
      return Verdict.of(List.of(crash), null, tested - 1);
    }
    boolean runaway = crash != null && RUNAWAYS.contains(crash.cause());
    Attempt smallest = runaway ? first.get() : shrink(first.get());
    printed = smallest.printed();
    List<Trial> trials =
        attempts.stream().map(Attempt::trial).filter(t -> t.isRight() || t.showsFault()).toList();
    List<Finding> findings =
        runaway ? Stream.ofNullable(crash).toList() : new Diagnosis(subject, trials).of(smallest);
    return Verdict.of(findings, smallest.trial(), tested);
  }

  private Attempt shrink(Attempt failure) throws IOException, InterruptedException {
    int[][] board = failure.trial().board();
    if (TestBoards.area(board) > TestBoards.exhaustiveCells(edges, effort)) {
      for (int[][] simpler : TestBoards.simpler(board, edges)) {
        Attempt attempt = subject.attempt(List.<int[][]>of(simpler)).get(0);
        if (attempt.trial().showsFault()) {
          return shrink(attempt);
        }
        if (!attempt.trial().isRight()) {
          break;
        }
      }
    }
    return failure;
  }

  private MemoryUse memory() throws IOException, InterruptedException {
    int[][] board = TestBoards.random(effort.side(), effort.side(), 0.4, new Random(1));
    Reply reply = subject.ask("weigh" + BoardText.rows(board), TIME_TO_WEIGH);
    if (reply.heldBytes() > effort.copyBytes()
        || (reply.crash() != null && reply.crash().cause().equals("out-of-memory"))) {
      return MemoryUse.COPY;
    }
    return reply.heldBytes() >= 0
            && reply.crash() == null
            && reply.result() != null
            && Arrays.deepEquals(BoardText.board(reply.result()), edges.next(board))
        ? MemoryUse.IN_PLACE
        : MemoryUse.UNKNOWN;
  }

  /** Two blinkers far apart are too much for a solution that builds an array around its cells. */
  private Verdict farApart(int tested) throws IOException, InterruptedException {
    int[][] blinker = TestBoards.withMargin(new int[][] {{1, 1, 1}});
    List<String> now = new ArrayList<>();
    List<String> next = new ArrayList<>();
    for (long origin : new long[] {-FAR, FAR}) {
      now.addAll(BoardText.places(blinker, origin));
      next.addAll(BoardText.places(edges.next(blinker), origin));
    }
    Reply reply = subject.ask("cells " + String.join(" ", now));
    if (reply.crash() != null && subject.finding(reply.crash()).isObstacle()) {
      return Verdict.of(List.of(subject.finding(reply.crash())), null, tested);
    }
    String result = reply.result();
    List<String> actual = result == null ? null : BoardText.places(result);
    return actual != null && new HashSet<>(actual).equals(new HashSet<>(next))
        ? new Verdict(List.of(), null, tested + 1, MemoryUse.UNKNOWN)
        : Verdict.of(List.of(Finding.of("far-apart", String.join(" ", now))), null, tested + 1);
  }
}
