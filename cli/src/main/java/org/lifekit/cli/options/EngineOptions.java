package org.lifekit.cli.options;

import org.lifekit.Engine;
import org.lifekit.Pattern;
import org.lifekit.Universe;
import picocli.CommandLine.Option;

/** The options that say how generations are computed. */
public final class EngineOptions {
  @Option(
      names = "--engine",
      paramLabel = "ENGINE",
      description = "auto (the default), dense, tiles or hashlife. The cells are the same.")
  Engine engine = Engine.AUTO;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "Use at most this many threads (default: all cores).")
  int threads = Runtime.getRuntime().availableProcessors();

  @Option(
      names = "--memory",
      paramLabel = "SIZE",
      converter = Converters.Bytes.class,
      description = "The engine's memory, such as 4g (default and most: half the Java heap).")
  long memory = Long.MAX_VALUE;

  public Engine engine() {
    return engine;
  }

  public Universe start(Pattern pattern) {
    return Universe.builder(pattern).engine(engine).threads(threads).maxMemory(memory).build();
  }
}
