package org.lifekit.internal.format.read;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lifekit.internal.format.text.Source;

/** Tells the bracket that opens a matrix from those of a declaration, a call or a sentence. */
final class Brackets {
  private static final int REACH = 4096;
  private static final String GAP =
      "(?:\\s|(?<=\\n)[> ]+|(?://|#)[^\\n]*|new\\s+int\\s*\\[\\]){0,200}+";
  private static final String VALUE = "[\"']?(?:[-+]?\\d|true|false)";

  private static final Pattern NESTED =
      Pattern.compile(
          "(?i)([\\[{(])" + GAP + "[\\[{(]" + GAP + "(?:" + VALUE + "|[\\]}]|[\\[{]{2})");
  private static final Pattern FLAT =
      Pattern.compile(
          "(?i)(?:^|[=:])\\s*([\\[{])\\s*(?:\\]\\s*$|"
              + VALUE
              + "[\\d.,;\\s\"'truefals]*+(?:[\\]}][,;\\s]*(?:$|\\n|[\\[{`])|$))");
  private static final Pattern INPUT_LABEL = Pattern.compile("(?i)input|\u8F93\u5165");
  private static final Pattern OUTPUT_LABEL = Pattern.compile("(?i)output|expected|\u8F93\u51FA");

  private Brackets() {}

  /**
   * How far ahead a matrix starts, if one opens in the line of the given length that begins {@code
   * lead} characters ahead; otherwise -1.
   */
  static int start(Source source, int lead, int length) {
    String text = source.lookahead(lead + length + REACH);
    int found = -1;
    Matcher nested = NESTED.matcher(text);
    // In array([[0, 1]]) the parenthesis opens the call, and the matrix is the next match.
    for (int from = lead; found < 0 && nested.find(from); from = nested.start() + 1) {
      boolean call =
          text.startsWith("(", nested.start())
              && !text.substring(nested.start() + 1).stripLeading().startsWith("(");
      found = call ? -1 : nested.start();
    }
    Matcher flat = FLAT.matcher(text).region(lead, text.length());
    if (flat.find() && (found < 0 || flat.start(1) < found)) {
      found = flat.start(1);
    }
    if (found < 0 || found >= lead + length) {
      return -1;
    }
    String before = text.substring(0, found);
    if (OUTPUT_LABEL.matcher(before).find() && !INPUT_LABEL.matcher(before).find()) {
      Matcher input = INPUT_LABEL.matcher(text);
      if (input.find(found) && nested.find(input.end())) {
        return nested.start();
      }
    }
    return found;
  }
}
