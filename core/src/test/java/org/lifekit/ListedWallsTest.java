package org.lifekit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A census of listed patterns keeps state 6 and drops other marks, as an analysis does. */
class ListedWallsTest {
  private static final String GLIDER = ".A$2.A$3A";

  private static List<Census.Entry> census(String rule, String text) throws IOException {
    SoupList list = SoupList.read(new ByteArrayInputStream(text.getBytes(UTF_8)));
    return SoupSearch.of(Rule.parse(rule), list).threads(1).run(0, list.size()).objects();
  }

  @ParameterizedTest
  @ValueSource(strings = {"LifeHistory", "LifeSuper"})
  void aWallEatsAGlider(String rule) throws IOException {
    String walled = "x = 15, y = 11, rule = " + rule + "\n" + GLIDER + "8$6.9F!\n";
    Analysis.Settles alone = (Analysis.Settles) new Analyser(1000).analyse(Patterns.parse(walled));
    assertThat(alone.objects()).hasSize(1).noneMatch(object -> object.name().equals("glider"));
    String marked = "x = 15, y = 11, rule = " + rule + "\n" + GLIDER + "8$6.9D!\n";
    assertThat(census(rule, marked + walled + marked))
        .extracting(Census.Entry::apgcode, Census.Entry::count)
        .containsExactly(tuple("xq4_153", 2L), tuple(alone.objects().get(0).apgcode(), 1L));
  }
}
