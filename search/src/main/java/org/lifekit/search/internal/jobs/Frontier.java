package org.lifekit.search.internal.jobs;

import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What is left of a depth-first search, in its order: pieces to be worked on, and between them the
 * output of those that have been.
 *
 * <p>An answer takes its piece's place. It holds some output, and the smaller pieces that were not
 * reached. Output is released only from the front, so it always comes in the same order.
 */
public final class Frontier {
  /** With so many numbers of output waiting, no piece behind them is begun. */
  private static final int MOST_WAITING = 1 << 20;

  private static final class Entry {
    int[] numbers;
    boolean isOutput;
    @Nullable Entry next;

    Entry(int[] numbers, boolean isOutput) {
      this.numbers = numbers;
      this.isOutput = isOutput;
    }

    Entry insert(Entry following) {
      following.next = next;
      next = following;
      return following;
    }
  }

  /** It stands before the first. */
  private final Entry start = new Entry(new int[0], true);

  private final List<Entry> wave = new ArrayList<>();

  public static byte[] answer(Ints output, List<int[]> rest) {
    Ints answer = new Ints().add(output.size()).add(output.toArray());
    rest.forEach(piece -> answer.add(piece.length).add(piece));
    return Ints.toBytes(answer.toArray());
  }

  public boolean isEmpty() {
    return start.next == null;
  }

  public void clear() {
    start.next = null;
  }

  public void addAll(List<int[]> pieces) {
    Entry last = start;
    while (last.next != null) {
      last = last.next;
    }
    for (int[] piece : pieces) {
      last = last.insert(new Entry(piece, false));
    }
  }

  public List<int[]> nextPieces(int most) {
    return nextPieces(most, () -> null);
  }

  /** If it has too few, it adds those of a source, which gives null at its end. */
  public List<int[]> nextPieces(int most, Supplier<int @Nullable []> source) {
    wave.clear();
    long waiting = 0;
    for (Entry entry = start; wave.size() < most && waiting < MOST_WAITING; ) {
      Entry next = entry.next;
      if (next == null) {
        int[] piece = source.get();
        if (piece == null) {
          break;
        }
        next = entry.insert(new Entry(piece, false));
      }
      entry = next;
      if (entry.isOutput) {
        waiting += entry.numbers.length + 16L;
      } else {
        wave.add(entry);
      }
    }
    return wave.stream().map(entry -> entry.numbers).toList();
  }

  public void take(List<byte[]> answers) {
    for (int i = 0; i < answers.size(); i++) {
      IntBuffer answer = Ints.of(answers.get(i));
      Entry entry = wave.get(i);
      entry.numbers = Ints.readList(answer);
      entry.isOutput = true;
      while (answer.hasRemaining()) {
        entry = entry.insert(new Entry(Ints.readList(answer), false));
      }
    }
    wave.clear();
  }

  /** Hands on the output at the front for as long as it is taken. */
  public void release(Predicate<IntBuffer> taker) {
    for (Entry first; (first = start.next) != null && first.isOutput; ) {
      IntBuffer output = IntBuffer.wrap(first.numbers);
      if (!taker.test(output)) {
        return;
      }
      start.next = first.next;
    }
  }

  public void save(DataOutput out) throws IOException {
    for (Entry entry = start.next; entry != null; entry = entry.next) {
      out.writeBoolean(true);
      out.writeBoolean(entry.isOutput);
      Ints.save(out, entry.numbers);
    }
    out.writeBoolean(false);
  }

  public void load(DataInputStream in) throws IOException {
    clear();
    for (Entry last = start; in.readBoolean(); ) {
      boolean isOutput = in.readBoolean();
      last = last.insert(new Entry(Ints.load(in), isOutput));
    }
  }
}
