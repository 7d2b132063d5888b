package org.lifekit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PublishedRulesTest {
  private static final String TABLE = "n_states:2\nneighborhood:vonNeumann\nsymmetries:rotate4\n";

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Sprout.table||0,1,0,0,0,1",
        "Sprout.rule|@RULE Draft;@TABLE;|0,1,0,0,0,1",
        "Sprout.rule|@RULE Sprout;@TABLE;|var on = {1];0,on,0,0,0,1"
      })
  void aRuleIsFoundByItsFileAndCarriedWhole(String file, String head, String lines)
      throws IOException {
    Files.writeString(
        folder.resolve(file), ((head == null ? "" : head) + TABLE + lines).replace(';', '\n'));
    Path seed = Files.writeString(folder.resolve("seed.rle"), "x = 1, y = 1, rule = Sprout\no!");
    Pattern grown = Life.advance(Patterns.read(seed), 2);
    assertThat(grown.population()).isEqualTo(9);
    assertThat(grown.rule()).hasToString("Sprout");
    Patterns.write(grown, folder.resolve("out.rle"));
    assertThat(Patterns.parse(Files.readString(folder.resolve("out.rle")))).isEqualTo(grown);
  }

  @Test
  void aFaultInABareTableNamesItsOwnLine() throws IOException {
    Files.writeString(folder.resolve("Sprout.table"), TABLE + "0,7,0,0,0,1\n");
    assertThatThrownBy(() -> Rule.parse("Sprout", List.of(folder))).hasMessageContaining("line 4");
  }

  /** The ring of a hexagon is N, E, SE, S, W and NW. */
  @ParameterizedTest
  @CsvSource({
    "2o,110000,6",
    "2m,101000,6",
    "2p,100100,3",
    "3o,111000,6",
    "3m,110100,12",
    "3p,101010,2",
    "4o,001111,6",
    "4m,010111,6",
    "4p,011011,3"
  })
  void aHexagonalLetterStandsForOneArrangement(String letter, String ring, int arrangements) {
    Rule rule = Rule.parse("B" + letter + "/SH");
    int[] bits = {128, 8, 1, 2, 32, 256};
    BitSet table = rule.blockTable().orElseThrow();
    assertThat(table.get(IntStream.range(0, 6).map(i -> bits[i] * (ring.charAt(i) - '0')).sum()))
        .isTrue();
    // The two corners that are no neighbours may be anything.
    assertThat(table.cardinality()).isEqualTo(4 * arrangements);
    assertThat(rule.orientations()).isEqualTo(12);
    assertThat(Rule.parse(rule.toString())).isEqualTo(rule);
  }

  @Test
  void catagoluesBoscoRunsAsGollysDoes() {
    Pattern soup = Patterns.random(40, 40, 0.5, 1);
    assertThat(Life.advance(soup.withRule(Rule.parse("r5b34t45s33t57")), 5).cells())
        .isNotEmpty()
        .isEqualTo(Life.advance(soup.withRule(Rule.parse("5,34,45,34,58")), 5).cells());
    assertThat(Rule.parse("g4r2b3t3s2t4")).hasToString("R2,C4,M0,S2..4,B3..3,NM");
  }
}
