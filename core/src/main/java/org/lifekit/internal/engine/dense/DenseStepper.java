package org.lifekit.internal.engine.dense;

import static org.lifekit.internal.platform.Host.PLATFORM;

import java.math.BigInteger;
import org.lifekit.Engine;
import org.lifekit.internal.cells.Cells;
import org.lifekit.internal.cells.Tally;
import org.lifekit.internal.engine.Setup;
import org.lifekit.internal.engine.Stepper;
import org.lifekit.internal.kernel.SweepKernel;
import org.lifekit.internal.platform.WorkerPool;
import org.lifekit.internal.rules.Topology;
import org.lifekit.internal.support.Problems;

/**
 * Steps every cell of a finite grid, one bit a cell.
 *
 * <p>Even and odd generations live in two arrays (see {@link Board}). A board larger than the cache
 * would wait on memory, so a pass takes it several generations on at once. Each thread has a band
 * of rows and moves a slanted wavefront down it: a strip of rows is stepped, then the strip one row
 * higher is stepped again, and so on, all in cache. A band loses a row at both ends with each
 * generation. The triangles left at the seams are filled in afterwards, so no cell is computed
 * twice and threads meet twice a pass. Twisted and shifted edges go one generation at a time.
 *
 * <p>Its weak spot is empty or settled space, which costs as much as chaos.
 */
public final class DenseStepper implements Stepper {
  /** A strip restarts the kernel's carried sums, so it should not be much lower than this. */
  private static final int STRIP_ROWS = 24;

  private static final int DEEPEST_PASS = 32;

  /** The wavefront's rows, in both arrays, should stay within a core's second-level cache. */
  private static final int CACHE_WORDS = 48 * 1024;

  /** Below this many words in a pass, a second thread costs more than it saves. */
  private static final int WORDS_PER_TASK = 16 * 1024;

  /** More bands than threads even out a thread that the JIT or another process holds up. */
  private static final int BANDS_PER_THREAD = 4;

  private final Setup setup;
  private final Topology topology;
  private final Board board;
  private final long wraps;
  private final int deepest;

  /** Both indexed by the parity of a generation. */
  private final long[][] cells;

  private final SweepKernel[] kernels = new SweepKernel[2];
  private int parity;
  private long elapsed;

  public DenseStepper(Setup setup, Cells start, int parity) {
    this.setup = setup;
    this.parity = parity;
    topology = setup.topology();
    double length = Board.length(topology, setup.planes());
    if (!fits(setup)) {
      throw Problems.limit(
          "limit.board-memory",
          topology.width(),
          topology.height(),
          Problems.megabytes(16 * length),
          Problems.megabytes(
              Math.min((double) setup.maxMemory(), 16.0 * (Integer.MAX_VALUE - 64))));
    }
    board = new Board(topology, setup.planes());
    wraps = topology.isWalled() ? 0 : 1;
    int cachedRows = CACHE_WORDS / 2 / board.planes / board.stride;
    int depth = Math.min(Math.min(DEEPEST_PASS, cachedRows - STRIP_ROWS), board.height / 2 - 1);
    deepest = topology.isPlain() ? Math.max(Math.min(8, board.height / 2 - 1), depth) : 1;
    cells = new long[2][(int) length];
    board.load(start, topology.frame(), cells[parity], setup.pool());
    board.sealRows(cells[parity], 0, board.height, wraps);
    // Only kernels that have been asked for are warmed up.
    refreshKernels();
  }

  private void refreshKernels() {
    kernels[0] = setup.kernels().sweep(0);
    kernels[1] = setup.kernels().sweep(1);
  }

  public static boolean fits(Setup setup) {
    double length = Board.length(setup.topology(), setup.planes());
    return length < Integer.MAX_VALUE - 64 && 2 * Long.BYTES * length <= setup.maxMemory();
  }

