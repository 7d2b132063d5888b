package org.lifekit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifekit.Patterns;
import org.lifekit.cli.LifeCommandTest.Result;
import org.lifekit.cli.terminal.Terminal;
import picocli.CommandLine;

class ChineseTest {
  private static final Pattern WORD = Pattern.compile("-{0,2}[A-Za-z]{2,}(-[A-Za-z]+)*");
  private static final String TYPED_VALUES =
      "en zh auto dense tiles hashlife streamlife infinite walls torus matrix csv rle mc cells"
          + " gz zip png svg gif light dark all left-right top-bottom gutter sat cadical kissat";
  private static final String PROPER_NAMES =
      "Java JavaScript Jupyter Python Markdown Golly JSON CSV RLE PNG SVG GIF apgcode Ctrl-C Ctrl-D JShell SAT";

  private static Result life(String line) {
    return LifeCommandTest.life("", line.strip().split(" +", -1));
  }

  private static Stream<CommandLine> tree(CommandLine command) {
    return Stream.concat(
        Stream.of(command), command.getSubcommands().values().stream().flatMap(ChineseTest::tree));
  }

  static Stream<String> commands() {
    return tree(LifeCommand.everything()).map(command -> command.getCommandSpec().qualifiedName());
  }

  private static String help(String command, String language) {
    Result result = life(command.substring("life".length()) + " --help --lang " + language);
    assertThat(result.code()).as(result.err()).isZero();
    return result.out();
  }

  private static List<String> english(String text) {
    Set<String> allowed =
        new HashSet<>(List.of((TYPED_VALUES + " " + PROPER_NAMES).split(" ", -1)));
    tree(LifeCommand.everything())
        .forEach(
            command -> {
              allowed.add(command.getCommandName());
              allowed.addAll(command.getCommandSpec().optionsMap().keySet());
            });
    return WORD.matcher(text)
        .results()
        .map(MatchResult::group)
        .filter(word -> !allowed.contains(word))
        .toList();
  }

  private static int columns(String line) {
    return line.codePoints().map(c -> c >= 0x2E80 ? 2 : 1).sum();
  }

  @ParameterizedTest
  @MethodSource("commands")
  void noEnglishIsLeftInTheHelp(String command) {
    // An example is typed as it stands, up to its note.
    String example = "(?m)^  life [^#\n]*";
    assertThat(english(help(command, "zh").replaceAll(example, ""))).isEmpty();
    assertThat(english(help(command, "en").replaceAll(example, ""))).contains("Usage", "OPTIONS");
  }

  @ParameterizedTest
  @MethodSource("commands")
  void theHelpFitsTheScreenAndLinesUp(String command) {
    for (String language : List.of("en", "zh")) {
      String help = help(command, language);
      assertThat(help.lines()).allMatch(line -> columns(line) <= 80);
      assertThat(help).doesNotContainPattern("(?m)^ *[，。、；：）]|（$|,\n +\\d");
      Stream<Integer> margins =
          Pattern.compile("(?m)^( {8,}| +\\S.*? {2,})(?=\\S)")
              .matcher(help.split("\n\n", -1)[2])
              .results()
              .map(margin -> columns(margin.group()));
      assertThat(margins.distinct()).as(help).hasSize(1);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"help", "messages"})
  void bothLanguagesHaveTheSameKeys(String name) {
    assertThat(ResourceBundle.getBundle("org.lifekit.cli." + name, Locale.CHINESE).keySet())
        .isEqualTo(ResourceBundle.getBundle("org.lifekit.cli." + name, Locale.ENGLISH).keySet());
  }

  @ParameterizedTest
  @CsvSource({
    "--lang zh, life",
    "--lang=ZH -h, life",
    "help --lang zh, life",
    "help run --lang zh, life run",
    "--lang zh help run, life run",
    "run -h --lang zh, life run",
    "search --lang zh, life search",
    "search --lang zh periodic -h, life search periodic",
    "help search predecessor --lang zh, life search predecessor",
    "--lang zh render -h, life render",
    "--lang en run --lang=zh -h, life run"
  })
  void theLanguageMayStandAnywhere(String line, String command) {
    assertThat(life(line)).isEqualTo(new Result(0, help(command, "zh"), ""));
  }

  @Test
  void theHelpFollowsTheLocale() {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Terminal terminal = new Terminal(InputStream.nullInputStream(), out, out);
    terminal.setLocale(Locale.SIMPLIFIED_CHINESE);
    LifeCommand.execute(terminal, "run", "--help");
    assertThat(out.toString(UTF_8)).isEqualTo(help("life run", "zh"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          run | 缺少 输入
          render 方块 | 缺少 --output=文件
          run 方块 -n | 缺少 --generations=数量
          run 方块 -n 1.5 | “1.5”不是有效的数量
          run 方块 --memory 7 | “7”不是内存大小
          run 方块 --engine 7 | auto, dense
          run 方块 --to 7 | matrix, csv
          run 方块 --threads 1.5 | “1.5”不是整数
          run 方块 --json=7 | 不带值
          run 方块 7 | 多余的参数：7
          soup --density 半 | “半”不是数字
          soup --size 0 | “0”不是尺寸
          census --soups 1e19 | 10^18
          help 跑 | 跑
          跑 | 跑
          """)
  void wrongUsageIsToldInChinese(String line, String words) {
    for (String whole : List.of(line + " --lang=zh", "--lang zh " + line)) {
      Result result = life(whole);
      assertThat(result.code()).isEqualTo(2);
      assertThat(result.err()).contains(words);
      assertThat(english(result.err())).isEmpty();
    }
  }

  @Test
  void everyBuiltInPatternIsListedAndOpensByItsChineseName() {
    Map<String, String> titles = Patterns.titles(Locale.CHINESE);
    List<String> lines = life("patterns --lang zh").out().lines().toList();
    assertThat(lines).hasSameSizeAs(Patterns.builtIn());
    for (String line : lines) {
      String[] fields = line.split(" {3,}", -1);
      assertThat(fields[1]).isEqualTo(titles.get(fields[0]));
      assertThat(life("convert " + fields[1])).isEqualTo(life("convert " + fields[0]));
      assertThat(fields[2] + fields[3])
          .matches("\\p{IsHan}+.*。(（.*）)?")
          .doesNotContain(" and ", "group");
    }
  }

  @Test
  void objectsHaveChineseNamesInTextButNotInJson() {
    assertThat(life("identify 滑翔机 --lang zh").out()).contains("名称：滑翔机");
    for (String line :
        List.of("identify 轻量级飞船", "identify R五连块", "census --seed 1 --soups 50", "patterns")) {
      assertThat(life(line + " --json --lang zh")).isEqualTo(life(line + " --json"));
      if (!line.equals("patterns")) {
        assertThat(
                english(
                    life(line + " --lang zh")
                        .out()
                        .replaceAll("x[spq]\\d+_\\w+|d[xy] |B[-\\w]*/S[-\\w]*", "")))
            .isEmpty();
      }
    }
  }
}
