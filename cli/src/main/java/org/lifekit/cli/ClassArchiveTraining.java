package org.lifekit.cli;

import java.util.List;
import org.lifekit.cli.terminal.Terminal;

/** Runs typical commands, so that the launcher can list the classes worth archiving. */
final class ClassArchiveTraining {
  private static final List<String> COMMANDS =
      List.of(
          "run [[0,1,0],[0,0,1],[1,1,1],[0,0,0]]",
          "run acorn -n 2000 --json --engine tiles --threads 2",
          "run gosper-gun -n 1e9 --to mc --memory 1g",
          "run glider -n 100 --grid T500,500 --engine dense --rule B36/S23",
          "convert 0,1,0 --to rle",
          "convert [M2]",
          "run o! --rule WireWorld -n 100",
          "convert no-such-file",
          "soup --size 8",
          "search predecessor [[1,1],[1,1]] --fewest --solver sat4j",
          "search periodic --size 4 --period 4 --move 1,1 --solver sat4j --json",
          "search ship --speed c/2 --width 5 --json",
          "search rules glider -n 4 --totalistic --json",
          "run --help");

  private ClassArchiveTraining() {}

  static void run() {
    for (String command : COMMANDS) {
      LifeCommand.execute(Terminal.system(), command.split(" ", -1));
    }
  }
}
