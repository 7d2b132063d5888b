package org.lifekit.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.jspecify.annotations.Nullable;
import org.lifekit.Census;
import org.lifekit.JobRunner;
import org.lifekit.Rule;
import org.lifekit.SafeFile;
import org.lifekit.SoupJob;
import org.lifekit.SoupKind;
import org.lifekit.SoupList;
import org.lifekit.SoupSearch;
import org.lifekit.json.CensusFile;
import org.lifekit.json.CensusOutput;
import org.lifekit.json.StoredCensus;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options of a census on a cluster, and its run. */
final class ClusterCensus {
  @Option(names = "--seed", description = "The text that each soup's id starts with.")
  @Nullable String seed;

  @Option(
      names = "--soups",
      converter = SparkJob.Count.class,
      description = "How many soups (with --patterns, by default all).")
  @Nullable Long soups;

  @Option(
      names = "--first",
      converter = SparkJob.Count.class,
      description = "The index of the first soup (default: 0).")
  long first;

  @Option(names = "--rule", description = "The rule (default: B3/S23, or the first pattern's).")
  @Nullable String rule;

  @Option(names = "--symmetry", description = "One of Catagolue's symmetries (default: C1).")
  String symmetry = "C1";

  @Option(
      names = "--size",
      paramLabel = "WxH",
      description = "The random rectangle (default: 16x16).")
  @Nullable String size;

  @Option(names = "--density", description = "The chance that a cell is live (default: 0.5).")
  double density = SoupKind.C1.density();

  @Option(
      names = "--patterns",
      description =
          "Count the RLEs and apgcodes of this file on the driver, or of - for standard input.")
  @Nullable String patterns;

  @Option(
      names = "--soups-per-task",
      converter = SparkJob.Count.class,
      description = "How many soups a task counts (default: 50000).")
  long soupsPerTask = 50_000;

  @Option(
      names = "--tasks-per-wave",
      description = "How many tasks run between two saves (default: 16 for each core).")
  @Nullable Integer tasksPerWave;

  @Option(
      names = {"-o", "--output"},
      description = "The census file, on the driver. The job resumes from it.")
  @Nullable Path output;

  @Spec(Spec.Target.MIXEE)
  CommandSpec spec;

  private boolean outdated;

  /** Tells whether all soups have been counted. */
  boolean run(Path file, SparkConf settings, JobRunner runner) throws IOException {
    CensusOutput target = new CensusOutput(file);
    checkOptions();
    if (!target.isWritable()) {
      throw refusal(file + " cannot be written. Name a file in a writable folder on the driver.");
    }
    SoupList list = readList();
    SoupSearch search = search(list);
    Census.Range wanted =
        search.checkedRange(
            first, soups != null ? soups : Math.max(1, requireNonNull(list).size() - first));
    SoupJob job = search.job(resumed(target, search, wanted), wanted).inPiecesOf(soupsPerTask);
    Census[] shown = {job.census()};
    Runnable afterWave =
        () -> {
          Census done = job.census();
          // A pipe or a device gets one document, at the end.
          if (target.isFile() && done.soups() < wanted.count()) {
            save(done, target, file);
          }
          for (Census.Entry find : done.rareFindsSince(shown[0])) {
            SparkJob.tell(
                spec, "Rare find: " + find.apgcode() + " in soup " + find.samples().get(0));
          }
          SparkJob.tell(spec, "Counted " + done.soups() + " of " + soups(wanted.count()) + ".");
          shown[0] = done;
        };
    try (JavaSparkContext spark = new JavaSparkContext(settings)) {
      ClusterCrew crew = new ClusterCrew(spark, recipeOf(search, list), tasksPerWave);
      boolean isDone = runner.crew(crew).onProgress(afterWave).run(job);
      save(job.census(), target, file);
      return isDone;
    }
  }

  /** The census of no soups names the rule, the seed and the kind. */
  private static ClusterCrew.Recipe recipeOf(SoupSearch search, @Nullable SoupList list) {
    byte[] none = CensusFile.toJson(search.emptyCensus()).getBytes(UTF_8);
    return () -> {
      Census empty = CensusFile.readAll(new ByteArrayInputStream(none)).census();
      SoupSearch again =
          list == null
              ? SoupSearch.of(empty.rule(), empty.seed(), empty.kind())
              : SoupSearch.of(empty.rule(), list);
      return again.job(empty, new Census.Range(0, 0));
    };
  }

  /** Finds mistakes before a cluster spends time on them. */
  private void checkOptions() {
    if (soupsPerTask < 1 || (tasksPerWave != null && tasksPerWave < 1)) {
      throw refusal("The counts must be positive.");
    }
    if (patterns == null && (seed == null || soups == null)) {
      throw refusal("Give --seed and --soups, or --patterns.");
    }
    if (patterns != null
        && Stream.of("--seed", "--symmetry", "--size", "--density")
            .anyMatch(spec.commandLine().getParseResult()::hasMatchedOption)) {
      throw refusal("--patterns takes no --seed, --symmetry, --size or --density.");
    }
    if (size != null && !size.matches("\\d{1,9}(x\\d{1,9})?")) {
      throw refusal("--size takes a size such as 32x20, or one number for a square.");
    }
  }

  private @Nullable SoupList readList() {
    if (patterns == null) {
      return null;
    }
    try (InputStream in = patterns.equals("-") ? System.in : new FileInputStream(patterns)) {
      return SoupList.read(in);
    } catch (IOException e) {
      throw refusal("The patterns cannot be read: " + e.getMessage());
    }
  }

  private SoupSearch search(@Nullable SoupList list) {
    if (list != null) {
      return SoupSearch.of(rule == null ? list.firstRule() : Rule.parse(rule), list);
    }
    SoupKind usual = SoupKind.of(symmetry);
    int[] sides =
        size == null
            ? new int[] {usual.width(), usual.height()}
            : Stream.of(size.split("x", -1)).mapToInt(Integer::parseInt).toArray();
    return SoupSearch.of(
        rule == null ? Rule.LIFE : Rule.parse(rule),
        requireNonNull(seed),
        usual.withRectangle(sides[0], sides[sides.length - 1], density));
  }

  /** What the file already has of this search. A file that holds anything else is refused. */
  private Census resumed(CensusOutput target, SoupSearch search, Census.Range wanted)
      throws IOException {
    StoredCensus stored = target.stored().orElse(null);
    if (stored == null) {
      return search.emptyCensus();
    }
    stored.requirePartOf(search, wanted);
    outdated = stored.outdated();
    SparkJob.tell(
        spec, "Going on from the " + soups(stored.census().soups()) + " in " + output + ".");
    return stored.census();
  }

  private void save(Census census, CensusOutput target, Path file) {
    try {
      target.save(new StoredCensus(census, outdated), content -> SafeFile.write(file, content));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String soups(long count) {
    return count + (count == 1 ? " soup" : " soups");
  }

  private ParameterException refusal(String message) {
    return new ParameterException(spec.commandLine(), message);
  }
}
