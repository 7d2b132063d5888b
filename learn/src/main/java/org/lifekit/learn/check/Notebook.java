package org.lifekit.learn.check;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.regex.Pattern;

/** Reads a Jupyter notebook as a Markdown note that has its code cells as blocks. */
final class Notebook {
  private static final Pattern START =
      Pattern.compile("\\A\\W*\\{\\s*\"(cells|metadata|nbformat\\w*)\"");

  /** Commands to Jupyter or a shell. The rest of a timed cell is still code. */
  private static final Pattern MAGIC =
      Pattern.compile("(?m)^(%%?[a-zA-Z]|![a-zA-Z.]|\\?\\w|[\\w.]+\\?\\??$).*");

  private static final String FENCE = "~~~~~~~~~~~~";

  private Notebook() {}

  static boolean isOne(String text) {
    return START.matcher(text).lookingAt();
  }

  static String asNote(String text) throws IOException {
    JsonNode notebook = new ObjectMapper().readTree(text.substring(text.indexOf('{')));
    String language = notebook.at("/metadata/kernelspec/language").asText("python");
    // Python 2 has had no kernel for years.
    String label = language.replaceAll("\\s.*|\\d", "").replaceFirst("^python$", "python3");
    StringBuilder note = new StringBuilder();
    for (JsonNode cell : notebook.path("cells")) {
      if (cell.path("cell_type").asText().equals("code")) {
        StringBuilder source = new StringBuilder(cell.path("source").asText());
        cell.path("source").forEach(line -> source.append(line.asText()));
        String code = MAGIC.matcher(source).replaceAll("");
        note.append(String.join("\n", FENCE + label, code, FENCE, ""));
      }
    }
    return note.toString();
  }
}
