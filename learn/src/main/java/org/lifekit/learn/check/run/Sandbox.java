package org.lifekit.learn.check.run;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Keeps a program from the user's files and from the network, with what the system offers. */
public interface Sandbox {
  /** Runs programs with the user's own rights. */
  Sandbox NONE = (command, folder, readable) -> command;

  /**
   * The command that runs another, which may write one folder and read the system and some more.
   */
  List<String> around(List<String> command, Path folder, List<Path> readable) throws IOException;

  /** The program that confines, or nothing. */
  default String name() {
    return "";
  }

  /** The system's sandbox if it works here, which it does not in many containers. */
  static Sandbox offered() throws IOException {
    List<Sandbox> installed = new ArrayList<>();
    Programs.find("bwrap").map(Bubblewrap::new).ifPresent(installed::add);
    Programs.find("sandbox-exec").map(Seatbelt::new).ifPresent(installed::add);
    for (Sandbox sandbox : installed) {
      try (ScratchFolder scratch = new ScratchFolder(sandbox, List.of())) {
        if (Programs.outputOf(scratch.process(List.of("/bin/echo", "in")))
            .equals(Optional.of("in"))) {
          return sandbox;
        }
      }
    }
    return NONE;
  }
}
