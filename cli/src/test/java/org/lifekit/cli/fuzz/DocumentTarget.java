package org.lifekit.cli.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.stream.Stream;
import org.lifekit.LifekitException;
import org.lifekit.Rule;
import org.lifekit.SoupList;
import org.lifekit.SoupSearch;
import org.lifekit.json.CensusFile;
import org.lifekit.learn.check.source.SavedFile;
import org.lifekit.search.Sketch;

/** Census files, lists of soups, sketches and learners' files. The first byte says which. */
public final class DocumentTarget {
  private DocumentTarget() {}

  static List<byte[]> seeds() throws IOException {
    List<String> texts =
        new ArrayList<>(
            List.of(
                "0" + CensusFile.toJson(SoupSearch.of(Rule.LIFE, "f").run(0, 1)),
                "1x = 3, y = 1, rule = B36/S23\n3o!\nxq4_153\n",
                "0\0\0\0\0\0\0\0002x a 3, 2",
                "2.?O\n??.\n",
                "2x = 3, y = 2\nb?o$2?!",
                "3{\"cells\":[{\"cell_type\":\"code\",\"source\":[\"def gameOfLife(board):\\n\",\" pass\"]}]}",
                "3```java\nclass Solution { void gameOfLife(int[][] b) {} }\n```"));
    for (String example : List.of("Solution.java", "solution.py", "solution.cpp", "solution.js")) {
      texts.add("3" + Files.readString(Path.of("../examples", example)));
    }
    // A sketch whose comment has lost its mark.
    byte[] unmarked = Base64.getDecoder().decode("MgwjQFJVTEUxATtzPz3bJAE/QeuW");
    return Stream.concat(texts.stream().map(text -> text.getBytes(UTF_8)), Stream.of(unmarked))
        .toList();
  }

  /** Any input is read or refused in words. */
  public static void fuzzerTestOneInput(byte[] data) throws IOException {
    InputStream in = new ByteArrayInputStream(data);
    try {
      switch (in.read() & 3) {
        case 0 -> CensusFile.toJson(CensusFile.readAll(in));
        case 1 -> SoupList.read(in).firstRule();
        case 2 -> Sketch.read(in);
        default -> SavedFile.of("saved", new String(in.readAllBytes(), UTF_8), false);
      }
    } catch (LifekitException | CensusFile.UnreadableException refused) {
      // That is an answer too.
    }
  }
}
