package org.lifekit.cli.commands;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.lifekit.Census;
import org.lifekit.Patterns;
import org.lifekit.SoupKind;
import org.lifekit.cli.terminal.Terminal;
import org.lifekit.learn.words.TerminalPage;

/** A census for reading. */
final class CensusTable {
  private static final Pattern SPECIAL = Pattern.compile("[\"\\\\\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]");

  private CensusTable() {}

  static String of(Census census, Terminal terminal) {
    long total = census.objects().stream().mapToLong(Census.Entry::count).sum();
    TerminalPage page = new TerminalPage(terminal.locale(), false);
    page.line(
        terminal.text(
            "census.summary",
            terminal.count("soups", census.soups()),
            escaped(census.seed()),
            census.rule()
                + (census.kind().equals(SoupKind.C1)
                    ? ""
                    : " (" + cell(census.kind().toString()) + ")"),
            terminal.count("objects", total),
            terminal.count("kinds", census.objects().size())));
    List<List<String>> rows = new ArrayList<>();
    rows.add(
        Stream.of("count", "share", "name", "sample", "apgcode")
            .map(key -> terminal.text("column." + key))
            .toList());
    Map<String, String> titles = Patterns.titles(terminal.locale());
    int digits = String.format(Locale.ROOT, "%,d", total).length();
    for (Census.Entry entry : census.objects()) {
      rows.add(
          List.of(
              String.format(Locale.ROOT, "%," + digits + "d", entry.count()),
              String.format(
                  Locale.ROOT, "%7.4f%%", 100.0 * (double) entry.count() / (double) total),
              cell(titles.getOrDefault(entry.name(), entry.name())),
              entry.samples().isEmpty() ? "" : cell(entry.samples().get(0)),
              cell(entry.apgcode())));
    }
    page.table(rows);
    if (census.longestLived().isEmpty()) {
      return page.toString();
    }
    page.line("");
    page.line(terminal.text("census.longest", soupOptions(census.kind())));
    page.table(
        census.longestLived().stream()
            .map(soup -> List.of(Long.toString(soup.generations()), cell(soup.soup())))
            .toList());
    return page.toString();
  }

  static String rareFind(Census.Entry find, Terminal terminal) {
    String name = Patterns.titles(terminal.locale()).getOrDefault(find.name(), find.name());
    return terminal.text(
        "census.rare",
        find.apgcode() + (name.isEmpty() ? "" : " (" + name + ")"),
        cell(find.samples().get(0)));
  }

  /** What {@code life soup} needs besides the id. */
  private static String soupOptions(SoupKind kind) {
    if (kind.listDigest().isPresent()) {
      return " --patterns ...";
    }
    SoupKind usual = SoupKind.of(kind.symmetry());
    return (usual.equals(SoupKind.C1) ? "" : " --symmetry " + kind.symmetry())
        + (usual.equals(kind)
            ? ""
            : " --size " + kind.width() + "x" + kind.height() + " --density " + kind.density());
  }

  /** Seeds, names and codes may come from a file, and hold anything. */
  private static String cell(String text) {
    return SPECIAL.matcher(text).find() ? '"' + escaped(text) + '"' : text;
  }

  /** As between the quotes of a JSON string. */
  private static String escaped(String text) {
    return SPECIAL
        .matcher(text)
        .replaceAll(found -> Matcher.quoteReplacement(escape(found.group())));
  }

  private static String escape(String character) {
    return switch (character) {
      case "\"", "\\" -> "\\" + character;
      case "\n" -> "\\n";
      default -> character.chars().mapToObj("\\u%04x"::formatted).collect(Collectors.joining());
    };
  }
}
