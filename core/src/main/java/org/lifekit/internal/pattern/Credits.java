package org.lifekit.internal.pattern;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** The name, author and comments that came with a pattern. An absent one is empty. */
public record Credits(String name, String author, List<String> comments) {
  public static final Credits NONE = new Credits("", "", List.of());

  private static final String DATELINE = "As of generation ";

  /** Each text becomes one line that can neither steer a terminal nor break out of a comment. */
  public Credits {
    name = oneLine(name).strip();
    author = oneLine(author).strip();
    List<String> lines = new ArrayList<>();
    for (String comment : comments) {
      lines.add(oneLine(comment).stripTrailing());
    }
    comments = List.copyOf(lines);
  }

  private static String oneLine(String text) {
    char[] chars = text.toCharArray();
    for (int i = 0; i < chars.length; i++) {
      if (Character.isISOControl(chars[i]) || chars[i] == '\u2028' || chars[i] == '\u2029') {
        chars[i] = ' ';
      }
    }
    return new String(chars);
  }

  /**
   * The texts for a pattern that is leaving a generation or a rule. Its comments may stop being
   * true, so a line above them says what they were written for.
   */
  public Credits datedTo(BigInteger generation, String rule) {
    if (comments.isEmpty() || comments.get(0).startsWith(DATELINE)) {
      return this;
    }
    List<String> lines = new ArrayList<>(comments);
    lines.add(0, DATELINE + generation + " in " + rule + ":");
    return new Credits(name, author, lines);
  }
}
