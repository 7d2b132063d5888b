/** The next state of a board, in place. It stands alone, ready to submit. */
class Solution {
  // While a step is under way, a cell's value tells both its present and its future.
  private static final int DEAD = 0;
  private static final int LIVE = 1;
  private static final int BEING_BORN = 2;
  private static final int DYING = 3;

  // The eight neighbours, in reading order.
  private static final int[] ROW_OFFSETS = {-1, -1, -1, 0, 0, 1, 1, 1};
  private static final int[] COLUMN_OFFSETS = {-1, 0, 1, -1, 1, -1, 0, 1};

  public void gameOfLife(int[][] board) {
    // Pass one: mark the cells that change.
    for (int row = 0; row < board.length; row++) {
      for (int column = 0; column < board[row].length; column++) {
        int neighbours = liveNeighbours(board, row, column);
        if (board[row][column] == LIVE && (neighbours < 2 || neighbours > 3)) {
          board[row][column] = DYING;
        } else if (board[row][column] == DEAD && neighbours == 3) {
          board[row][column] = BEING_BORN;
        }
      }
    }
    // Pass two: turn the marks into the next state.
    for (int row = 0; row < board.length; row++) {
      for (int column = 0; column < board[row].length; column++) {
        if (board[row][column] == BEING_BORN) {
          board[row][column] = LIVE;
        } else if (board[row][column] == DYING) {
          board[row][column] = DEAD;
        }
      }
    }
  }

  private int liveNeighbours(int[][] board, int row, int column) {
    int count = 0;
    for (int i = 0; i < 8; i++) {
      int r = row + ROW_OFFSETS[i];
      int c = column + COLUMN_OFFSETS[i];
      boolean onBoard = r >= 0 && r < board.length && c >= 0 && c < board[r].length;
      // A dying cell is still live now, and one that is being born is not live yet.
      if (onBoard && (board[r][c] == LIVE || board[r][c] == DYING)) {
        count++;
      }
    }
    return count;
  }
}
