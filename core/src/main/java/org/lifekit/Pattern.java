package org.lifekit;

import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lifekit.internal.cells.Algebra;
import org.lifekit.internal.cells.CellList;
import org.lifekit.internal.cells.Cells;
import org.lifekit.internal.cells.CellsBuilder;
import org.lifekit.internal.cells.Sampler;
import org.lifekit.internal.find.ObjectFinder;
import org.lifekit.internal.find.ObjectPhases;
import org.lifekit.internal.format.Library;
import org.lifekit.internal.pattern.BitPlanes;
import org.lifekit.internal.pattern.Boards;
import org.lifekit.internal.pattern.Credits;
import org.lifekit.internal.pattern.Document;
import org.lifekit.internal.pattern.Turning;
import org.lifekit.internal.rules.Topology;
import org.lifekit.internal.support.Problems;

/**
 * An immutable set of cells with a rule, a position, a generation and the texts that it came with.
 *
 * <p>Patterns are equal when their cells, position and rule are. They share their repeated parts,
 * so the operations here are quick even on a pattern too large to list. One that would leave a cell
 * off a bounded grid, or that combines different rules, throws {@link InvalidInputException}.
 *
 * <p>An edit that adds or removes cells marks the name and the comments as those of the pattern
 * before it. A built-in pattern loses its texts instead.
 */
public final class Pattern {
  private static final int MOST_SAMPLE_SCALE = 2 * Cells.MAX_LEVEL;

  final Document document;

  Pattern(Document document) {
    this.document = document;
  }

  /** Returns a pattern without cells. */
  public static Pattern empty(Rule rule) {
    return new Pattern(Document.of(Cells.EMPTY, rule.transition, rule.topology));
  }

  /**
   * Returns a board of 0 and 1 as a pattern of Life on a walled grid of the board's size. Grids are
   * centred on the origin, so {@code board[0][0]} is the cell (-width / 2, -height / 2).
   *
   * @throws InvalidInputException if the board is null, empty or ragged, or has another value
   */
  public static Pattern of(int[][] board) {
    Boards.requireRectangleOfBits(board);
    return new Pattern(Document.ofBoard(Boards.toCells(board), board[0].length, board.length));
  }

  /**
   * Returns a pattern of the cells given. Of two at one place, the later counts.
   *
   * @throws InvalidInputException if one is off the rule's grid, or in a state that it lacks
   * @throws LimitExceededException if one is more than 2^59 from the origin
   */
  public static Pattern of(Rule rule, Iterable<Cell> cells) {
    Pattern empty = empty(rule);
    CellsBuilder builder = new CellsBuilder();
    for (Cell cell : cells) {
      empty.requireState(cell.state());
      CellList.requireNear(cell.x(), cell.y());
      builder.set(cell.x(), cell.y(), cell.state());
    }
    return empty.with(builder.build());
  }

  /**
   * Returns a pattern from the bit planes of a box, in the form that {@link #toPlanes} gives.
   *
   * @throws InvalidInputException if a cell is off the rule's grid, or in a state that it lacks
   */
  public static Pattern ofPlanes(Rule rule, Bounds box, long[][] planes) {
    Pattern empty = empty(rule);
    empty.requireState(BitPlanes.highestState(planes));
    return empty.with(BitPlanes.toCells(planes, box));
  }

  /**
   * Returns the cells in a box as bits, which is the quickest way to another library's arrays.
   * Plane p holds bit p of every state, row by row. Each row fills whole words, and begins at the
   * lowest bit of its first.
   *
   * @throws LimitExceededException if that would not fit the heap
   */
  public long[][] toPlanes(Bounds box) {
    return BitPlanes.of(crop(box).tree(), box);
  }

  /** Returns the rule, with the grid. */
  public Rule rule() {
    return new Rule(document.rule(), document.topology());
  }

  /** Returns how many generations old the pattern is. */
  public BigInteger generation() {
    return document.generation();
  }

  /** Returns the number of cells whose state is not 0. */
  public BigInteger population() {
    return tree().population();
  }

  /** Tells whether every cell is in state 0. */
  public boolean isEmpty() {
    return tree().isEmpty();
  }

  /** Returns about how much memory the cells take, if no other pattern shares them. */
  public long estimatedBytes() {
    return document.cells().bytes();
  }

  /** Returns the bounding box, unless the pattern is empty. */
  public Optional<Bounds> bounds() {
    return isEmpty() ? Optional.empty() : Optional.of(tree().bounds());
  }

  /** Returns generation, population, bounding box and rule together. */
  public Summary summary() {
    return new Summary(generation(), population(), bounds(), document.ruleText());
  }

  /** Returns the name, which is empty if there is none. */
  public String name() {
    return document.credits().name();
  }

  /** Returns the author, which is empty if none is known. */
  public String author() {
    return document.credits().author();
  }

  /** Returns the comments, a line each. */
  public List<String> comments() {
    return document.credits().comments();
  }

  /** Returns the state of a cell. x grows rightwards and y downwards. */
  public int stateAt(long x, long y) {
    return stateAt(BigInteger.valueOf(x), BigInteger.valueOf(y));
  }

