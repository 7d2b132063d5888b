package org.lifekit.internal.rules;

import static java.util.Objects.requireNonNullElse;

import java.math.BigInteger;
import java.util.Locale;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;
import org.lifekit.Bounds;
import org.lifekit.internal.support.Problems;

/**
 * A grid and how its edges join. Places (i, j) are counted from its top-left cell.
 *
 * @param shape Golly's letter: P, T, K, C or S
 * @param width the number of columns, or 0 for no end
 * @param height the number of rows, or 0 for no end
 * @param acrossTop whether the twist or the shift is on the top and bottom edges, not the sides
 * @param shift how far the joined edges are moved along each other
 */
public record Topology(char shape, long width, long height, boolean acrossTop, long shift) {
  public static final long LONGEST_SIDE = 2_000_000_000L;
  public static final Topology INFINITE = new Topology('P', 0, 0, false, 0);

  /** What {@link #resolve} gives for a place behind a wall. */
  public static final long DEAD = -1;

  public static Topology of(char shape, long width, long height) {
    return of(shape, BigInteger.valueOf(width), BigInteger.valueOf(height));
  }

  private static Topology of(char shape, BigInteger width, BigInteger height) {
    if (width.min(height).signum() < 0) {
      throw Problems.invalid("grid.size", width, height, LONGEST_SIDE);
    }
    BigInteger longest = width.max(height);
    if (longest.compareTo(BigInteger.valueOf(LONGEST_SIDE)) > 0) {
      throw Problems.limit("grid.size", width, height, LONGEST_SIDE);
    }
    return longest.signum() == 0
        ? INFINITE
        : new Topology(shape, width.longValue(), height.longValue(), false, 0);
  }

  /** Reads a suffix such as {@code T100+2,80}, without its colon. */
  public static Topology parse(String suffix) {
    String text = suffix.replaceAll("\\s", "").toUpperCase(Locale.ROOT);
    String side = "(\\d{1,999})(\\*)?([+-]\\d{1,18})?";
    Matcher parts =
        java.util.regex.Pattern.compile("([PTKCS])(?:" + side + "(?:[,X]" + side + ")?)?")
            .matcher(text.isEmpty() ? "P" : text);
    if (!parts.matches()) {
      throw Problems.invalid("grid.unknown", suffix);
    }
    char shape = parts.group(1).charAt(0);
    String columns = requireNonNullElse(parts.group(2), "0");
    String rows = requireNonNullElse(parts.group(5), columns);
    Topology plain = of(shape, new BigInteger(columns), new BigInteger(rows));
    long width = plain.width;
    long height = plain.height;
    boolean twistOnTop = parts.group(3) != null;
    boolean twistOnSides = parts.group(6) != null;
    long topShift = shift(parts.group(4));
    long sideShift = shift(parts.group(7));
    boolean shifted = topShift != 0 || sideShift != 0;
    boolean valid =
        shape == 'K'
            ? !(twistOnTop && twistOnSides) && (twistOnTop ? sideShift : topShift) == 0
            : !twistOnTop
                && !twistOnSides
                && (shape == 'T' ? topShift == 0 || sideShift == 0 : !shifted);
    boolean mayBeEndless = (shape == 'P' || shape == 'T') && !shifted;
    if (!valid
        || (!plain.isFinite() && !mayBeEndless)
        || (shape == 'S' && parts.group(5) != null)) {
      throw Problems.invalid("grid.unknown", suffix);
    }
    if (shape != 'K' && !shifted) {
      return plain;
    }
    boolean onTop = twistOnTop || topShift != 0;
    long length = onTop ? width : height;
    long shift = (topShift + sideShift) % length;
    if (shape == 'K') {
      return new Topology(shape, width, height, onTop, shift != 0 && length % 2 == 0 ? 1 : 0);
    }
    return shift == 0 ? plain : new Topology(shape, width, height, onTop, shift);
  }

  private static long shift(@Nullable String digits) {
    return digits == null ? 0 : Long.parseLong(digits);
  }

  public boolean isUnbounded() {
    return width == 0 && height == 0;
  }

  public boolean isFinite() {
    return width > 0 && height > 0;
  }

  public boolean isWalled() {
    return shape == 'P';
  }

  /** Whether the edges are walls, or join with neither a twist nor a shift. */
  public boolean isPlain() {
    return shape == 'P' || (shape == 'T' && shift == 0);
  }

  public long left() {
    return -(width / 2);
  }

  public long top() {
    return -(height / 2);
  }

  /** All cells of a finite grid. */
  public Bounds frame() {
    return Bounds.of(left(), top(), width, height);
  }

  public boolean contains(Bounds box) {
    return (width == 0 || within(box.x(), box.width(), left(), width))
        && (height == 0 || within(box.y(), box.height(), top(), height));
  }

  private static boolean within(BigInteger start, BigInteger length, long first, long size) {
    return start.compareTo(BigInteger.valueOf(first)) >= 0
        && start.add(length).compareTo(BigInteger.valueOf(first + size)) <= 0;
  }

  /**
   * The cell of a finite grid that stands in for a place at most one step outside it, packed for
   * {@link #column} and {@link #row}, or {@link #DEAD}. This is the only definition of the edges.
   */
  public long resolve(long i, long j) {
    boolean pastSide = i < 0 || i >= width;
    boolean pastTop = j < 0 || j >= height;
    if (!pastSide && !pastTop) {
      return pack(i, j);
    }
    long nearestColumn = i < 0 ? 0 : width - 1;
    long nearestRow = j < 0 ? 0 : height - 1;
    if ((shape == 'C' || shape == 'S') && pastSide && pastTop) {
      return pack(nearestColumn, nearestRow);
    }
    return switch (shape) {
      case 'T' ->
          acrossTop
              ? pack(i + shift * Math.floorDiv(j, height), j)
              : pack(i, j + shift * Math.floorDiv(i, width));
      case 'K' ->
          acrossTop
              ? pack(pastTop ? width - 1 - i - shift : i, j)
              : pack(i, pastSide ? height - 1 - j - shift : j);
      case 'C' -> pastTop ? pack(width - 1 - i, j) : pack(i, height - 1 - j);
      case 'S' -> pastTop ? pack(nearestRow, i) : pack(j, nearestColumn);
      default -> DEAD;
    };
  }

  private long pack(long i, long j) {
    return (Math.floorMod(i, width) << 32) | Math.floorMod(j, height);
  }

  public static int column(long packed) {
    return (int) (packed >> 32);
  }

  public static int row(long packed) {
    return (int) packed;
  }

  /** Golly's canonical suffix with its colon, or nothing for the infinite plane. */
  public String suffix() {
    if (isUnbounded()) {
      return "";
    }
    if (shape == 'S') {
      return ":S" + width;
    }
    String join = (shape == 'K' ? "*" : "") + (shift > 0 ? "+" : "") + (shift == 0 ? "" : shift);
    return ":" + shape + width + (acrossTop ? join : "") + "," + height + (acrossTop ? "" : join);
  }

  // Written out because a record's own are linked at run time, which slows a short command.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Topology that && suffix().equals(that.suffix());
  }

  @Override
  public int hashCode() {
    return suffix().hashCode();
  }
}
