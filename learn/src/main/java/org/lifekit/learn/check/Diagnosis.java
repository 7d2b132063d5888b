package org.lifekit.learn.check;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.lifekit.learn.trace.Fate;
import org.lifekit.learn.trace.Trace;

/** Names a failing solution's mistake from its behaviour. A cause must account for every board. */
final class Diagnosis {
  private Diagnosis() {}

  /** {@code usesMarkers} tells apart mistakes that give the same boards. */
  static List<Finding> of(List<Trial> trials, Trial smallest, BooleanSupplier usesMarkers) {
    List<Trial> wrong = trials.stream().filter(trial -> !trial.isRight()).toList();
    if (wrong.stream().noneMatch(trial -> trial.board().length == trial.board()[0].length)
        && wrong.stream().anyMatch(trial -> TestBoards.area(trial.board()) <= 6)
        && wrong.stream()
            .anyMatch(trial -> Math.min(trial.board().length, trial.board()[0].length) > 3)) {
      return Stream.concat(
              Stream.of(Finding.of("assumes-square")), Stream.ofNullable(smallest.crash()))
          .toList();
    }
    if (smallest.crash() != null) {
      return List.of(smallest.crash());
    }
    if (!smallest.keepsShape()) {
      return List.of(Finding.of("changes-shape"));
    }
    Finding cell = firstWrongCell(smallest);
    if (!trials.stream().allMatch(Trial::keepsShape)) {
      return List.of(cell);
    }
    List<Finding> causes = causes(trials, smallest);
    if (causes.equals(List.of(Finding.of("direct-write"))) && usesMarkers.getAsBoolean()) {
      causes = List.of(Finding.of("wrong-marker"));
    }
    if (causes.equals(List.of(Finding.of("unchanged"))) && usesMarkers.getAsBoolean()) {
      causes = List.of(Finding.of("markers-undone"));
    }
    return Stream.concat(causes.stream(), Stream.of(cell)).toList();
  }

  private static List<Finding> causes(List<Trial> trials, Trial smallest) {
    if (trials.stream().allMatch(trial -> Arrays.deepEquals(trial.board(), trial.actual()))) {
      return List.of(Finding.of("unchanged"));
    }
    if (hasMarkers(requireNonNull(smallest.actual()))) {
      return List.of(Finding.of("markers-left"));
    }
    // Large boards tell models apart soonest.
    List<Trial> largestFirst = new ArrayList<>(trials);
    Collections.reverse(largestFirst);
    for (Mistake mistake : Mistake.all()) {
      if (mistake.explains(smallest) && largestFirst.stream().allMatch(mistake::explains)) {
        return mistake.findings;
      }
    }
    return thresholds(largestFirst);
  }

  static boolean hasMarkers(int[][] board) {
    return Arrays.stream(board)
        .filter(Objects::nonNull)
        .flatMapToInt(Arrays::stream)
        .anyMatch(value -> value != 0 && value != 1);
  }

  /** The rules that are broken, if a cell's fate follows from its state and its true count. */
  private static List<Finding> thresholds(List<Trial> trials) {
    Integer[][] outcomes = new Integer[2][9];
    for (Trial trial : trials) {
      int[][] actual = requireNonNull(trial.actual());
      for (int row = 0; row < actual.length; row++) {
        for (int column = 0; column < actual[row].length; column++) {
          Integer[] byCount = outcomes[trial.board()[row][column]];
          int count = liveNeighbours(trial.board(), row, column);
          if (byCount[count] != null && byCount[count] != actual[row][column]) {
            return List.of();
          }
          byCount[count] = actual[row][column];
        }
      }
    }
    Map<Fate, List<String>> broken = new EnumMap<>(Fate.class);
    for (int i = 0; i < 2 * 9; i++) {
      Fate fate = Fate.of(i / 9, i % 9);
      if (Objects.equals(outcomes[i / 9][i % 9], 1 - fate.next())) {
        broken.computeIfAbsent(fate, key -> new ArrayList<>()).add(Integer.toString(i % 9));
      }
    }
    return broken.entrySet().stream()
        .map(entry -> new Finding("rule-" + entry.getKey(), entry.getValue()))
        .toList();
  }

  private static int liveNeighbours(int[][] board, int row, int column) {
    int count = -board[row][column];
    for (int r = Math.max(0, row - 1); r < Math.min(board.length, row + 2); r++) {
      for (int c = Math.max(0, column - 1); c < Math.min(board[r].length, column + 2); c++) {
        count += board[r][c];
      }
    }
    return count;
  }

  private static Finding firstWrongCell(Trial trial) {
    int[][] actual = requireNonNull(trial.actual());
    Trace.Cell cell =
        Trace.of(trial.board()).cells().stream()
            .filter(c -> actual[c.row()][c.column()] != c.rule().next())
            .findFirst()
            .orElseThrow();
    return Finding.of(
        "wrong-cell",
        cell.row(),
        cell.column(),
        cell.value(),
        cell.liveNeighbours(),
        cell.rule().next(),
        actual[cell.row()][cell.column()]);
  }
}
