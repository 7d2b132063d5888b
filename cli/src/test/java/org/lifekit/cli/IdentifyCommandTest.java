package org.lifekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lifekit.Pattern;
import org.lifekit.Patterns;
import org.lifekit.cli.LifeCommandTest.Result;

class IdentifyCommandTest {
  @TempDir Path folder;

  private static Result life(String line) {
    return LifeCommandTest.life("", line.split(" ", -1));
  }

  @Test
  void everyBuiltInPatternIsNamed() throws IOException {
    for (Pattern pattern : Patterns.builtIn()) {
      JsonNode name = life("identify --json -n 100 " + pattern.name()).json().get("name");
      assertThat(name.isTextual()).as(pattern.name()).isTrue();
    }
  }

  @Test
  void aGunHasItsPeriodAndWhatItEmits() throws IOException {
    JsonNode source = life("identify gosper-gun --json").json().get("source");
    assertThat(source.get("kind").asText()).isEqualTo("gun");
    assertThat(source.at("/emits/0/direction").asText()).isEqualTo("south-east");
    assertThat(life("identify gosper-gun").out())
        .contains("A gun of period 30.", "1   glider   xq4_153   heading south-east");
    assertThat(life("identify gosper-gun --lang zh").out()).contains("周期为 30 的枪", "向东南移动");
  }

  @Test
  void eachObjectHasItsPlace() throws IOException {
    JsonNode block = life("identify 2o$o! --json").json().at("/objects/0/places/0");
    assertThat(block.get("bounds").toString())
        .isEqualTo("{\"x\":\"0\",\"y\":\"0\",\"width\":\"2\",\"height\":\"2\"}");
    assertThat(block.get("direction").isNull()).isTrue();
    assertThat(life("identify 2o$o!").out()).contains("block   xs4_33   at (0, 0)");
  }

  @Test
  void aRangeOfRulesIsNullWhereItHasNoMeaning() throws IOException {
    assertThat(life("identify block --json").json().get("minRule").asText()).isEqualTo("B/S3a");
    assertThat(life("identify block --rule 23/3/4 --json").json().get("minRule").isNull()).isTrue();
  }

  @Test
  void aCodeOfSeveralPlanesIsRead() throws IOException {
    JsonNode ship = life("identify xq4_01pae4_pi64_1g_w24 --rule 235/36/5 --json").json();
    assertThat(ship.get("apgcode").asText()).isEqualTo("xq4_01pae4_pi64_1g_w24");
  }

  @Test
  void aLifespanIsInTheFilesOwnGenerationsHoweverMany() throws IOException {
    Path file = folder.resolve("late.rle");
    Files.writeString(file, "#CXRLE Gen=100000000000000000000\nx = 3, y = 3\nb2o$2o$bo!");
    assertThat(life("identify --json " + file).json().get("lifespan").asText())
        .isEqualTo("100000000000000001103");
    assertThat(life("identify " + file).out()).contains("generation 100,000,000,000,000,001,103,");
  }

  @Test
  void oneCellIsNotCells() {
    assertThat(life("identify 3o! --rule B/S02 -n 9").out()).contains("with 1 cell.");
  }

  @Test
  void theWallsOfAMatrixAreMentionedAndTheAdviceWorks() {
    String command = "identify [[0,1,1],[1,1,0],[0,1,0]]";
    assertThat(life(command).out()).contains("generation 5", "--grid infinite");
    assertThat(life(command + " --grid infinite").out())
        .contains("generation 1,103", "r-pentomino")
        .doesNotContain("walls");
  }

  @Test
  void aBadFileInAFolderIsReportedAndTheRestGoOn() throws IOException {
    Files.writeString(folder.resolve("a.txt"), "[[0,2]]");
    Files.writeString(Files.createDirectory(folder.resolve("b")).resolve("c.rle"), "3o!");
    Result result = life("identify --json " + folder + " glider");
    assertThat(result.code()).isEqualTo(2);
    assertThat(result.err()).contains("a.txt: line 1");
    List<String> lines = result.out().lines().toList();
    assertThat(lines).hasSize(3);
    assertThat(lines.get(0)).contains("a.txt", "\"error\"");
    assertThat(lines.get(1)).contains("c.rle", "blinker");
    assertThat(lines.get(2)).contains("\"input\":\"glider\"", "spaceship");
  }

  @Test
  void somethingPeriodicIsWrittenAsItsApgcode() {
    assertThat(life("convert [[0,1,0],[0,0,1],[1,1,1]] --to apgcode").out()).isEqualTo("xq4_153\n");
    assertThat(life("run 2o$o! --to apgcode").out()).isEqualTo("xs4_33\n");
    assertThat(life("run xq4_153").out()).contains("rule = B3/S23");
    assertThat(life("convert 2o$o! --to apgcode").code()).isEqualTo(2);
  }

  @Test
  void aLexiconObjectGoesByItsNameAndAMistypedOneGetsTheNearest() {
    assertThat(life("identify fumarole").out()).contains("Its name is fumarole.");
    assertThat(life("run snrak").err()).contains("The nearest names are: snark");
  }
}
