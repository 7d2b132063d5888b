package org.lifekit.cli.commands;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lifekit.Census;
import org.lifekit.InvalidInputException;
import org.lifekit.JobRunner;
import org.lifekit.LimitExceededException;
import org.lifekit.Rule;
import org.lifekit.SoupJob;
import org.lifekit.SoupList;
import org.lifekit.SoupSearch;
import org.lifekit.StateFile;
import org.lifekit.cli.options.Converters;
import org.lifekit.cli.options.Input;
import org.lifekit.cli.options.JobOptions;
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

  @Mixin JobOptions job = new JobOptions();

  @Spec CommandSpec spec;

  private @Nullable CensusOutput kept;
  private boolean isOutOfTime;
  private long savedAt = System.nanoTime();
  private final HeapTrimmer heap = new HeapTrimmer();

  @Override
  int run(Terminal terminal) throws IOException {
    OutputFile file = output == null ? null : OutputFile.of(output, terminal);
    CensusTarget target = file == null ? CensusTarget.NONE : CensusTarget.of(file);
    job.requireApartFrom(terminal);
    kept = file == null ? null : new CensusOutput(file.path());
    StoredCensus result = merged.isEmpty() ? search(file, target, terminal) : merge(terminal);
    if (!merged.isEmpty() && file != null && holdsAnything(file, target)) {
      requireAllOf(file, result, terminal);
    }
    if (result.outdated()) {
      terminal.note(terminal.text("census.outdated"));
    }
    save(result, file);
    if (target != CensusTarget.STANDARD_OUTPUT && json) {
      terminal.printJson(CensusFile.toJson(result));
    } else if (target != CensusTarget.STANDARD_OUTPUT) {
      terminal.print(CensusTable.of(result.census(), terminal));
    }
    return isOutOfTime
        ? job.undecided(false, terminal.text("census.so-far", result.census().soups()), terminal)
        : ExitCode.DONE;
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
            "--patterns",
            "--state",
            "--time-limit")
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
      SoupSearch search = asked(list, usualSeed());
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

  /** That of the state, or else a new one. */
  private String usualSeed() throws IOException {
    Optional<Map<String, String>> saved =
        job.state == null ? Optional.empty() : StateFile.questionIn(job.state);
    return saved
        .map(question -> question.get("seed"))
        .orElse(Long.toString(new SplittableRandom().nextLong(1L << 50), 36) + "_");
  }

  private SoupSearch asked(@Nullable SoupList list, String defaultSeed) {
    Rule chosen = rule != null ? Rule.parse(rule) : list != null ? list.firstRule() : Rule.LIFE;
    return list != null
        ? SoupSearch.of(chosen, list)
        : SoupSearch.of(chosen, seed != null ? seed : defaultSeed, kinds.kind());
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
      Terminal terminal)
      throws IOException {
    SoupJob counting = search.job(start, wanted);
    terminal.saveOnInterrupt();
    boolean isDone;
    try (Progress progress =
        new Progress(terminal, "progress.soups", BigInteger.valueOf(wanted.count()))) {
      Census[] shown = {start};
      JobRunner runner =
          new JobRunner()
              .threads(threads)
              .onProgress(
                  () -> {
                    show(counting.census(), shown[0], progress, terminal);
                    shown[0] = counting.census();
                    if (target == CensusTarget.FILE
                        && System.nanoTime() - savedAt > CHECKPOINT_NANOS) {
                      save(new StoredCensus(shown[0], false), file);
                    }
                  });
      runner = job.timeLimit == null ? runner : runner.timeLimit(job.timeLimit);
      isDone =
          job.state == null ? runner.run(counting) : StateFile.run(job.state, counting, runner);
    } catch (CancellationException whileSaving) {
      isDone = false;
    } catch (LimitExceededException limit) {
      if (counting.census().soups() > start.soups()) {
        save(new StoredCensus(counting.census(), false), file);
      }
      throw limit;
    }
    StoredCensus done = new StoredCensus(counting.census(), false);
    if (!isDone && Thread.interrupted()) {
      save(done, file);
      String key =
          switch (target) {
            case NONE -> job.state == null ? "census.interrupted" : "census.saved";
            case FILE -> "census.saved";
            case STREAM, STANDARD_OUTPUT -> "census.written";
          };
      terminal.message(
          terminal.text(
              key,
              terminal.count("soups", done.census().soups()),
              file == null ? job.state : file));
      throw new CancellationException();
    }
    isOutOfTime = !isDone;
    return done;
  }

  private void show(Census now, Census earlier, Progress progress, Terminal terminal) {
    for (Census.Entry find : now.rareFindsSince(earlier)) {
      progress.clear();
      terminal.message(CensusTable.rareFind(find, terminal));
    }
    progress.update(BigInteger.valueOf(now.soups()));
    heap.trim();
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
