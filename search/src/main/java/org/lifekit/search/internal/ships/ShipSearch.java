package org.lifekit.search.internal.ships;

import static java.util.Objects.requireNonNull;

import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lifekit.Bounds;
import org.lifekit.Pattern;
import org.lifekit.Rule;
import org.lifekit.search.Findings;
import org.lifekit.search.Search;
import org.lifekit.search.ShipFindings;
import org.lifekit.search.internal.Refusals;
import org.lifekit.search.internal.jobs.Goal;
import org.lifekit.search.internal.jobs.Ints;
import org.lifekit.search.internal.jobs.Wording;

/**
 * The search for spaceships of one speed. It has a lane for each kind of mirror, in which it
 * searches one strip after a narrower one. The lane that has had the least effort goes next, so a
 * hard width in one holds up no easy ship in another.
 *
 * <p>A ship counts once every lane has had the effort that it took. So which comes first does not
 * depend on when the lanes took turns.
 */
public final class ShipSearch implements Search<ShipFindings> {
  /** More nodes would save little work, and make the state slow to save. */
  private static final int MOST_NODES = 1 << 23;

  private static final int FEWEST_NODES = 1 << 10;

  private final class Lane {
    /** Null once its widest strip is through. */
    @Nullable StripSearch search;

    final Strip.Mirror mirror;
    long earlierEffort;
    int ruledOut;
    boolean hasShips;

    Lane(Strip first) {
      mirror = first.mirror();
      search = begin(first);
    }

    /** A mirror gives twice the width for the same work, so those lanes get more of it. */
    long effort() {
      return search == null
          ? Long.MAX_VALUE
          : (earlierEffort + search.effort) * (mirror == Strip.Mirror.NONE ? 3 : 1);
    }
  }

  private final Wording wording;
  private final BitSet table;
  private final RowOrder order;
  private final ShipShapes shapes;
  private final @Nullable Pattern partial;
  private final Goal goal;
  private final boolean widens;
  private final boolean anySymmetry;
  private final long share;
  private final List<Lane> lanes = new ArrayList<>();
  private final Map<Strip.Mirror, Successors> tables = new EnumMap<>(Strip.Mirror.class);

  /** Each starts with its strip. */
  private final List<int[]> shipRows = new ArrayList<>();

  /** Ships that do not count yet. Each starts with its effort. */
  private final List<int[]> waiting = new ArrayList<>();

  private final List<Pattern> ships = new ArrayList<>();
  private final Set<Pattern> forms = new HashSet<>();
  private int[] longest = {};
  private int current;

  /** What is asked, with the first strip of each lane. */
  public record Plan(
      Rule rule,
      int shift,
      int period,
      List<Strip> strips,
      boolean widens,
      boolean anySymmetry,
      @Nullable Pattern partial) {}

  public ShipSearch(Wording wording, Plan plan, int count, long memory) {
    this.wording = wording;
    table = Refusals.requireTable(plan.rule());
    order = new RowOrder(plan.shift(), plan.period());
    shapes = new ShipShapes(plan.rule(), order);
    partial = plan.partial();
    goal = new Goal(count);
    widens = plan.widens();
    anySymmetry = plan.anySymmetry();
    // Each lane's tree and tables have equal shares.
    share = memory / plan.strips().size() / 2;
    for (Strip strip : plan.strips()) {
      if (strip.bits() > mostBits()) {
        int widest = mostBits() == 0 ? 0 : new Strip(strip.mirror(), mostBits()).width();
        throw Refusals.limit(
            "search.too-wide", strip.width(), strip.mirror().symmetry, memory >> 20, widest);
      }
      if (partial == null || frontIn(strip).length > 0) {
        lanes.add(new Lane(strip));
      }
    }
    if (lanes.isEmpty()) {
      Strip strip = plan.strips().get(0);
      throw Refusals.invalid(
          "search.not-a-partial", wording.text("speed"), strip.mirror().symmetry, strip.width());
    }
  }

