package org.lifekit.search;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifekit.InvalidInputException;
import org.lifekit.LimitExceededException;
import org.lifekit.Rule;

class SketchTest {
  private static final String PICTURE = ".....\n.O??.\n.?O..\n.....\n";

  private static Sketch read(String text) throws IOException {
    return Sketch.read(new ByteArrayInputStream(text.getBytes(UTF_8)));
  }

  private static String draw(Sketch sketch) {
    StringBuilder picture = new StringBuilder();
    assertThat(List.of(sketch.bounds().x(), sketch.bounds().y())).allMatch(n -> n.signum() == 0);
    for (int y = 0; y < sketch.bounds().height().intValue(); y++) {
      for (int x = 0; x < sketch.bounds().width().intValue(); x++) {
        picture.append(".O?".charAt(sketch.live().stateAt(x, y) + 2 * sketch.free().stateAt(x, y)));
      }
      picture.append('\n');
    }
    return picture.toString();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        PICTURE,
        "\uFEFF!Name: what?\r\n! O?\r\n\r\n.....\r\n.*?? \r\n! more?\r\n.？*\r\n.\r\n\r\n",
        "[[0,0,0,0,0],[0,1,?,?,0],\n// why?\n [0,?,1,0,0], [0,0,0,0,0]]",
        "0,0,0,0,0\n0,1,?,?,0\n0,?,1,0,0\n0,0,0,0,0\n",
        "\"0\",0,0,0,0,\n0,1,\"?\",?,0,\n\n0,?,1,0,0,\n0,0,0,0,0,\n,,,,,\n",
        "#C what?\n#CXRLE Pos=-7,3\nx = 5, y = 4, rule = B3/S23\n$bo2?$\nb?o! and so?",
        "x = 5, y = 4, rule = b3/s23:T20,20\n$bo2?$b?o\n!\nand so?",
        "5b$bo2?$b?o$b!"
      })
  void everySpellingGivesTheSameSketch(String text) throws IOException {
    assertThat(draw(read(text))).isEqualTo(PICTURE);
    assertThat(Sketch.read(new ByteArrayInputStream(text.getBytes(UTF_16))))
        .isEqualTo(read(PICTURE));
  }

  @Test
  void smallSketchesAreReadAsTheyAreDrawn() throws IOException {
    Random random = new Random(1);
    for (int trial = 0; trial < 300; trial++) {
      int width = 1 + random.nextInt(4);
      StringBuilder drawn = new StringBuilder();
      for (int rows = 1 + random.nextInt(4); rows > 0; rows--) {
        random.ints(width, 0, 3).forEach(kind -> drawn.append(".O?".charAt(kind)));
        drawn.append('\n');
      }
      String picture = drawn.toString();
      String rle = picture.strip().replace('.', 'b').replace('O', 'o').replace('\n', '$') + "!";
      String csv = picture.replace('.', '0').replace('O', '1').replaceAll("(.)(?=.)", "$1,");
      String matrix = "[[" + csv.strip().replace("\n", "],[") + "]]";
      for (String text : List.of(picture, rle, csv, matrix)) {
        assertThat(draw(read(text))).as(text).isEqualTo(picture);
      }
    }
  }

  @Test
  void keepsTheRule() throws IOException {
    assertThat(read("x = 2, y = 1, rule = B36/S23\no?!").live().rule())
        .isEqualTo(Rule.parse("B36/S23"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          !c/.O?/.?z | line 3, column 3: unexpected character "z"
          .O?/.0? | line 2, column 2
          [[0,?],/[2,1]] | line 2, column 2
          '#REF!,0/1,?' | line 1, column 1
          [[0,?],/[1]] | line 2, column 3: this row has length 1
          x = 3, y = 3/2?$o | cut off
          """)
  void aSlipIsNamedWithItsPlace(String text, String words) {
    assertThatThrownBy(() -> read(text.replace('/', '\n')))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining(words);
  }

  @Test
  void refusesWhatIsEmptyOrTooLarge() throws IOException {
    assertThat(read("1000?!").free().population()).isEqualTo(1000);
    assertThatThrownBy(() -> read("\n")).isInstanceOf(InvalidInputException.class);
    for (String text : List.of("1001?!", "x = 1, y = 1001\n?!", "!".repeat(4_000_001))) {
      assertThatThrownBy(() -> read(text)).isInstanceOf(LimitExceededException.class);
    }
  }
}