  /** Returns the state of a cell at any distance. */
  public int stateAt(BigInteger x, BigInteger y) {
    return tree().stateAt(x, y);
  }

  /**
   * Returns the cells whose state is not 0, row by row from the top left.
   *
   * @throws LimitExceededException if they would not fit the heap, or one is more than 2^59 from
   *     the origin
   */
  public List<Cell> cells() {
    return Collections.unmodifiableList(CellList.of(tree()));
  }

  /**
   * Returns the states row by row: those of a finite grid, or else of the bounding box.
   *
   * @throws LimitExceededException if that would not fit the heap
   */
  public int[][] toMatrix() {
    Bounds frame = document.frame();
    int[][] board = Boards.allocate(frame);
    Boards.fill(board, tree(), frame);
    return board;
  }

  /**
   * Fills a buffer with a window on the pattern, row by row, at a cost that follows the pixels.
   *
   * <p>At scale 0 a pixel is a cell's state. Above that it is 0 where there is no cell, and
   * otherwise the share of cells that are not dead, from 1 to 255; such pixels may lie up to half a
   * pixel from where they were asked for. Read pixels as unsigned bytes.
   *
   * @param x the column of the window's top-left cell
   * @param y the row of the window's top-left cell
   * @param scale a pixel is 2 to this power cells wide
   * @param width the number of pixels in a row
   * @param height the number of rows
   * @param pixels the buffer, of at least {@code width * height} bytes
   */
  public void sample(BigInteger x, BigInteger y, int scale, int width, int height, byte[] pixels) {
    if (scale < 0
        || scale > MOST_SAMPLE_SCALE
        || width < 1
        || height < 1
        || (long) width * height > pixels.length) {
      throw Problems.invalid("sample.window", width, height, scale, pixels.length);
    }
    Sampler.sample(tree(), x, y, scale, width, height, pixels);
  }

  /** Does what {@link #sample(BigInteger, BigInteger, int, int, int, byte[])} does. */
  public void sample(long x, long y, int scale, int width, int height, byte[] pixels) {
    sample(BigInteger.valueOf(x), BigInteger.valueOf(y), scale, width, height, pixels);
  }

  /**
   * Returns the cells under another rule and that rule's grid, which is the infinite plane unless
   * the rule names one. Cells that do not lie on the new grid are moved to its middle. Between
   * Super, History, Generations and two-state rules, live cells stay live, and other cells are
   * dropped unless their state means the same in both.
   */
  public Pattern withRule(Rule rule) {
    return new Pattern(document.withRule(rule.transition, rule.topology));
  }

  /**
   * Returns notes on the cells that {@link #withRule} would drop or change: none if it keeps all.
   */
  public List<Diagnostic> notesOnChangeTo(Rule rule) {
    Cells kept = Document.recast(tree(), document.rule(), rule.transition);
    return Document.noteOnRecast(tree(), kept, rule.transition).stream().toList();
  }

  /**
   * Returns the same cells, counted as another generation.
   *
   * @throws InvalidInputException if it is negative
   */
  public Pattern withGeneration(long generation) {
    return withGeneration(BigInteger.valueOf(generation));
  }

  /** Returns the same cells, counted as a generation of any size. */
  public Pattern withGeneration(BigInteger generation) {
    return new Pattern(document.withGeneration(generation));
  }

  /** Returns the pattern with other texts, in which control characters become spaces. */
  public Pattern withCredits(String name, String author, List<String> comments) {
    return new Pattern(document.withCredits(new Credits(name, author, comments)));
  }

  /**
   * Returns the pattern with one cell in a given state.
   *
   * @throws InvalidInputException if the rule lacks the state, or a cell would be off the grid
   */
  public Pattern withState(long x, long y, int state) {
    return withState(BigInteger.valueOf(x), BigInteger.valueOf(y), state);
  }

  /** Returns the pattern with one cell, at any distance, in a given state. */
  public Pattern withState(BigInteger x, BigInteger y, int state) {
    requireState(state);
    CellsBuilder one = new CellsBuilder();
    one.addRun(0, 0, 1, Math.max(1, state));
    Cells cell = one.build().move(x, y);
    return edited(state == 0 ? Algebra.difference(tree(), cell) : Algebra.union(tree(), cell));
  }

  /** Returns the pattern moved rightwards and downwards. */
  public Pattern move(long dx, long dy) {
    return with(tree().move(dx, dy));
  }

  /** Returns the pattern moved rightwards and downwards by any distance. */
  public Pattern move(BigInteger dx, BigInteger dy) {
    return with(tree().move(dx, dy));
  }

  /**
   * Returns the pattern turned or flipped. On the plane its bounding box keeps its top-left corner.
   * A bounded grid turns with its cells, so a 3×5 board becomes a 5×3 one. The rule stays as it is.
   *
   * @throws InvalidInputException if no grid has the turned joins: on a sphere, for a quarter turn
   *     or a flip across an axis; on a shifted Klein bottle, for a turn that reverses the twisted
   *     edges
   */
  public Pattern turn(Turn turn) {
    return new Pattern(Turning.turn(document, turn));
  }

