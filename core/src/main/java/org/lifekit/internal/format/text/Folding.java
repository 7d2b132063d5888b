package org.lifekit.internal.format.text;

/** Maps the look-alikes that editors and input methods put in to the ASCII that was meant. */
public final class Folding {
  private Folding() {}

  public static char fold(char c) {
    if (c >= ' ' && c < 0x7F) {
      return c;
    }
    if (c >= '\uFF01' && c <= '\uFF5E') {
      return (char) (c - '\uFF01' + '!');
    }
    return switch (c) {
      case '\t', '\n' -> c;
      case '\r', '\u0085', '\u2028', '\u2029' -> '\n';
      case '\f', '\u000B', '\u001A' -> ' ';
      case '\u3001' -> ',';
      case '\u3002', '\u00B7' -> '.';
      case '\u300C', '\u300E', '\u3010', '\u3014', '\u3016', '\uFF62' -> '[';
      case '\u300D', '\u300F', '\u3011', '\u3015', '\u3017', '\uFF63' -> ']';
      case '\u2018', '\u2019' -> '\'';
      case '\u201C', '\u201D' -> '"';
      case '\u2010', '\u2011', '\u2013', '\u2212' -> '-';
      default -> Character.isSpaceChar(c) ? ' ' : c;
    };
  }

  /** Byte-order marks, zero-width spaces and soft hyphens, which readers never see. */
  public static boolean isInvisible(char c) {
    return c > 0x7F && Character.getType(c) == Character.FORMAT;
  }

  /** Folds text and keeps its length, so that a place in the result is a place in the text. */
  public static String fold(String text) {
    char[] chars = text.toCharArray();
    for (int i = 0; i < chars.length; i++) {
      chars[i] = isInvisible(chars[i]) ? ' ' : fold(chars[i]);
    }
    return new String(chars);
  }
}
