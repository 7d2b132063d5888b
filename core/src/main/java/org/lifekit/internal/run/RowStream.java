package org.lifekit.internal.run;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.lifekit.Engine;
import org.lifekit.Summary;
import org.lifekit.internal.cells.Bands;
import org.lifekit.internal.cells.CellsBuilder;
import org.lifekit.internal.cells.Tally;
import org.lifekit.internal.format.read.RowCollector;
import org.lifekit.internal.format.write.PatternWriter;
import org.lifekit.internal.format.write.TableWriter;
import org.lifekit.internal.kernel.Kernels;
import org.lifekit.internal.kernel.SweepKernel;
import org.lifekit.internal.pattern.Document;
import org.lifekit.internal.platform.Memory;
import org.lifekit.internal.rules.Transition;
import org.lifekit.internal.support.Bits;
import org.lifekit.internal.support.Problems;

/**
 * Steps a walled board that arrives row by row and is never held whole.
 *
 * <p>In n generations a cell is influenced by n times the rule's range of rows on either side. So a
 * block of rows is stepped as a board of its own, with that many more above and below it whose
 * results are thrown away.
 */
public final class RowStream implements RowCollector.Receiver {
  /** A block should be large enough to hide the cost of starting an engine on it. */
  private static final long BLOCK_WORDS = 1 << 16;

  private final Transition rule;
  private final BigInteger generations;
  private final long margin;
  private final TableWriter writer;
  private final Kernels kernels;
  private final List<long[]> rows = new ArrayList<>();
  private long width;

  /** How many of the rows in hand have been written already, and are only there as margin. */
  private int written;

  private long height;
  private final Tally.Counter counter = new Tally.Counter();

  public RowStream(Transition rule, BigInteger generations, TableWriter writer) {
    this.rule = rule;
    this.generations = generations;
    this.writer = writer;
    // Even with no step to take, a block must be as high as the rule's smallest grid.
    long steps = Math.max(1, generations.min(BigInteger.valueOf(Integer.MAX_VALUE)).longValue());
    margin = steps * rule.range();
    kernels = Kernels.of(rule);
  }

  @Override
  public void row(long[] bits, long rowWidth) {
    width = rowWidth;
    int words = Bits.wordsFor(width);
    // A short row is padded in the engine, and each is held as input, twice in it, and as output.
    long paddedWords = words + 2L * SweepKernel.MOST_LANES;
    if (4 * Long.BYTES * paddedWords * rows.size() > Memory.forEngine()) {
      throw Problems.limit("limit.stream", Problems.megabytes((double) Memory.forEngine()));
    }
    rows.add(Arrays.copyOf(bits, words));
    // Blocks start at even rows, since triangles point the other way in odd ones.
    if (rows.size() % 2 == 0
        && rows.size() >= 2 * margin + Math.max(2 * margin, 1 + BLOCK_WORDS / paddedWords)) {
      writeUpTo((int) (rows.size() - margin));
      rows.subList(0, (int) (rows.size() - 2 * margin)).clear();
      written = (int) margin;
    }
  }

  /** Writes the last rows, and describes the whole result. */
  public Summary finish() throws IOException {
    if (rows.size() > written) {
      writeUpTo(rows.size());
    }
    writer.end();
    Tally tally = counter.from(BigInteger.valueOf(-(width / 2)), BigInteger.valueOf(-(height / 2)));
    return new Summary(
        generations, tally.population(), tally.bounds(), rule + ":P" + width + "," + height);
  }

  private void writeUpTo(int end) {
    CellsBuilder cells = new CellsBuilder();
    for (int y = 0; y < rows.size(); y++) {
      cells.addRow(y, 0, rows.get(y));
    }
    Document board = Document.ofBoard(cells.build(), width, rows.size());
    Simulation block =
        new Simulation(
            board.withRule(rule, board.topology()), Engine.DENSE, kernels, 1, Memory.forEngine());
    block.advance(generations, reached -> {});
    try {
      Bands.<IOException>forEachRow(
          PatternWriter.liveCellsOf(block.snapshot()).cells(),
          board.frame(),
          1,
          (y, planes) -> {
            if (y >= written && y < end) {
              writer.row(planes[0], width);
              count(planes[0]);
            }
          });
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void count(long[] row) {
    for (int i = 0; i < row.length; i++) {
      counter.add((long) Long.SIZE * i, height, row[i], 1);
    }
    height++;
  }
}