  @Override
  public BigInteger advance(BigInteger limit) {
    long wanted = limit.bitLength() < 63 ? limit.longValue() : Long.MAX_VALUE;
    refreshKernels();
    // A deep pass over a large board would keep the scalar kernel long after its twin is ready.
    int most = setup.kernels().isWarmingUp() ? Math.min(2, deepest) : deepest;
    long start = PLATFORM.nanoTime();
    long done = 0;
    do {
      int depth = (int) Math.max(1, Math.min(most, wanted - done));
      if (depth == 1) {
        stepOnce();
      } else {
        pass(depth);
      }
      parity = (parity + depth) & 1;
      elapsed += depth;
      done += depth;
    } while (done < wanted && PLATFORM.nanoTime() - start < SLICE_NANOS);
    return BigInteger.valueOf(done);
  }

  private int bands(int depth) {
    long worthwhile = (long) board.words * board.planes * board.height * depth / WORDS_PER_TASK;
    int threads = setup.pool().size();
    long wanted = threads == 1 ? 1 : Math.min(worthwhile, (long) BANDS_PER_THREAD * threads);
    return (int) Math.max(1, Math.min(wanted, board.height / (2 * depth + 2)));
  }

  private int seam(int index, int bands) {
    return (int) ((long) board.height * index / bands);
  }

  private void stepOnce() {
    if (topology.isPlain()) {
      joinEnds(1);
    } else {
      board.fillBorder(cells[parity], topology);
    }
    int bands = bands(1);
    setup.pool().run(bands, (worker, band) -> stepStrips(seam(band, bands), seam(band + 1, bands)));
  }

  private void stepStrips(int top, int bottom) {
    for (int y = top; y < bottom; y += STRIP_ROWS) {
      step(1, y, Math.min(bottom, y + STRIP_ROWS));
    }
  }

  private void pass(int depth) {
    int bands = bands(depth);
    WorkerPool.Task inBands =
        (worker, band) -> stepBand(seam(band, bands), seam(band + 1, bands), depth);
    WorkerPool.Task atSeams = (worker, band) -> stepSeam(seam(band, bands), depth);
    setup.pool().runBoth(bands, inBands, atSeams);
  }

  private void stepBand(int top, int bottom, int depth) {
    for (int front = top; front < bottom; front += STRIP_ROWS) {
      for (int g = 1; g <= depth; g++) {
        step(g, Math.max(top + g, front - g), Math.min(bottom, front + STRIP_ROWS) - g);
      }
    }
  }

  private void stepSeam(int y, int depth) {
    for (int g = 1; g <= depth; g++) {
      if (y == 0) {
        joinEnds(g);
        step(g, board.height - g, board.height);
      }
      step(g, Math.max(0, y - g), y + g);
    }
  }

  /** Readies a torus's ghost rows for the g-th step of a pass. A wall's stay empty. */
  private void joinEnds(int g) {
    long[] from = cells[(parity + g - 1) & 1];
    int length = board.words + 2;
    for (int plane = 0; plane < board.planes && wraps != 0; plane++) {
      int last = board.height - 1;
      System.arraycopy(from, board.row(plane, last) - 1, from, board.row(plane, -1) - 1, length);
      System.arraycopy(from, board.row(plane, 0) - 1, from, board.row(plane, last + 1) - 1, length);
    }
  }

  /** Takes some rows through the g-th step of a pass. */
  private void step(int g, int top, int bottom) {
    if (top < bottom) {
      int from = (parity + g - 1) & 1;
      long[] to = cells[from ^ 1];
      int start = board.row(0, top);
      int end = board.row(0, bottom);
      kernels[from].step(cells[from], to, start, end, board.words, board.stride, board.planeStride);
      board.sealRows(to, top, bottom, wraps);
    }
  }

  @Override
  public long bytes() {
    return 2L * Long.BYTES * cells[0].length;
  }

  @Override
  public BigInteger elapsed() {
    return BigInteger.valueOf(elapsed);
  }

  @Override
  public Cells snapshot() {
    return board.save(cells[parity]).move(topology.left(), topology.top());
  }

  @Override
  public Tally tally() {
    return board
        .count(cells[parity])
        .from(BigInteger.valueOf(topology.left()), BigInteger.valueOf(topology.top()));
  }

  @Override
  public Engine engine() {
    return Engine.DENSE;
  }
}
