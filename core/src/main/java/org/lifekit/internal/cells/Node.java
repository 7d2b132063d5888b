package org.lifekit.internal.cells;

import java.math.BigInteger;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * An immutable square of cells: {@link #EMPTY}, a 64×64 leaf, or four quadrants.
 *
 * <p>A node at level k is 2^k cells wide. It does not know its level or its place, so equal squares
 * can be shared. A leaf holds 64 words for each bit plane: bit x of word {@code 64 p + y} is bit p
 * of the state of cell (x, y). A square without cells is always {@code EMPTY}, whose quadrants are
 * itself, and a leaf has no empty last plane.
 */
public final class Node {
  public static final int LEAF_LEVEL = 6;
  public static final int SIDE = 1 << LEAF_LEVEL;

  private static final long[] NO_WORDS = {};
  public static final Node EMPTY = new Node();

  public final Node nw;
  public final Node ne;
  public final Node sw;
  public final Node se;

  private final long[] words;
  private final int planes;

  /** The population where it is under 2^60, so that four can be added; otherwise -1. */
  private final long smallPopulation;

  private final @Nullable BigInteger largePopulation;

  private Node() {
    nw = ne = sw = se = this;
    words = NO_WORDS;
    planes = 0;
    smallPopulation = 0;
    largePopulation = null;
  }

  private Node(long[] words) {
    nw = ne = sw = se = EMPTY;
    this.words = words;
    planes = words.length / SIDE;
    int count = 0;
    for (int y = 0; y < SIDE; y++) {
      count += Long.bitCount(occupied(y));
    }
    smallPopulation = count;
    largePopulation = null;
  }

  private Node(Node nw, Node ne, Node sw, Node se) {
    this.nw = nw;
    this.ne = ne;
    this.sw = sw;
    this.se = se;
    words = NO_WORDS;
    planes = Math.max(Math.max(nw.planes, ne.planes), Math.max(sw.planes, se.planes));
    long all = nw.smallPopulation | ne.smallPopulation | sw.smallPopulation | se.smallPopulation;
    if (all >>> 58 == 0) {
      smallPopulation =
          nw.smallPopulation + ne.smallPopulation + sw.smallPopulation + se.smallPopulation;
      largePopulation = null;
    } else {
      smallPopulation = -1;
      largePopulation =
          nw.population().add(ne.population()).add(sw.population()).add(se.population());
    }
  }

  /** Makes a leaf, which takes the array over. */
  public static Node leaf(long[] words) {
    int used = words.length;
    while (used > 0 && words[used - 1] == 0) {
      used--;
    }
    int length = (used + SIDE - 1) & -SIDE;
    if (length == 0) {
      return EMPTY;
    }
    return new Node(length == words.length ? words : Arrays.copyOf(words, length));
  }

  public static Node of(Node nw, Node ne, Node sw, Node se) {
    boolean empty = nw.isEmpty() && ne.isEmpty() && sw.isEmpty() && se.isEmpty();
    return empty ? EMPTY : new Node(nw, ne, sw, se);
  }

  public boolean isEmpty() {
    return planes == 0;
  }

  public boolean isLeaf() {
    return words.length > 0;
  }

  /** The number of bit planes that the highest state in this square needs. */
  public int planes() {
    return planes;
  }

  /** The quadrant in a column and a row, each 0 or 1. */
  public Node child(int column, int row) {
    return row == 0 ? (column == 0 ? nw : ne) : (column == 0 ? sw : se);
  }

  /** One of the sixteen quadrants of quadrants; the column and the row are 0 to 3. */
  public Node grandchild(int column, int row) {
    return child(column >> 1, row >> 1).child(column & 1, row & 1);
  }

  /** One plane of one row of a leaf. */
  public long row(int plane, int y) {
    return plane < planes ? words[plane * SIDE + y] : 0;
  }

  /** The cells in one row of a leaf whose state is not 0. */
  public long occupied(int y) {
    long any = 0;
    for (int index = y; index < words.length; index += SIDE) {
      any |= words[index];
    }
    return any;
  }

  /** The state of one cell of a leaf. */
  public int state(int x, int y) {
    int state = 0;
    for (int plane = 0; plane < planes; plane++) {
      state |= (int) ((words[plane * SIDE + y] >>> x) & 1) << plane;
    }
    return state;
  }

  public long[] copyOfWords() {
    return words.clone();
  }

  boolean hasSameWords(Node other) {
    return Arrays.equals(words, other.words);
  }

  public BigInteger population() {
    return largePopulation != null ? largePopulation : BigInteger.valueOf(smallPopulation);
  }

  double approximatePopulation() {
    return largePopulation != null ? largePopulation.doubleValue() : (double) smallPopulation;
  }
}
