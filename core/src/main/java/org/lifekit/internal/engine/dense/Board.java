package org.lifekit.internal.engine.dense;

import java.util.Arrays;
import org.lifekit.Bounds;
import org.lifekit.internal.cells.Bands;
import org.lifekit.internal.cells.Cells;
import org.lifekit.internal.cells.CellsBuilder;
import org.lifekit.internal.cells.Tally;
import org.lifekit.internal.kernel.SweepKernel;
import org.lifekit.internal.platform.WorkerPool;
import org.lifekit.internal.rules.Topology;
import org.lifekit.internal.support.Bits;

/**
 * The layout of a full board in an array of words.
 *
 * <p>Cell x of a row is bit {@code x / words} of word {@code x % words}, so its left and right
 * neighbours are the same bit of the adjacent words and the kernel needs no shifts. A ghost word on
 * either side of a row closes that cycle, and holds columns -1 and {@code width}; there is a ghost
 * row above and below. Bits past column {@code width} hold rubbish, which nothing reads.
 */
final class Board {
  /** A large array starts 16 bytes into a cache line, so this index is at the start of the next. */
  private static final int ALIGNED = 6;

  /** A thread loads so many rows at a time. */
  private static final int BAND_ROWS = 512;

  final int width;
  final int height;
  final int planes;
  final int words;
  final int stride;
  final int planeStride;

  /** Where column {@code width} and the last real column are. */
  private final int ghostWord;

  private final int ghostBit;
  private final int lastWord;
  private final int lastBit;

  Board(Topology topology, int planes) {
    this.width = (int) topology.width();
    this.height = (int) topology.height();
    this.planes = planes;
    words = Bits.wordsFor(width);
    stride = strideFor(width);
    planeStride = stride * (height + 2);
    ghostBit = Math.min(63, width / words);
    ghostWord = width - ghostBit * words;
    lastWord = (width - 1) % words;
    lastBit = (width - 1) / words;
  }

  private static int strideFor(long width) {
    return (Bits.wordsFor(width) + 2 * SweepKernel.MOST_LANES - 1) & -SweepKernel.MOST_LANES;
  }

  /** The length of the array for a grid, which may be more than an array can have. */
  static double length(Topology topology, int planes) {
    return (topology.height() + 2.0) * strideFor(topology.width()) * planes + ALIGNED;
  }

  /** The index of the first word of a row, from -1 to {@code height}. */
  int row(int plane, int y) {
    return ALIGNED + plane * planeStride + (y + 1) * stride;
  }

  long cell(long[] cells, int plane, int x, int y) {
    return (cells[row(plane, y) + x % words] >>> (x / words)) & 1;
  }

  /** Sets the ghost words of a row, given the cells (0 or 1) beyond its left and right ends. */
  void seal(long[] cells, int row, long left, long right) {
    cells[row + words] = cells[row] >>> 1;
    cells[row + ghostWord] = (cells[row + ghostWord] & ~(1L << ghostBit)) | (right << ghostBit);
    if (ghostWord == 0) {
      cells[row + words] = cells[row] >>> 1;
    }
    cells[row - 1] = (cells[row + words - 1] << 1) | left;
  }

  /** Seals some rows whose ends meet each other (1) or a wall (0). */
  void sealRows(long[] cells, int top, int bottom, long wraps) {
    for (int plane = 0; plane < planes; plane++) {
      for (int row = row(plane, top), end = row(plane, bottom); row < end; row += stride) {
        seal(cells, row, (cells[row + lastWord] >>> lastBit) & wraps, cells[row] & wraps);
      }
    }
  }

  void load(Cells source, Bounds frame, long[] cells, WorkerPool pool) {
    pool.run(bands(), (worker, band) -> loadBand(source, frame, cells, band * BAND_ROWS));
  }

  private int bands() {
    return (height - 1) / BAND_ROWS + 1;
  }

  private void loadBand(Cells source, Bounds frame, long[] cells, int top) {
    long[] square = new long[64];
    Bounds band =
        Bounds.of(
            frame.x().longValue(),
            frame.y().longValue() + top,
            width,
            Math.min(BAND_ROWS, height - top));
    Bands.forEachRow(
        source,
        band,
        planes,
        (y, rows) -> {
          for (int plane = 0; plane < planes; plane++) {
            interleave(rows[plane], cells, row(plane, top + (int) y), square);
          }
        });
  }

  /** A row is a 64 by {@code words} matrix of bits, so interleaving it is transposing it. */
  private void interleave(long[] plain, long[] cells, int row, long[] square) {
    if (words == 1) {
      cells[row] = plain[0];
      return;
    }
    for (int first = 0; first < words; first += 64) {
      for (int bit = 0; bit < 64; bit++) {
        square[bit] = Bits.read(plain, (long) bit * words + first);
      }
      Bits.transpose(square, 0);
      System.arraycopy(square, 0, cells, row + first, Math.min(64, words - first));
    }
  }

  /** Counts the cells from the board's top-left corner. */
  Tally.Counter count(long[] cells) {
    long[] real = new long[words];
    Arrays.setAll(real, word -> Bits.low((width - 1L - word) / words + 1));
    Tally.Counter counter = new Tally.Counter();
    for (int y = 0; y < height; y++) {
      for (int word = 0; word < words; word++) {
        long any = 0;
        for (int plane = 0; plane < planes; plane++) {
          any |= cells[row(plane, y) + word];
        }
        counter.add(word, y, any & real[word], words);
      }
    }
    return counter;
  }

  /** The cells, with the board's top-left corner at the origin. */
  Cells save(long[] cells) {
    CellsBuilder builder = new CellsBuilder();
    long[] plain = new long[words];
    long[] square = new long[64];
    for (int y = 0; y < height; y++) {
      for (int plane = 0; plane < planes; plane++) {
        separate(cells, row(plane, y), plain, square);
        plain[words - 1] &= Bits.low(width - 64L * (words - 1));
        builder.addRow(y, plane, plain);
      }
    }
    return builder.build();
  }

  private void separate(long[] cells, int row, long[] plain, long[] square) {
    if (words == 1) {
      plain[0] = cells[row];
      return;
    }
    Arrays.fill(plain, 0);
    for (int first = 0; first < words; first += 64) {
      int count = Math.min(64, words - first);
      System.arraycopy(cells, row + first, square, 0, count);
      Arrays.fill(square, count, 64, 0);
      Bits.transpose(square, 0);
      for (int bit = 0; bit < 64; bit++) {
        Bits.or(plain, (long) bit * words + first, square[bit]);
      }
    }
  }

  /** Fills every ghost cell from the cell that stands in for it, whatever the grid's edges. */
  void fillBorder(long[] cells, Topology topology) {
    for (int plane = 0; plane < planes; plane++) {
      for (int y = -1; y <= height; y++) {
        int row = row(plane, y);
        if (y < 0 || y == height) {
          Arrays.fill(cells, row, row + words, 0);
          for (int x = 0; x < width; x++) {
            cells[row + x % words] |= standIn(cells, plane, topology.resolve(x, y)) << (x / words);
          }
        }
        long left = standIn(cells, plane, topology.resolve(-1, y));
        seal(cells, row, left, standIn(cells, plane, topology.resolve(width, y)));
      }
    }
  }

  private long standIn(long[] cells, int plane, long place) {
    return cell(cells, plane, Topology.column(place), Topology.row(place));
  }
}
