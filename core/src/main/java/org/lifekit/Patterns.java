package org.lifekit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.lifekit.internal.format.Library;
import org.lifekit.internal.format.write.PatternWriter;
import org.lifekit.internal.pattern.Credits;
import org.lifekit.internal.pattern.Document;
import org.lifekit.internal.pattern.NameTable;
import org.lifekit.internal.pattern.Soups;
import org.lifekit.internal.rules.BlockRule;
import org.lifekit.internal.rules.Topology;

/**
 * Reads, writes and makes patterns. Bad input throws {@link InvalidInputException}, and a pattern
 * too large for the memory or for a format {@link LimitExceededException}. {@link Reading} also
 * tells the format that was found.
 */
public final class Patterns {
  private Patterns() {}

  /**
   * Reads the first pattern in a file of any supported format. A rule file is looked for beside it,
   * and then in {@link Rule#usualFolders()}.
   */
  public static Pattern read(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      List<Path> folders = new ArrayList<>(Rule.usualFolders());
      folders.add(0, file.resolveSibling(".").toAbsolutePath().normalize());
      return Reading.of(in, folders).pattern();
    }
  }

  /** Reads the first pattern in a text, such as {@code bo$2bo$3o!} or {@code [[1,1],[1,0]]}. */
  public static Pattern parse(String text) {
    return Reading.of(text).pattern();
  }

  /**
   * Writes a file as a {@link SafeFile}, in the format of its extension or else in RLE.
   *
   * @return notes on what the format could not hold
   */
  public static List<Diagnostic> write(Pattern pattern, Path file) throws IOException {
    Format format = Format.ofFileName(file.toString()).orElse(Format.RLE);
    List<Diagnostic> notes = new ArrayList<>();
    SafeFile.write(file, out -> notes.addAll(write(pattern, format, out)));
    return notes;
  }

  /**
   * Writes to a stream in UTF-8, and leaves it open. A pattern that is refused writes nothing. RLE,
   * Macrocell and Life 1.06 carry the definition of a rule that {@link Rule#needsFile needs a
   * file}, so that they open anywhere.
   *
   * @return notes on what the format could not hold
   */
  public static List<Diagnostic> write(Pattern pattern, Format format, OutputStream out)
      throws IOException {
    return PatternWriter.write(pattern.document, format, out);
  }

  /**
   * Writes as {@link #write(Pattern, Format, OutputStream)} does, and carries the definition of a
   * built-in rule file too, for programs that lack it.
   *
   * @return notes on what the format could not hold
   */
  public static List<Diagnostic> writeWithRule(Pattern pattern, Format format, OutputStream out)
      throws IOException {
    return PatternWriter.write(pattern.document, format, true, out);
  }

  /** Returns the text that {@link #write(Pattern, Format, OutputStream)} writes. */
  public static String toText(Pattern pattern, Format format) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try {
      write(pattern, format, out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toString(UTF_8);
  }

  /**
   * Returns the built-in patterns. Each has a name, and as its first comment its kind: {@code still
   * life}, {@code oscillator}, {@code spaceship}, {@code gun}, {@code puffer}, {@code methuselah},
   * {@code reflector} or {@code conduit}.
   */
  public static List<Pattern> builtIn() {
    return Library.all().stream().map(Pattern::new).toList();
  }

  /**
   * Returns a built-in pattern by its name, such as {@code gosper-gun}, or by its Chinese title.
   * Any name that an {@link Analysis} gives an object will do too. Case and punctuation do not
   * matter.
   */
  public static Optional<Pattern> named(String name) {
    return Library.find(name).map(Pattern::new);
  }

  /** Returns up to three names that {@link #named} knows and that are like a text, best first. */
  public static List<String> namesLike(String text) {
    return Library.namesLike(text);
  }

  /**
   * Returns the name of the built-in pattern that has these live cells, in any place and
   * orientation. Under another rule or on a bounded grid, they must also run as they do in Life,
   * which is tested over some 32,000 generations.
   */
  public static Optional<String> nameOf(Pattern pattern) {
    return BuiltInNames.of(pattern.document);
  }

  /**
   * Returns what to show for each name of a built-in pattern, and of an object in an {@link
   * Analysis} or a {@link Census}: for a Chinese locale its Chinese name, and otherwise the name
   * itself. A rare object's name is not listed, and is shown as it is.
   */
  public static Map<String, String> titles(Locale locale) {
    Map<String, String> titles = new HashMap<>(NameTable.titles(isChinese(locale)));
    titles.putAll(Library.titles(isChinese(locale)));
    return Map.copyOf(titles);
  }

  /**
   * Returns, by name, what each built-in pattern does and who found it: in Chinese for a Chinese
   * locale, and otherwise in English.
   */
  public static Map<String, String> descriptions(Locale locale) {
    return Library.descriptions(isChinese(locale));
  }

  /**
   * Returns, for the name of each built-in pattern, all the names that {@link #named} knows it by:
   * that one, and any others in English and Chinese.
   */
  public static Map<String, List<String>> aliases() {
    return Library.aliases();
  }

  private static boolean isChinese(Locale locale) {
    return locale.getLanguage().equals("zh");
  }

  /** Returns Catagolue's 16×16 soup for an id, which is a seed followed by an index. */
  public static Pattern soup(String id) {
    return soup(id, SoupKind.C1);
  }

  /**
   * Returns the soup that a search of this kind runs for an id, under Life.
   *
   * @throws InvalidInputException if the kind is that of a list, whose soups {@link SoupList#soup}
   *     gives
   */
  public static Pattern soup(String id, SoupKind kind) {
    Credits credits = new Credits("soup " + id, "", List.of());
    return new Pattern(
        Document.of(kind.cells(id), BlockRule.LIFE, Topology.INFINITE).withCredits(credits));
  }

  /**
   * Returns random cells in a rectangle at the origin, under Life on the infinite plane. The same
   * arguments always give the same cells.
   *
   * @param density the chance that a cell is live, from 0 to 1
   */
  public static Pattern random(int width, int height, double density, long seed) {
    return new Pattern(
        Document.of(Soups.random(width, height, density, seed), BlockRule.LIFE, Topology.INFINITE));
  }
}
