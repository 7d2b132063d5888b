package org.lifekit.search.internal.rules;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.lifekit.Rule;

/**
 * The choices that make up a rule: the 102 classes of 3×3 blocks that turn into each other, or the
 * 18 that have the same centre and count. A set of them is two words, for births and survivals.
 */
public final class Transitions {
  /** The first number of a survival. */
  static final int SURVIVAL = 64;

  private static final int CENTRE = 16;

  /** A block's cells in order around its centre. */
  private static final int[] RING = {256, 128, 64, 8, 1, 2, 4, 32};

  public static final Transitions ISOTROPIC = new Transitions(false);
  public static final Transitions TOTALISTIC = new Transitions(true);

  /** The number of each block's class. */
  final byte[] ofBlock = new byte[512];

  private Transitions(boolean totalistic) {
    Map<Integer, Integer> numbers = new HashMap<>();
    for (int block = 0; block < 512; block++) {
      int around = block & ~CENTRE;
      int key = totalistic ? Integer.bitCount(around) : leastImage(around);
      numbers.putIfAbsent(key, numbers.size());
      ofBlock[block] = (byte) (requireNonNull(numbers.get(key)) + (block == around ? 0 : SURVIVAL));
    }
  }

  private static int leastImage(int around) {
    int least = around;
    for (int turn = 0; turn < 8; turn++) {
      int image = 0;
      for (int place = 0; place < 8; place++) {
        int from = (turn & 6) + (turn % 2 == 0 ? place : -place);
        image |= (around & RING[from & 7]) == 0 ? 0 : RING[place];
      }
      least = Math.min(least, image);
    }
    return least;
  }

  /** The classes that have a block in a table, or else those that have one outside it. */
  long[] touching(BitSet table, boolean inside) {
    long[] set = new long[2];
    for (int block = 0; block < 512; block++) {
      if (table.get(block) == inside) {
        set[ofBlock[block] / SURVIVAL] |= 1L << ofBlock[block];
      }
    }
    return set;
  }

  /** The rule in which these classes, and no others, make a live cell. */
  Rule ruleOf(long births, long survivals) {
    BitSet table = new BitSet();
    for (int block = 0; block < 512; block++) {
      int number = ofBlock[block];
      table.set(block, ((number < SURVIVAL ? births : survivals) >>> number & 1) != 0);
    }
    return Rule.ofBlocks(table);
  }
}
