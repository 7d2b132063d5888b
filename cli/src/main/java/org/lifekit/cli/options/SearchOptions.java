package org.lifekit.cli.options;

import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lifekit.cli.terminal.ExitCode;
import org.lifekit.cli.terminal.Failure;
import org.lifekit.cli.terminal.Terminal;
import org.lifekit.search.Searcher;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say how any search is made. */
public final class SearchOptions extends ResourceOptions {
  @Option(names = "--count", order = -1, paramLabel = "N", converter = Converters.IntCount.class)
  public @Nullable Integer count;

  @Mixin public JobOptions job = new JobOptions();

  private final long start = System.nanoTime();

  /** The output must have been named to the terminal by now. */
  public Searcher searcher(Terminal terminal) {
    if (count != null && count == 0) {
      throw terminal.badInput("search.count");
    }
    job.requireApartFrom(terminal);
    noteMemoryLimit(terminal);
    Searcher searcher =
        new Searcher().maxMemory(memory == null ? mostMemory() : Math.min(memory, mostMemory()));
    searcher = threads == null ? searcher : searcher.threads(threads);
    searcher = job.timeLimit == null ? searcher : searcher.timeLimit(job.timeLimit);
    return job.state == null ? searcher : searcher.state(job.state);
  }

  /**
   * Says why a search is undecided, and returns the exit code.
   *
   * @param ownEndKey the message for one that was neither interrupted nor out of time
   */
  public int undecided(boolean interrupted, int found, String ownEndKey, Terminal terminal) {
    Duration taken = Duration.ofNanos(System.nanoTime() - start);
    if (!interrupted && (job.timeLimit == null || taken.compareTo(job.timeLimit) < 0)) {
      throw new Failure(ExitCode.LIMIT, terminal.text(ownEndKey));
    }
    String soFar = terminal.text(found == 0 ? "search.so-far-nothing" : "search.so-far", found);
    return job.undecided(interrupted, soFar, terminal);
  }

  public int countOr(int usual) {
    return count == null ? usual : count;
  }

  /** The value of {@code --move}. */
  public static int[] move(String text, Terminal terminal) {
    List<BigInteger> distance = EditOptions.distance(text, terminal);
    if (distance.get(0).abs().max(distance.get(1).abs()).compareTo(BigInteger.TEN.pow(9)) > 0) {
      throw terminal.badInput(
          "usage.value", "--move", terminal.text("value.too-many", Terminal.shortened(text, 200)));
    }
    return distance.stream().mapToInt(BigInteger::intValue).toArray();
  }
}
