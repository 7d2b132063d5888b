package org.lifekit.cli.commands;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lifekit.Census;
import org.lifekit.InvalidInputException;
import org.lifekit.LimitExceededException;
import org.lifekit.Rule;
import org.lifekit.SoupList;
import org.lifekit.SoupSearch;
import org.lifekit.cli.options.Converters;
import org.lifekit.cli.options.Input;
import org.lifekit.cli.options.OutputFile;
import org.lifekit.cli.options.SoupOptions;
import org.lifekit.cli.terminal.ExitCode;
import org.lifekit.cli.terminal.Failure;
import org.lifekit.cli.terminal.Progress;
import org.lifekit.cli.terminal.Terminal;
import org.lifekit.json.CensusFile;
import org.lifekit.json.CensusOutput;
import org.lifekit.json.StoredCensus;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "census")
public final class CensusCommand extends Subcommand {
  private static final long CHECKPOINT_NANOS = 1_000_000_000;
  private static final long USUAL_SOUPS = 10_000;
  private static final long ROOMY_HEAP_BYTES = 256 << 20;

  @Option(names = "--seed", paramLabel = "SEED")
  @Nullable String seed;

  @Option(names = "--soups", paramLabel = "N", converter = Converters.SmallCount.class)
  @Nullable Long soups;

  @Option(names = "--first", paramLabel = "N", converter = Converters.SmallCount.class)
  long first;

  @Option(names = "--rule", paramLabel = "RULE")
  @Nullable String rule;

  @Mixin SoupOptions kinds = new SoupOptions();

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE")
  @Nullable String output;

  @Option(names = "--merge", paramLabel = "FILE", arity = "1..*")
  List<String> merged = new ArrayList<>();

  @Option(names = "--threads", paramLabel = "N")
  int threads = Runtime.getRuntime().availableProcessors();

  @Spec CommandSpec spec;

  private @Nullable CensusOutput kept;
  private long savedAt = System.nanoTime();
  private long largestHeap = ROOMY_HEAP_BYTES;

  @Override
  int run(Terminal terminal) throws IOException {
    OutputFile file = output == null ? null : OutputFile.of(output, terminal);
    CensusTarget target = file == null ? CensusTarget.NONE : CensusTarget.of(file);
    kept = file == null ? null : new CensusOutput(file.path());
    StoredCensus result = merged.isEmpty() ? search(file, target, terminal) : merge(terminal);
    if (!merged.isEmpty() && file != null && holdsAnything(file, target)) {
      requireAllOf(file, result, terminal);
    }
    if (result.outdated()) {
      terminal.note(terminal.text("census.outdated"));
    }
    save(result, file);
    if (target == CensusTarget.STANDARD_OUTPUT) {
      return ExitCode.DONE;
    }
    if (json) {
      terminal.printJson(CensusFile.toJson(result));
    } else {
      terminal.print(CensusTable.of(result.census(), terminal));
    }
    return ExitCode.DONE;
  }

  private StoredCensus merge(Terminal terminal) throws IOException {
    if (Stream.of(
            "--seed",
            "--soups",
            "--first",
            "--rule",
            "--symmetry",
            "--size",
            "--density",
            "--patterns")
        .anyMatch(spec.commandLine().getParseResult()::hasMatchedOption)) {
      throw terminal.badInput("census.merge-options");
    }
    StoredCensus total = read(merged.get(0), null, terminal);
    for (String name : merged.subList(1, merged.size())) {
      total = read(name, total, terminal);
    }
    return total;
  }

  private static boolean holdsAnything(OutputFile file, CensusTarget target) throws IOException {
    return target == CensusTarget.FILE && Files.exists(file.path()) && Files.size(file.path()) > 0;
  }

  /** Refuses to replace a census with one that lacks any of its soups. */
  private static void requireAllOf(OutputFile file, StoredCensus result, Terminal terminal)
      throws IOException {
    StoredCensus stored = read(file.toString(), null, terminal);
    Census old = stored.census();
    Census total = result.census();
    boolean sameSearch =
        old.rule().equals(total.rule())
            && old.seed().equals(total.seed())
            && old.kind().equals(total.kind())
            && (stored.outdated() || !result.outdated());
    if (!sameSearch || old.ranges().stream().anyMatch(range -> !total.missing(range).isEmpty())) {
      throw terminal.badInput("census.would-replace", file);
    }
  }

