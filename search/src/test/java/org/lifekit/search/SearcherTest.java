package org.lifekit.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifekit.InvalidInputException;
import org.lifekit.Life;
import org.lifekit.LimitExceededException;
import org.lifekit.Patterns;
import org.lifekit.Rule;
import org.lifekit.search.Findings.Outcome;
import org.lifekit.search.internal.Alone;
import org.lifekit.search.internal.OutsideSolver;

class SearcherTest {
  private static final Question GLIDER = PeriodicQuestion.of(Rule.LIFE, 4, 4, 4).move(1, 1);

  @TempDir Path folder;

  @Test
  void aTimeLimitKeepsWhatWasFound() {
    Thread caller = Thread.currentThread();
    Question endless = PeriodicQuestion.of(Rule.LIFE, 30, 30, 1);
    Findings late =
        new Searcher().timeLimit(Duration.ofMillis(50)).find(endless, Integer.MAX_VALUE);
    assertThat(late.outcome()).isEqualTo(Outcome.UNDECIDED);
    Findings stopped =
        new Searcher().onFound(pattern -> caller.interrupt()).find(endless, Integer.MAX_VALUE);
    assertThat(Thread.interrupted()).isTrue();
    assertThat(stopped.outcome()).isEqualTo(Outcome.UNDECIDED);
    assertThat(stopped.patterns()).isNotEmpty();
    assertThat(stopped.exhausted()).isFalse();
  }

  @Test
  void anInterruptEndsAnOutsideSolver() throws Exception {
    Path started = folder.resolve("started");
    Path solver = script("cat >/dev/null; sleep 600 & echo $! >" + started + "; wait");
    Question hard =
        PredecessorQuestion.of(Life.advance(Patterns.random(30, 30, 0.4, 1), 2)).generations(2);
    Thread search = new Thread(() -> new Searcher().solver(solver).find(hard, 1));
    search.start();
    while (search.isAlive() && !(Files.exists(started) && Files.size(started) > 0)) {
      Thread.sleep(10);
    }
    assertThat(started).exists();
    search.interrupt();
    search.join();
    assertThat(ProcessHandle.current().descendants()).isEmpty();
  }

  @Test
  void anInstalledSolverGivesTheSameAnswers() {
    assumeTrue(OutsideSolver.installed().isPresent() || System.getenv("CI") != null);
    Path solver = OutsideSolver.installed().orElseThrow();
    Question stills = PeriodicQuestion.of(Rule.LIFE, 3, 3, 1);
    assertThat(Alone.outside(solver, stills.statement(), 99, false).patterns())
        .map(pattern -> Patterns.nameOf(pattern).orElseThrow())
        .containsExactlyInAnyOrder("block", "tub", "boat", "ship");
    Question wide = PeriodicQuestion.of(Rule.LIFE, 5, 5, 2);
    assertThat(Alone.outside(solver, wide.statement(), 1, true).patterns().get(0).population())
        .isEqualTo(3);
  }

  @ParameterizedTest
  @ValueSource(strings = {"exit 7", "cat >/dev/null; echo s SATISFIABLE; echo v 2 9 0"})
  void aSolverThatFailsOrIsWrongIsNamed(String body) throws IOException {
    Path solver = script(body);
    assertThatThrownBy(() -> Alone.outside(solver, GLIDER.statement(), 1, false))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining("solver.sh gave no valid answer");
  }

  @Test
  void dimacsCountsItsClauses() throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    new Searcher().writeDimacs(GLIDER, out);
    List<String> lines = out.toString(StandardCharsets.US_ASCII).lines().toList();
    assertThat(lines).filteredOn(line -> line.startsWith("c cell ")).hasSize(9);
    List<String> formula = lines.stream().filter(line -> !line.startsWith("c")).toList();
    assertThat(formula.get(0)).startsWith("p cnf ").endsWith(" " + (formula.size() - 1));
  }

  @ParameterizedTest
  @ValueSource(strings = {"B03/S23", "345/2/4", "LifeHistory", "R2,C0,S6-9,B7-8", "WireWorld"})
  void refusesOtherRulesByName(String name) {
    Rule rule = Rule.parse(name);
    assertThatThrownBy(() -> PeriodicQuestion.of(rule, 5, 5, 2))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining(rule.toString());
  }

  @Test
  void refusesWhatCannotBeSearched() {
    int most = Integer.MAX_VALUE;
    for (Question huge :
        List.of(
            PeriodicQuestion.of(Rule.LIFE, most, most, most),
            PredecessorQuestion.of(Patterns.parse("3o!")).generations(most),
            PredecessorQuestion.of(Patterns.parse("3o!").move(1L << 60, 0)))) {
      assertThatThrownBy(() -> new Searcher().find(huge, 1))
          .isInstanceOf(LimitExceededException.class);
    }
    Question crooked = PeriodicQuestion.of(Rule.LIFE, 5, 5, 4).move(1, 1).symmetry("C2");
    assertThatThrownBy(crooked::box).hasMessageContaining("C2 cannot move by 1,1");
    assertThatThrownBy(() -> new Searcher().solver(Path.of("no-such-solver")))
        .hasMessageContaining("no-such-solver");
  }

  private Path script(String body) throws IOException {
    Path file = Files.writeString(folder.resolve("solver.sh"), "#!/bin/sh\n" + body + "\n");
    assumeTrue(file.toFile().setExecutable(true));
    return file;
  }
}
