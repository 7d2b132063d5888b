package org.lifekit.internal.rules;

import java.util.ArrayList;
import java.util.Base64;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import org.lifekit.InvalidInputException;
import org.lifekit.internal.support.Problems;

/** Reads a rule without its grid suffix, in any spelling in use, and names it as Golly does. */
public final class RuleParser {
  /** L ends such a rule, with a letter for its neighbourhood. X, Y and Z count 10 to 12. */
  private static final String TRIANGULAR = "[bsg/\\d][bsgc/_\\dxyz]*l[eviorbh]?(/c?\\d+)?";

  /** Catagolue's Larger than Life, in which the middle does not count. */
  private static final String CATAGOLUE_RANGE = "g?(\\d*)r(\\d+)b(\\d+)t(\\d+)s(\\d+)t(\\d+)";

  private static final List<String> SUFFIXES = List.of("History", "Super", "Investigator");

  /** Rules for 2×2 blocks list what each becomes, in LifeViewer's notation or MCell's. */
  private static final String MARGOLUS = "m(s,d)?\\d+([,;]\\d+){15}";

  private final String original;
  private Neighbourhood neighbourhood = Neighbourhood.MOORE;

  /** One of the {@link #SUFFIXES}, or nothing. */
  private String suffix = "";

  /** The number of states where the text gives one, which makes it a Generations rule. */
  private int states;

  private RuleParser(String original) {
    this.original = original;
  }

  public static Transition parse(String text) {
    return new RuleParser(text.strip()).read();
  }

  /** Whether a text is one of the usual names, with or without a family, and not a spelling. */
  public static boolean isUsualName(String text) {
    String stem = text.substring(0, text.length() - suffixOf(text).length());
    // Golly spells B3/S23 as Life before a family.
    return RuleNames.has(stem) && (stem.equals(text) || !stem.equalsIgnoreCase("Life"));
  }

  private static String suffixOf(String text) {
    for (String family : SUFFIXES) {
      if (text.regionMatches(true, text.length() - family.length(), family, 0, family.length())) {
        return family;
      }
    }
    return "";
  }

  private Transition read() {
    StringBuilder visible = new StringBuilder();
    for (int i = 0; i < original.length(); i++) {
      if (!Character.isWhitespace(original.charAt(i))) {
        visible.append(original.charAt(i));
      }
    }
    String text = visible.toString();
    suffix = suffixOf(text);
    text = text.substring(0, text.length() - suffix.length());
    String lower = text.toLowerCase(Locale.ROOT);
    // A name has no slash, so most rules need not load the table of names.
    String named = lower.indexOf('/') < 0 ? RuleNames.spellingOf(lower, original) : null;
    return spelt(named != null ? named : text);
  }

  private Transition spelt(String text) {
    String lower = text.toLowerCase(Locale.ROOT);
    if (lower.indexOf('|') > 0) {
      throw Problems.invalid("rule.alternating", original);
    }
    if (lower.startsWith("m") && lower.matches(MARGOLUS)) {
      throw Problems.invalid("rule.margolus", original);
    }
    if (lower.startsWith("map")) {
      return map(text.substring(3));
    }
    if (lower.indexOf('t') > 0 && lower.matches(CATAGOLUE_RANGE)) {
      String lettered = lower.replaceFirst(CATAGOLUE_RANGE, "r$2,c0$1,m0,s$5..$6,b$3..$4,nm");
      return RangeParser.parse(lettered + suffix, original);
    }
    if (RangeParser.claims(lower)) {
      return RangeParser.parse(lower + suffix, original);
    }
    if (lower.startsWith("w") && lower.matches("w\\d{1,9}") && suffix.isEmpty()) {
      return wolfram(Integer.parseInt(lower.substring(1)));
    }
    if (lower.indexOf('l') >= 0 && lower.matches(TRIANGULAR)) {
      throw Problems.invalid("rule.triangular", original);
    }
    return counting(lower);
  }

  private Transition counting(String text) {
    String birth = null;
    String survival = null;
    List<String> unlabelled = new ArrayList<>();
    List<String> parts = parts(text);
    for (String part : parts) {
      char label = part.isEmpty() ? ' ' : part.charAt(0);
      if (label == 'b' && birth == null) {
        birth = part.substring(1);
      } else if (label == 's' && survival == null) {
        survival = part.substring(1);
      } else if ((label == 'c' || label == 'g') && states == 0) {
        states = stateCount(part.substring(1));
      } else {
        unlabelled.add(part);
      }
    }
    if (birth == null && survival == null && unlabelled.size() < 2) {
      throw unknown();
    }
    // Unlabelled digits are survival, birth and states, in that order.
    Iterator<String> rest = unlabelled.iterator();
    survival = survival != null ? survival : rest.hasNext() ? rest.next() : "";
    birth = birth != null ? birth : rest.hasNext() ? rest.next() : "";
    states = states == 0 && rest.hasNext() ? stateCount(rest.next()) : states;
    if (rest.hasNext()) {
      throw unknown();
    }
    Conditions born = new Conditions(birth, neighbourhood, original);
    Conditions stays = new Conditions(survival, neighbourhood, original);
    BitSet table = new BitSet();
    for (int block = 0; block < Neighbourhood.BLOCKS; block++) {
      table.set(block, ((block & Neighbourhood.CENTRE) == 0 ? born : stays).holdFor(block));
    }
    String name = states > 0 ? stays + "/" + born + "/" + states : "B" + born + "/S" + stays;
    return finish(name + neighbourhood.letter, table);
  }

