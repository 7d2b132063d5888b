package org.lifekit.cli.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Short seeded runs of Jazzer on all our readers. -Dfuzz.seconds makes each last so long. */
@Timeout(value = 1, unit = TimeUnit.HOURS)
class FuzzTest {
  private static final String HOOKS = "com.code_intelligence.jazzer.sanitizers.";

  @TempDir Path corpus;

  @Test
  void patternsAndRules() throws Exception {
    fuzz(PatternTarget.class, PatternTarget.seeds(), 10_000);
  }

  @Test
  void states() throws Exception {
    fuzz(StateTarget.class, StateTarget.seeds(), 300);
  }

  @Test
  void otherDocuments() throws Exception {
    fuzz(DocumentTarget.class, DocumentTarget.seeds(), 1000);
  }

  private void fuzz(Class<?> target, List<byte[]> seeds, int usualRuns) throws Exception {
    for (int i = 0; i < seeds.size(); i++) {
      Files.write(corpus.resolve("seed" + i), seeds.get(i));
    }
    Integer seconds = Integer.getInteger("fuzz.seconds");
    Process jazzer =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx256m",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=" + (seconds == null ? 1 : 4),
                "-cp",
                System.getProperty("java.class.path"),
                "com.code_intelligence.jazzer.Jazzer",
                "--target_class=" + target.getName(),
                "--instrumentation_includes=org.lifekit.**",
                // These hooks look for regular expressions that are built from input, and are slow.
                "--disabled_hooks=" + HOOKS + "RegexRoadblocks:" + HOOKS + "RegexInjection",
                "--reproducer_path=target",
                "-artifact_prefix=target/",
                "-seed=1",
                "-timeout=20",
                // A child inherits its parent's peak resident size, so the heap is the only limit.
                "-rss_limit_mb=0",
                seconds == null ? "-runs=" + usualRuns : "-max_total_time=" + seconds,
                corpus.toString())
            .redirectErrorStream(true)
            .start();
    String log = new String(jazzer.getInputStream().readAllBytes(), UTF_8);
    assertThat(jazzer.waitFor()).as(log.substring(Math.max(0, log.length() - 4000))).isZero();
    assertThat(log).contains("Done ");
  }
}
