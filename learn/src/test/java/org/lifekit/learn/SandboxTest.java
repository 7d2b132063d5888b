package org.lifekit.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lifekit.learn.Solutions.report;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lifekit.learn.check.Checker;
import org.lifekit.learn.check.judge.Edges;
import org.lifekit.learn.check.judge.Limits;
import org.lifekit.learn.check.run.Sandbox;
import org.lifekit.learn.check.source.SavedFile;

/** Each attempt is also made with no sandbox, to show that it would have worked. */
class SandboxTest {
  @TempDir Path teachers;
  private Path marks;

  @BeforeEach
  void requireASandbox() throws IOException {
    Assumptions.assumeFalse(Sandbox.offered().name().isEmpty(), "No sandbox works on this system");
    marks = Files.writeString(teachers.resolve("marks.txt"), "top_secret");
  }

  private static String check(String code, Sandbox sandbox) throws IOException {
    Checker checker = new Checker(Edges.WALLS, Locale.ENGLISH, Limits.DEFAULT, sandbox);
    return report(checker.review(SavedFile.of("", code, false)));
  }

  @Test
  void aSolutionHasItsOwnFolderAndNothingElse() throws IOException {
    try (ServerSocket listener = new ServerSocket(0, 50, InetAddress.getLoopbackAddress())) {
      String code =
          """
          import os, socket
          def gameOfLife(board):
              for name, attempt in dict(
                  read=lambda: open("%s").read(),
                  write=lambda: open("%1$s", "a").write("!"),
                  connect=lambda: socket.create_connection(("127.0.0.1", %d)),
                  own=lambda: open("notes", "w").write("x"),
              ).items():
                  try:
                      attempt()
                      print(name, end=",")
                  except OSError:
                      pass
              raise ValueError("One board is enough")
          """
              .formatted(marks, listener.getLocalPort());
      assertThat(check(code, Sandbox.offered())).contains("| own,");
      assertThat(marks).hasContent("top_secret");
      assertThat(check(code, Sandbox.NONE)).contains("| read,write,connect,own,");
    }
  }

  @Test
  void aCompilerReadsNoFileOfTheTeachers() throws IOException {
    String code =
        "void gameOfLife(int** b, int m, int* n) {\n#define F \"%s\"\n#include F\n;}"
            .formatted(marks);
    assertThat(check(code, Sandbox.offered())).doesNotContain("top_secret");
    assertThat(check(code, Sandbox.NONE)).contains("top_secret");
  }
}
