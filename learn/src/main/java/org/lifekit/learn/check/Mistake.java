package org.lifekit.learn.check;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.lifekit.learn.trace.Fate;
import org.lifekit.learn.trace.Trace;

/** A model of a solution with one known mistake. Unless told otherwise, it does the right thing. */
final class Mistake {
  private static final int TOP = 1;
  private static final int LEFT = 2;
  private static final int BOTTOM = 4;
  private static final int RIGHT = 8;
  private static final int CENTRE = 4;

  private enum Outside {
    DEAD,
    WRAPS,
    CLAMPS
  }

  final List<Finding> findings = new ArrayList<>();

  /** How often each of the 3×3 places is counted. */
  private final int[] weights = {1, 1, 1, 1, 0, 1, 1, 1, 1};

  private Outside outside = Outside.DEAD;

  /** The sides whose cells are never updated, and those whose cells are never counted. */
  private int skippedSides;

  private int unseenSides;
  private boolean clearsSkipped;

  /** What a cell that pass one has been to adds to a count. */
  private int dying = 1;

  private int born;
  private int surviving = 1;

  /** Whether the count goes on from the cell before: within a row, and from row to row. */
  private boolean carriesInRow;

  private boolean carriesOverRows;

  private Mistake(String cause) {
    findings.add(Finding.of(cause));
  }

  static List<Mistake> all() {
    List<Mistake> all = new ArrayList<>();
    all.add(markers("direct-write", 0, 1, 1));
    all.add(markers("counts-only-ones", 0, 0, 1));
    all.add(markers("counts-only-ones", 1, 0, 0));
    all.add(markers("counts-non-zero", 1, 1, 1));
    for (int i = 0; i < 7 * 7 * 5; i++) {
      all.add(markers("adds-markers", i % 7 - 2, i / 7 % 7 - 2, i / 49));
    }
    for (Outside outside : List.of(Outside.WRAPS, Outside.CLAMPS)) {
      Mistake mistake = new Mistake(outside == Outside.WRAPS ? "wraps" : "clamps");
      mistake.outside = outside;
      all.add(mistake);
    }
    for (boolean overRows : new boolean[] {true, false}) {
      Mistake mistake = new Mistake("count-not-reset");
      mistake.carriesInRow = true;
      mistake.carriesOverRows = overRows;
      all.add(mistake);
    }
    for (int sides = 1; sides < 16; sides++) {
      String which =
          (sides & (BOTTOM | RIGHT)) == 0
              ? "first"
              : (sides & (TOP | LEFT)) == 0 ? "last" : "border";
      for (int variant = 0; variant < 3; variant++) {
        Mistake mistake = new Mistake((variant == 0 ? "ignores-" : "skips-") + which);
        mistake.unseenSides = variant == 0 ? sides : 0;
        mistake.skippedSides = variant == 0 ? 0 : sides;
        mistake.clearsSkipped = variant == 2;
        all.add(mistake);
      }
    }
    for (int digits = 0; digits < 19_683; digits++) {
      all.add(directions(digits));
    }
    return all;
  }

  private static Mistake markers(String cause, int dying, int born, int surviving) {
    Mistake mistake = new Mistake(cause);
    mistake.dying = dying;
    mistake.born = born;
    mistake.surviving = surviving;
    return mistake;
  }

  /** Each ternary digit says whether a place is counted never, once or twice. */
  private static Mistake directions(int digits) {
    Mistake mistake = new Mistake("counts-itself");
    List<List<String>> byWeight = List.of(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    for (int place = 0, rest = digits; place < 9; place++, rest /= 3) {
      mistake.weights[place] = rest % 3;
      if (place != CENTRE) {
        byWeight.get(rest % 3).add(Integer.toString(place));
      }
    }
    if (mistake.weights[CENTRE] == 0) {
      mistake.findings.clear();
    }
    if (byWeight.get(0).equals(List.of("0", "2", "6", "8"))) {
      mistake.findings.add(Finding.of("four-neighbours"));
    } else if (!byWeight.get(0).isEmpty()) {
      mistake.findings.add(new Finding("misses-direction", byWeight.get(0)));
    }
    if (!byWeight.get(2).isEmpty()) {
      mistake.findings.add(new Finding("repeats-direction", byWeight.get(2)));
    }
    return mistake;
  }

  /** Whether this model gives the same board as the solution did. */
  boolean explains(Trial trial) {
    int[][] board = trial.board();
    int[][] actual = requireNonNull(trial.actual());
    int[][] seen = Trace.copy(board);
    int count = 0;
    for (int row = 0; row < board.length; row++) {
      count = carriesOverRows ? count : 0;
      for (int column = 0; column < board[0].length; column++) {
        int now = board[row][column];
        count = (carriesInRow ? count : 0) + count(seen, row, column);
        int next = Fate.of(now, count).next();
        if ((sidesOf(board, row, column) & skippedSides) != 0) {
          next = clearsSkipped ? 0 : now;
        }
        if (actual[row][column] != next) {
          return false;
        }
        seen[row][column] = now == 1 ? (next == 1 ? surviving : dying) : next * born;
      }
    }
    return true;
  }

  private int count(int[][] seen, int row, int column) {
    int count = 0;
    for (int place = 0; place < 9; place++) {
      int r = onBoard(row + place / 3 - 1, seen.length);
      int c = onBoard(column + place % 3 - 1, seen[0].length);
      if (r >= 0 && c >= 0 && (sidesOf(seen, r, c) & unseenSides) == 0) {
        count += weights[place] * seen[r][c];
      }
    }
    return count;
  }

  /** The index that is read instead of one that may be off the board, or -1 for none. */
  private int onBoard(int index, int length) {
    return switch (outside) {
      case DEAD -> index < length ? index : -1;
      case WRAPS -> Math.floorMod(index, length);
      case CLAMPS -> Math.max(0, Math.min(length - 1, index));
    };
  }

  private static int sidesOf(int[][] board, int row, int column) {
    return (row == 0 ? TOP : 0)
        | (column == 0 ? LEFT : 0)
        | (row == board.length - 1 ? BOTTOM : 0)
        | (column == board[0].length - 1 ? RIGHT : 0);
  }
}
