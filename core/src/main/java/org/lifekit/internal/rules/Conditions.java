package org.lifekit.internal.rules;

import java.util.BitSet;
import org.lifekit.internal.support.Problems;

/** One side of a rule, birth or survival: counts of neighbours, each with its Hensel letters. */
final class Conditions {
  /**
   * For 1 to 4 neighbours, each letter with one arrangement of it. Digits are places clockwise from
   * north (0) to north-west (7). Five to seven neighbours use the complements.
   */
  private static final String[][] SHAPES = {
    {},
    {"c1", "e0"},
    {"a01", "c13", "e02", "i04", "k03", "n15"},
    {"a012", "c135", "e024", "i701", "j016", "k025", "n013", "q015", "r014", "y035"},
    {
      "a0123", "c1357", "e0246", "i0134", "j0146", "k0136", "n0137", "q0125", "r0124", "t0147",
      "w0156", "y0135", "z0145"
    }
  };

  /** The bit in a 3×3 block of each place around the ring. */
  private static final int[] RING = {1 << 7, 1 << 6, 1 << 3, 1, 1 << 1, 1 << 2, 1 << 5, 1 << 8};

  /** The same for hexagons, whose letters stand for ortho, meta and para. */
  private static final String[][] HEXAGONAL_SHAPES = {
    {}, {}, {"m02", "o01", "p03"}, {"m013", "o012", "p024"}
  };

  private static final int[] HEXAGONAL_RING = {1 << 7, 1 << 3, 1, 1 << 1, 1 << 5, 1 << 8};

  private static final byte[] LETTER_OF_BLOCK = classify(SHAPES, RING, 2);
  private static final byte[] HEXAGONAL_LETTER_OF_BLOCK =
      classify(HEXAGONAL_SHAPES, HEXAGONAL_RING, 1);

  private final Neighbourhood neighbourhood;

  /** For each count, one bit for each of its letters that applies. */
  private final int[] letters = new int[9];

  /** Reads text such as {@code 2-a34q}; {@code rule} is only quoted in errors. */
  Conditions(String text, Neighbourhood neighbourhood, String rule) {
    this.neighbourhood = neighbourhood;
    for (int at = 0; at < text.length(); ) {
      int count = text.charAt(at++) - '0';
      if (count < 0 || count > 9) {
        throw Problems.invalid("rule.unknown", rule);
      }
      if (count > neighbourhood.size()) {
        throw Problems.invalid("rule.count", rule, count, neighbourhood.size());
      }
      boolean except = text.startsWith("-", at);
      int listed = 0;
      for (at += except ? 1 : 0; at < text.length() && text.charAt(at) > '9'; at++) {
        int letter = alphabet(count).indexOf(text.charAt(at));
        if (letter < 0) {
          throw Problems.invalid("rule.letter", rule, count, text.charAt(at));
        }
        listed |= 1 << letter;
      }
      if (except && listed == 0) {
        throw Problems.invalid("rule.unknown", rule);
      }
      letters[count] |= except || listed == 0 ? all(count) & ~listed : listed;
    }
  }

  /** The letters of some blocks with one state of the centre, or all letters but those. */
  static Conditions of(BitSet blocks, int centre, boolean allBut) {
    Conditions found = new Conditions("", Neighbourhood.MOORE, "");
    for (int block : blocks.stream().filter(b -> (b & Neighbourhood.CENTRE) == centre).toArray()) {
      int neighbours = block & Neighbourhood.MOORE.mask;
      found.letters[Integer.bitCount(neighbours)] |= 1 << LETTER_OF_BLOCK[neighbours];
    }
    for (int count = 0; count < found.letters.length && allBut; count++) {
      found.letters[count] ^= found.all(count);
    }
    return found;
  }

  boolean holdFor(int block) {
    int neighbours = block & neighbourhood.mask;
    int letter =
        switch (neighbourhood) {
          case MOORE -> LETTER_OF_BLOCK[neighbours];
          case HEXAGONAL -> HEXAGONAL_LETTER_OF_BLOCK[neighbours];
          case VON_NEUMANN -> 0;
        };
    return ((letters[Integer.bitCount(neighbours)] >> letter) & 1) != 0;
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    for (int count = 0; count < letters.length; count++) {
      if (letters[count] == all(count)) {
        text.append(count);
      } else if (letters[count] != 0) {
        String listed = spell(count, letters[count]);
        String excepted = "-" + spell(count, ~letters[count]);
        text.append(count).append(excepted.length() < listed.length() ? excepted : listed);
      }
    }
    return text.toString();
  }

  private String[] shapes(int count) {
    int fewer = Math.max(0, Math.min(count, neighbourhood.size() - count));
    return neighbourhood == Neighbourhood.HEXAGONAL
        ? HEXAGONAL_SHAPES[fewer]
        : SHAPES[neighbourhood == Neighbourhood.MOORE ? fewer : 0];
  }

  private int all(int count) {
    return (1 << Math.max(1, shapes(count).length)) - 1;
  }

  private String alphabet(int count) {
    return spell(count, -1);
  }

  private String spell(int count, int chosen) {
    StringBuilder text = new StringBuilder();
    String[] shapes = shapes(count);
    for (int letter = 0; letter < shapes.length; letter++) {
      if (((chosen >> letter) & 1) != 0) {
        text.append(shapes[letter].charAt(0));
      }
    }
    return text.toString();
  }

  /** The smallest turn of the ring is by so many places. */
  private static byte[] classify(String[][] shapes, int[] ring, int turn) {
    byte[] letterOf = new byte[Neighbourhood.BLOCKS];
    int full = 0;
    for (int bit : ring) {
      full |= bit;
    }
    for (int count = 1; count < shapes.length; count++) {
      for (int letter = 0; letter < shapes[count].length; letter++) {
        String shape = shapes[count][letter];
        for (int symmetry = 0; symmetry < 2 * ring.length / turn; symmetry++) {
          int block = 0;
          for (int i = 1; i < shape.length(); i++) {
            int place = (shape.charAt(i) - '0') * (symmetry % 2 == 0 ? 1 : -1);
            block |= ring[Math.floorMod(place + symmetry / 2 * turn, ring.length)];
          }
          letterOf[block] = (byte) letter;
          if (2 * count < ring.length) {
            letterOf[block ^ full] = (byte) letter;
          }
        }
      }
    }
    return letterOf;
  }
}
