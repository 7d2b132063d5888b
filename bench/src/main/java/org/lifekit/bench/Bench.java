package org.lifekit.bench;

import java.util.Arrays;

/** Runs one group of benchmarks from the project's root. Most time whole runs of {@code ./life}. */
public final class Bench {
  private Bench() {}

  public static void main(String[] arguments) throws Exception {
    String[] rest = Arrays.copyOfRange(arguments, Math.min(1, arguments.length), arguments.length);
    if (arguments.length > 0 && arguments[0].equals("kernels")) {
      org.openjdk.jmh.Main.main(rest);
      return;
    }
    try (ProcessTimer runner = new ProcessTimer()) {
      switch (arguments.length == 0 ? "" : arguments[0]) {
        case "chaos" -> new Race(runner).onChaos();
        case "regular" -> new Race(runner).onRegularPatterns();
        case "families" -> new Race(runner).onOtherFamilies();
        case "auto" -> new Race(runner).amongEngines();
        case "page" -> new Race(runner).inThePage();
        case "commands" -> new Commands(runner).measure();
        case "rules" -> new ManyRules().measure();
        case "search" -> new Searches(runner).measure();
        case "studio" -> new StudioFrames(runner).measure();
        default ->
            System.err.println(
                "Usage: java -jar bench.jar kernels|commands|chaos|regular|families|auto|rules|search|studio|page");
      }
    }
  }
}
