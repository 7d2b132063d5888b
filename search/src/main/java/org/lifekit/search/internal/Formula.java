package org.lifekit.search.internal;

import static org.lifekit.search.internal.Problem.DEAD;
import static org.lifekit.search.internal.Problem.FIRST_FREE;
import static org.lifekit.search.internal.Problem.LIVE;
import static org.lifekit.search.internal.Problem.STEP;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.IntPredicate;

/** Writes a problem as clauses. Variable v is the literal v + 1, and helpers come after those. */
public final class Formula {
  /** Life has 330 clauses a step, and Sat4j keeps one in about 130 bytes. */
  private static final int BYTES_PER_CLAUSE = 130;

  private static final int CLAUSES_PER_STEP = 330;

  private final Problem problem;
  private final Consumer<int[]> sink;
  private int lastLiteral;

  /** Literal i is true if more than i cells are live. It is made when first needed. */
  private int[] moreThan = {};

  public Formula(Problem problem, Consumer<int[]> sink) {
    this.problem = problem;
    this.sink = sink;
    lastLiteral = problem.variables();
    add(-literal(DEAD));
    add(literal(LIVE));
    for (int step = 0; step < problem.steps().length; step += STEP) {
      addStep(Arrays.copyOfRange(problem.steps(), step, step + STEP));
    }
    for (Condition condition : problem.conditions()) {
      if (condition.differ()) {
        addDifference(condition.left(), condition.right());
      } else {
        addOrder(condition.left(), condition.right());
      }
    }
  }

  /** Refuses a statement that a solver could not hold in so many bytes. */
  public static void requireRoom(Statement statement, boolean fewest, long allowed) {
    double needed = bytes(statement, fewest);
    if (needed > (double) allowed) {
      throw Refusals.limit(
          "search.memory",
          new BigDecimal(Math.ceil(needed / (1 << 20))).round(new MathContext(15)),
          allowed >> 20);
    }
  }

  private static double bytes(Statement statement, boolean fewest) {
    double cells = statement.box().area();
    double bound = fewest ? Math.min(cells / 2, statement.maxCells()) : statement.maxCells();
    double counting = bound < cells ? cells * bound : 0;
    return (statement.steps() * CLAUSES_PER_STEP + counting) * BYTES_PER_CLAUSE;
  }

  static int literal(int variable) {
    return variable + 1;
  }

  /** The clause that forbids a solution's generation 0, from which the rest follows. */
  static int[] against(Problem problem, IntPredicate isLive) {
    return Arrays.stream(problem.cellVariables())
        .map(variable -> isLive.test(variable) ? -literal(variable) : literal(variable))
        .toArray();
  }

  /** Allows at most so many live cells. A later limit must not be higher. */
  public void limitCells(int most) {
    if (most < 0) {
      add(literal(DEAD));
    } else if (most < problem.cellVariables().length) {
      if (moreThan.length == 0) {
        moreThan = count(0, problem.cellVariables().length, most + 1);
      }
      add(-moreThan[most]);
    }
  }

  /** Bailleux and Boufkhad's totalizer: counts in unary up to a cap, half by half. */
  private int[] count(int from, int to, int cap) {
    if (to - from == 1) {
      return new int[] {literal(problem.cellVariables()[from])};
    }
    int[] left = count(from, (from + to) / 2, cap);
    int[] right = count((from + to) / 2, to, cap);
    int[] sum = new int[Math.min(to - from, cap)];
    Arrays.setAll(sum, unused -> ++lastLiteral);
    for (int i = 0; i <= left.length; i++) {
      for (int j = i == 0 ? 1 : 0; j <= right.length && i + j <= sum.length; j++) {
        add(-atLeast(left, i), -atLeast(right, j), atLeast(sum, i + j));
      }
    }
    return sum;
  }

  private static int atLeast(int[] unary, int count) {
    return count == 0 ? literal(LIVE) : unary[count - 1];
  }

  private void addStep(int[] cells) {
    int constants = 0;
    for (int place = 0; place < STEP; place++) {
      constants += cells[place] < FIRST_FREE ? (cells[place] + 1) * Implications.WEIGHTS[place] : 0;
    }
    for (int[] form : problem.implications().clauses(constants)) {
      int[] clause = new int[form.length];
      for (int i = 0; i < form.length; i++) {
        clause[i] = literal(cells[form[i] / 2]) * (form[i] % 2 == 0 ? 1 : -1);
      }
      add(clause);
    }
  }

  private void addDifference(int[] left, int[] right) {
    int[] differences = new int[left.length];
    for (int i = 0; i < left.length; i++) {
      differences[i] = right[i] == DEAD ? literal(left[i]) : ++lastLiteral;
      if (right[i] != DEAD) {
        add(-differences[i], literal(left[i]), literal(right[i]));
        add(-differences[i], -literal(left[i]), -literal(right[i]));
      }
    }
    add(differences);
  }

  private void addOrder(int[] left, int[] right) {
    int equalSoFar = literal(LIVE);
    for (int i = 0; i < left.length; i++) {
      if (left[i] != right[i]) {
        int stillEqual = ++lastLiteral;
        add(-equalSoFar, literal(left[i]), -literal(right[i]));
        add(-equalSoFar, literal(left[i]), stillEqual);
        add(-equalSoFar, -literal(right[i]), stillEqual);
        equalSoFar = stillEqual;
      }
    }
  }

  private void add(int... clause) {
    sink.accept(clause);
  }
}
