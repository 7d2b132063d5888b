package org.lifekit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(OS.LINUX)
class SafeFileTest {
  @TempDir Path folder;

  @Test
  void followsAChainOfLinksToAFileNotYetMade() throws IOException {
    Path inner = Files.createDirectory(folder.resolve("inner"));
    Path second = Files.createSymbolicLink(inner.resolve("second"), Path.of("../real"));
    Path first = Files.createSymbolicLink(folder.resolve("first"), Path.of("inner/second"));
    SafeFile.write(first, out -> out.write('a'));
    assertThat(first).isSymbolicLink();
    assertThat(second).isSymbolicLink();
    assertThat(folder.resolve("real")).hasContent("a");
  }

  @Test
  void refusesACircleOfLinks() throws IOException {
    Path link = Files.createSymbolicLink(folder.resolve("self"), Path.of("self"));
    assertThatThrownBy(() -> SafeFile.write(link, out -> out.write('a')))
        .isInstanceOf(FileSystemException.class);
    assertThat(link).isSymbolicLink();
  }

  @Test
  void appendsToAFileBehindAnOpenDescriptor() throws IOException {
    Path log = Files.writeString(folder.resolve("log"), "a");
    try (OutputStream open = Files.newOutputStream(log, StandardOpenOption.APPEND)) {
      Path descriptor =
          IntStream.range(0, 4096)
              .mapToObj(number -> Path.of("/dev/fd/" + number))
              .filter(path -> leadsTo(path, log))
              .findFirst()
              .orElseThrow();
      assertThat(SafeFile.destination(descriptor)).isEmpty();
      SafeFile.write(descriptor, out -> out.write('b'));
      open.write('c');
    }
    assertThat(log).hasContent("abc");
  }

  private static boolean leadsTo(Path path, Path file) {
    try {
      return Files.isSameFile(path, file);
    } catch (IOException notOpen) {
      return false;
    }
  }
}
