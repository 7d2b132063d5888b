package org.lifekit.cli.commands;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.lifekit.Census;
import org.lifekit.cli.terminal.Terminal;
import org.lifekit.learn.text.Page;

/** A census for reading. */
final class CensusTable {
  private CensusTable() {}

  static String of(Census census, Terminal terminal) {
    long total = census.objects().stream().mapToLong(Census.Entry::count).sum();
    Page page = new Page(terminal.locale(), false);
    page.line(
        terminal.text(
            "census.summary",
            census.soups(),
            census.seed(),
            census.rule(),
            total,
            census.objects().size()));
    List<List<String>> rows = new ArrayList<>();
    rows.add(
        Stream.of("count", "share", "name", "sample", "apgcode")
            .map(key -> terminal.text("column." + key))
            .toList());
    int digits = String.format(Locale.ROOT, "%,d", total).length();
    for (Census.Entry entry : census.objects()) {
      rows.add(
          List.of(
              String.format(Locale.ROOT, "%," + digits + "d", entry.count()),
              String.format(
                  Locale.ROOT, "%7.4f%%", 100.0 * (double) entry.count() / (double) total),
              entry.name(),
              entry.samples().isEmpty() ? "" : entry.samples().get(0),
              entry.apgcode()));
    }
    page.table(rows);
    page.line("");
    page.line(terminal.text("census.longest"));
    page.table(
        census.longestLived().stream()
            .map(soup -> List.of(Long.toString(soup.generations()), soup.soup()))
            .toList());
    // Seeds and names may come from a file.
    return page.toString().replaceAll("[\\p{Cc}\\p{Cf}&&[^\\n]]", "?");
  }
}
