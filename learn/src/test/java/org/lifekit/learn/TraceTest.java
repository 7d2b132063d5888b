package org.lifekit.learn;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.lifekit.Life;
import org.lifekit.learn.text.Explanation;
import org.lifekit.learn.text.Page;
import org.lifekit.learn.trace.Trace;

class TraceTest {

  @Test
  void theTraceIsWhatTheLibraryDoes() throws ReflectiveOperationException {
    Method passOne = Life.class.getDeclaredMethod("markChanges", int[][].class);
    passOne.setAccessible(true);
    Random random = new Random(1);
    for (int trial = 0; trial < 300; trial++) {
      int[][] board = new int[1 + random.nextInt(8)][1 + random.nextInt(8)];
      for (int[] row : board) {
        Arrays.setAll(row, column -> random.nextInt(2));
      }
      Trace trace = Trace.of(board);
      int[][] marked = Trace.copy(board);
      passOne.invoke(null, (Object) marked);
      assertThat(trace.marked()).isDeepEqualTo(marked);
      assertThat(
              Optional.ofNullable(trace.directWrite())
                  .map(slip -> List.of(slip.row(), slip.column())))
          .isEqualTo(firstSlip(trace));
      Life.gameOfLife(board);
      assertThat(trace.result()).isDeepEqualTo(board);
    }
  }

  private static Optional<List<Integer>> firstSlip(Trace trace) {
    int[][] direct = Trace.copy(trace.board());
    for (Trace.Cell cell : trace.cells()) {
      int[][] next = Trace.copy(direct);
      Life.gameOfLife(next);
      direct[cell.row()][cell.column()] = next[cell.row()][cell.column()];
      if (next[cell.row()][cell.column()] != cell.rule().next()) {
        return Optional.of(List.of(cell.row(), cell.column()));
      }
    }
    return Optional.empty();
  }

  @Test
  void chineseColumnsLineUpWithOrWithoutColour() {
    Trace trace = Trace.of(new int[][] {{1, 1}, {1, 0}});
    String plain = new Explanation(trace, new Page(Locale.CHINESE, false)).ofBoard();
    String coloured = new Explanation(trace, new Page(Locale.CHINESE, true)).ofBoard();
    assertThat(coloured).isNotEqualTo(plain);
    assertThat(coloured.replaceAll("\u001B\\[\\d+m", "")).isEqualTo(plain);
    assertThat(plain).contains("  (行,列)   现在   活邻居   规则   写入\n  (0,0)     1 活   2        存活   1");
  }
}