  private int mostBits() {
    int bits = 0;
    while (bits < Strip.MOST_BITS && Successors.leastBytes(bits + 1) <= share) {
      bits++;
    }
    return bits;
  }

  private int[] frontIn(Strip strip) {
    return partial == null ? new int[0] : shapes.frontOf(partial, tablesOf(strip));
  }

  private StripSearch begin(Strip strip) {
    long fitting = Math.min(MOST_NODES, share / RowTree.bytesPerNode(order));
    int[] front = frontIn(strip);
    long capacity = Math.max(Math.max(FEWEST_NODES, fitting), 4L * front.length / order.period);
    return new StripSearch(order, strip, front, (int) Long.highestOneBit(capacity));
  }

  private synchronized Successors tablesOf(Strip strip) {
    Successors known = tables.get(strip.mirror());
    if (known == null || !known.strip.equals(strip)) {
      tables.remove(strip.mirror());
      known = new Successors(table, strip, share);
      tables.put(strip.mirror(), known);
    }
    return known;
  }

  @Override
  public Map<String, String> question() {
    return wording.entries();
  }

  @Override
  public List<byte[]> nextPieces(int most) {
    StripSearch search = lanes.get(current).search;
    return search == null || goal.isMetBy(ships)
        ? List.of()
        : search.nextPieces(most).stream().map(Ints::toBytes).toList();
  }

  @Override
  public Solver newSolver() {
    Map<Strip.Mirror, RowWalker> walkers = new EnumMap<>(Strip.Mirror.class);
    return (piece, isStopped) -> {
      Batch batch = Batch.of(Ints.of(piece));
      Strip strip = batch.strip();
      RowWalker walker = walkers.get(strip.mirror());
      if (walker == null || !walker.successors.strip.equals(strip)) {
        walker = new RowWalker(order, tablesOf(strip));
        walkers.put(strip.mirror(), walker);
      }
      return walker.answer(batch);
    };
  }

  @Override
  public void take(List<byte[]> answers) {
    Lane lane = lanes.get(current);
    StripSearch search = requireNonNull(lane.search);
    search.take(
        answers,
        rows -> {
          int[] ship = withStrip(search.strip, rows);
          if (hasFullPeriod(patternOf(ship))) {
            lane.hasShips = true;
            waiting.add(new Ints().addLong(lane.effort()).add(ship).toArray());
          }
        });
    if (search.longest.length > Math.max(0, longest.length - 2)) {
      longest = withStrip(search.strip, search.longest);
    }
    if (search.isExhausted()) {
      int bits = search.strip.bits();
      lane.ruledOut = lane.hasShips ? lane.ruledOut : search.strip.width();
      // A wider strip's tables take time too.
      lane.earlierEffort += search.effort + (1L << (2 * bits));
      lane.search = widens && bits < mostBits() ? begin(new Strip(lane.mirror, bits + 1)) : null;
    }
    current = lanes.indexOf(Collections.min(lanes, Comparator.comparingLong(Lane::effort)));
    release();
  }

  private static long effortOf(int[] waitingShip) {
    return Ints.readLong(IntBuffer.wrap(waitingShip));
  }

  private void release() {
    long reached = lanes.get(current).effort();
    waiting.sort(Comparator.comparingLong(ShipSearch::effortOf).thenComparingInt(ship -> ship[2]));
    while (!goal.isMetBy(ships) && !waiting.isEmpty() && effortOf(waiting.get(0)) < reached) {
      int[] ship = waiting.remove(0);
      accept(Arrays.copyOfRange(ship, 2, ship.length));
    }
  }

  @SuppressWarnings("EnumOrdinal")
  private static int[] withStrip(Strip strip, int[] rows) {
    return new Ints().add(strip.mirror().ordinal(), strip.bits()).add(rows).toArray();
  }

