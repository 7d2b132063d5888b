package org.lifekit.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.lifekit.Patterns;
import org.lifekit.Rule;

/**
 * Times whole processes, has GNU time note their peak memory, and keeps the files that they read.
 */
final class ProcessTimer implements AutoCloseable {
  static final int ROUNDS = Integer.getInteger("rounds", 3);
  static final Path GOLLY = Path.of("/usr/share/golly/Patterns");

  private static final Set<Integer> SUCCESS = Set.of(0);

  record Timed(double seconds, long peakMegabytes, String output) {}

  private final Path folder = Files.createTempDirectory("life-bench");

  ProcessTimer() throws IOException, InterruptedException {
    time("./life", "--version");
  }

  Path file(String name) {
    return folder.resolve(name);
  }

  /** A half-full square as RLE. */
  Path soup(int side, String rule) throws IOException {
    Path file = Files.createTempFile(folder, "soup", ".rle");
    Patterns.write(Patterns.random(side, side, 0.5, 1).withRule(Rule.parse(rule)), file);
    return file;
  }

  Timed time(Object... command) throws IOException, InterruptedException {
    return time(SUCCESS, command);
  }

  Timed time(Set<Integer> exitCodes, Object... command) throws IOException, InterruptedException {
    Path peak = file("peak");
    Stream<Object> measured =
        Stream.concat(Stream.of("/usr/bin/time", "-q", "-f", "%M", "-o", peak), Stream.of(command));
    long start = System.nanoTime();
    Process process =
        new ProcessBuilder(measured.map(String::valueOf).toList())
            .redirectErrorStream(true)
            .start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    if (!exitCodes.contains(process.waitFor())) {
      throw new IOException(List.of(command) + " failed: " + output);
    }
    double seconds = (double) (System.nanoTime() - start) / 1e9;
    return new Timed(seconds, Long.parseLong(Files.readString(peak).strip()) >> 10, output);
  }

  double medianSeconds(Object... command) throws IOException, InterruptedException {
    return medianSeconds(SUCCESS, command);
  }

  double medianSeconds(Set<Integer> exitCodes, Object... command)
      throws IOException, InterruptedException {
    double[] seconds = new double[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
      seconds[round] = time(exitCodes, command).seconds();
    }
    return median(seconds);
  }

  static double median(double[] values) {
    return Arrays.stream(values).sorted().toArray()[values.length / 2];
  }

  @Override
  public void close() throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(file);
      }
    }
  }
}
