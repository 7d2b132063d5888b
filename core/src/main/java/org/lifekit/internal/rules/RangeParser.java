package org.lifekit.internal.rules;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lifekit.InvalidInputException;
import org.lifekit.internal.support.Problems;

/** Reads Larger than Life, in MCell's notation or Kellie Evans's, and HROT. */
final class RangeParser {
  private static final int LONGEST_RANGE = 500;
  private static final int LONGEST_GAUSSIAN_RANGE = 50;

  /** The counts are tabled, so the weights of states may not multiply them beyond this. */
  private static final int HIGHEST_COUNT = 1 << 27;

  /** A listed neighbourhood may be followed by the weights of the states, and by its lattice. */
  private static final String SHAPE = "([@W][^,]*?)(?:,([^HL]*))?([HL]?)|.*";

  /** Both of the lettered notations. Only MCell's has M, and only HROT has lists. */
  private static final String LETTERED =
      "R(\\d+),C(\\d+),(?:M([01]),)?S([-\\d,.]*),B([-\\d,.]*?)(?:,N(.+))?";

  private final String original;

  private RangeParser(String original) {
    this.original = original;
  }

  /** Whether a text without spaces is meant as such a rule, though it may be a wrong one. */
  static boolean claims(String text) {
    return text.indexOf(',') >= 0 && text.matches("(?i)r\\d+,.*|\\d+,c?\\d+,.*");
  }

  /** Reads a text without spaces. Errors quote the original. */
  static RangeRule parse(String text, String original) {
    return new RangeParser(original).read(text.toUpperCase(Locale.ROOT));
  }

  private RangeRule read(String text) {
    String lettered =
        text.startsWith("R")
            ? text
            : text.replaceFirst(
                "^(\\d+),(\\d+),(\\d+),(\\d+),(\\d+)$", "R$1,C0,M1,S$4..$5,B$2..$3,NM");
    Matcher parts = Pattern.compile(LETTERED).matcher(lettered);
    if (!parts.matches()) {
      throw misspelt();
    }
    int range = number(parts.group(1));
    String shape = parts.group(6) == null ? "M" : parts.group(6);
    // A triangle's neighbours reach twice as far across.
    int longest =
        shape.equals("G") ? LONGEST_GAUSSIAN_RANGE : LONGEST_RANGE / (shape.equals("L") ? 2 : 1);
    if (range < 1 || range > longest) {
      throw Problems.invalid("rule.range", original, longest);
    }
    int states = Math.max(2, number(parts.group(2)));
    if (states > Transition.MOST_STATES) {
      throw Problems.invalid("rule.states", original, Transition.MOST_STATES);
    }
    String middle = parts.group(3);
    boolean hrot = middle == null;
    Count count = count(shape, range, states, "1".equals(middle));
    BitSet survival = counts(parts.group(4), hrot, count);
    BitSet birth = counts(parts.group(5), hrot, count);
    int inEmptySpace = count.weightOf(0) * count.places().total();
    if ((birth.get(0) || birth.get(Math.max(0, inEmptySpace)))
        && (states > 2 || !count.states().isEmpty())) {
      throw Problems.invalid("rule.b0-states", original);
    }
    if ("1".equals(middle) && !shape.startsWith("W")) {
      // A live cell counts itself, so it never counts 0, and Golly 5 refuses a rule that says so.
      survival.clear(0);
      if (survival.isEmpty()) {
        birth.clear(count.highest() - count.places().at(0, 0) + 1, count.highest() + 1);
        return read("R" + range + ",C" + states + ",S,B" + spell(birth, true) + ",N" + shape);
      }
    }
    List<String> name = new ArrayList<>(List.of("R" + range, "C" + (states > 2 ? states : 0)));
    if (!hrot) {
      name.add("M" + middle);
    }
    name.add("S" + spell(survival, hrot));
    name.add("B" + spell(birth, hrot));
    if (!hrot || !shape.equals("M")) {
      name.add("N" + shape);
    }
    return new RangeRule(String.join(",", name), states, count, birth, survival, Legend.NONE);
  }