  @SuppressWarnings("EnumOrdinal")
  private Pattern patternOf(int[] stripAndRows) {
    Strip strip = new Strip(Strip.Mirror.values()[stripAndRows[0]], stripAndRows[1]);
    return shapes.patternOf(strip, Arrays.copyOfRange(stripAndRows, 2, stripAndRows.length));
  }

  private boolean hasFullPeriod(Pattern ship) {
    if (ship.isEmpty() || !shapes.repeatsWithin(ship, 1)) {
      throw new IllegalStateException("A spaceship failed its run on an engine.");
    }
    return IntStream.of(order.divisors()).noneMatch(divisor -> shapes.repeatsWithin(ship, divisor));
  }

  /** A mirror's lane may find a ship that flies beside its own image, and needs no image. */
  private Pattern withoutImage(Pattern ship) {
    Bounds box = ship.bounds().orElseThrow();
    Pattern half =
        ship.crop(
            new Bounds(
                box.x(), box.y(), box.width().add(BigInteger.ONE).shiftRight(1), box.height()));
    return shapes.repeatsWithin(half, 1) && hasFullPeriod(half) ? half : ship;
  }

  private void accept(int[] rows) {
    Pattern ship = anySymmetry ? withoutImage(patternOf(rows)) : patternOf(rows);
    if (forms.addAll(shapes.formsOf(ship))) {
      ships.add(ship);
      shipRows.add(rows);
    }
  }

  @Override
  public long finds() {
    return (long) ships.size() + waiting.size();
  }

  @Override
  public ShipFindings findings() {
    StripSearch search = lanes.get(current).search;
    Findings.Outcome outcome =
        goal.isMetBy(ships) || (search == null && !ships.isEmpty())
            ? Findings.Outcome.FOUND
            : search == null && !widens ? Findings.Outcome.NONE : Findings.Outcome.UNDECIDED;
    return new ShipFindings(
        outcome,
        goal.wantedOf(ships),
        Optional.of(longest)
            .filter(rows -> rows.length > 0)
            .map(this::patternOf)
            .filter(cells -> !cells.isEmpty()),
        lanes.stream()
            .filter(lane -> lane.ruledOut > 0)
            .map(lane -> new ShipFindings.Strip(lane.mirror.symmetry, lane.ruledOut))
            .toList(),
        Optional.ofNullable(search)
            .map(
                at ->
                    new ShipFindings.Progress(
                        new ShipFindings.Strip(at.strip.mirror().symmetry, at.strip.width()),
                        at.depth(),
                        at.queue())));
  }

  @Override
  public void save(DataOutput out) throws IOException {
    goal.save(out);
    Ints.saveAll(out, shipRows);
    Ints.saveAll(out, waiting);
    Ints.save(out, longest);
    out.writeInt(current);
    for (Lane lane : lanes) {
      out.writeLong(lane.earlierEffort);
      out.writeInt(lane.ruledOut);
      out.writeBoolean(lane.hasShips);
      out.writeInt(lane.search == null ? 0 : lane.search.strip.bits());
      if (lane.search != null) {
        lane.search.save(out);
      }
    }
  }

  @Override
  public void load(DataInputStream in) throws IOException {
    goal.load(in);
    Ints.loadAll(in).forEach(this::accept);
    waiting.addAll(Ints.loadAll(in));
    longest = Ints.load(in);
    current = in.readInt();
    for (Lane lane : lanes) {
      lane.earlierEffort = in.readLong();
      lane.ruledOut = in.readInt();
      lane.hasShips = in.readBoolean();
      int bits = in.readInt();
      if (bits > mostBits()) {
        throw Refusals.limit(
            "search.tree-memory",
            (2L * lanes.size() * Successors.leastBytes(bits)) >> 20,
            (2L * lanes.size() * share) >> 20);
      }
      lane.search = bits == 0 ? null : begin(new Strip(lane.mirror, bits));
      if (lane.search != null) {
        lane.search.load(in);
      }
    }
    release();
  }
}
