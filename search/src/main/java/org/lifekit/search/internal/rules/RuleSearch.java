package org.lifekit.search.internal.rules;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.lifekit.Bounds;
import org.lifekit.Life;
import org.lifekit.Pattern;
import org.lifekit.Rule;
import org.lifekit.search.Findings;
import org.lifekit.search.RuleFindings;
import org.lifekit.search.internal.Refusals;
import org.lifekit.search.internal.jobs.Ints;
import org.lifekit.search.internal.jobs.TreeSearch;
import org.lifekit.search.internal.jobs.Wording;

/** The search for the rules in which a pattern comes back. Shorter periods come first. */
public final class RuleSearch extends TreeSearch<RuleFindings> {
  public static final int WIDEST = RuleWalker.WIDEST;

  /** The block whose only live cell is in a corner. */
  private static final int LONE_CORNER = 1;

  /** Which moves are wanted. */
  public interface Moves {
    boolean allows(int dx, int dy);
  }

  /** What is asked, but for the range of rules and of periods. */
  public record Plan(
      Pattern pattern,
      Transitions transitions,
      Moves moves,
      int maxCells,
      int maxWidth,
      int maxHeight) {}

  private final Plan plan;
  private final List<RuleFindings.Range> ranges = new ArrayList<>();
  private final Set<IntBuffer> known = new HashSet<>();

  /** Whether a run has grown past what can be followed, so that nothing is proved. */
  private boolean hasOutgrown;

  public RuleSearch(
      Wording wording, Plan plan, Rule least, Rule most, IntStream periods, int count) {
    super(wording, count);
    this.plan = plan;
    long[] on = plan.transitions().touching(Refusals.requireTable(least), true);
    long[] off = plan.transitions().touching(Refusals.requireTable(most), false);
    if (((on[0] & off[0]) | (on[1] & off[1])) != 0) {
      throw Refusals.invalid("search.rule-range", least, most);
    }
    // With this birth, every pattern gains a row in every generation.
    long explosive = 1L << plan.transitions().ofBlock[LONE_CORNER];
    off[0] |= explosive;
    Bounds box = plan.pattern().bounds().orElseThrow();
    if ((on[0] & explosive) == 0
        && plan.pattern().population().intValue() <= plan.maxCells()
        && box.width().intValue() <= plan.maxWidth()
        && box.height().intValue() <= plan.maxHeight()) {
      frontier.addAll(periods.mapToObj(period -> RuleWalker.piece(period, on, off)).toList());
    }
  }

  /** The record that says so. */
  static int[] outgrown() {
    return new int[0];
  }

  @Override
  public Solver newSolver() {
    return new RuleWalker(plan);
  }

  @Override
  protected boolean accept(int[] record) {
    if (!known.add(IntBuffer.wrap(record))) {
      return false;
    }
    if (record.length == 0) {
      hasOutgrown = true;
      return true;
    }
    IntBuffer in = IntBuffer.wrap(record);
    int period = in.get();
    Rule least = plan.transitions().ruleOf(Ints.readLong(in), Ints.readLong(in));
    Rule most = plan.transitions().ruleOf(~Ints.readLong(in), ~Ints.readLong(in));
    RuleFindings.Range range = new RuleFindings.Range(least, most, period, in.get(), in.get());
    for (Rule rule : List.of(least, most)) {
      Pattern pattern = plan.pattern().withRule(rule);
      if (!Life.advance(pattern, period).equals(pattern.move(range.dx(), range.dy()))) {
        throw new IllegalStateException("A rule failed its run on an engine.");
      }
    }
    return ranges.add(range);
  }

  @Override
  protected boolean hasEnough() {
    return goal.isMetBy(ranges);
  }

  @Override
  public RuleFindings findings() {
    Findings.Outcome outcome = outcome(!ranges.isEmpty());
    List<RuleFindings.Range> wanted = goal.wantedOf(ranges);
    return new RuleFindings(
        outcome == Findings.Outcome.NONE && hasOutgrown ? Findings.Outcome.UNDECIDED : outcome,
        wanted,
        frontier.isEmpty() && !hasOutgrown && wanted.size() == ranges.size(),
        branches());
  }
}
