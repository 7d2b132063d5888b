package org.lifekit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The bounds and forms here are those that bgolly 3.3 was seen to take. */
class WritingForGollyTest {
  private static final Pattern ROW = Patterns.parse("3o!");

  private static List<String> notes(Pattern pattern, Format format) throws IOException {
    return Patterns.write(pattern, format, OutputStream.nullOutputStream()).stream()
        .map(Diagnostic::code)
        .toList();
  }

  @ParameterizedTest
  @CsvSource({
    "2147483645, 2147483647, false",
    "-2147483648, -2147483648, false",
    "2147483646, 0, true",
    "0, 2147483648, true",
    "-2147483649, 0, true"
  })
  void saysWhenGollyWouldWrapACoordinate(long x, long y, boolean wraps) throws IOException {
    List<String> expected = wraps ? List.of("note.golly-position") : List.of();
    assertThat(notes(ROW.move(x, y), Format.RLE)).isEqualTo(expected);
    assertThat(notes(ROW.move(x, y), Format.LIFE_106)).isEqualTo(expected);
    assertThat(notes(ROW.move(x, y), Format.MACROCELL)).isEmpty();
  }

  @Test
  void saysThatGollyReadsNoMacrocellWhoseBackgroundBlinks() throws IOException {
    Pattern blinking = ROW.withRule(Rule.parse("B03/S23"));
    assertThat(notes(blinking, Format.MACROCELL)).containsExactly("note.golly-rule");
    assertThat(notes(blinking, Format.RLE)).isEmpty();
    assertThat(notes(ROW.withRule(Rule.parse("B03/S238")), Format.MACROCELL)).isEmpty();
  }

  @Test
  void generationsWithTwoStatesHasMultiStateLeaves() {
    Pattern row = ROW.withRule(Rule.parse("23/3/2"));
    String text = Patterns.toText(row, Format.MACROCELL);
    assertThat(text).contains("#R 23/3/2\n1 0 0 1 1\n").doesNotContain("*");
    assertThat(Patterns.parse(text)).isEqualTo(row);
  }
}
