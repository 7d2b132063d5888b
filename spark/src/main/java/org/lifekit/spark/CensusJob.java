package org.lifekit.spark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.LongStream;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.lifekit.Census;
import org.lifekit.InvalidInputException;
import org.lifekit.LimitExceededException;
import org.lifekit.Rule;
import org.lifekit.SafeFile;
import org.lifekit.SoupSearch;
import org.lifekit.json.CensusFile;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/**
 * The soup census on a Spark cluster. Each task counts one range of soups, which depends on nothing
 * else, so Spark may repeat a lost task. Censuses travel as the JSON of the census file.
 */
@Command(
    name = "lifekit-spark.jar",
    description = "Count what soups leave, and write a census file.")
public final class CensusJob implements Callable<Integer> {
  private static final long MOST_TASKS = 100_000;

  @Option(
      names = "--seed",
      required = true,
      description = "The text that each soup's id starts with.")
  String seed;

  @Option(names = "--soups", required = true, description = "How many soups.")
  long soups;

  @Option(names = "--first", description = "The index of the first soup (default: 0).")
  long first;

  @Option(names = "--rule", description = "A two-state rule without B0 (default: B3/S23).")
  String rule = "B3/S23";

  @Option(
      names = "--soups-per-task",
      description = "How many soups a task counts (default: 50000).")
  long soupsPerTask = 50_000;

  @Option(
      names = {"-o", "--output"},
      required = true,
      description = "The census file, on the driver.")
  Path output;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  @Spec CommandSpec spec;

  public static void main(String[] arguments) {
    System.exit(new CommandLine(new CensusJob()).execute(arguments));
  }

  @Override
  public Integer call() throws IOException {
    Census empty = checkOptions();
    try (JavaSparkContext spark =
        new JavaSparkContext(new SparkConf().setAppName("Lifekit census"))) {
      Census census =
          soups == 0
              ? empty
              : count(spark, rule, seed, new Census.Range(first, soups), soupsPerTask);
      SafeFile.write(output, out -> CensusFile.write(census, out));
    }
    return 0;
  }

  /** Finds mistakes before a cluster spends time on them, and returns the census of no soups. */
  private Census checkOptions() {
    Path folder = output.toAbsolutePath().getParent();
    if (soupsPerTask < 1 || soups < 0 || folder == null || !Files.isWritable(folder)) {
      throw new ParameterException(
          spec.commandLine(), "The counts must be positive, and the output's folder writable.");
    }
    try {
      return SoupSearch.of(Rule.parse(rule), seed).run(first, 0);
    } catch (InvalidInputException e) {
      throw new ParameterException(spec.commandLine(), e.diagnostic().toString(), e);
    } catch (LimitExceededException e) {
      throw new ParameterException(spec.commandLine(), e.diagnostic().toString(), e);
    }
  }

  private static Census count(
      JavaSparkContext spark, String rule, String seed, Census.Range range, long soupsPerTask)
      throws IOException {
    long size = Math.max(soupsPerTask, range.count() / MOST_TASKS + 1);
    long end = range.end();
    List<Long> starts =
        LongStream.iterate(
                range.first(), start -> start < end, start -> start + Math.min(size, end - start))
            .boxed()
            .toList();
    return parse(
        spark
            .parallelize(new ArrayList<>(starts), starts.size())
            .map(
                start ->
                    CensusFile.toJson(
                        SoupSearch.of(Rule.parse(rule), seed)
                            .threads(1)
                            .run(start, Math.min(size, end - start))))
            .reduce((a, b) -> CensusFile.toJson(parse(a).merge(parse(b)))));
  }

  private static Census parse(String json) throws IOException {
    return CensusFile.readAll(new ByteArrayInputStream(json.getBytes(UTF_8))).get(0).census();
  }
}