  /** Cuts at slashes and before labels, and takes the neighbourhood's letter off a part's end. */
  private List<String> parts(String text) {
    List<String> parts = new ArrayList<>();
    int start = 0;
    for (int at = 0; at <= text.length(); at++) {
      char c = at < text.length() ? text.charAt(at) : '/';
      boolean separator = c == '/' || c == '_';
      if (separator || (at > start && "bsg".indexOf(c) >= 0)) {
        String part = text.substring(start, at);
        if (neighbourhood == Neighbourhood.MOORE && (part.endsWith("h") || part.endsWith("v"))) {
          neighbourhood = part.endsWith("h") ? Neighbourhood.HEXAGONAL : Neighbourhood.VON_NEUMANN;
          part = part.substring(0, part.length() - 1);
        }
        parts.add(part);
        start = separator ? at + 1 : at;
      }
    }
    return parts;
  }

  private int stateCount(String digits) {
    if (!digits.matches("\\d{1,9}")) {
      throw unknown();
    }
    int count = Integer.parseInt(digits);
    if (count < 2 || count > Transition.MOST_STATES) {
      throw Problems.invalid("rule.states", original, Transition.MOST_STATES);
    }
    return count;
  }

  private Transition wolfram(int number) {
    if (number > 254 || number % 2 != 0) {
      throw Problems.invalid("rule.wolfram", original);
    }
    BitSet table = new BitSet();
    for (int block = 0; block < Neighbourhood.BLOCKS; block++) {
      table.set(block, (block & Neighbourhood.CENTRE) != 0 || ((number >> (block >> 6)) & 1) != 0);
    }
    return finish("W" + number, table);
  }

  private Transition map(String text) {
    String digit = "[A-Za-z0-9+/]";
    Matcher parts =
        java.util.regex.Pattern.compile(
                "(" + digit + "{86}|" + digit + "{22}|" + digit + "{6})(?:==)?(?:/(\\d+))?")
            .matcher(text);
    if (!parts.matches()) {
      throw Problems.invalid("rule.map", original);
    }
    states = parts.group(2) == null ? 0 : stateCount(parts.group(2));
    byte[] bits = Base64.getDecoder().decode(parts.group(1));
    // The places of a block's bits, from the highest digit of the MAP index to the lowest.
    String order = "876543210";
    if (bits.length == 4) {
      neighbourhood = Neighbourhood.VON_NEUMANN;
      order = "75431";
    } else if (bits.length == 16) {
      neighbourhood = Neighbourhood.HEXAGONAL;
      // Golly's algorithms disagree here, and each family keeps the order of the one that runs it.
      order = states > 0 || !suffix.isEmpty() ? "8754310" : "1054387";
    }
    BitSet table = new BitSet();
    for (int block = 0; block < Neighbourhood.BLOCKS; block++) {
      int index = 0;
      for (int i = 0; i < order.length(); i++) {
        index = 2 * index + ((block >> (order.charAt(i) - '0')) & 1);
      }
      table.set(block, ((bits[index / 8] >> (7 - index % 8)) & 1) != 0);
    }
    String data = Base64.getEncoder().withoutPadding().encodeToString(bits);
    return finish("MAP" + data + (states > 0 ? "/" + states : ""), table);
  }

  private Transition finish(String name, BitSet table) {
    if (!suffix.isEmpty() && states > 0) {
      throw unknown();
    }
    if (table.get(0) && (!suffix.isEmpty() || states > 0)) {
      throw Problems.invalid("rule.b0-states", original);
    }
    if (!suffix.isEmpty()) {
      String whole = (name.equals("B3/S23") ? "Life" : name) + suffix;
      Family marks = Family.valueOf(suffix.toUpperCase(Locale.ROOT));
      int count = marks == Family.HISTORY ? 7 : marks == Family.SUPER ? 26 : Investigator.STATES;
      return new BlockRule(whole, marks, count, true, neighbourhood, table);
    }
    Family family = states > 2 ? Family.GENERATIONS : Family.TWO_STATE;
    return new BlockRule(name, family, Math.max(2, states), states > 0, neighbourhood, table);
  }

  private InvalidInputException unknown() {
    return Problems.invalid("rule.unknown", original);
  }
}
