package org.lifekit.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Runs the same work in turns on Lifekit and on a peer, and checks that their populations agree.
 */
final class Race {
  private record Workload(String name, Path file, long generations, String algorithm) {}

  private final Runner runner;

  Race(Runner runner) {
    this.runner = runner;
  }

  private static Workload fromGolly(String path, int log2Generations) {
    Path file = Runner.GOLLY.resolve(path);
    return new Workload(
        file.getFileName() + ", 2^" + log2Generations, file, 1L << log2Generations, "HashLife");
  }

  private Workload soup(int side, String rule, long generations, String algorithm)
      throws IOException {
    return new Workload(
        side + "x" + side + " soup, " + rule + ", " + generations,
        runner.soup(side, rule),
        generations,
        algorithm);
  }

  void againstGolly() throws IOException, InterruptedException {
    List<Workload> workloads =
        List.of(
            soup(4096, "B3/S23", 16_384, "QuickLife"),
            fromGolly("HashLife/unlimited-novelty.mc", 17),
            fromGolly("HashLife/gotts-dots.mc", 40),
            fromGolly("HashLife/linear-propagator-p237228340.mc.gz", 24),
            fromGolly("HashLife/metacatacryst.mc", 32),
            fromGolly("Life/Miscellaneous/fermat-primes.rle", 20),
            fromGolly("HashLife/broken-lines.mc", 22),
            fromGolly("HashLife/metapixel-p216-gun.mc.gz", 18),
            soup(2048, "B3678/S34678", 16_384, "QuickLife"),
            soup(1024, "B34ek/S23-k4i", 4096, "QuickLife"),
            soup(1024, "345/2/4", 512, "Generations"));
    for (Workload work : workloads) {
      double[] ours = new double[Runner.ROUNDS];
      double[] theirs = new double[Runner.ROUNDS];
      for (int round = 0; round < Runner.ROUNDS; round++) {
        Runner.Timed life = life(work, "auto");
        Runner.Timed golly =
            runner.time(
                "bgolly",
                "-a",
                work.algorithm(),
                "-M",
                4000,
                "-m",
                work.generations(),
                work.file());
        String population =
            golly.output().substring(golly.output().lastIndexOf(':')).replaceAll("\\D", "");
        if (!life.output().contains("\"population\":\"" + population + "\"")) {
          throw new IllegalStateException(
              work.name() + ": Golly has " + population + ", but " + life.output());
        }
        ours[round] = life.seconds();
        theirs[round] = golly.seconds();
      }
      double life = Runner.median(ours);
      double golly = Runner.median(theirs);
      System.out.printf(
          "| %s | %.2f s | %.2f s, %s | %.1f |%n",
          work.name(), life, golly, work.algorithm(), golly / life);
    }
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
    for (Map.Entry<Workload, String> entry : best.entrySet()) {
      double[] auto = new double[Runner.ROUNDS];
      double[] forced = new double[Runner.ROUNDS];
      for (int round = 0; round < Runner.ROUNDS; round++) {
        auto[round] = life(entry.getKey(), "auto").seconds();
        forced[round] = life(entry.getKey(), entry.getValue()).seconds();
      }
      System.out.printf(
          "| %s | %.2f s | %.2f s, %s | %.2f |%n",
          entry.getKey().name(),
          Runner.median(auto),
          Runner.median(forced),
          entry.getValue(),
          Runner.median(auto) / Runner.median(forced));
    }
  }

  private Runner.Timed life(Workload work, String engine) throws IOException, InterruptedException {
    return runner.time(
        "./life", "run", work.file(), "-n", work.generations(), "--engine", engine, "--json");
  }
}
