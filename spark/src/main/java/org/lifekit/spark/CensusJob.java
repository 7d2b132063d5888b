package org.lifekit.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.jspecify.annotations.Nullable;
import org.lifekit.Census;
import org.lifekit.Counts;
import org.lifekit.InvalidInputException;
import org.lifekit.JobRunner;
import org.lifekit.LifekitException;
import org.lifekit.Rule;
import org.lifekit.SafeFile;
import org.lifekit.SoupJob;
import org.lifekit.SoupKind;
import org.lifekit.SoupList;
import org.lifekit.SoupSearch;
import org.lifekit.StateFile;
import org.lifekit.json.CensusFile;
import org.lifekit.json.CensusOutput;
import org.lifekit.json.StoredCensus;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The command that runs a census or a saved search on a Spark cluster, in waves of tasks. */
@Command(
    name = "lifekit-spark.jar",
    description = "Count what soups leave into a census file, or go on with a saved search.")
public final class CensusJob implements Callable<Integer> {
  /** Reads a whole number such as 1000000 or 1e6. */
  static final class Count implements CommandLine.ITypeConverter<Long> {
    @Override
    public Long convert(String text) {
      return Counts.parse(text)
          .filter(count -> count.bitLength() < Long.SIZE)
          .orElseThrow(
              () ->
                  new CommandLine.TypeConversionException(
                      "'" + text + "' is not a count such as 5000 or 1e6"))
          .longValue();
    }
  }

  @Option(names = "--seed", description = "The text that each soup's id starts with.")
  @Nullable String seed;

  @Option(
      names = "--soups",
      converter = Count.class,
      description = "How many soups (with --patterns, by default all).")
  @Nullable Long soups;

  @Option(
      names = "--first",
      converter = Count.class,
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
      converter = Count.class,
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

  @Option(
      names = "--state",
      description = "Go on with the search that life search has saved in this file, on the driver.")
  @Nullable Path state;

  @Option(
      names = "--time-limit",
      paramLabel = "SECONDS",
      converter = Count.class,
      description = "Start no wave after this long, and exit with 3.")
  long timeLimit = Long.MAX_VALUE;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  @Spec CommandSpec spec;

  private boolean outdated;

  public static void main(String[] arguments) {
    int status = new CommandLine(new CensusJob()).execute(arguments);
    // YARN takes any exit for a failure, even with status 0, and runs the job again.
    if (status != 0) {
      System.exit(status);
    }
  }

  @Override
  public Integer call() throws IOException {
    try {
      return run() ? 0 : 3;
    } catch (LifekitException e) {
      throw refusal(e.diagnostic().toString());
    } catch (CensusFile.UnreadableException e) {
      throw refusal(output + " is not a census file that can be read: " + e.getMessage());
    } catch (Exception e) {
      // Spark wraps what a task throws, in a checked exception that it does not declare.
      if (e.getCause() instanceof InvalidInputException fault) {
        throw refusal(fault.diagnostic().toString());
      }
      throw e;
    }
  }

  /** Tells whether the job is done. */
  private boolean run() throws IOException {
    SparkConf settings = new SparkConf().setAppName("Lifekit");
    JobRunner runner = new JobRunner().timeLimit(Duration.ofSeconds(timeLimit));
    if (state == null) {
      if (output == null) {
        throw refusal("Give -o for a census, or --state for a search.");
      }
      return count(output, settings, runner);
    }
    if (spec.commandLine().getParseResult().matchedOptions().stream()
        .anyMatch(option -> !List.of("--state", "--time-limit").contains(option.longestName()))) {
      throw refusal("The state holds the question, so --state takes only --time-limit.");
    }
    checkPlace(state, settings);
    Map<String, String> question =
        StateFile.questionIn(state)
            .orElseThrow(
                () -> refusal(state + " holds no search. Begin one with life search --state."));
    boolean isDone = new SavedSearch(state, question).run(settings, runner, this::tell);
    tell((isDone ? "Done." : "Stopped.") + " The command that began the search shows its results.");
    return isDone;
  }

  private boolean count(Path file, SparkConf settings, JobRunner runner) throws IOException {
    CensusOutput target = new CensusOutput(file);
    checkOptions();
    checkPlace(file, settings);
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
            tell("Rare find: " + find.apgcode() + " in soup " + find.samples().get(0));
          }
          tell("Counted " + done.soups() + " of " + soups(wanted.count()) + ".");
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

  private void checkPlace(Path file, SparkConf settings) {
    // On Kubernetes the driver's own mode is "client", wherever it runs.
    boolean driverInCluster =
        settings.get("spark.submit.deployMode", "client").equals("cluster")
            || settings.getBoolean("spark.kubernetes.submitInDriver", false);
    if (driverInCluster && !file.isAbsolute()) {
      throw refusal(
          "In cluster mode the driver's folder is deleted after the job. Give an absolute path on storage that lasts, or use --deploy-mode client.");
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
    tell("Going on from the " + soups(stored.census().soups()) + " in " + output + ".");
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

  private void tell(String line) {
    spec.commandLine().getErr().println(line.replaceAll("[\\p{Cc}\\p{Cf}]", "?"));
  }

  private ParameterException refusal(String message) {
    return new ParameterException(spec.commandLine(), message);
  }
}
