package org.lifekit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifekit.cli.terminal.Terminal;
import org.lifekit.json.Json;
import picocli.CommandLine;

class LifeCommandTest {
  @TempDir Path folder;

  record Result(int code, String out, String err) {
    JsonNode json() throws IOException {
      assertThat(code).as(err).isZero();
      return new ObjectMapper().readTree(out);
    }
  }

  static Result life(String input, String... arguments) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Terminal terminal = new Terminal(new ByteArrayInputStream(input.getBytes(UTF_8)), out, err);
    terminal.setLocale(Locale.ENGLISH);
    int code = LifeCommand.execute(terminal, arguments);
    return new Result(code, out.toString(UTF_8), err.toString(UTF_8));
  }

  private Result life(String line) {
    return life("", line.replace("@", folder + "/").split(" ", -1));
  }

  @ParameterizedTest
  @ValueSource(strings = {"1000000", "1,000,000", "1_000_000", "1e6", "10^6", "0.1e7"})
  void readsCountsAsPeopleWriteThem(String count) throws IOException {
    assertThat(life("run glider --json -n " + count).json().at("/bounds/x").textValue())
        .isEqualTo("250000");
  }

  @Test
  void theStudiosLibraryMustBeAFolder() {
    Result result = life("serve --no-browser --port 0 --library @absent");
    assertThat(result.code()).isEqualTo(2);
    assertThat(result.err()).contains("needs a folder", "absent");
  }

  @ParameterizedTest
  @ValueSource(strings = {",,\r\n1,1,1\r\n", "1,1,1\n,,\n", "\t1\t\n\t1\t\n", "1;;\n1;;\n"})
  void saysWhenEmptyCellsMayHaveBeenMeantAsDead(String sheet) {
    assertThat(life(sheet, "run", "-").code()).isEqualTo(2);
    assertThat(life(sheet, "run", "-").err()).contains("Write 0 for a dead cell");
    assertThat(life(sheet.replaceFirst("1", "0"), "run", "-").err()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "LifeSuper,ABGM,LifeHistory,AB2A,became state 1",
    "LifeSuper,ABCH,LifeHistory,ABC,dropped 1 of the others",
    "LifeHistory,ABCD,B3/S23,obo,dropped 2 of the others",
    "LifeHistory,AC,345/2/4,2A,became state 1",
    "345/2/4,ABC,LifeHistory,A,dropped 2 of the others",
    "345/2/4,ABC,/2/3,AB,dropped 1 of the others",
    "LifeHistory,ABCD,LifeSuper,ABCD,",
    "LifeHistory,A.A,B3/S23,obo,",
    "B3/S23,obo,LifeHistory,A.A,"
  })
  void anotherFamilyKeepsTheLiveCellsAndSaysWhatChanged(
      String from, String cells, String to, String kept, String note) {
    String file = "x = 4, y = 1, rule = " + from + "\n" + cells + "!";
    Result result = life(file, "convert", "-", "--to", "rle", "--rule", to);
    assertThat(result.out()).endsWith("\n" + kept + "!\n");
    if (note == null) {
      assertThat(result.err()).isEmpty();
    } else {
      assertThat(result.err()).contains("kept the live cells", note);
    }
  }

  @Test
  void findsRuleFilesAndCarriesThemAlong() throws IOException {
    Path rules = Files.createDirectory(folder.resolve("rules"));
    Files.writeString(
        rules.resolve("Drift.rule"),
        "@RULE Drift\n@TABLE\nn_states:3\nneighborhood:oneDimensional\nsymmetries:none\n0102\n");
    Files.writeString(folder.resolve("a.rle"), "x = 1, y = 1, rule = Drift\nA!");
    Result missing = life("run @a.rle --rule-path @elsewhere");
    assertThat(missing.code()).isEqualTo(2);
    assertThat(missing.err()).contains("line 1", "Drift.rule", "elsewhere");
    Result found = life("run @a.rle --rule-path @rules");
    assertThat(found.out()).contains("rule = Drift\nAB!\n\n@RULE Drift\n");
    assertThat(found.err()).isEmpty();
    assertThat(life("run o! --rule @rules/Drift.rule:T5,5").out()).contains("Drift:T5,5\nAB!\n");
    Files.copy(folder.resolve("a.rle"), rules.resolve("a.rle"));
    assertThat(life("run @rules/a.rle")).isEqualTo(found);
    assertThat(life("convert @rules/a.rle -o @b.mc.gz").err()).isEmpty();
    assertThat(life("run @b.mc.gz --to rle")).isEqualTo(found);
    assertThat(life("run o! --rule wireworld").out()).doesNotContain("@RULE");
    assertThat(life("run o! --rule wireworld --with-rule").out()).contains("@RULE WireWorld");
  }

  @Test
  void answersInTheInputsFormatAndSaysWhatIsLost() {
    assertThat(life("0,1,0\n0,1,0\n0,1,0\n", "run", "-"))
        .isEqualTo(new Result(0, "0,0,0\n1,1,1\n0,0,0\n", ""));
    Result grown = life("run [[1,1,1]] --grid infinite");
    assertThat(grown.out()).isEqualTo("[[1],[1],[1]]\n");
    assertThat(grown.err()).contains("bounding box");
    assertThat(life("convert [[1,0]] --rule B36/S23 --to rle").out())
        .contains("rule = B36/S23:P2,1");
    assertThat(life("convert 3o! --grid torus").out()).contains("rule = B3/S23:T3,1");
    assertThat(life("run o! --rule B0/S").err()).contains("complement");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          2 | run glidr.rle | no such file
          2 | run glider -o @glider.png | life render
          2 | identify xs4_34 | population is 3
          2 | run [[1, 1], [1, 0]] | in quotes
          2 | --lang zh run [[0,2]] | 不是 0 或 1
          2 | run [[0,1],[1]] | line 1, column 10: this row has length 1, but the first has length 2. On the board it is row 1,
          2 | run [[0,2]] --lang zh | 不是 0 或 1
          2 | run glider -n -1 | not a count
          2 | run glider -n 1.5 | not a count
          2 | run glider --engine dense | finite grid
          2 | run glider --threads 0 | threads
          2 | run glider --grid klein | not a grid
          2 | run glider --stream | only a matrix or CSV
          2 | run glider -o @no/such.rle | does not exist
          2 | identfy glider | Did you mean identify
          2 | explain [[1]] --cell 1,0 | rows are 0 to 0
          2 | explain [[1]] --grid K4*,4 | within walls or on a torus
          2 | help identfy | Did you mean identify
          2 | identify o! -n 0 | must be from 1
          2 | render glider -o @a.jpg | .png, .svg or .gif
          2 | render glider -o @a.png --window 1,2,0,4 | at least 1 by 1
          2 | render glider -o @a.gif --delay 5 | milliseconds
          3 | render glider -o @a.png --cell-size 5000 | --window
          3 | run gosper-gun -n 1e30 | Macrocell
          3 | run glider --grid P1000000,1000000 --engine dense | needs
          3 | soup --size 900000000 | needs more
          """)
  void badInputGetsAShortMessage(int code, String command, String words) {
    Result result = life(command);
    assertThat(result.err()).contains(words);
    assertThat(result.err().lines()).hasSizeLessThanOrEqualTo(2);
    assertThat(List.of(result.code(), result.out())).containsExactly(code, "");
  }

  @Test
  void explainsATorusFromTheOptionOrFromTheRule() throws IOException {
    String board = "[[1,1,1,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]]";
    JsonNode torus = life("explain --json --grid torus " + board).json();
    assertThat(torus.get("result")).hasToString("[[0,1,0,0],[0,1,0,0],[0,0,0,0],[0,1,0,0]]");
    String rle = life("convert --grid torus --to rle " + board).out();
    assertThat(life(rle, "explain", "-", "--json").json()).isEqualTo(torus);
    assertThat(life(rle, "explain", "-", "--grid", "walls")).isEqualTo(life("explain " + board));
  }

  @Test
  void aFaultLateInAStreamLeavesTheOldFile() throws IOException {
    Path file = Files.writeString(folder.resolve("out.csv"), "precious");
    assertThat(
            life("0,1\n".repeat(100_000) + "0,7\n", "run", "-", "--stream", "-o", file.toString())
                .err())
        .contains("line 100001");
    assertThat(file).hasContent("precious");
  }

  @Test
  void aCensusResumesAndMergesToTheSameResult() throws IOException {
    JsonNode whole = life("census --seed s --soups 300 --json").json();
    life("census --seed s --first 100 --soups 100 -o @part.json");
    life("census --seed s --soups 100 -o @a.json");
    life("census --seed s --first 200 --soups 100 -o @b.json");
    assertThat(life("census --json --merge @b.json @part.json @a.json").json()).isEqualTo(whole);
    assertThat(life("census --seed other --soups 300 -o @part.json").code()).isEqualTo(2);
    assertThat(life("census --seed s --soups 300 --json -o @part.json").json()).isEqualTo(whole);
    assertThat(life("census --merge @a.json @part.json").err()).contains("overlap");
  }

  @Test
  void oneOfAThingIsSingular() {
    assertThat(life("xs4_33", "census", "--patterns", "-").out())
        .startsWith("1 soup of seed \"pattern_\"")
        .contains("left 1 object of 1 kind.");
    assertThat(life("xs4_33\nxs4_33\nxp2_7", "census", "--patterns", "-").out())
        .startsWith("3 soups of")
        .contains("left 3 objects of 2 kinds.");
    assertThat(life("search predecessor [[1]]").err()).contains("in 1 generation.");
    assertThat(life("search predecessor [[1]] -n 2").err()).contains("in 2 generations.");
  }

  @Test
  void aCensusFileOfVersionOneOpensWhole() throws IOException {
    Path stored = Path.of("src/test/resources/census-version-1.json");
    assertThat(life("census --json --merge " + stored).out())
        .isEqualTo(CensusCommandTest.inVersionThree(stored));
  }

  /** Options and JSON fields that were released are listed in api.txt, and must stay. */
  @Test
  void theInterfaceIsTheListedOne() throws IOException {
    Set<String> api = new TreeSet<>();
    listOptions("", LifeCommand.everything(), api);
    Files.writeString(
        folder.resolve("Wrong.java"), "class Solution { void gameOfLife(int[][] b) {} }");
    for (String command :
        List.of(
            "run glider",
            "convert glider",
            "find glider glider",
            "soup a1",
            "explain [[1,1,1]]",
            "check ../examples/Solution.java",
            "check @Wrong.java",
            "identify glider",
            "identify acorn",
            "identify gosper-gun",
            "identify acorn -n 9",
            "identify @absent.rle glider",
            "series glider -n 1",
            "census --soups 1",
            "census --soups 1 --size 4",
            "census --patterns src/test/resources/census-patterns.txt",
            "search predecessor [[0]]",
            "search periodic --size 2",
            "search ship --speed 2c/4",
            "search rules block -n 1",
            "search collision",
            "rewind glider",
            "split glider",
            "identify bo$2bo$3o5$6b2o$6b2o!",
            "patterns",
            "render glider -o @a.png")) {
      listFields(
          command.replaceFirst("^((?:search )?\\w+).*", "$1 --json "),
          new ObjectMapper().readTree(life(command + " --json").out()),
          api);
    }
    Files.write(Path.of("target/api.txt"), api);
    assertThat(api).containsExactlyElementsOf(Files.readAllLines(Path.of("api.txt")));
  }

  private static void listOptions(String path, CommandLine parent, Set<String> api) {
    parent
        .getSubcommands()
        .forEach(
            (name, command) -> {
              command
                  .getCommandSpec()
                  .optionsMap()
                  .keySet()
                  .forEach(option -> api.add(path + name + " " + option));
              listOptions(path + name + " ", command, api);
            });
  }

  private static void listFields(String path, JsonNode node, Set<String> api) {
    if (node.isArray()) {
      node.forEach(element -> listFields(path + "[]", element, api));
    } else if (node.isObject()) {
      node.properties()
          .forEach(field -> listFields(path + "." + field.getKey(), field.getValue(), api));
    } else if (!node.isNull()) {
      api.add(path + ": " + Json.nameOf(node.getNodeType()));
    }
  }
}
