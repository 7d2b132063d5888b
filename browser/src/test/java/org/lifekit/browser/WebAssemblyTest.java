package org.lifekit.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.teavm.tooling.ConsoleTeaVMToolLog;
import org.teavm.tooling.TeaVMProblemRenderer;
import org.teavm.tooling.TeaVMTargetType;
import org.teavm.tooling.TeaVMTool;
import org.teavm.tooling.TeaVMToolException;
import org.teavm.vm.TeaVMOptimizationLevel;

/** Compiles the portable code with TeaVM, and holds its results in Chromium against the JVM's. */
class WebAssemblyTest {
  private static final Path CHROMIUM = Path.of("/usr/bin/chromium-headless-shell");
  private static final Path MODULE = Path.of("target/wasm/scenarios.wasm");
  private static final String RUNTIME = "/org/teavm/backend/wasm/wasm-gc-module-runtime.js";

  private static final List<String> TWO_STATES =
      List.of(
          "B3/S23",
          "B36/S23",
          "B34ek/S23-k4i",
          "B2/S34H",
          "B13/S012V",
          "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA");
  private static final List<String> MORE_STATES =
      List.of(
          "345/2/4",
          "LifeHistory",
          "LifeSuper",
          "LifeInvestigator",
          "WireWorld",
          "Langtons-Ant",
          "JvN29");
  private static final List<String> WITHOUT_HASHLIFE =
      List.of(
          "B017/S01",
          "R5,C0,M1,S34..58,B34..45,NM",
          "R2,C3,S6-11,B3-4,NN",
          "R1,C3,S3-9,B4-6,NW121102111,021L");

  private static Playwright playwright;
  private static Page page;

