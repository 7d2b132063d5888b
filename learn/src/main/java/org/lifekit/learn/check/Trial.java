package org.lifekit.learn.check;

import java.io.Serializable;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.lifekit.Life;
import org.lifekit.learn.trace.Trace;

/** What a solution made of one board: another board, or else a crash. */
@SuppressWarnings("ArrayRecordComponent") // Boards are the exercise's own type, and not changed.
public record Trial(
    int[][] board, int[][] expected, int @Nullable [][] actual, @Nullable Finding crash)
    implements Serializable {

  static Trial of(int[][] board, int @Nullable [][] actual, @Nullable Finding crash) {
    int[][] expected = Trace.copy(board);
    Life.gameOfLife(expected);
    return new Trial(board, expected, actual, crash);
  }

  boolean isRight() {
    return Arrays.deepEquals(expected, actual);
  }

  /** Whether the solution returned, and left rows as long as it found them. */
  public boolean keepsShape() {
    return actual != null
        && Arrays.stream(actual).allMatch(row -> row != null && row.length == board[0].length);
  }
}
