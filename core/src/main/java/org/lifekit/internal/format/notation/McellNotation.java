package org.lifekit.internal.format.notation;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lifekit.Format;
import org.lifekit.internal.format.notation.Claim.Evidence;

/** MCell starts with {@code #MCell}, and has its cells on {@code #L} lines. */
public final class McellNotation implements Notation {
  private static final Pattern CELLS = Pattern.compile("\\s*#L(?:\\s.*|[\\d.$A-Xa-j]*)");

  @Override
  public @Nullable Claim claim(Line line) {
    return line.text().regionMatches(true, 0, "#MCell", 0, 6)
        ? new Claim(Format.MCELL, line.lead(), Evidence.OPENING)
        : null;
  }

  @Override
  public boolean showsCells(String text) {
    return showsRuns(text);
  }

  public static boolean showsRuns(String line) {
    return isCells(line) && line.contains("A") && Signs.fields(line).size() <= 2;
  }

  public static boolean isCells(String line) {
    return CELLS.matcher(line).matches();
  }
}
