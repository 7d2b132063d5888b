package org.lifekit.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;

/** The released API is listed in api.txt. A line may be added to it, but never removed. */
class ApiTest {
  @Test
  void thePublicApiIsTheListedOne() throws IOException {
    Set<String> api = new TreeSet<>();
    try (DirectoryStream<Path> files =
        Files.newDirectoryStream(Path.of("target/classes/org/lifekit/search"), "*.class")) {
      for (Path file : files) {
        List<String> lines = declarations(file);
        if (lines.get(0).startsWith("public")) {
          String type = file.getFileName().toString().replace(".class", ": ");
          lines.forEach(line -> api.add(type + line));
        }
      }
    }
    Files.write(Path.of("target/api.txt"), api);
    assertThat(api).containsExactlyElementsOf(Files.readAllLines(Path.of("api.txt")));
  }

  /** The class's own declaration, and then those of its public members. */
  private static List<String> declarations(Path file) {
    StringWriter text = new StringWriter();
    PrintWriter out = new PrintWriter(text, true);
    ToolProvider.findFirst("javap").orElseThrow().run(out, out, "-public", file.toString());
    return text.toString()
        .lines()
        .filter(line -> line.endsWith("{") || line.endsWith(";"))
        .map(line -> line.replaceAll("([a-z]+\\.)+|[{;]", "").strip())
        .toList();
  }
}
