package org.lifekit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class AnalysisTest {
  static Stream<Arguments> table(String name) throws IOException {
    return Files.readAllLines(Path.of("src/test/resources/objects", name)).stream()
        .skip(1)
        .map(line -> Arguments.of((Object[]) line.split("\t", -1)));
  }

  static Stream<Arguments> objects() throws IOException {
    return table("objects.tsv");
  }

  static Stream<Arguments> methuselahs() throws IOException {
    return table("methuselahs.tsv");
  }

  static List<Pattern> builtIn() {
    return Patterns.builtIn().stream()
        .filter(pattern -> !List.of("reflector", "conduit").contains(pattern.comments().get(0)))
        .toList();
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("objects")
  void givesKnownObjectsTheirCodes(String name, String apgcode, String rle) {
    assertThat(((Analysis.Periodic) Analysis.of(Patterns.parse(rle))).apgcode())
        .as(name)
        .isEqualTo(apgcode);
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("methuselahs")
  void findsExactLifespans(String name, String rle, long lifespan, long population) {
    Analysis.Settles found = (Analysis.Settles) Analysis.of(Patterns.parse(rle));
    assertThat(List.of(found.lifespan(), found.finalPopulation()))
        .as(name)
        .containsExactly(lifespan, population);
  }

  @ParameterizedTest
  @MethodSource("builtIn")
  void eachBuiltInPatternDoesWhatItsDescriptionSays(Pattern pattern) {
    String kind = pattern.comments().get(0);
    String description = pattern.comments().get(1);
    Analysis found = Analysis.of(pattern);
    if (found instanceof Analysis.Periodic periodic) {
      assertThat(found.kind().name().replace('_', ' '))
          .as(pattern.name())
          .isEqualToIgnoringCase(kind);
      assertThat(description)
          .as(pattern.name())
          .startsWith(periodic.period() == 1 ? "" : "Period " + periodic.period() + ".")
          .contains(periodic.speed().split(" ", -1)[0]);
    } else if (found instanceof Analysis.Grows grows) {
      assertThat(kind).as(pattern.name()).isIn("gun", "puffer");
      assertThat(description).as(pattern.name()).startsWith("Period " + grows.period() + ".");
    } else {
      assertThat(found).as(pattern.name()).isInstanceOf(Analysis.Settles.class);
      assertThat(description)
          .as(pattern.name())
          .contains(" " + ((Analysis.Settles) found).lifespan() + " generations");
    }
  }

  @Test
  void aSteadyPopulationDoesNotHideAGliderOnItsWay() {
    Pattern late =
        Patterns.named("glider").orElseThrow().union(Patterns.parse("2o$2o!").move(3000, 3000));
    assertThat(((Analysis.Settles) Analysis.of(late)).lifespan()).isGreaterThan(11_000);
    assertThat(Analysis.of(late, 1000)).isEqualTo(new Analysis.Undecided(1000, 9));
  }

  @Test
  void aBoundedBoardRepeatsFromSomeGeneration() {
    Pattern glider = Patterns.named("glider").orElseThrow();
    assertThat(Analysis.of(glider.withRule(Rule.parse("B3/S23:T8,6"))))
        .extracting("period", "apgcode")
        .containsExactly(4L, "xq4_153");
    assertThat(Analysis.of(Patterns.parse("[[1,1],[1,0]]")))
        .isEqualTo(
            new Analysis.Settles(
                BigInteger.ZERO,
                1,
                4,
                List.of(new Analysis.ObjectCount("xs4_33", "block", 1)),
                OptionalLong.of(1)));
  }

  @ParameterizedTest
  @CsvSource({
    "B3/S23,census-lifekit_-20000.tsv,20000",
    "235/36/5,census-g5b36s235-lifekit_-3000.tsv,3000"
  })
  void theCensusEqualsApgluxes(String name, String file, int soups) throws IOException {
    Map<Object, Object> expected =
        table(file)
            .collect(
                Collectors.toMap(row -> row.get()[0], row -> Long.valueOf((String) row.get()[1])));
    Census census = SoupSearch.of(Rule.parse(name), "lifekit_").run(0, soups);
    assertThat(
            census.objects().stream()
                .collect(
                    Collectors.toMap(
                        entry -> (Object) entry.apgcode(), entry -> (Object) entry.count())))
        .isEqualTo(expected);
    Census.Lifespan longest = census.longestLived().get(0);
    assertThat(Analysis.of(Patterns.soup(longest.soup()).withRule(Rule.parse(name))))
        .extracting("lifespan")
        .isEqualTo(longest.generations());
  }

  @ParameterizedTest
  @CsvSource({"B3/S23,900", "B36/S23,300", "B3/S2-i34q,200", "B2/S,6"})
  void theCensusDoesNotDependOnThreadsOrRanges(String rule, int soups) {
    SoupSearch search = SoupSearch.of(Rule.parse(rule), "split");
    Census whole = search.threads(1).run(0, soups);
    assertThat(search.threads(3).run(soups / 3, soups - soups / 3).merge(search.run(0, soups / 3)))
        .isEqualTo(whole);
    assertThatThrownBy(() -> whole.merge(search.run(2, 1))).hasMessageContaining("overlap");
  }

  @Test
  void aSoupIsCatagolues() {
    Pattern soup = Patterns.soup("k_pzG6NuYMwAv54020");
    assertThat(soup.population()).isEqualTo(134);
    assertThat(soup.toMatrix()[0]).containsExactly(1, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 1, 1, 0, 0, 1);
  }
}
