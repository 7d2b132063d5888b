package org.lifekit;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lifekit.internal.cells.Cells;
import org.lifekit.internal.pattern.SoupSymmetry;
import org.lifekit.internal.pattern.Soups;
import org.lifekit.internal.support.Problems;

/**
 * What a soup's id stands for: a random rectangle laid out in a symmetry, or a pattern of a {@link
 * SoupList}. Immutable. Only censuses of equal kinds can be merged.
 */
public final class SoupKind {
  /** Catagolue's 16×16 soups without symmetry. */
  public static final SoupKind C1 = of("C1");

  private static final int LONGEST_SIDE = 1024;

  /** Well below the population at which a census gives a soup up. */
  private static final int MOST_CELLS = 20_000;

  private final SoupSymmetry symmetry;
  private final int width;
  private final int height;
  private final double density;
  private final @Nullable String listDigest;

  private SoupKind(
      SoupSymmetry symmetry, int width, int height, double density, @Nullable String listDigest) {
    this.symmetry = symmetry;
    this.width = width;
    this.height = height;
    this.density = density;
    this.listDigest = listDigest;
  }

  /** Returns Catagolue's names of its twenty symmetries. */
  public static List<String> symmetries() {
    return SoupSymmetry.names();
  }

  /**
   * Returns Catagolue's soups of a symmetry, such as {@code D8_1}.
   *
   * @throws InvalidInputException if it is not one of {@link #symmetries()}
   */
  public static SoupKind of(String symmetry) {
    SoupSymmetry named = SoupSymmetry.named(symmetry);
    int height = named.usualHeight();
    return new SoupKind(named, Soups.DIGEST_BITS / height, height, Soups.EVEN_DENSITY, null);
  }

  /**
   * Returns the kind of the list that has this {@link #listDigest()}, for reading a stored census
   * back without its list. The digest is only ever compared. Such a kind cannot make soups, and its
   * symmetry, size and density are merely those of {@link #C1}.
   */
  public static SoupKind ofListDigest(String digest) {
    return new SoupKind(
        C1.symmetry, C1.width, C1.height, C1.density, Objects.requireNonNull(digest));
  }

  /**
   * Returns soups in the same symmetry from another random rectangle.
   *
   * @param density the chance that a cell is live, from 0 to 1
   * @throws InvalidInputException if a side or the density is out of range, the symmetry does not
   *     fit the size, or this is the kind of a list
   * @throws LimitExceededException if a side is over 1,024, or a soup would have over 20,000 cells
   */
  public SoupKind withRectangle(int width, int height, double density) {
    requireRandom();
    Soups.requireRectangle(width, height, density);
    if (symmetry.isStrip() && (width != this.width || height != this.height)) {
      throw Problems.invalid("soup.strip", symmetry());
    }
    if (symmetry.needsSquare() && width != height) {
      throw Problems.invalid("soup.square", symmetry(), width, height);
    }
    if (Math.max(width, height) > LONGEST_SIDE
        || density * width * height * symmetry.copyCount() > MOST_CELLS) {
      throw Problems.limit("limit.soup", LONGEST_SIDE, MOST_CELLS);
    }
    return new SoupKind(symmetry, width, height, Math.abs(density), null);
  }

  /** Returns Catagolue's name of the symmetry. That of a list is {@code C1}. */
  public String symmetry() {
    return symmetry.name();
  }

  /** Returns the width of the random rectangle. */
  public int width() {
    return width;
  }

  /** Returns the height of the random rectangle. */
  public int height() {
    return height;
  }

  /** Returns the chance that a cell of the random rectangle is live. */
  public double density() {
    return density;
  }

  /** Returns the box that the rectangle and its copies lie in. Its corner is the origin. */
  public Bounds bounds() {
    return Bounds.of(0, 0, symmetry.frameWidth(width), symmetry.frameHeight(height));
  }

  /**
   * Returns, if the soups are those of a list, the SHA-256 by which the list is known, in
   * hexadecimal. Comments and white space do not change it.
   */
  public Optional<String> listDigest() {
    return Optional.ofNullable(listDigest);
  }

  Cells cells(String id) {
    requireRandom();
    return symmetry.layOut(
        hasUsualRectangle()
            ? Soups.digestRows(id, height)
            : Soups.randomRows(id, width, height, density),
        width,
        height);
  }

  void requireRandom() {
    if (listDigest != null) {
      throw Problems.invalid("soup.listed");
    }
  }

  private boolean hasUsualRectangle() {
    return height == symmetry.usualHeight()
        && width * height == Soups.DIGEST_BITS
        && density == Soups.EVEN_DENSITY;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SoupKind that
        && symmetry().equals(that.symmetry())
        && width == that.width
        && height == that.height
        && density == that.density
        && Objects.equals(listDigest, that.listDigest);
  }

  @Override
  public int hashCode() {
    return Objects.hash(symmetry(), width, height, density, listDigest);
  }

  /** Returns a text such as {@code D8_1}, {@code C1 32x32 0.3} or {@code SHA-256 5e88...}. */
  @Override
  public String toString() {
    if (listDigest != null) {
      return "SHA-256 " + listDigest;
    }
    return symmetry() + (hasUsualRectangle() ? "" : " " + width + "x" + height + " " + density);
  }
}
