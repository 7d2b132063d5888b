package org.lifekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lifekit.Life;
import org.lifekit.Pattern;
import org.lifekit.Patterns;
import org.lifekit.cli.LifeCommandTest.Result;

class SearchCommandTest {
  /** Garden of Eden 6, by Marijn Heule, Christiaan Hartman, Kees Kwekkeboom and Alain Noels. */
  private static final String ORPHAN =
      "bob3obo$2bobobo2bo$ob3o2b2o$bob5obo$o2bo2b4o$4o2bo2bo$ob5obo$b2o2b3obo$o2bobobo$2bob3obo!";

  private static final String SLOW = "periodic --size 14 --period 7 --move 1,2";

  @TempDir Path folder;

  private Result search(String line) {
    String whole = "search " + line.replace("@", folder + "/") + " --solver sat4j";
    return LifeCommandTest.life("", whole.split(" ", -1));
  }

  private static JsonNode json(Result result) throws IOException {
    return new ObjectMapper().readTree(result.out());
  }

  @Test
  void theParentsOfAMatrixAreMatricesOneToALine() {
    List<String> parents = new ArrayList<>();
    for (int bits = 0; bits < 64; bits++) {
      int[][] board = new int[2][3];
      for (int i = 0; i < 6; i++) {
        board[i / 3][i % 3] = bits >> i & 1;
      }
      String before = Arrays.deepToString(board).replace(" ", "");
      Life.gameOfLife(board);
      if (Arrays.deepEquals(board, new int[][] {{1, 1, 0}, {1, 1, 0}})) {
        parents.add(before);
      }
    }
    Result result = search("predecessor [[1,1,0],[1,1,0]] --count 1e3");
    assertThat(result.out().lines()).containsExactlyInAnyOrderElementsOf(parents);
    assertThat(result.err()).contains("found " + parents.size(), "no others in the 3x2 box");
  }

  @Test
  void jsonKeepsThePositionWhileTheFileIsWritten() throws IOException {
    JsonNode answer = search("predecessor glider --fewest --json -o @parent.rle").json();
    Pattern parent = Patterns.parse(answer.at("/patterns/0").textValue());
    assertThat(Life.advance(parent, 1).cells())
        .isEqualTo(Patterns.named("glider").orElseThrow().cells());
    assertThat(answer.get("exhausted").booleanValue()).isTrue();
    assertThat(Patterns.read(folder.resolve("parent.rle"))).isEqualTo(parent);
  }

  @Test
  void findsTheGliderAndCompletesASketchInItsOwnBox() throws IOException {
    assertThat(search("periodic --size 4 --period 4 --move -1,1 --to apgcode"))
        .isEqualTo(new Result(0, "xq4_153\n", ""));
    Files.writeString(folder.resolve("sketch"), "OO?\nO.?\n???\n");
    assertThat(search("periodic --from @sketch --count 9 --to apgcode").out().lines())
        .containsExactlyInAnyOrder("xs5_253", "xs6_356");
  }

  @Test
  void onlyALooseSearchProvesAGardenOfEden() throws IOException {
    Result loose = search("predecessor " + ORPHAN + " --loose --json");
    assertThat(loose.code()).isEqualTo(1);
    assertThat(json(loose).get("outcome").textValue()).isEqualTo("none");
    assertThat(loose.err()).contains("Garden of Eden");
    assertThat(search("predecessor o! --margin 0").err())
        .contains("1x1 box", "this box only")
        .doesNotContain("Eden");
  }

  @Test
  void theTimeLimitAndAnInterruptLeaveItUndecided() throws IOException {
    Result late = search(SLOW + " --json --time-limit 0.05");
    Thread.currentThread().interrupt();
    Result interrupted = search(SLOW + " --json");
    assertThat(List.of(late.code(), interrupted.code())).containsExactly(3, 130);
    assertThat(json(late).get("outcome").textValue()).isEqualTo("undecided");
    assertThat(interrupted.out()).isEqualTo(late.out());
  }

  @Test
  void writesTheProblemWithoutSolvingIt() throws IOException {
    assertThat(search("periodic --size 5 --period 3 --dimacs @p.cnf"))
        .isEqualTo(new Result(0, "", ""));
    assertThat(Files.readString(folder.resolve("p.cnf"))).containsPattern("(?m)^p cnf \\d+ \\d+$");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1 | periodic --size 3 --period 4 --move 1,1 | 3x3 box
          1 | predecessor [[1]] --lang zh | 不存在
          2 | predecessor glider --loose --margin 0 | no --margin
          2 | periodic --period 2 | --size
          2 | periodic --size 4 --move 1 | 10,-5
          2 | periodic --size 4 --move 4294967296,0 | 10^9
          2 | periodic --size 4 --count 2 --fewest | no --count
          2 | periodic --size 4 --time-limit soon | not a time
          2 | periodic --size 4 --dimacs @p.cnf --fewest | does not solve
          2 | periodic --size 4 --rule WireWorld | WireWorld
          2 | periodic --from [[1,?],[x,0]] | line 1, column 9
          2 | predecessor glider -o @no/such.rle | does not exist
          """)
  void aRefusalOrADenialIsOnlyAMessage(int code, String command, String words) {
    Result result = search(command);
    assertThat(result.err()).contains(words);
    assertThat(List.of(result.code(), result.out())).containsExactly(code, "");
  }

  private Result plain(String line) {
    return LifeCommandTest.life("", line.replace("@", folder + "/").split(" ", -1));
  }

  @Test
  void aShipSearchThatStopsShowsItsPartialAndGoesOnFromItsState() throws IOException {
    String ask = "search ship --speed c/3 --width 12 --symmetry d2_+ --state @state";
    Result stopped =
        plain(
            "search ship --speed c/7 --width 19 --symmetry D2_+ --time-limit 0.001 --state @long");
    assertThat(stopped.code()).isEqualTo(3);
    assertThat(stopped.err()).contains("undecided", "queue", "The same command goes on");
    assertThat(json(plain(ask + " --json")).path("patterns")).hasSize(1);
    assertThat(plain(ask + " -o @state").err()).contains("both the state and the output");
    Result none = plain("search ship --speed c/3 --width 6");
    assertThat(none.code()).isEqualTo(1);
    assertThat(none.err()).contains("longest partial", "x = ", "however long, has C1 and width 6");
    assertThat(plain("search ship --speed fast").err()).contains("such as c/4");
  }

  @Test
  void rulesAreListedAsRanges() {
    Result result = plain("search rules glider --totalistic --period 4");
    assertThat(result.out()).containsPattern("4 +1,1 +B3/S23 +B3678/S0235678");
    assertThat(plain("search rules glider --totalistic --period 3").code()).isEqualTo(1);
  }

  @Test
  void aCensusHasATimeLimitAndAStateToo() throws IOException {
    Result stopped = plain("census --soups 300 --state @census --time-limit 0.001 --json");
    assertThat(stopped.code()).isEqualTo(3);
    String seed = json(stopped).path("seed").asText();
    assertThat(plain("census --soups 300 --state @census --json").out())
        .isEqualTo(plain("census --soups 300 --json --seed " + seed).out());
  }
}