  /**
   * Returns the cells after so many quarter turns clockwise, not degrees. Their bounding box keeps
   * its top-left corner, and the grid stays. {@link #turn} is plainer, and turns a whole board.
   *
   * @throws InvalidInputException if the count is beyond 4 either way, as a number of degrees is
   */
  public Pattern rotate(int quarterTurns) {
    if (quarterTurns < -4 || quarterTurns > 4) {
      throw Problems.invalid("option.quarter-turns", quarterTurns);
    }
    Turn turn =
        List.of(Turn.NONE, Turn.CLOCKWISE, Turn.HALF, Turn.ANTICLOCKWISE).get(quarterTurns & 3);
    Document free = Document.of(tree(), document.rule(), Topology.INFINITE);
    return with(Turning.turn(free, turn).cells());
  }

  /** Returns the cells that lie in a rectangle. */
  public Pattern crop(Bounds box) {
    return edited(Algebra.crop(tree(), box));
  }

  /** Returns the cells of both patterns. Where both have a cell, the other's state is kept. */
  public Pattern union(Pattern other) {
    return edited(Algebra.union(tree(), cellsOfSameRule(other)));
  }

  /** Returns the cells of this pattern where the other has none. */
  public Pattern difference(Pattern other) {
    return edited(Algebra.difference(tree(), cellsOfSameRule(other)));
  }

  /** Returns the cells of this pattern where the other has one too. */
  public Pattern intersection(Pattern other) {
    return edited(Algebra.difference(tree(), Algebra.difference(tree(), cellsOfSameRule(other))));
  }

  /** Returns the cells of either pattern where the other has none. */
  public Pattern xor(Pattern other) {
    Cells others = cellsOfSameRule(other);
    return edited(
        Algebra.union(Algebra.difference(tree(), others), Algebra.difference(others, tree())));
  }

  /**
   * Returns every place where an object stands with the cells that touch it dead, row by row.
   *
   * <p>The object is taken under this pattern's rule, on the plane. It is looked for in each
   * orientation that leaves the rule the same, and in each phase if it is periodic. In History and
   * Super rules only live cells count. It may lie across the edge of a torus without a shift.
   *
   * @throws InvalidInputException if the object is empty
   * @throws LimitExceededException if its phases have over a million cells in all, or this pattern
   *     over a hundred million
   * @throws java.util.concurrent.CancellationException if the thread is interrupted
   */
  public List<Match> find(Pattern object) {
    return Collections.unmodifiableList(
        new ObjectFinder(document, phasesOf(object, true)).matches());
  }

  /**
   * Returns the pattern with each object that {@link #find} sees replaced.
   *
   * <p>The replacement is laid on the object as that was given, with the top-left corners of their
   * bounding boxes together, and is then turned and moved as the object was. One that is periodic
   * is also advanced by the match's phase. An empty one deletes. It throws as {@link #find} does.
   */
  public Pattern replace(Pattern object, Pattern replacement) {
    ObjectFinder search = new ObjectFinder(document, phasesOf(object, true));
    return edited(search.replaceWith(phasesOf(replacement, false)));
  }

  private ObjectPhases phasesOf(Pattern object, boolean dropMarks) {
    Pattern free = object.withRule(rule().withGrid(Grid.INFINITE));
    Pattern plain = free.with(ObjectPhases.withoutMarks(free.tree(), document.rule()));
    // Marks that a replacement brings along would be lost in advancing it.
    if (!dropMarks && !plain.equals(free)) {
      return new ObjectPhases(free.document, 1);
    }
    ObjectPhases still = new ObjectPhases(plain.document, 1);
    return !plain.isEmpty() && new Analyser().analyse(plain) instanceof Analysis.Periodic periodic
        ? new ObjectPhases(plain.document, periodic.period())
        : still;
  }

  private void requireState(int state) {
    if (state < 0 || state >= document.rule().states()) {
      throw Problems.invalid("rule.state", state, document.rule(), document.rule().states() - 1);
    }
  }

  private Cells tree() {
    return document.cells();
  }

  private Cells cellsOfSameRule(Pattern other) {
    if (!rule().equals(other.rule())) {
      throw Problems.invalid("rule.different", rule(), other.rule());
    }
    return other.tree();
  }

  private Pattern with(Cells cells) {
    return new Pattern(document.withCells(cells));
  }

  /** Other cells are another pattern, of which this one's name and comments may be false. */
  private Pattern edited(Cells cells) {
    Credits texts = document.credits();
    Credits marked = texts.edited();
    if (marked.equals(texts) || cells.equals(tree())) {
      return with(cells);
    }
    return new Pattern(
        document.withCells(cells).withCredits(Library.isSourceOf(texts) ? Credits.NONE : marked));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Pattern that
        && rule().equals(that.rule())
        && tree().equals(that.tree());
  }

  @Override
  public int hashCode() {
    return 31 * rule().hashCode() + tree().hashCode();
  }

  /** Returns a short description. {@link Patterns#toText} gives the cells. */
  @Override
  public String toString() {
    return "Pattern["
        + rule()
        + ", generation "
        + generation()
        + ", population "
        + population()
        + "]";
  }
}
