package org.lifekit.search.internal.jobs;

import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.lifekit.search.Findings;
import org.lifekit.search.Search;

/**
 * A search whose state is a {@link Frontier} and the results that have left it. Output is a number
 * of branches, and then records that each start with their length.
 */
public abstract class TreeSearch<F> implements Search<F> {
  protected final Frontier frontier = new Frontier();
  protected final Goal goal;
  private final Wording wording;

  /** The records that counted. Giving them to a new search brings back its results. */
  private final List<int[]> kept = new ArrayList<>();

  private long branches;

  protected TreeSearch(Wording wording, int count) {
    this.wording = wording;
    goal = new Goal(count);
  }

  /** Takes a record of the output, and tells whether it changed the results. */
  protected abstract boolean accept(int[] record);

  protected abstract boolean hasEnough();

  /** What solvers need to know of the results so far, which goes before each piece. */
  protected int bound() {
    return 0;
  }

  /** Packs what a solver has done with a piece. */
  public static byte[] answer(int branches, List<int[]> records, List<int[]> rest) {
    Ints output = new Ints().add(branches);
    records.forEach(record -> output.add(record.length).add(record));
    return Frontier.answer(output, rest);
  }

  protected final long branches() {
    return branches;
  }

  protected final Findings.Outcome outcome(boolean hasResults) {
    return !hasEnough() && !frontier.isEmpty()
        ? Findings.Outcome.UNDECIDED
        : hasResults ? Findings.Outcome.FOUND : Findings.Outcome.NONE;
  }

  @Override
  public final Map<String, String> question() {
    return wording.entries();
  }

  @Override
  public final List<byte[]> nextPieces(int most) {
    release();
    return hasEnough()
        ? List.of()
        : frontier.nextPieces(most).stream()
            .map(piece -> Ints.toBytes(new Ints().add(bound()).add(piece).toArray()))
            .toList();
  }

  @Override
  public final void take(List<byte[]> answers) {
    frontier.take(answers);
    release();
  }

  /** Output that is only partly wanted stays, and is read again if more is asked for. */
  private void release() {
    frontier.release(
        output -> {
          int visited = output.get();
          while (output.hasRemaining()) {
            if (hasEnough()) {
              return false;
            }
            keep(Ints.readList(output));
          }
          branches += visited;
          return true;
        });
  }

  private void keep(int[] record) {
    if (accept(record)) {
      kept.add(record);
    }
  }

  @Override
  public final long finds() {
    return kept.size();
  }

  @Override
  public final void save(DataOutput out) throws IOException {
    goal.save(out);
    out.writeLong(branches);
    Ints.saveAll(out, kept);
    frontier.save(out);
  }

  @Override
  public final void load(DataInputStream in) throws IOException {
    goal.load(in);
    branches = in.readLong();
    Ints.loadAll(in).forEach(this::keep);
    frontier.load(in);
  }
}
