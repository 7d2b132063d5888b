package org.lifekit.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lifekit.Patterns;
import org.lifekit.Rule;
import org.lifekit.SoupKind;
import org.lifekit.SoupList;
import org.lifekit.SoupSearch;
import org.lifekit.json.CensusFile;
import org.lifekit.search.Findings;
import org.lifekit.search.PeriodicQuestion;
import org.lifekit.search.Question;
import org.lifekit.search.RuleQuestion;
import org.lifekit.search.Searcher;
import org.lifekit.search.ShipQuestion;
import picocli.CommandLine;

class SparkJobTest {
  @TempDir Path folder;

  @BeforeAll
  static void runOnLoopback() {
    Map.of(
            "spark.master",
            "local[2]",
            "spark.ui.enabled",
            "false",
            "spark.driver.host",
            "127.0.0.1",
            "spark.driver.bindAddress",
            "127.0.0.1",
            "spark.log.level",
            "ERROR")
        .forEach(System::setProperty);
  }

  private int job(String options, StringWriter told) {
    return new CommandLine(new SparkJob())
        .setErr(new PrintWriter(told, true))
        .execute((options + " -o @census.json").replace("@", folder + "/").split(" ", -1));
  }

  @Test
  void wavesFillTheGapsOfAFileAsAPlainRunDoes() throws IOException {
    SoupSearch plain = SoupSearch.of(Rule.LIFE, "s_", SoupKind.of("D2_+1"));
    Path file =
        Files.writeString(folder.resolve("census.json"), CensusFile.toJson(plain.run(100, 50)));
    StringWriter told = new StringWriter();
    assertThat(
            job(
                "--seed s_ --symmetry D2_+1 --first 50 --soups 4e2 --soups-per-task 25 --tasks-per-wave 9",
                told))
        .isZero();
    assertThat(told.toString()).contains("from the 50 soups", "275 of 400", "400 of 400");
    String whole = CensusFile.toJson(plain.run(50, 400)) + "\n";
    assertThat(Files.readString(file)).isEqualTo(whole);

    assertThat(job("--seed s_ --soups 500", told)).isEqualTo(2);
    assertThat(job("--seed s_ --symmetry D2_+1 --soups 100", told)).isEqualTo(2);
    assertThat(Files.readString(file)).isEqualTo(whole);
  }

  @Test
  void aCensusThatAnotherJobSavesMeanwhileIsKeptAndSoIsThisOne() throws IOException {
    String other = CensusFile.toJson(SoupSearch.of(Rule.LIFE, "other_").run(0, 3));
    StringWriter told =
        new StringWriter() {
          @Override
          public void write(String text, int start, int length) {
            super.write(text, start, length);
            if (text.startsWith("Counted 2 ")) {
              assertThatNoException()
                  .isThrownBy(() -> Files.writeString(folder.resolve("census.json"), other));
            }
          }
        };
    int status = job("--seed s_ --soups 6 --soups-per-task 2 --tasks-per-wave 1", told);
    assertThat(folder.resolve("census.json")).hasContent(other);
    assertThat(status).isEqualTo(2);
    assertThat(told.toString()).contains(folder.resolve("2-census.json").toString());
    assertThat(folder.resolve("2-census.json"))
        .hasContent(CensusFile.toJson(SoupSearch.of(Rule.LIFE, "s_").run(0, 4)));
  }

  @Test
  void aFolderIsRefusedAsTheOutputBeforeAnySoupIsCounted() throws IOException {
    Files.createDirectory(folder.resolve("census.json"));
    StringWriter told = new StringWriter();
    assertThat(job("--seed s_ --soups 1", told)).isEqualTo(2);
    assertThat(told.toString()).contains("cannot be written").doesNotContain("Counted");
  }

  @Test
  void aDriverInTheClusterDoesNotSaveInItsWorkingFolder() {
    StringWriter told = new StringWriter();
    Path relative = Path.of("").toAbsolutePath().relativize(folder.resolve("census.json"));
    System.setProperty("spark.submit.deployMode", "cluster");
    try {
      new CommandLine(new SparkJob())
          .setErr(new PrintWriter(told, true))
          .execute("--seed", "s_", "--soups", "1", "-o", relative.toString());
    } finally {
      System.clearProperty("spark.submit.deployMode");
    }
    assertThat(told.toString()).contains("absolute path").doesNotContain("Counted");
  }

