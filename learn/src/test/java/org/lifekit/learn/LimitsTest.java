package org.lifekit.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.condition.OS.LINUX;
import static org.lifekit.learn.Solutions.PYTHON;
import static org.lifekit.learn.Solutions.edited;
import static org.lifekit.learn.Solutions.report;
import static org.lifekit.learn.Solutions.review;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifekit.learn.check.Checker;
import org.lifekit.learn.check.judge.Edges;
import org.lifekit.learn.check.judge.Limits;
import org.lifekit.learn.check.run.Sandbox;
import org.lifekit.learn.check.source.SavedFile;

/** What a solution's time is charged for, and that its process ends with the checker's. */
@EnabledOnOs(LINUX)
class LimitsTest {
  private static final Duration BRIEF = Duration.ofMillis(500);
  private static final Duration AMPLE = Duration.ofMinutes(2);

  @Test
  void timeWithoutAProcessorIsNotCharged() throws IOException {
    String pause = "os.system(f'kill -STOP {os.getpid()}; sleep 1.5; kill -CONT {os.getpid()}')";
    String text =
        edited(PYTHON, "class ⇒ import os⏎class @ old = b ⇒ old = b; b == [[1]] and " + pause);
    assertThat(report(review(text, new Limits(BRIEF, AMPLE, AMPLE)))).startsWith("Passed");
  }

  @Test
  void aSolutionThatSleepsForEverIsEndless() throws IOException {
    String text = edited(PYTHON, "class ⇒ import time⏎class @ old = b ⇒ time.sleep(9999)");
    assertThat(review(text, new Limits(BRIEF, AMPLE, AMPLE)).verdict().cause())
        .isEqualTo("endless");
  }

  @Test
  void runningOutOfTimeOrPatienceIsNoFailure() throws IOException {
    String text = edited(PYTHON, "old = b ⇒ while m: pass");
    assertThat(report(review(text, new Limits(AMPLE, BRIEF, AMPLE))))
        .startsWith("Not checked")
        .contains("did not finish");
    assertThat(report(review(text, new Limits(AMPLE, AMPLE, BRIEF))))
        .startsWith("Not checked")
        .contains("no answer in 0.5 seconds");
  }

  /** The sum never lets another thread of its process run. */
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  @Timeout(120)
  void anEndlessSolutionDiesWithAKilledChecker(boolean confined, @TempDir Path folder)
      throws Exception {
    String endless = "open('running', 'w').close(); sum(repeat(0))";
    Process checker =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Djava.io.tmpdir=" + folder,
                "-cp",
                System.getProperty("java.class.path"),
                PatientChecker.class.getName(),
                edited(PYTHON, "old = b ⇒ " + endless),
                "" + confined)
            .start();
    List<ProcessHandle> family;
    try {
      while (checker.isAlive()
          && Stream.of(folder.toFile().listFiles())
              .noneMatch(scratch -> new File(scratch, "running").exists())) {
        Thread.sleep(20);
      }
      family = checker.descendants().toList();
    } finally {
      checker.destroyForcibly();
    }
    assertThat(family).isNotEmpty().allSatisfy(LimitsTest::assertEnds);
  }

  /** A dead process that nobody has collected is still listed, but has no command. */
  private static void assertEnds(ProcessHandle solution) {
    for (int i = 0; i < 1000 && solution.info().command().isPresent(); i++) {
      LockSupport.parkNanos(20_000_000);
    }
    boolean outlived = solution.info().command().isPresent();
    solution.destroyForcibly();
    assertThat(outlived).isFalse();
  }

  static final class PatientChecker {
    public static void main(String[] source) throws IOException {
      Limits limits = new Limits(AMPLE, AMPLE, AMPLE);
      Sandbox sandbox = Boolean.parseBoolean(source[1]) ? Sandbox.offered() : Sandbox.NONE;
      new Checker(Edges.WALLS, Locale.ENGLISH, limits, sandbox)
          .review(SavedFile.of("", source[0], false));
    }
  }
}
