package org.lifekit.search.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.lifekit.Pattern;
import org.lifekit.search.Findings;
import org.lifekit.search.internal.jobs.Ints;
import org.lifekit.search.internal.jobs.TreeSearch;
import org.lifekit.search.internal.jobs.Wording;

/**
 * The backtracking search of a box as a job. It does without a SAT solver, whose work can be
 * neither saved nor shared out. A piece is a branch, and a result is the live variables of
 * generation 0.
 */
public final class BoxSearch extends TreeSearch<Findings> {
  /** The backtracker asks whether to pause every 256 nodes. */
  private static final int POLLS_PER_PIECE = 40;

  private static final int SOLUTIONS_PER_PIECE = 64;

  private final Problem problem;
  private final boolean fewest;
  private final long tableBytes;
  private final SolutionCollector collector;
  private final List<Pattern> patterns = new ArrayList<>();

  public BoxSearch(Wording wording, Statement statement, int count, boolean fewest, long memory) {
    super(wording, count);
    Formula.requireRoom(statement, fewest, memory);
    this.fewest = fewest;
    tableBytes = memory / (4L * Runtime.getRuntime().availableProcessors());
    problem = statement.state(fewest);
    collector = new SolutionCollector(statement, Integer.MAX_VALUE, fewest, patterns::add);
    frontier.addAll(List.of(new int[0]));
  }

  @Override
  protected int bound() {
    return collector.maxCells();
  }

  @Override
  protected boolean accept(int[] live) {
    int before = patterns.size();
    if (!collector.offer(problem, variable -> Arrays.binarySearch(live, variable) >= 0)) {
      throw new IllegalStateException("A solution failed its run on an engine.");
    }
    return patterns.size() > before;
  }

  @Override
  protected boolean hasEnough() {
    return !fewest && goal.isMetBy(patterns);
  }

  @Override
  public Findings findings() {
    List<Pattern> wanted =
        fewest
            ? patterns.subList(Math.max(0, patterns.size() - 1), patterns.size())
            : goal.wantedOf(patterns);
    boolean isAll = frontier.isEmpty() && (fewest || wanted.size() == patterns.size());
    return new Findings(outcome(!patterns.isEmpty()), wanted, isAll);
  }

  @Override
  public Solver newSolver() {
    return new BranchSolver();
  }

  private final class BranchSolver implements Solver, Solutions {
    private final Branches rest = new Branches(() -> {});
    private final Backtracker backtracker = new Backtracker(problem, this, rest, tableBytes);
    private final List<int[]> found = new ArrayList<>();
    private int maxCells;
    private int polls;

    @Override
    public byte[] answer(byte[] piece, BooleanSupplier isStopped) {
      int[] numbers = Ints.of(piece).array();
      maxCells = numbers[0];
      polls = 0;
      found.clear();
      rest.takeAll();
      long nodes =
          backtracker.explore(Arrays.copyOfRange(numbers, 1, numbers.length), Long.MAX_VALUE);
      return TreeSearch.answer((int) nodes, found, rest.takeAll());
    }

    @Override
    public int maxCells() {
      return maxCells;
    }

    @Override
    public boolean wantsFewest() {
      return fewest;
    }

    @Override
    public boolean offer(Problem solved, IntPredicate isLive) {
      int[] live = IntStream.of(solved.cellVariables()).filter(isLive).sorted().toArray();
      maxCells = fewest ? Math.min(maxCells, live.length - 1) : maxCells;
      return found.add(live);
    }

    @Override
    public boolean isOver() {
      return false;
    }

    @Override
    public boolean wantsPause() {
      return ++polls >= POLLS_PER_PIECE || found.size() >= SOLUTIONS_PER_PIECE;
    }
  }
}
