package org.lifekit.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.lifekit.Patterns;

/**
 * Runs the same work in turns on Lifekit and on a peer, and checks that their populations agree.
 */
final class Race {
  private record Workload(String name, Path file, long generations, String algorithm) {}

  private static final int GLIDERS = 2000;

  private final ProcessTimer runner;

  Race(ProcessTimer runner) {
    this.runner = runner;
  }

  private static Workload fromGolly(String path, int log2Generations) {
    return fromGolly(path, log2Generations, "HashLife");
  }

  private static Workload fromGolly(String path, int log2Generations, String algorithm) {
    Path file = ProcessTimer.GOLLY.resolve(path);
    return new Workload(
        file.getFileName() + ", 2^" + log2Generations, file, 1L << log2Generations, algorithm);
  }

  private Workload soup(int side, String rule, long generations, String algorithm)
      throws IOException {
    return new Workload(
        side + "x" + side + " soup, " + rule + ", " + generations,
        runner.soup(side, rule),
        generations,
        algorithm);
  }

  void onChaos() throws IOException, InterruptedException {
    againstGolly(soup(4096, "B3/S23", 16_384, "QuickLife"));
    againstGolly(soup(2048, "B3678/S34678", 16_384, "QuickLife"));
    againstGolly(soup(1024, "B34ek/S23-k4i", 4096, "QuickLife"));
    againstGolly(soup(1024, "345/2/4", 512, "Generations"));
  }

  void onOtherFamilies() throws IOException, InterruptedException {
    againstGolly(fromGolly("WireWorld/primes.mc", 23, "RuleLoader"));
    againstGolly(fromGolly("Loops/SDSR-Loop.rle", 13, "RuleLoader"));
    againstGolly(soup(2048, "R5,C0,M1,S34..58,B34..45,NM:T2048,2048", 1000, "Larger than Life"));
    againstGolly(soup(512, "R7,C0,M1,S52..90,B50..72,NC:T512,512", 300, "Larger than Life"));
  }

  void onRegularPatterns() throws IOException, InterruptedException {
    againstGolly(fromGolly("HashLife/unlimited-novelty.mc", 17));
    againstGolly(fromGolly("HashLife/gotts-dots.mc", 40));
    againstGolly(fromGolly("HashLife/linear-propagator-p237228340.mc.gz", 24));
    againstGolly(fromGolly("HashLife/metacatacryst.mc", 32));
    againstGolly(fromGolly("Life/Miscellaneous/fermat-primes.rle", 20));
    againstGolly(fromGolly("HashLife/broken-lines.mc", 22));
    againstGolly(fromGolly("HashLife/metapixel-p216-gun.mc.gz", 18));
    againstGolly(opposedStreams());
  }

  /** Prints the time of a jump in the page, Golly's, and their ratio. */
  void inThePage() throws IOException, InterruptedException {
    for (Workload work :
        List.of(
            fromGolly("HashLife/gotts-dots.mc", 40),
            fromGolly("HashLife/metacatacryst.mc", 32),
            soup(2048, "B3/S23", 4096, "QuickLife"),
            soup(512, "B34ek/S23-k4i", 2048, "QuickLife"),
            soup(512, "345/2/4", 256, "Generations"),
            soup(512, "R5,C0,M1,S34..58,B34..45,NM:T512,512", 500, "Larger than Life"),
            fromGolly("WireWorld/primes.mc", 21, "RuleLoader"))) {
      double[][] seconds = new double[2][ProcessTimer.ROUNDS];
      for (int round = 0; round < ProcessTimer.ROUNDS; round++) {
        PageJump jump = PageJump.time(work.file(), work.generations(), runner.file("profile"));
        ProcessTimer.Timed golly = golly(work);
        if (!jump.population().equals(populationIn(golly))) {
          throw new IllegalStateException(
              work.name() + ": Golly has " + populationIn(golly) + ", but " + jump);
        }
        seconds[0][round] = jump.seconds();
        seconds[1][round] = golly.seconds();
      }
      double page = ProcessTimer.median(seconds[0]);
      double golly = ProcessTimer.median(seconds[1]);
      System.out.printf(
          "| %s | %.2f s | %.2f s, %s | %.1f |%n",
          work.name(), page, golly, work.algorithm(), golly / page);
    }
  }

  private static String populationIn(ProcessTimer.Timed golly) {
    return golly.output().substring(golly.output().lastIndexOf(':')).replaceAll("\\D", "");
  }