  @BeforeAll
  static void compileAndLoad() throws IOException, TeaVMToolException {
    compile();
    Assumptions.assumeTrue(
        Files.exists(CHROMIUM) || "true".equals(System.getenv("CI")), "Chromium is not installed");
    playwright =
        Playwright.create(
            new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
    page =
        playwright
            .chromium()
            .launch(new BrowserType.LaunchOptions().setExecutablePath(CHROMIUM))
            .newPage();
    page.evaluate(
        """
        async ([runtime, loader, code]) => {
          const address = script => URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
          const { loadJava } = await import(address(loader.replace("#teavm", address(runtime))));
          self.lifekit = await loadJava(Uint8Array.from(atob(code), byte => byte.charCodeAt(0)).buffer);
        }
        """,
        List.of(
            runtime(), loader(), Base64.getEncoder().encodeToString(Files.readAllBytes(MODULE))));
  }

  private static String runtime() throws IOException {
    try (InputStream in = WebAssemblyTest.class.getResourceAsStream(RUNTIME)) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }

  /** The site's own loader with its libraries, which the studio's build has installed. */
  private static String loader() throws IOException {
    String script =
        "require('esbuild').buildSync({ entryPoints: ['src/main/js/load.js'], bundle: true,"
            + " format: 'esm', external: ['#teavm'], outfile: 'target/wasm/load.js' })";
    Process node = new ProcessBuilder("node", "-e", script).redirectErrorStream(true).start();
    assertThat(new String(node.getInputStream().readAllBytes(), UTF_8)).isEmpty();
    return Files.readString(MODULE.resolveSibling("load.js"));
  }

  private static void compile() throws TeaVMToolException {
    TeaVMTool compiler = new TeaVMTool();
    compiler.setTargetType(TeaVMTargetType.WEBASSEMBLY_GC);
    compiler.setOptimizationLevel(TeaVMOptimizationLevel.SIMPLE);
    compiler.setStrict(true);
    compiler.setObfuscated(false);
    compiler.setMainClass(Scenarios.class.getName());
    compiler.setClassLoader(Scenarios.class.getClassLoader());
    compiler.setClassPath(
        Stream.of(System.getProperty("java.class.path").split(java.io.File.pathSeparator, -1))
            .map(java.io.File::new)
            .toList());
    compiler.setTargetDirectory(MODULE.getParent().toFile());
    compiler.setTargetFileName(MODULE.getFileName().toString());
    compiler.generate();
    TeaVMProblemRenderer.describeProblems(
        compiler.getDependencyInfo().getCallGraph(),
        compiler.getProblemProvider(),
        new ConsoleTeaVMToolLog(false));
    assertThat(compiler.getProblemProvider().getSevereProblems())
        .as("what is not portable, as printed above")
        .isEmpty();
  }

  @AfterAll
  static void closeBrowser() {
    if (playwright != null) {
      playwright.close();
    }
  }

  private static String onBothHosts(String job) throws IOException {
    String expected = Scenarios.run(job);
    assertThat(withoutOptionals((String) page.evaluate("job => lifekit.run(job)", job)))
        .isEqualTo(withoutOptionals(expected));
    return expected;
  }

  /** The hosts' libraries print an {@code Optional} differently. */
  private static String withoutOptionals(String text) {
    return text.replaceAll("Optional\\w*(\\.of|\\.empty)?|[()\\[\\]]", "");
  }

  static Stream<String> runs() {
    List<String> hashable = Stream.concat(TWO_STATES.stream(), MORE_STATES.stream()).toList();
    List<String> all = Stream.concat(hashable.stream(), WITHOUT_HASHLIFE.stream()).toList();
    return Stream.of(
            all.stream().map(rule -> "DENSE " + rule + ":T150,90 soup 21"),
            all.stream().map(rule -> "TILES " + rule + " soup 21"),
            all.stream().map(rule -> "AUTO " + rule + " soup 21"),
            hashable.stream().map(rule -> "HASHLIFE " + rule + " soup 21"),
            TWO_STATES.stream().map(rule -> "STREAMLIFE " + rule + " soup 21"),
            Stream.of("P1100,70", "K100*,80", "C100,80", "S100")
                .map(grid -> "AUTO B3/S23:" + grid + " soup 40"),
            Stream.of("HASHLIFE", "STREAMLIFE", "AUTO")
                .map(engine -> engine + " B3/S23 gosper-gun 1" + "0".repeat(100)))
        .flatMap(runs -> runs);
  }

  @ParameterizedTest
  @MethodSource("runs")
  void everyEngineGivesTheSameCellsInEveryFamily(String run) throws IOException {
    assertThat(onBothHosts("run " + run)).startsWith("Summary").doesNotContain("population=0,");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "convert MATRIX",
        "convert CSV",
        "convert RLE",
        "convert MACROCELL",
        "convert PLAINTEXT",
        "convert LIFE_106",
        "read xq4_153",
        "read 输入：【【0，1】，【1，1】】",
        "read #Life 1.05\n#P 0 0\n.*\n**",
        "read #MCell 4.20\n#GAME Life\n#RULE 23/3\n#L .A$AA",
        "identify pulsar",
        "identify r-pentomino",
        "identify gosper-gun",
        "find block",
        "census 0",
        "census 29740",
        "lesson [[0,1,0],[0,0,1],[1,1,1]]",
        "studio"
      })
  void allElseGivesTheSameResult(String job) throws IOException {
    assertThat(onBothHosts(job)).hasSizeGreaterThan(50).doesNotStartWith("refused");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"read [[0,1],[1]]", "read x = 1, y = 1, rule = B9/S\no!", "read 0£¬1\n1,1"})
  void errorsHaveTheSameWordsInBothLanguages(String job) throws IOException {
    assertThat(onBothHosts(job)).startsWith("refused");
  }

  static List<Path> untidyFiles() throws IOException {
    try (Stream<Path> files = Files.list(Path.of("../core/src/test/resources/inputs"))) {
      return files.sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("untidyFiles")
  void untidyTextsAreReadOrRefusedAlike(Path file) throws IOException {
    assertThat(onBothHosts("read " + new String(Files.readAllBytes(file), UTF_8)))
        .matches("(?s)(Summary|refused).*");
  }

  @Test
  void numbersAreFormattedAlike() throws IOException {
    assertThat(onBothHosts("format %,d 100%% %,d %1$d %06x %.2f %s %3$4d"))
        .isEqualTo("-123,456 100% 1,000,000,000,000,000,000,000 -123456 0000ff 0.13 字  255");
  }

  static Stream<String> regularExpressions() {
    return RegularExpressions.in(PortabilityTest.ALL.that(PortabilityTest.PORTABLE));
  }

  /** The browser's library has a matcher of its own. */
  @ParameterizedTest
  @MethodSource("regularExpressions")
  void everyRegularExpressionMatchesAlike(String expression) throws IOException {
    String job = "match " + expression + "\0" + String.join("\0", RegularExpressions.SAMPLES);
    assertThat(((String) page.evaluate("job => lifekit.run(job)", job)).lines())
        .containsExactlyElementsOf(Scenarios.run(job).lines().toList());
  }
}