  /** Adds all the documents of a file to those before it. A fault is told with the file's name. */
  private static StoredCensus read(String name, @Nullable StoredCensus before, Terminal terminal)
      throws IOException {
    try {
      return Input.file(name, terminal)
          .openToReplace(
              in -> before == null ? CensusFile.readAll(in) : before.merge(CensusFile.readAll(in)));

    } catch (CensusFile.UnreadableException e) {
      throw terminal.badInput("census.unreadable", name, String.valueOf(e.getMessage()));
    }
  }

  private StoredCensus search(@Nullable OutputFile file, CensusTarget target, Terminal terminal)
      throws IOException {
    SoupList list = kinds.list(seed, terminal).orElse(null);
    if (file == null || !holdsAnything(file, target)) {
      SoupSearch search =
          asked(list, Long.toString(new SplittableRandom().nextLong(1L << 50), 36) + "_");
      return count(search, search.emptyCensus(), wanted(search, list), file, target, terminal);
    }
    StoredCensus stored = read(file.toString(), null, terminal);
    Census done = stored.census();
    SoupSearch search = asked(list, done.seed());
    Census.Range wanted = wanted(search, list);
    try {
      stored.requirePartOf(search, wanted);
    } catch (InvalidInputException e) {
      throw new Failure(ExitCode.BAD_INPUT, file + ": " + terminal.text(e.diagnostic()));
    }

    terminal.note(terminal.text("census.resuming", terminal.count("soups", done.soups()), file));
    return stored.outdated() ? stored : count(search, done, wanted, file, target, terminal);
  }

  private SoupSearch asked(@Nullable SoupList list, String defaultSeed) {
    Rule chosen = rule != null ? Rule.parse(rule) : list != null ? list.firstRule() : Rule.LIFE;
    SoupSearch search =
        list != null
            ? SoupSearch.of(chosen, list)
            : SoupSearch.of(chosen, seed != null ? seed : defaultSeed, kinds.kind());
    return search.threads(threads);
  }

  private Census.Range wanted(SoupSearch search, @Nullable SoupList list) {
    long usual = list == null ? USUAL_SOUPS : Math.max(1, list.size() - first);
    return search.checkedRange(first, soups != null ? soups : usual);
  }

  private StoredCensus count(
      SoupSearch search,
      Census start,
      Census.Range wanted,
      @Nullable OutputFile file,
      CensusTarget target,
      Terminal terminal) {
    Census[] done = {start};
    terminal.saveOnInterrupt();
    try (Progress progress =
        new Progress(terminal, "progress.soups", BigInteger.valueOf(wanted.count()))) {
      for (Census.Range gap : start.missing(wanted)) {
        Census before = done[0];
        search.run(
            gap.first(),
            gap.count(),
            partial -> {
              Census earlier = done[0];
              done[0] = before.merge(partial);
              for (Census.Entry find : done[0].rareFindsSince(earlier)) {
                progress.clear();
                terminal.message(CensusTable.rareFind(find, terminal));
              }
              progress.update(BigInteger.valueOf(done[0].soups()));
              if (target == CensusTarget.FILE && System.nanoTime() - savedAt > CHECKPOINT_NANOS) {
                save(new StoredCensus(done[0], false), file);
              }
              shrinkHeap();
            });
      }
    } catch (CancellationException interrupted) {
      Thread.interrupted();
      save(new StoredCensus(done[0], false), file);
      String key =
          switch (target) {
            case NONE -> "census.interrupted";
            case FILE -> "census.saved";
            case STREAM, STANDARD_OUTPUT -> "census.written";
          };
      terminal.message(terminal.text(key, terminal.count("soups", done[0].soups()), file));
      throw interrupted;
    } catch (LimitExceededException limit) {
      if (done[0].soups() > start.soups()) {
        save(new StoredCensus(done[0], false), file);
      }
      throw limit;
    }
    return new StoredCensus(done[0], false);
  }

  /** A census holds little, but G1 answers its steady garbage by growing the heap without end. */
  private void shrinkHeap() {
    Runtime runtime = Runtime.getRuntime();
    if (runtime.totalMemory() > largestHeap) {
      System.gc();
      largestHeap = Math.max(ROOMY_HEAP_BYTES, runtime.totalMemory() * 3 / 2);
    }
  }

  private void save(StoredCensus census, @Nullable OutputFile file) {
    try {
      if (file != null && kept != null) {
        kept.save(census, file::write);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    savedAt = System.nanoTime();
  }
}
