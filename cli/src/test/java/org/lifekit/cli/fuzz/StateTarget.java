package org.lifekit.cli.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.zip.CRC32;
import org.lifekit.Census;
import org.lifekit.Job;
import org.lifekit.JobRunner;
import org.lifekit.LifekitException;
import org.lifekit.Pattern;
import org.lifekit.Patterns;
import org.lifekit.Rule;
import org.lifekit.SoupSearch;
import org.lifekit.StateFile;
import org.lifekit.search.CollisionQuestion;
import org.lifekit.search.PeriodicQuestion;
import org.lifekit.search.PredecessorQuestion;
import org.lifekit.search.RuleQuestion;
import org.lifekit.search.Search;
import org.lifekit.search.Searcher;
import org.lifekit.search.ShipQuestion;

/** The state of each kind of job. Its checksum is made right, so that the readers are reached. */
public final class StateTarget {
  private static final long MEMORY = 32 << 20;
  private static final Path FILE =
      Path.of("target", "fuzzed-" + ProcessHandle.current().pid() + ".state");

  private StateTarget() {}

  /** Each search is stopped after its first wave. */
  static List<byte[]> seeds() throws IOException {
    Searcher searcher =
        new Searcher().threads(1).maxMemory(MEMORY).timeLimit(Duration.ZERO).state(FILE);
    Pattern glider = Patterns.named("glider").orElseThrow();
    List<byte[]> seeds = new ArrayList<>();
    for (Callable<?> start :
        List.<Callable<?>>of(
            () -> searcher.find(ShipQuestion.of(Rule.LIFE, 1, 3).width(6), 1),
            () -> searcher.find(RuleQuestion.of(glider, 3), 3),
            () -> searcher.find(CollisionQuestion.of(2), 3),
            () -> searcher.find(PeriodicQuestion.of(Rule.LIFE, 5, 5, 2), 3),
            () -> searcher.find(PredecessorQuestion.of(glider), 3),
            () ->
                StateFile.run(
                    FILE, census(), new JobRunner().threads(1).timeLimit(Duration.ZERO)))) {
      Files.deleteIfExists(FILE);
      assertThatCode(start::call).doesNotThrowAnyException();
      byte[] state = Files.readAllBytes(FILE);
      seeds.add(Arrays.copyOf(state, state.length - Integer.BYTES));
    }
    seeds.add(new String(seeds.get(0), ISO_8859_1).replace("1c/3", "1c/x").getBytes(ISO_8859_1));
    return seeds;
  }

  private static Job census() {
    SoupSearch search = SoupSearch.of(Rule.LIFE, "f");
    return search.job(search.emptyCensus(), new Census.Range(0, 99));
  }

  /** A state is taken up or refused in words. */
  public static void fuzzerTestOneInput(byte[] data) throws IOException {
    CRC32 sum = new CRC32();
    sum.update(data);
    ByteBuffer state =
        ByteBuffer.allocate(data.length + Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    Files.write(FILE, state.put(data).putInt((int) sum.getValue()).array());
    try {
      Map<String, String> question = StateFile.questionIn(FILE).orElseThrow();
      Job job = "census".equals(question.get("kind")) ? census() : Search.of(question, MEMORY);
      StateFile.run(FILE, job, new JobRunner().crew(new Idle()));
    } catch (LifekitException | CancellationException refusedOrTakenUp) {
      // Both are answers.
    }
  }

  /** Stops a job as soon as it has been loaded. */
  private record Idle() implements JobRunner.Crew {
    @Override
    public int waveSize() {
      throw new CancellationException();
    }

    @Override
    public List<byte[]> answer(List<byte[]> pieces, BooleanSupplier isStopped) {
      return List.of();
    }
  }
}
