package org.lifekit.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifekit.InvalidInputException;
import org.lifekit.JobRunner;
import org.lifekit.Pattern;
import org.lifekit.Patterns;
import org.lifekit.Rule;
import org.lifekit.StateFile;

class StateTest {
  private static final ShipQuestion SHIP = ShipQuestion.of(Rule.LIFE, 1, 3);

  @TempDir Path folder;

  /** Stops a search after its first wave, some times over, and then lets it end. */
  private <F> F inFits(String name, Searcher searcher, Function<Searcher, F> search) {
    Searcher saving = searcher.state(folder.resolve(name));
    for (int run = 0; run < 8; run++) {
      assertThat(search.apply(saving.timeLimit(Duration.ZERO).threads(1 + run % 2))).isNotNull();
    }
    return search.apply(saving);
  }

  @Test
  void aSearchThatIsStoppedOftenComesToTheSame() {
    Function<Searcher, Object> ships = searcher -> searcher.find(SHIP, 3).patterns();
    assertThat(inFits("ships", new Searcher(), ships))
        .isEqualTo(ships.apply(new Searcher().threads(1)));

    Searcher cramped = new Searcher().maxMemory(1 << 20);
    ShipQuestion wide = ShipQuestion.of(Rule.LIFE, 1, 4).width(13).symmetry("D2_+");
    Function<Searcher, Object> probed = searcher -> searcher.find(wide, 1).patterns();
    assertThat(inFits("probed", cramped, probed)).isEqualTo(probed.apply(cramped));

    RuleQuestion glider = RuleQuestion.of(Patterns.parse("bo$2bo$3o!"), 4).moving();
    Function<Searcher, Object> rules = searcher -> searcher.find(glider, 60).rules();
    assertThat(inFits("rules", new Searcher(), rules)).isEqualTo(rules.apply(new Searcher()));
  }

  @Test
  void aSavedBoxHasWhatTheRaceFinds() {
    Question parents =
        PredecessorQuestion.of(
            Pattern.of(new int[][] {{0, 1, 1, 0}, {0, 1, 1, 0}, {0, 0, 0, 0}, {0, 0, 0, 0}}));
    Findings all = inFits("parents", new Searcher(), searcher -> searcher.find(parents, 9999));
    assertThat(all.exhausted()).isTrue();
    assertThat(all.patterns())
        .hasSizeGreaterThan(64)
        .containsExactlyInAnyOrderElementsOf(new Searcher().find(parents, 9999).patterns());
    Question sketched =
        PeriodicQuestion.of(Rule.LIFE, 5, 5, 1)
            .completing(Sketch.parse("OO..\nO.O.\n..??\n..??\n"));
    assertThat(
            inFits("fewest", new Searcher(), searcher -> searcher.findFewest(sketched)).patterns())
        .map(Pattern::population)
        .containsExactly(new Searcher().findFewest(sketched).patterns().get(0).population());
  }

  @Test
  void aLaterRunMayAskForMore() {
    Searcher saving = new Searcher().state(folder.resolve("state"));
    assertThat(saving.find(SHIP, 1).patterns()).hasSize(1);
    assertThat(saving.find(SHIP, 3).patterns()).isEqualTo(new Searcher().find(SHIP, 3).patterns());
  }

  @Test
  void whatIsNotThisSearchsStateIsRefusedAndKept() throws IOException {
    Path file = folder.resolve("state");
    Searcher saving = new Searcher().state(file).timeLimit(Duration.ZERO);
    saving.find(SHIP, 1);
    byte[] whole = Files.readAllBytes(file);
    assertThatThrownBy(() -> saving.find(ShipQuestion.of(Rule.LIFE, 1, 4), 1))
        .hasMessageContaining("whose speed is 1c/3 and not 1c/4");
    assertThat(file).hasBinaryContent(whole);
    for (int at = 1; at < whole.length; at += 7) {
      byte[] flipped = whole.clone();
      flipped[at] ^= 4;
      for (byte[] bad : List.of(flipped, Arrays.copyOf(whole, at))) {
        Files.write(file, bad);
        assertThatThrownBy(() -> saving.find(SHIP, 1)).isInstanceOf(InvalidInputException.class);
        assertThat(file).hasBinaryContent(bad);
      }
    }
  }

  @Test
  void twoSearchesCannotShareAState() throws IOException {
    Path file = folder.resolve("state");
    List<Throwable> refusals = new ArrayList<>();
    Runnable second =
        () -> refusals.add(catchThrowable(() -> new Searcher().state(file).find(SHIP, 1)));
    StateFile.run(
        file, SHIP.search(1, 1 << 28), new JobRunner().timeLimit(Duration.ZERO).onProgress(second));
    assertThat(refusals.get(0)).hasMessageContaining("another search is using");
  }

  @ParameterizedTest
  @ValueSource(strings = {"ship", "rules", "periodic", "predecessor"})
  void aStateOfVersionOneGoesOn(String kind) throws IOException {
    Path file = folder.resolve("state");
    try (InputStream in = getClass().getResourceAsStream(kind + "-version-1.state")) {
      Files.copy(in, file);
    }
    Search<?> search = Search.of(StateFile.questionIn(file).orElseThrow(), 1 << 28);
    assertThat(StateFile.run(file, search, new JobRunner())).isTrue();
    assertThat(search.findings().toString()).contains("outcome=FOUND");
  }
}