  /** Two streams of gliders at uneven gaps, which pass each other as a self-constructor's do. */
  private Workload opposedStreams() throws IOException {
    int[][] glider = {{1, 0}, {2, 1}, {0, 2}, {1, 2}, {2, 2}};
    Random random = new Random(1);
    StringBuilder cells = new StringBuilder("#Life 1.06\n");
    for (int sign = -1; sign <= 1; sign += 2) {
      for (int i = 0, place = 0; i < GLIDERS; i++, place -= 20 + random.nextInt(20)) {
        for (int[] cell : glider) {
          cells.append(sign * (cell[0] + place + 40)).append(' ');
          cells.append(sign * (cell[1] + place)).append('\n');
        }
      }
    }
    Path file = runner.file("streams.mc");
    Patterns.write(Patterns.parse(cells.toString()), file);
    return new Workload("Two streams of " + GLIDERS + " gliders, 2^18", file, 1 << 18, "HashLife");
  }

  /** Prints one thread's time, all threads' time and memory, Golly's, and the two ratios. */
  private void againstGolly(Workload work) throws IOException, InterruptedException {
    double[][] seconds = new double[3][ProcessTimer.ROUNDS];
    long[] peaks = new long[3];
    for (int round = 0; round < ProcessTimer.ROUNDS; round++) {
      List<ProcessTimer.Timed> runs =
          List.of(life(work, "--threads=1"), life(work, "--engine=auto"), golly(work));
      String population = populationIn(runs.get(2));
      for (int i = 0; i < runs.size(); i++) {
        if (i < 2 && !runs.get(i).output().contains("\"population\":\"" + population + "\"")) {
          throw new IllegalStateException(
              work.name() + ": Golly has " + population + ", but " + runs.get(i).output());
        }
        seconds[i][round] = runs.get(i).seconds();
        peaks[i] = Math.max(peaks[i], runs.get(i).peakMegabytes());
      }
    }
    double alone = ProcessTimer.median(seconds[0]);
    double together = ProcessTimer.median(seconds[1]);
    double golly = ProcessTimer.median(seconds[2]);
    System.out.printf(
        "| %s | %.2f s | %.2f s, %d MB | %.2f s, %d MB | %.1f | %.1f |%n",
        work.name(), alone, together, peaks[1], golly, peaks[2], golly / alone, golly / together);
  }

  private ProcessTimer.Timed golly(Workload work) throws IOException, InterruptedException {
    return runner.time(
        "bgolly",
        "-a",
        work.algorithm(),
        "-M",
        4000,
        "-s",
        ProcessTimer.GOLLY.resolveSibling("Rules") + "/",
        "-m",
        work.generations(),
        work.file());
  }

  /** Each workload names the better engine, since the other would take minutes or more. */
  void amongEngines() throws IOException, InterruptedException {
    Map<Workload, String> best = new LinkedHashMap<>();
    best.put(soup(4096, "B3/S23", 16_384, ""), "tiles");
    best.put(soup(4096, "B3/S23:T4096,4096", 4096, ""), "dense");
    best.put(soup(1024, "B3/S23", 1_000_000_000, ""), "hashlife");
    best.put(fromGolly("HashLife/unlimited-novelty.mc", 17), "hashlife");
    best.put(fromGolly("HashLife/gotts-dots.mc", 40), "hashlife");
    best.put(fromGolly("Life/Miscellaneous/fermat-primes.rle", 20), "hashlife");
    best.put(fromGolly("HashLife/demonoid-c512-hashlife-friendly.mc.gz", 21), "hashlife");
    best.put(opposedStreams(), "streamlife");
    for (Map.Entry<Workload, String> entry : best.entrySet()) {
      double[] auto = new double[ProcessTimer.ROUNDS];
      double[] forced = new double[ProcessTimer.ROUNDS];
      for (int round = 0; round < ProcessTimer.ROUNDS; round++) {
        auto[round] = life(entry.getKey(), "--engine=auto").seconds();
        forced[round] = life(entry.getKey(), "--engine=" + entry.getValue()).seconds();
      }
      System.out.printf(
          "| %s | %.2f s | %.2f s, %s | %.2f |%n",
          entry.getKey().name(),
          ProcessTimer.median(auto),
          ProcessTimer.median(forced),
          entry.getValue(),
          ProcessTimer.median(auto) / ProcessTimer.median(forced));
    }
  }

  private ProcessTimer.Timed life(Workload work, String option)
      throws IOException, InterruptedException {
    return runner.time("./life", "run", work.file(), "-n", work.generations(), option, "--json");
  }
}
