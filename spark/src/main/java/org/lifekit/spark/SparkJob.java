package org.lifekit.spark;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.apache.spark.SparkConf;
import org.jspecify.annotations.Nullable;
import org.lifekit.Counts;
import org.lifekit.InvalidInputException;
import org.lifekit.JobRunner;
import org.lifekit.LifekitException;
import org.lifekit.StateFile;
import org.lifekit.json.CensusFile;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The command that runs a census or a saved search on a Spark cluster, in waves of tasks. */
@Command(
    name = "lifekit-spark.jar",
    description = "Count what soups leave into a census file, or go on with a saved search.")
public final class SparkJob implements Callable<Integer> {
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

  @Mixin ClusterCensus census = new ClusterCensus();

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

  public static void main(String[] arguments) {
    int status = new CommandLine(new SparkJob()).execute(arguments);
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
      throw refusal(census.output + " is not a census file that can be read: " + e.getMessage());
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
      Path output = census.output;
      if (output == null) {
        throw refusal("Give -o for a census, or --state for a search.");
      }
      checkPlace(output, settings);
      return census.run(output, settings, runner);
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
    boolean isDone =
        new SavedSearch(state, question).run(settings, runner, line -> tell(spec, line));
    tell(
        spec,
        (isDone ? "Done." : "Stopped.") + " The command that began the search shows its results.");
    return isDone;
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

  static void tell(CommandSpec spec, String line) {
    spec.commandLine().getErr().println(line.replaceAll("[\\p{Cc}\\p{Cf}]", "?"));
  }

  private ParameterException refusal(String message) {
    return new ParameterException(spec.commandLine(), message);
  }
}
