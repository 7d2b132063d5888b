package org.lifekit.internal.engine.range;

import static org.lifekit.internal.platform.Host.PLATFORM;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.lifekit.Engine;
import org.lifekit.internal.cells.Cells;
import org.lifekit.internal.engine.Setup;
import org.lifekit.internal.engine.Stepper;
import org.lifekit.internal.rules.RangeRule;

/**
 * The engine of Larger than Life and HROT. Counts are differences of running sums ({@link Plan}),
 * several to a word ({@link Packing}), and only rows within range of a change are visited.
 *
 * <p>Its weak spots are neighbourhoods without long runs of equal weights, and long lists of
 * counts, since each run and each item of a list is a pass over the cells.
 */
public final class RangeStepper implements Stepper {
  /** Fewer sums than this are done before another thread would have joined in. */
  private static final long WORK_PER_THREAD = 50_000;

  /** Further threads get tables only while these stay within this part of the memory. */
  private static final int TABLES_SHARE = 4;

  private final Engine engine;
  private final Setup setup;
  private final RangeRule rule;
  private final Plan plan;
  private final RangeField field;
  private final List<RangeWorker> visitors = new ArrayList<>();
  private final int firstParity;
  private long steps;

  /** The generations that needed no step, because nothing changes any more. */
  private BigInteger slept = BigInteger.ZERO;

  /** How many of the tiles that are due have their coming generation. */
  private int ready;

  /** The engine is the one that it stands in for. */
  public RangeStepper(Engine engine, Setup setup, Cells start, int parity) {
    this.engine = engine;
    this.setup = setup;
    rule = (RangeRule) setup.rule();
    plan = new Plan(rule, rule.count().places());
    long tables = bytesOfWorker() + (long) Integer.BYTES * plan.terms.length;
    field = new RangeField(setup, plan.side, start, tables);
    visitors.add(new RangeWorker(rule, plan, field));
    firstParity = parity;
  }

  @Override
  public BigInteger advance(BigInteger limit) {
    long wanted = limit.bitLength() < 63 ? limit.longValue() : Long.MAX_VALUE;
    long deadline = PLATFORM.nanoTime() + SLICE_NANOS;
    long done = 0;
    do {
      List<RangeTile> due = field.wake();
      if (due.isEmpty()) {
        slept = slept.add(limit.subtract(BigInteger.valueOf(done)));
        return limit;
      }
      visit(due, deadline);
      if (ready == due.size()) {
        field.commit();
        ready = 0;
        steps++;
        done++;
      }
    } while (done < wanted && PLATFORM.nanoTime() - deadline < 0);
    return BigInteger.valueOf(done);
  }

  /** Goes on through the tiles until the deadline, and by one at least. */
  private void visit(List<RangeTile> due, long deadline) {
    int parity = (int) (firstParity + steps) & 1;
    int left = due.size() - ready;
    AtomicInteger claimed = new AtomicInteger(ready);
    setup
        .pool()
        .run(
            hire((int) Math.min(left, 1 + left * plan.work() / WORK_PER_THREAD)),
            (worker, index) -> {
              RangeWorker visitor = visitors.get(index);
              for (int next; (next = claimed.getAndIncrement()) < due.size(); ) {
                visitor.visit(due.get(next), parity);
                if (PLATFORM.nanoTime() - deadline >= 0) {
                  return;
                }
              }
            });
    ready = Math.min(claimed.get(), due.size());
  }

  private long bytesOfWorker() {
    return TableCounter.bytes(plan) * (rule.isTriangular() ? 2 : 1);
  }

  /** How many visitors can work, of so many that would be useful. */
  private int hire(int useful) {
    long each = bytesOfWorker();
    while (visitors.size() < Math.min(useful, setup.pool().size())
        && field.reserved + each <= (setup.maxMemory() - field.bytes()) / TABLES_SHARE) {
      visitors.add(new RangeWorker(rule, plan, field));
      field.reserved += each;
    }
    return Math.min(useful, visitors.size());
  }

  @Override
  public long bytes() {
    return field.bytes();
  }

  @Override
  public BigInteger elapsed() {
    return slept.add(BigInteger.valueOf(steps));
  }

  @Override
  public Cells snapshot() {
    return field.save();
  }

  @Override
  public Engine engine() {
    return engine;
  }
}
