package org.lifekit.internal.format;

import java.io.StringReader;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.lifekit.internal.format.read.PatternReader;
import org.lifekit.internal.format.text.Source;
import org.lifekit.internal.pattern.Credits;
import org.lifekit.internal.pattern.Document;
import org.lifekit.internal.support.Resources;

/** The built-in patterns, listed in {@code library.txt}. */
public final class Library {
  private Library() {}

  public static List<Document> all() {
    return entries().stream().map(Library::document).toList();
  }

  public static Optional<Document> find(String name) {
    String wanted = key(name);
    for (String[] entry : entries()) {
      for (String known : entry[0].split(",", -1)) {
        if (key(known).equals(wanted)) {
          return Optional.of(document(entry));
        }
      }
    }
    return Optional.empty();
  }

  private static String key(String name) {
    return name.toLowerCase(Locale.ROOT)
        .replace("-", "")
        .replace("_", "")
        .replace(" ", "")
        .replace("'", "");
  }

  private static List<String[]> entries() {
    return Resources.table("library.txt");
  }

  private static Document document(String[] entry) {
    Credits credits =
        new Credits(entry[0].split(",", -1)[0], entry[2], List.of(entry[1], entry[3]));
    return new PatternReader(new Source(new StringReader(entry[4])), null)
        .read()
        .withCredits(credits);
  }
}
