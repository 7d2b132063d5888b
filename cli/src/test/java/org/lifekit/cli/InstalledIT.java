package org.lifekit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.math.BigInteger;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifekit.Life;
import org.lifekit.Pattern;
import org.lifekit.Patterns;
import org.lifekit.Rule;
import org.lifekit.SoupSearch;
import org.lifekit.json.CensusFile;

/** The archive, unpacked elsewhere and run as a user would, with the examples in the docs. */
@Timeout(120)
class InstalledIT {
  @TempDir static Path folder;
  private static Path home;

  @BeforeAll
  static void unpack() throws Exception {
    home = Files.createDirectories(folder.resolve("with space"));
    Path target = Path.of("target").toAbsolutePath();
    shell("tar xzf '" + target + "'/lifekit-*.tar.gz --strip-components=1 && ln -s bin/life life");
  }

  private static Process start(String script) throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder("sh", "-ec", script).directory(home.toFile()).redirectErrorStream(true);
    builder
        .environment()
        .putAll(Map.of("LC_ALL", "C", "JAVA_HOME", System.getProperty("java.home")));
    return builder.start();
  }

  private static String shell(String script) throws IOException, InterruptedException {
    Process process = start(script);
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as("%s%n%s", script, output).isZero();
    return output;
  }

  /** A console block has commands after "$ ", each followed by lines that its output must have. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "README.md",
        "README.zh-CN.md",
        "docs/tutorial.md",
        "docs/tutorial.zh-CN.md",
        "docs/formats.md",
        "docs/learn.md",
        "docs/learn.zh-CN.md",
        "docs/commands.md",
        "docs/check.md",
        "docs/census.md",
        "docs/building.md",
        "docs/search.md"
      })
  void theExamplesInTheDocsAreTrue(String page) throws Exception {
    Matcher blocks =
        java.util.regex.Pattern.compile("(?s)```console\n\\$ (.*?)```")
            .matcher(Files.readString(home.resolve(page)));
    List<String> examples =
        blocks
            .results()
            .flatMap(block -> Stream.of(block.group(1).split("(?m)^\\$ ", -1)))
            .toList();
    assertThat(examples).isNotEmpty();
    for (String example : examples) {
      List<String> lines = example.lines().filter(line -> !line.equals("...")).toList();
      assertThat(shell(lines.get(0)).lines())
          .as(lines.get(0))
          .containsAll(lines.subList(1, lines.size()));
    }
  }

  @Test
  void theReadmesJavaExampleRuns() throws Exception {
    String code =
        Files.readString(home.resolve("README.md")).split("```java\n", -1)[1].split("```", -1)[0];
    Files.writeString(
        home.resolve("Demo.java"),
        "import org.lifekit.*; import java.math.*; import java.nio.file.*; class Demo { public static void main(String[] a) throws Exception {\n"
            + code
            + "} }");
    shell("\"$JAVA_HOME/bin/java\" -cp lib/lifekit.jar Demo.java");
    assertThat(Patterns.read(home.resolve("later.mc")).generation())
        .isEqualTo(BigInteger.TEN.pow(18));
  }

  /** This JDK, and any other that the property {@code other.java} names. */
  static Stream<String> javas() {
    return Stream.concat(
        Stream.of(System.getProperty("java.home") + "/bin/java"),
        Stream.ofNullable(System.getProperty("other.java")));
  }

  /** Loading the vector module takes a method that the JDK may change without notice. */
  @ParameterizedTest
  @MethodSource("javas")
  void thePlainJarUsesVectorsWithoutAWarning(String java) throws Exception {
    assertThat(
            shell(
                    "'"
                        + java
                        + "' -Xlog:class+load:file=classes.log -jar lib/lifekit.jar run acorn -n 2e6 --engine tiles --json")
                .lines())
        .singleElement()
        .asString()
        .startsWith("{");
    assertThat(home.resolve("classes.log")).content().contains("GeneratedVectorWindow");
  }

  @Test
  void theClassArchiveServesALargeMachineAndOutlastsAMoveAndAnotherJdk() throws Exception {
    String shared = "org.lifekit.cli.Main source: shared objects file";
    // JDK 17 archives nothing from a jar whose path has a space. So use a copy elsewhere.
    shell("./life --version; mkdir ../moved; cp -Rp bin lib ../moved");
    String logged = "LIFE_JAVA_OPTS='-XX:MaxRAM=64g -Xlog:class+load' ../moved/bin/life --version";
    assertThat(shell(logged)).contains(shared);
    shell("cd ../moved/lib; echo stale > lifekit.jsa; touch -t 200101010000 archived");
    assertThat(shell(logged)).contains(shared);
  }

  @Test
  void theClassArchiveIsRenewedWhenAStubTurnsToAnotherJdk() throws Exception {
    Path copy = Files.createDirectories(folder.resolve("stubbed/bin")).getParent();
    // It tells of the JDK that a file names, and fails to make archives, which takes seconds.
    Files.writeString(
        copy.resolve("bin/java"),
        """
        #!/bin/sh
        case $* in
          -Xinternalversion) cat "$JAVA_HOME/chosen" ;;
          *-XX:DumpLoadedClassList*) cat "$JAVA_HOME/chosen" >>"$JAVA_HOME/attempts"; exit 1 ;;
          *-XX:AOTCacheOutput*) exit 1 ;;
          *) exec '%s/bin/java' "$@" ;;
        esac
        """
            .formatted(System.getProperty("java.home")));
    shell("cp -p bin/life ../stubbed/bin; cp -Rp lib ../stubbed; chmod +x ../stubbed/bin/java");
    // The launcher's check holds descriptor 3, so the pipe ends only when the check has.
    String life = "JAVA_HOME=$PWD bin/life --version 3>&1 | cat; ";
    shell(
        "cd ../stubbed; echo first >chosen; " + life + life + "echo next >chosen; " + life + life);
    assertThat(copy.resolve("attempts")).hasContent("first\nnext");
  }

  @Test
  void everyBundledLibraryHasItsLicence() throws Exception {
    try (FileSystem jar = FileSystems.newFileSystem(home.resolve("lib/lifekit.jar"))) {
      assertThat(Files.readString(jar.getPath("META-INF/LICENSE")))
          .isEqualTo(Files.readString(home.resolve("LICENSE")));
      String list = Files.readString(jar.getPath("META-INF/licences/THIRD-PARTY.txt"));
      assertThat(home.resolve("licences/THIRD-PARTY.txt")).usingCharset(UTF_8).hasContent(list);
      assertThat(list).contains("INRIA, France Telecom", "END OF TERMS AND CONDITIONS");
      List<Path> libraries = librariesIn(jar);
      assertThat(libraries).anyMatch(library -> library.toString().contains("picocli"));
      for (Path library : libraries) {
        // Maven keeps a library as NAME/VERSION/NAME-VERSION.jar.
        String version = library.getParent().getFileName().toString();
        String name = library.getParent().getParent().getFileName().toString();
        String heading = ":" + name + ":" + version + "\n";
        assertThat(list).contains(heading);
        String entry = list.substring(list.indexOf(heading)).split("\n\n", 2)[0];
        assertThat(
                entry.contains("Quoted below")
                    || hasLicenceFile(jar.getPath("META-INF/licences", name)))
            .as("%s has a licence text. If not, put it in licences/by-group", name)
            .isTrue();
      }
    }
  }

  /** Others' jars on the class path, of which some code is in the given one. */
  private static List<Path> librariesIn(FileSystem jar) throws IOException {
    List<Path> libraries = new ArrayList<>();
    for (String path : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      if (path.endsWith(".jar") && !Path.of(path).getFileName().toString().startsWith("lifekit")) {
        try (ZipFile library = new ZipFile(path)) {
          if (library.stream()
              .map(ZipEntry::getName)
              .anyMatch(
                  name -> name.matches(".*\\.(class|js)") && Files.exists(jar.getPath(name)))) {
            libraries.add(Path.of(path));
          }
        }
      }
    }
    return libraries;
  }

  private static boolean hasLicenceFile(Path notices) throws IOException {
    if (Files.notExists(notices)) {
      return false;
    }
    try (Stream<Path> files = Files.walk(notices)) {
      return files.anyMatch(file -> file.toString().matches("(?i).*/(licen[cs]e|copying)[^/]*"));
    }
  }

  @Test
  void theLibraryAndAllThatItPullsInAreUnderTwoMegabytes() throws Exception {
    Path core = jarOf(Patterns.class);
    long bytes = Files.size(core);
    ModuleDescriptor module = ModuleFinder.of(core).findAll().iterator().next().descriptor();
    assertThat(module.requires())
        .extracting(ModuleDescriptor.Requires::name)
        .containsExactlyInAnyOrder(
            "java.base",
            "org.jspecify",
            "org.objectweb.asm",
            "com.github.albfernandez.juniversalchardet");
    for (String type :
        List.of(
            "org.jspecify.annotations.Nullable",
            "org.objectweb.asm.Type",
            "org.mozilla.universalchardet.UniversalDetector")) {
      bytes += Files.size(jarOf(Class.forName(type)));
    }
    assertThat(bytes).isLessThan(2_000_000);
  }

  private static Path jarOf(Class<?> type) throws URISyntaxException {
    return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
  }

  @Test
  void theLibraryHasOurLicence() throws Exception {
    Path core = Path.of(Life.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    try (FileSystem jar = FileSystems.newFileSystem(core)) {
      assertThat(Files.readString(jar.getPath("META-INF/LICENSE")))
          .isEqualTo(Files.readString(home.resolve("LICENSE")));
    }
  }

  @Test
  void theUsersOwnChoiceOfClassSharingWins() throws Exception {
    assertThat(shell("./life --version; LIFE_JAVA_OPTS='-Xshare:off -Xlog:class+load' ./life -V"))
        .contains("org.lifekit.cli.Main source: file:");
  }

  @Test
  void readsFromAPipe() throws Exception {
    assertThat(shell("./life convert glider -o g.rle.gz; cat g.rle.gz | ./life run - -n 4 --json"))
        .contains("\"x\":\"1\"");
    assertThat(shell("cat examples/Solution.java | ./life check -")).startsWith("Passed");
  }

  @Test
  void aFileOnStandardInputIsNotReplacedByLess() throws Exception {
    assertThat(
            shell(
                "./life convert glider -o s.rle; ./life series - -n 2 -o s.rle < s.rle || echo exit $?;"
                    + " cat s.rle"))
        .contains("exit 2", "bo$2bo$3o!");
  }

  @Test
  void chineseSurvivesAnAsciiLocale() throws Exception {
    Files.writeString(home.resolve("zh.sh"), "./life explain '输入：［［1，1］］' --lang zh");
    assertThat(shell("sh zh.sh")).contains("棋盘有 1 行 2 列");
  }

  @Test
  void aStoppedRunIsSavedAndGoesOn() throws Exception {
    shell("./life soup --size 700x701 --seed 1 --grid torus --rule B34/S34 -o start.rle");
    Process run = start("exec ./life run start.rle -n 1e12 -o saved.rle");
    while (run.info().totalCpuDuration().orElseThrow().toMillis() < 2500) {
      Thread.sleep(50);
    }
    run.toHandle().destroy();
    String message = new String(run.getInputStream().readAllBytes(), UTF_8);
    Pattern saved = Patterns.read(home.resolve("saved.rle"));
    assertThat(message).contains("interrupted at generation " + saved.generation());
    assertThat(saved)
        .isEqualTo(Life.advance(Patterns.read(home.resolve("start.rle")), saved.generation()));
  }

  @Test
  void aKilledCensusResumesWithNoSoupLostOrRepeated() throws Exception {
    String command = "./life census --seed k --soups 25000 -o killed.json";
    // Without the optimising JIT, no machine gets to the end before the first checkpoint.
    Process census =
        start("LIFE_JAVA_OPTS=-XX:TieredStopAtLevel=1 exec " + command + " --threads 1");
    while (census.isAlive() && !Files.exists(home.resolve("killed.json"))) {
      Thread.sleep(20);
    }
    census.destroyForcibly().waitFor();
    assertThat(home.resolve("killed.json")).content().doesNotContain("\"soups\":25000");
    shell(command);
    assertThat(home.resolve("killed.json"))
        .hasContent(CensusFile.toJson(SoupSearch.of(Rule.LIFE, "k").run(0, 25_000)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "echo '2000000000o!'",
        "head -c 1000000 /dev/zero | tr '\\0' '['",
        "printf '[M2]\\n4 1 1 1 1\\n'",
        "(echo 0; yes '') | head -c 300000000 | gzip",
        "yes '#C comment' | head -c 100000000 | gzip -1"
      })
  void hostileInputIsRefusedInASmallHeap(String source) throws Exception {
    assertThat(shell(source + " | LIFE_JAVA_OPTS=-Xmx256m ./life convert - --json || echo exit $?"))
        .matches("life: (?!out of memory|internal|reading).*\nexit [23]\n");
  }
}