  private Count count(String shape, int range, int states, boolean countsMiddle) {
    Matcher parts = Pattern.compile(SHAPE).matcher(shape);
    boolean isListed = parts.matches() && parts.group(1) != null;
    Weights places = weights(isListed ? parts.group(1) : shape, range, countsMiddle);
    List<Integer> ofStates = new ArrayList<>();
    String digits = isListed ? parts.group(2) : null;
    if (digits != null) {
      if (!shape.startsWith("W") || digits.length() != states || !digits.matches("[0-9A-F]*")) {
        throw Problems.invalid("rule.state-weights", original, states);
      }
      for (int state = 0; state < states && !digits.equals("01"); state++) {
        ofStates.add(Character.digit(digits.charAt(state), 16));
      }
    }
    Count.Lattice lattice =
        switch (isListed ? parts.group(3) : shape) {
          case "H", "A", "3" -> Count.Lattice.HEXAGONS;
          case "L" -> Count.Lattice.TRIANGLES;
          default -> Count.Lattice.SQUARES;
        };
    Count count = new Count(places, List.copyOf(ofStates), lattice);
    if (count.highest() - count.lowest() > HIGHEST_COUNT) {
      throw Problems.limit("limit.rule-count", HIGHEST_COUNT);
    }
    return count;
  }

  private Weights weights(String shape, int range, boolean countsMiddle) {
    char letter = shape.charAt(0);
    String digits = shape.substring(1);
    if (letter == 'W') {
      return listedWeights(digits, range);
    }
    if (letter == '@') {
      requireHexadecimal(digits, digits.length() == range * (range + 1), range * (range + 1));
    } else if (!digits.isEmpty() || Weights.SHAPES.indexOf(letter) < 0) {
      throw Problems.invalid("rule.range-shape", original, shape);
    }
    return new Weights(
        letter == 'L' ? 2 * range : range,
        (dx, dy) -> {
          if (dx == 0 && dy == 0) {
            // A Gaussian has its peak here, and M1 adds one to that.
            return (letter == 'G' ? Weights.inShape(letter, range, 0, 0) : 0)
                + (countsMiddle ? 1 : 0);
          }
          if (letter != '@') {
            return Weights.inShape(letter, range, dx, dy);
          }
          int place = Weights.place(range, dx, dy);
          int bit = place > Weights.place(range, 0, 0) ? place - 1 : place;
          return (Character.digit(digits.charAt(bit / 4), 16) >> (3 - bit % 4)) & 1;
        });
  }

  private Weights listedWeights(String digits, int range) {
    int cells = (2 * range + 1) * (2 * range + 1);
    int each = digits.length() == cells ? 1 : 2;
    requireHexadecimal(digits, digits.length() == each * cells, cells + " / " + 2 * cells);
    int sign = 1 << (4 * each - 1);
    return new Weights(
        range,
        (dx, dy) -> {
          int start = each * Weights.place(range, dx, dy);
          int value = Integer.parseInt(digits, start, start + each, 16);
          return value < sign ? value : sign - value;
        });
  }

  private void requireHexadecimal(String digits, boolean rightLength, Object wanted) {
    if (!rightLength || !digits.matches("[0-9A-F]*")) {
      throw Problems.invalid("rule.range-digits", original, wanted);
    }
  }

  private BitSet counts(String text, boolean hrot, Count count) {
    BitSet counts = new BitSet();
    if (hrot && text.isEmpty()) {
      return counts;
    }
    for (String item : hrot ? text.split(",", -1) : new String[] {text}) {
      String[] ends = item.split(hrot ? "-" : "\\.\\.", -1);
      if (ends.length != 2 && !(hrot && ends.length == 1)) {
        throw misspelt();
      }
      int least = number(ends[0]);
      int most = number(ends[ends.length - 1]);
      if (least > most) {
        throw Problems.invalid("rule.range-order", original, item);
      }
      if (most > count.highest()) {
        throw Problems.invalid("rule.count", original, most, count.highest());
      }
      counts.set(least, most + 1);
    }
    return counts;
  }

  private static String spell(BitSet counts, boolean hrot) {
    List<String> items = new ArrayList<>();
    for (int least = counts.nextSetBit(0); least >= 0; ) {
      int most = counts.nextClearBit(least) - 1;
      items.add(least + (hrot && most == least ? "" : (hrot ? "-" : "..") + most));
      least = counts.nextSetBit(most + 1);
    }
    return String.join(",", items);
  }

  private int number(String digits) {
    if (!digits.matches("\\d{1,9}")) {
      throw misspelt();
    }
    return Integer.parseInt(digits);
  }

  private InvalidInputException misspelt() {
    return Problems.invalid("rule.larger-than-life", original);
  }
}