  /** Calls the job as YARN does, which takes only a return for success. */
  static final class ApplicationMaster {
    public static void main(String[] arguments) {
      SparkJob.main(arguments);
      System.out.print("returned");
    }
  }

  @ParameterizedTest
  @CsvSource({"--help,0,true", "--unknown,2,false"})
  void mainReturnsOnSuccessAndExitsOnFailure(String option, int status, boolean returns)
      throws Exception {
    Process master =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                ApplicationMaster.class.getName(),
                option)
            .redirectErrorStream(true)
            .start();
    String output = new String(master.getInputStream().readAllBytes(), UTF_8);
    assertThat(master.waitFor()).as(output).isEqualTo(status);
    assertThat(output.endsWith("returned")).as(output).isEqualTo(returns);
  }

  @Test
  void theWavesBeforeAFailureAreKept() throws IOException {
    String patterns = "xs4_33\nb2o$2o$bo!\nxq4_153\nxs4_3y\n";
    Files.writeString(folder.resolve("list.txt"), patterns);
    StringWriter told = new StringWriter();
    assertThat(job("--patterns @list.txt --soups-per-task 1 --tasks-per-wave 3", told))
        .isEqualTo(2);
    assertThat(told.toString()).contains("line 4");
    SoupList list = SoupList.read(new ByteArrayInputStream(patterns.getBytes(UTF_8)));
    assertThat(folder.resolve("census.json"))
        .hasContent(CensusFile.toJson(SoupSearch.of(Rule.LIFE, list).run(0, 3)));
  }

  private int goOn(Path state, StringWriter told) {
    return new CommandLine(new SparkJob())
        .setErr(new PrintWriter(told, true))
        .execute("--state", state.toString());
  }

  @Test
  void searchesOfBoxesAndRulesComeToWhatTheyDoOnOneMachine() {
    Searcher begun = new Searcher().timeLimit(Duration.ZERO).threads(1);
    Searcher boxes = begun.state(folder.resolve("box"));
    Question box = PeriodicQuestion.of(Rule.LIFE, 6, 6, 2);
    assertThat(boxes.find(box, 300).outcome()).isEqualTo(Findings.Outcome.UNDECIDED);
    assertThat(goOn(folder.resolve("box"), new StringWriter())).isZero();
    assertThat(boxes.find(box, 300))
        .isEqualTo(new Searcher().state(folder.resolve("alone")).find(box, 300));

    Searcher rules = begun.state(folder.resolve("rules"));
    RuleQuestion glider = RuleQuestion.of(Patterns.named("glider").orElseThrow(), 10).totalistic();
    assertThat(rules.find(glider, 99).outcome()).isEqualTo(Findings.Outcome.UNDECIDED);
    assertThat(goOn(folder.resolve("rules"), new StringWriter())).isZero();
    assertThat(rules.find(glider, 99)).isEqualTo(new Searcher().find(glider, 99));
  }

  @Test
  void aMasterWithTwoWorkersFindsTheSameShipAfterLosingAnExecutor() throws IOException {
    Path state = folder.resolve("ship");
    Searcher searcher = new Searcher().timeLimit(Duration.ZERO).state(state);
    ShipQuestion question = ShipQuestion.of(Rule.LIFE, 1, 3).width(12).symmetry("D2_+");
    assertThat(searcher.find(question, 1).patterns()).isEmpty();
    Files.createDirectories(Path.of(System.getenv("SPARK_HOME"), "jars"));
    List<ProcessHandle> killed = new ArrayList<>();
    StringWriter told =
        new StringWriter() {
          @Override
          public void write(String text, int start, int length) {
            if (killed.isEmpty() && text.startsWith("Finds")) {
              ProcessHandle.current().children().limit(1).forEach(killed::add);
              killed.forEach(ProcessHandle::destroyForcibly);
            }
          }
        };
    System.setProperty("spark.master", "local-cluster[2,1,1024]");
    System.setProperty("spark.executor.extraClassPath", System.getProperty("java.class.path"));
    System.setProperty("spark.executor.extraJavaOptions", "-XX:TieredStopAtLevel=1");
    try {
      assertThat(goOn(state, told)).isZero();
    } finally {
      runOnLoopback();
    }
    assertThat(killed).hasSize(1);
    assertThat(searcher.find(question, 1).patterns())
        .hasSize(1)
        .isEqualTo(new Searcher().find(question, 1).patterns());
  }
}
