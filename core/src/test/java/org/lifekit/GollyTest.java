package org.lifekit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lifekit.internal.rules.BlockRule;

/** Holds rules, grids and written files to what bgolly makes of them. */
class GollyTest {
  private static final Path RULES = Path.of("/usr/share/golly/Rules");

  @TempDir Path folder;

  @BeforeAll
  static void requireGolly() {
    boolean present =
        Arrays.stream(System.getenv("PATH").split(File.pathSeparator, -1))
            .anyMatch(path -> Files.isExecutable(Path.of(path, "bgolly")));
    if ("true".equals(System.getenv("CI"))) {
      assertThat(present).as("bgolly is installed").isTrue();
    }
    Assumptions.assumeTrue(present, "bgolly is not installed");
  }

  @Test
  void aPatternThatBecomesOneLargeOscillatorSettlesWhenGollysCellsRepeat() throws Exception {
    Pattern gun = Patterns.read(RULES.resolveSibling("Patterns/Life/Guns/loafer-gun-p210.rle"));
    Analysis.Settles settles = (Analysis.Settles) Analysis.of(gun);
    assertThat(settles.objects()).singleElement().asString().contains("ov_p210");
    int lifespan = (int) settles.lifespan();
    assertThat(golly(gun, "in.mc", lifespan, "out.mc"))
        .isEqualTo(golly(gun, "in.mc", lifespan + 210, "out.mc"));
    assertThat(golly(gun, "in.mc", lifespan - 1, "out.mc"))
        .isNotEqualTo(golly(gun, "in.mc", lifespan + 209, "out.mc"));
  }

  private Pattern golly(Pattern start, String file, int generations, String output)
      throws Exception {
    Rule rule = start.rule();
    String algorithm = algorithm(rule, (file + output).contains(".mc"));
    boolean ownFile = Files.exists(folder.resolve(rule.transition + ".rule"));
    Patterns.write(start, folder.resolve(file));
    Files.deleteIfExists(folder.resolve(output));
    String last = start.generation().add(BigInteger.valueOf(generations)).toString();
    Process process =
        new ProcessBuilder(
                "bgolly",
                "-q",
                "-q",
                "-a",
                algorithm,
                "-s",
                (ownFile ? folder : RULES) + "/",
                "-m",
                last,
                "-o",
                output,
                file)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .start();
    String log = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(log).isZero();
    return Patterns.read(folder.resolve(output));
  }

  private static String algorithm(Rule rule, boolean macrocell) {
    if (!(rule.transition instanceof BlockRule block)) {
      return rule.toString().startsWith("JvN") ? "JvN" : "RuleLoader";
    }
    return switch (block.family()) {
      case HISTORY, SUPER, INVESTIGATOR -> "RuleLoader";
      case GENERATIONS -> "Generations";
      case TWO_STATE -> macrocell ? "HashLife" : "QuickLife";
    };
  }

  @Test
  void randomTablesRunAsInGolly() throws Exception {
    Random random = new Random(12);
    for (int trial = 0; trial < 42; trial++) {
      RandomTable table = new RandomTable(random, trial);
      Rule rule = Rule.read(Files.writeString(folder.resolve("T.rule"), table.text()));
      assertOneStepAsInGolly(rule, random, 30);
    }
  }

  @ParameterizedTest
  @CsvSource({"JvN29,400", "WireWorld,60", "Langtons-Ant,100"})
  void builtInRuleFilesRunAsInGolly(String name, int side) throws Exception {
    assertOneStepAsInGolly(Rule.parse(name), new Random(13), side);
  }

  @ParameterizedTest
  @CsvSource({"Langtons-Loops", "Life", "Worm-1040512", "Tempesti", "LifeOnTheEdge"})
  void gollysRuleFilesRunAsInGolly(String name) throws Exception {
    Files.copy(RULES.resolve(name + ".rule"), folder.resolve(name + ".rule"));
    assertOneStepAsInGolly(Rule.read(folder.resolve(name + ".rule")), new Random(14), 60);
  }

  private void assertOneStepAsInGolly(Rule rule, Random random, int side) throws Exception {
    Map<Oracle.Cell, Integer> cells = new HashMap<>();
    for (int i = 0; i < side * side; i++) {
      cells.put(new Oracle.Cell(i % side, i / side), random.nextInt(rule.states()));
    }
    Pattern start = Oracle.patternOf(cells, rule);
    assertThat(Oracle.cellsOf(golly(start, "in.mc", 1, "out.mc")).equals(Oracle.advance(start, 1)))
        .as(rule.definition().orElseThrow())
        .isTrue();
  }

  /** bgolly writes no position into RLE. */
  private static String shape(Pattern pattern) {
    String text = Patterns.toText(pattern, Format.RLE);
    return text.substring(text.indexOf("x = "));
  }

  @Test
  void allRuleFamiliesOnAllGrids() throws Exception {
    Random random = new Random(10);
    for (int trial = 0; trial < 150; trial++) {
      String grid =
          random.nextInt(4) == 0
              ? ""
              : Samples.finiteGrid(random, 3 + random.nextInt(40), 3 + random.nextInt(40));
      Pattern start = Samples.soup(random, Rule.parse(Samples.anyRule(random) + grid), 30, 30);
      int generations = 1 + random.nextInt(30);
      assertThat(shape(Life.advance(start, generations)))
          .isEqualTo(shape(golly(start, "in.rle", generations, "out.rle")));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "in.rle,B36/S23",
    "in.rle.gz,345/2/40",
    "in.mc,B36/S23",
    "in.mc.gz,345/2/40",
    "in.lif,B36/S23",
    "in.rle,LifeHistory"
  })
  void gollyReadsBackWhatWeWriteAtTheSamePlace(String file, String rule) throws Exception {
    Pattern start =
        Samples.soup(new Random(11), Rule.parse(rule), 90, 70)
            .withCredits("Name", "Author", List.of("A comment"));
    assertThat(golly(start, file, 3, "out.mc")).isEqualTo(Life.advance(start, 3));
  }

  @Test
  void gollyReadsBackPlaintext() throws Exception {
    Pattern start = Patterns.parse("3o3$bo$2bo$3o!");
    assertThat(golly(start, "in.cells", 3, "out.mc")).isEqualTo(Life.advance(start, 3));
  }
}
