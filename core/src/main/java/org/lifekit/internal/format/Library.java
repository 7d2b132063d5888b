package org.lifekit.internal.format;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toUnmodifiableMap;

import java.io.StringReader;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.lifekit.internal.format.read.PatternReader;
import org.lifekit.internal.format.text.TextWindow;
import org.lifekit.internal.pattern.Credits;
import org.lifekit.internal.pattern.Document;
import org.lifekit.internal.pattern.NameTable;
import org.lifekit.internal.support.Resources;

/** The built-in patterns, listed in {@code library.txt}, and the objects that have a name. */
public final class Library {
  /** The kind, what it does, and a line that dates them. */
  private static final int MOST_COMMENTS = 3;

  private Library() {}

  /** A line of the table. Of several names, the first is shown. */
  private record Entry(
      List<String> names,
      String kind,
      String discoverer,
      String about,
      List<String> chineseNames,
      String chineseAbout,
      String cells) {
    static Entry of(String[] row) {
      return new Entry(
          List.of(row[0].split(",", -1)),
          row[1],
          row[2],
          row[3],
          List.of(row[4].split(",", -1)),
          row[5],
          row[6]);
    }

    String name() {
      return names.get(0);
    }

    List<String> allNames() {
      return Stream.concat(names.stream(), chineseNames.stream()).toList();
    }

    boolean isCalled(String key) {
      return allNames().stream().map(Library::key).anyMatch(key::equals);
    }

    String description(boolean chinese) {
      if (discoverer.isEmpty()) {
        return chinese ? chineseAbout : about;
      }
      if (!chinese) {
        return about + " (" + discoverer + ")";
      }
      String credit =
          discoverer
              .replace("'s group", " 小组")
              .replace(" and ", "、")
              .replace(", ", "，")
              .replace("0s", "0 年代");
      return chineseAbout + "（" + credit + "）";
    }

    Document document() {
      return read(cells, credits());
    }

    Credits credits() {
      return new Credits(name(), discoverer, List.of(kind, about));
    }
  }

  public static List<Document> all() {
    return entries().map(Entry::document).toList();
  }

  public static Optional<Document> find(String name) {
    String wanted = key(name);
    return entries()
        .filter(entry -> entry.isCalled(wanted))
        .findFirst()
        .map(Entry::document)
        .or(() -> namedObject(wanted));
  }

  /** The Lexicon's 101 is passed over, since that is also a row of cells. */
  private static Optional<Document> namedObject(String wanted) {
    return NameTable.codes().entrySet().stream()
        .filter(named -> key(named.getKey()).equals(wanted) && !wanted.equals("101"))
        .findFirst()
        .map(named -> read(named.getValue(), new Credits(named.getKey(), "", List.of())));
  }

  private static Document read(String cells, Credits credits) {
    return new PatternReader(new TextWindow(new StringReader(cells)), null)
        .read()
        .withCredits(credits);
  }

  /** The names that are most like a text, best first. */
  public static List<String> namesLike(String text) {
    Map<String, String> byKey = new LinkedHashMap<>();
    Stream.concat(
            entries().flatMap(entry -> entry.allNames().stream()),
            NameTable.codes().keySet().stream())
        .forEach(name -> byKey.putIfAbsent(key(name), name));
    return Likeness.nearest(key(text), byKey.keySet())
        .map(key -> requireNonNull(byKey.get(key)))
        .toList();
  }

  /** Whether texts are just those of a built-in pattern, so that dropping them loses nothing. */
  public static boolean isSourceOf(Credits texts) {
    return !texts.name().isEmpty()
        && texts.comments().size() <= MOST_COMMENTS
        && entries().anyMatch(entry -> texts.repeat(entry.credits()));
  }

  public static Map<String, String> titles(boolean chinese) {
    return entries()
        .collect(
            toUnmodifiableMap(
                Entry::name, entry -> chinese ? entry.chineseNames().get(0) : entry.name()));
  }

  public static Map<String, List<String>> aliases() {
    return entries().collect(toUnmodifiableMap(Entry::name, Entry::allNames));
  }

  public static Map<String, String> descriptions(boolean chinese) {
    return entries().collect(toUnmodifiableMap(Entry::name, entry -> entry.description(chinese)));
  }

  private static String key(String name) {
    return name.toLowerCase(Locale.ROOT)
        .replace("-", "")
        .replace("_", "")
        .replace(" ", "")
        .replace("'", "");
  }

  private static Stream<Entry> entries() {
    return Resources.table("library.txt").stream().map(Entry::of);
  }
}
