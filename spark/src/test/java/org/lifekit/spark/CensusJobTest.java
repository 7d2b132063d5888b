package org.lifekit.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lifekit.Rule;
import org.lifekit.SoupSearch;
import org.lifekit.json.CensusFile;
import picocli.CommandLine;

class CensusJobTest {
  @Test
  void localModeWritesTheSameFileAsAPlainRun(@TempDir Path folder) throws IOException {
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
    Path file = folder.resolve("census.json");
    int code =
        new CommandLine(new CensusJob())
            .execute(
                "--seed",
                "s_",
                "--first",
                "50",
                "--soups",
                "700",
                "--soups-per-task",
                "150",
                "-o",
                file.toString());
    assertThat(code).isZero();
    assertThat(Files.readString(file))
        .isEqualTo(CensusFile.toJson(SoupSearch.of(Rule.LIFE, "s_").run(50, 700)) + "\n");
  }
}
