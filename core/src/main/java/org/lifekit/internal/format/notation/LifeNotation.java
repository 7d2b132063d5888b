package org.lifekit.internal.format.notation;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lifekit.Format;
import org.lifekit.internal.format.notation.Claim.Evidence;

/**
 * Life 1.05 and 1.06 start with {@code #Life}. Xlife, which they come from, has only the marks that
 * open a block: {@code #P} above a picture, and {@code #R} or {@code #A} above coordinates.
 */
public final class LifeNotation implements Notation {
  private static final String PAIR = "([-+]?\\d+)\\s+([-+]?\\d+)\\s*";
  private static final Pattern CELL = Pattern.compile("\\s*" + PAIR);
  private static final Pattern HEADER = Pattern.compile("(?i)#life\\s*1\\.0([56])");
  private static final Pattern BLOCK = Pattern.compile("(?i)#[PRA]\\s*(?:" + PAIR + ")?");

  /** Xlife can also place a pattern that is kept elsewhere. */
  private static final Pattern INCLUDE = Pattern.compile("#I\\s+\\S+\\s+[-+]?\\d+\\s+[-+]?\\d.*");

  /** How many comments may stand between a block's mark and its cells. */
  private static final int COMMENT_REACH = 1000;

  @Override
  public @Nullable Claim claim(Line line) {
    Format format = line.isComment() ? markedFormat(line) : isList(line) ? Format.LIFE_106 : null;
    return format == null ? null : new Claim(format, line.lead(), Evidence.OPENING);
  }

  @Override
  public boolean showsCells(String text) {
    return isCell(text) || placesCells(text);
  }

  /** Whether a line that starts with {@code #} says where cells go. */
  public static boolean placesCells(String line) {
    return (opensBlock(line) && line.strip().length() > 2) || INCLUDE.matcher(line).matches();
  }

  public static boolean opensBlock(String line) {
    return BLOCK.matcher(line).matches();
  }

  public static boolean isHeader(String line) {
    return HEADER.matcher(line).lookingAt();
  }

  public static boolean isCell(String line) {
    return CELL.matcher(line).matches();
  }

  private static @Nullable Format markedFormat(Line line) {
    Matcher header = HEADER.matcher(line.text());
    if (header.lookingAt()) {
      return header.group(1).equals("5") ? Format.LIFE_105 : Format.LIFE_106;
    }
    if (opensBlock(line.text())) {
      for (Line later : line.andFollowing(COMMENT_REACH)) {
        String text = later.text();
        if (!later.isComment()) {
          boolean picture = PictureNotation.isRow(text) && !RleNotation.isRuns(text);
          return isCell(text) ? Format.LIFE_106 : picture ? Format.LIFE_105 : null;
        }
      }
    }
    return null;
  }

  /** Without a mark, pairs are coordinates if neither column could be a board's. */
  private static boolean isList(Line line) {
    if (!isCell(line.text())) {
      return false;
    }
    boolean[] beyondOne = new boolean[2];
    List<Line> lines = line.andFollowing(Notations.TITLE_REACH);
    // The first line may give a board's size.
    for (Line later : lines.subList(1, lines.size())) {
      Matcher pair = CELL.matcher(later.text());
      if (!pair.matches()) {
        break;
      }
      beyondOne[0] |= !pair.group(1).matches("[01]");
      beyondOne[1] |= !pair.group(2).matches("[01]");
    }
    return beyondOne[0] && beyondOne[1];
  }
}
