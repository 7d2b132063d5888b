package org.lifekit.internal.rules;

import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import org.lifekit.internal.support.Bits;

/**
 * A table whose {@link Diagram} would be too large. Each state at each place has the set of the
 * transitions that allow it, as bits, and the first one in all nine sets applies. That is slower.
 */
public final class TransitionList implements BlockFunction {
  private final int states;
  private final int words;

  /** By place and state, so many words. */
  private final long[] allowing;

  private final byte[] results;
  private int count;

  /** An empty list with room for so many transitions. */
  public TransitionList(int states, int room) {
    this.states = states;
    words = Bits.wordsFor(room);
    allowing = new long[Diagram.PLACES * states * words];
    results = new byte[room];
  }

  /** Adds a transition, given the states that it allows at each of a diagram's places. */
  public void add(BitSet[] allowed, int result) {
    for (int place = 0; place < Diagram.PLACES; place++) {
      BitSet set = allowed[place];
      for (int state = set.nextSetBit(0); state >= 0; state = set.nextSetBit(state + 1)) {
        allowing[(place * states + state) * words + count / Long.SIZE] |= 1L << count;
      }
    }
    results[count++] = (byte) result;
  }

  @Override
  public int states() {
    return states;
  }

  @Override
  public int next(Transition.Surroundings around) {
    byte[] block = new byte[Diagram.PLACES];
    for (int i = 0; i < block.length; i++) {
      block[i] = (byte) around.state(i % 3 - 1, i / 3 - 1);
    }
    return next(block, 4, 1, 3);
  }

  /** The next state of a cell whose neighbours to the east and the south are so far on. */
  public int next(byte[] cells, int at, int east, int south) {
    for (int word = 0; word < words; word++) {
      long matching = -1;
      for (int place = 0; place < Diagram.PLACES && matching != 0; place++) {
        int state = cells[at + Diagram.dx(place) * east + Diagram.dy(place) * south] & 255;
        matching &= allowing[(place * states + state) * words + word];
      }
      if (matching != 0) {
        return results[word * Long.SIZE + Long.numberOfTrailingZeros(matching)] & 255;
      }
    }
    return cells[at] & 255;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TransitionList that
        && Arrays.equals(results, that.results)
        && Arrays.equals(allowing, that.allowing);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(results);
  }
}
