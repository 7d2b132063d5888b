package org.lifekit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.lifekit.cli.LifeCommandTest.life;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.csv.CSVFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lifekit.cli.LifeCommandTest.Result;

class CheckCommandTest {
  private static final String GO = "```go\nfunc gameOfLife(board [][]int) {\n}\n```\n";

  @Test
  void whatCannotBeRunIsNeitherPassedNorFailed() throws IOException {
    Result result = life(GO, "check", "-", "--json");
    JsonNode json = new ObjectMapper().readTree(result.out());
    assertThat(result.code()).isEqualTo(3);
    assertThat(json.get("passed").isNull()).isTrue();
    assertThat(json.get("cause").asText()).isEqualTo("not-java");
    assertThat(life(GO, "check", "-").out()).startsWith("Not checked.\nThis is Go.");
  }

  @Test
  void aSolutionThatWasCheckedDecidesForTheFile() throws IOException {
    Result result =
        life(GO + "```js\nfunction gameOfLife(board) {}\n```\n", "check", "-", "--json");
    JsonNode json = new ObjectMapper().readTree(result.out());
    assertThat(result.code()).isEqualTo(1);
    assertThat(json.get("solutions").findValuesAsText("passed")).containsExactly("null", "false");
  }

  private static final String RIGHT =
      """
      def gameOfLife(board):
          old = [row[:] for row in board]
          for r, c in product(range(len(old)), range(len(old[0]))):
              n = sum(sum(row[max(0, c - 1):c + 2]) for row in old[max(0, r - 1):r + 2])
              board[r][c] = int(n == 3 or (n == 4 and old[r][c] == 1))
      """;

  /** Names and contents in turn. */
  private static byte[] zip(String encoding, Object... entries) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes, Charset.forName(encoding))) {
      for (int i = 0; i < entries.length; i += 2) {
        zip.putNextEntry(new ZipEntry((String) entries[i]));
        zip.write(
            entries[i + 1] instanceof byte[] raw ? raw : entries[i + 1].toString().getBytes(UTF_8));
      }
    }
    return bytes.toByteArray();
  }

  private static String notebook(String... cells) throws IOException {
    List<Object> all = new ArrayList<>();
    for (String cell : cells) {
      all.add(
          Map.of(
              "cell_type",
              "code",
              "source",
              List.of(cell.split("(?<=\n)")),
              "outputs",
              List.of("x".repeat(1 << 20))));
    }
    return new ObjectMapper().writeValueAsString(Map.of("cells", all));
  }

  @Test
  void aCourseSitesZipGivesASheetInWhichTextStaysText(@TempDir Path folder) throws IOException {
    String cells =
        notebook(
            "!pip install numpy\nFOUR = 4\n",
            "%%time\n" + RIGHT.replace("== 4", "== FOUR"),
            "gameOfLife(undefined)");
    Path export =
        Files.write(
            folder.resolve("export.zip"),
            zip(
                "GBK",
                "张三的生命游戏作业/第一次提交.ipynb",
                cells,
                "=1+1.py",
                "def gameOfLife(board):\n    print('@SUM(1);=2\\x1b[0m')\n    board[9]",
                "inner.zip",
                zip("UTF-8", "José/a.go", GO, "__MACOSX/._a.go", "", "a.class", ""),
                "cut.zip",
                "PK",
                "cut.ipynb",
                cells.substring(0, 99),
                "empty.zip",
                zip("UTF-8"),
                "huge.py",
                "#".repeat(2 << 20),
                "report.docx",
                new byte[] {'P', 'K', 3, 4, 0, 0, 'c', 'l', 'a', 's', 's', ' '}));
    Path sheet = folder.resolve("grades.csv");
    Result result = life("", "check", export.toString(), "-o", sheet.toString());
    assertThat(result.code()).isEqualTo(1);
    assertThat(result.out()).contains("Passed: 1. Failed: 1. Not checked: 6.", "sandbox");
    String text = Files.readString(sheet);
    assertThat(text)
        .startsWith("\uFEFFfile,language,result,cause,board,memory,")
        .contains("'@SUM(1);'=2 [0m");
    assertThat(CSVFormat.EXCEL.parse(new StringReader(text)).stream().skip(1))
        .extracting(
            row ->
                String.join(" ", row.get(0), row.get(2), row.get(3), row.get(4), row.get(5))
                    .strip())
        .containsExactly(
            "'=1+1.py failed out-of-bounds [[0]]",
            "cut.ipynb not-checked unreadable",
            "cut.zip not-checked unreadable",
            "empty.zip not-checked no-solution",
            "huge.py not-checked too-large",
            "inner.zip/José/a.go not-checked not-java",
            "report.docx not-checked no-solution",
            "张三的生命游戏作业/第一次提交.ipynb passed   copy");
  }

  @Test
  void aSheetReplacesOnlyItsOwnKindAmongTheFiles(@TempDir Path folder) throws IOException {
    Files.writeString(folder.resolve("a.go"), GO);
    Files.writeString(folder.resolve("b.go"), GO);
    String[] command = {"check", folder.toString(), "--json", "-o", folder + "/grades.csv"};
    for (int run = 0; run < 2; run++) {
      Result result = life("", command);
      assertThat(result.code()).isEqualTo(3);
      assertThat(result.out().lines()).hasSize(2).first().asString().contains("a.go\"");
    }
    Files.writeString(folder.resolve("grades.csv"), "my own marks");
    assertThat(life("", command).code()).isEqualTo(2);
    assertThat(life("", "check", "-o", folder + "/a.go", folder + "/b.go").code()).isEqualTo(2);
    assertThat(folder.resolve("grades.csv")).hasContent("my own marks");
    assertThat(folder.resolve("a.go")).hasContent(GO);
  }
}
