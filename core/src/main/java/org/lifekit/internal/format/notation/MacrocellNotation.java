package org.lifekit.internal.format.notation;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lifekit.Format;
import org.lifekit.internal.format.notation.Claim.Evidence;

/** Macrocell starts with {@code [M2]}, and has a leaf or a node to a line. */
public final class MacrocellNotation implements Notation {
  private static final Pattern NODE = Pattern.compile("\\s*(?:\\d[\\d\\s]*|[.*$]*\\$\\s*)");

  @Override
  public @Nullable Claim claim(Line line) {
    return line.text().regionMatches(true, 0, "[M2]", 0, 4)
        ? new Claim(Format.MACROCELL, line.lead(), Evidence.OPENING)
        : null;
  }

  @Override
  public boolean showsCells(String text) {
    return isNode(text) && (text.contains("*") || Signs.fields(text).size() == 5);
  }

  public static boolean isNode(String line) {
    return NODE.matcher(line).matches();
  }
}
