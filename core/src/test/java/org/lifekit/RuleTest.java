package org.lifekit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RuleTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          23/3 | B3/S23
          S23/B3 | B3/S23
          b3s23 | B3/S23
          B3/23 | B3/S23
          3/S23 | B3/S23
          Life | B3/S23
          B63 / S32 | B36/S23
          B3 | B3/S
          /2 | B2/S
          B2/S34h | B2/S34H
          b2ceikn_s12 | B2-a/S12
          B2aceikn/S4-aceijknqrt | B2/S4wyz
          B2ace/S | B2ace/S
          B2/S345/C4 | 345/2/4
          g4b2s345 | 345/2/4
          B2/S345/4 | 345/2/4
          /2/3v | /2/3V
          w22 | W22
          lifehistory | LifeHistory
          23/36History:t10 | B36/S23History:T10,10
          B3/S23:K10,8 | B3/S23:K10,8*
          B3/S23:K10*+3,8 | B3/S23:K10*+1,8
          B3/S23:K9*+1,8 | B3/S23:K9*,8
          B3/S23:T10-12,8 | B3/S23:T10-2,8
          B3/S23:T0,0 | B3/S23
          B3/S23:s7 | B3/S23:S7
          """)
  void spellsRulesAsGollyDoes(String written, String canonical) {
    assertThat(Rule.parse(written)).hasToString(canonical).isEqualTo(Rule.parse(canonical));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          NoSuchWorld | unknown rule
          Banks-I | unknown rule "Banks-I". Write
          M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15 | is a Margolus rule
          MS,D0;8;4;3;2;5;9;7;1;6;10;11;12;13;14;15 | is a Margolus rule
          'B3/S23|B36/S23' | alternates between two rules
          R1,C4,S3,B4,NW111101111,021 | as 4 hexadecimal digits
          R1,C3,S3,B8,NW111101111,110 | has B0
          R51,C0,S3,B4,NG | from 1 to 50
          Nobili32 | von Neumann
          Hutton32 | von Neumann
          23 | unknown rule
          B39/S23 | counts 9 neighbours
          B5/S2V | only 4
          B2z/S | cannot follow 2
          B2a/S3H | cannot follow 2
          23/03/5 | B0
          23/3/257 | 2 to 256
          W31 | even number
          MAPabc | base64
          R5,C0,M1,S34..58,NM | Larger than Life
          B3/S23:S10,10 | not a grid
          B3/S23:K0,10 | not a grid
          B3/S23:T10+1,10+1 | not a grid
          """)
  void refusesByName(String written, String cause) {
    assertThatThrownBy(() -> Rule.parse(written))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining(cause);
  }

  @ParameterizedTest
  @ValueSource(strings = {"P3000000000,1", "T1,2000000001", "K99999999999999999999999*,8"})
  void aSideTooLongIsALimit(String grid) {
    assertThatThrownBy(() -> Rule.parse("B3/S23:" + grid))
        .isInstanceOf(LimitExceededException.class)
        .hasMessageContaining("at most");
  }

  @Test
  void aNegativeSideIsBadInput() {
    assertThatThrownBy(() -> Grid.torus(-1, 5)).isInstanceOf(InvalidInputException.class);
  }

  /** The map has one bit, number 64: a cell is born with a neighbour at its highest place. */
  @ParameterizedTest
  @CsvSource({"'', 0, -1", "/3, 1, 1", "History, 1, 1"})
  void aHexagonalMapHasTheBitOrderOfItsFamilyInGolly(String family, int x, int y) {
    Pattern cell = Patterns.parse("o!").withRule(Rule.parse("MAPAAAAAAAAAACAAAAAAAAAAA" + family));
    assertThat(Life.advance(cell, 1).stateAt(x, y)).isOne();
  }

  @Test
  void superHasGollysColours() {
    assertThat(Rule.parse("LifeSuper").stateColours())
        .containsAllEntriesOf(
            Map.of(
                2, 0x0000A0, 3, 0xFFD8FF, 16, 0xDB7093, 17, 0xFFA500, 19, 0x00FFFF, 20, 0xC0C0C0,
                21, 0xC0FF80, 22, 0xFFB6C1, 24, 0x010101, 25, 0xFF007F));
  }
}
