package org.lifekit.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Times the searches. A box is searched with and without an outside solver, and by that alone. */
final class Searches {
  private static final Set<Integer> FOUND_OR_NONE = Set.of(0, 1);
  private static final Set<Integer> SATISFIABLE_OR_NOT = Set.of(10, 20);

  private final ProcessTimer runner;

  Searches(ProcessTimer runner) {
    this.runner = runner;
  }

  void measure() throws IOException, InterruptedException {
    measure("7x7", 4, "0,0");
    measure("18x7", 3, "0,1");
    measure("12x6", 3, "0,1");
    measure("9x9", 3, "0,1");
    measure("7x7", 5, "0,2");
    for (String ship :
        List.of(
            "2c/5 --width=15 --symmetry=D2_+",
            "c/4 --width=9",
            "2c/7 --width=13 --symmetry=D2_+",
            "c/10")) {
      Object[] command = ("./life search ship --speed=" + ship).split(" ", -1);
      System.out.printf("| %s | %.2f s |%n", ship, runner.medianSeconds(FOUND_OR_NONE, command));
    }
    for (int threads = 1; threads <= 2; threads++) {
      String question =
          "./life search rules glider --period=5 --count=1e6 --time-limit=5 --json --threads="
              + threads;
      ProcessTimer.Timed run = runner.time(Set.of(0, 3), (Object[]) question.split(" ", -1));
      long branches = Long.parseLong(run.output().replaceAll("(?s).*\"branches\":(\\d+).*", "$1"));
      System.out.printf(
          "| %d | %.2f s | %,.0f branches a second |%n",
          threads, run.seconds(), branches / run.seconds());
    }
  }

  private void measure(String size, int period, String move)
      throws IOException, InterruptedException {
    String question = "./life search periodic --size=%s --period=%d --move=%s";
    String[] search = question.formatted(size, period, move).split(" ", -1);
    Path formula = runner.file("formula.cnf");
    runner.time(with(search, "--dimacs=" + formula));
    System.out.printf(
        "| %s, period %d, move %s | %.2f s | %.2f s | %.2f s |%n",
        size,
        period,
        move,
        runner.medianSeconds(FOUND_OR_NONE, with(search, "--solver=sat4j")),
        runner.medianSeconds(FOUND_OR_NONE, with(search, "--solver=cadical")),
        runner.medianSeconds(SATISFIABLE_OR_NOT, "cadical", "-q", formula));
  }

  private static Object[] with(String[] command, String option) {
    return Stream.concat(Stream.of(command), Stream.of(option)).toArray();
  }
}
