package org.lifekit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.lifekit.internal.analysis.census.SoupCounter;
import org.lifekit.internal.support.Resources;

/** Every named object and every part does what its name says. */
class NamesTest {
  private static Stream<Pattern> ofKind(String kind) {
    return Patterns.builtIn().stream().filter(pattern -> pattern.comments().get(0).equals(kind));
  }

  static Stream<Pattern> reflectors() {
    return ofKind("reflector");
  }

  static Stream<Pattern> conduits() {
    return ofKind("conduit");
  }

  private static int figureBefore(String unit, Pattern part) {
    return Integer.parseInt(part.comments().get(1).replaceFirst(".* (\\d+) " + unit + ".*", "$1"));
  }

  @ParameterizedTest
  @CsvSource({"names.txt,80", "lexicon-names.txt,230"})
  void everyNamedCodeIsCanonicalAndOpensByName(String table, int least) {
    Analyser analyser = new Analyser(2000);
    assertThat(Resources.table(table).stream().filter(row -> row[0].startsWith("x")))
        .hasSizeGreaterThan(least)
        .allSatisfy(
            row -> {
              assertThat(analyser.analyse(Patterns.parse(row[0])))
                  .extracting("apgcode", "name")
                  .containsExactly(row[0], row[1]);
              assertThat(Patterns.named(row[1]).isPresent()).isEqualTo(!row[1].equals("101"));
            });
  }

  private static List<Pattern> copiesOf(String name, Pattern pattern) {
    return pattern.find(Patterns.named(name).orElseThrow()).stream()
        .map(match -> Pattern.of(Rule.LIFE, match.cells()))
        .toList();
  }

  @ParameterizedTest
  @MethodSource("reflectors")
  void aReflectorTurnsItsGliderAndRecovers(Pattern part) {
    Pattern before = copiesOf("glider", part).get(0);
    Pattern later = Life.advance(part, 600).xor(part.xor(before));
    Analysis.Periodic in = (Analysis.Periodic) Analysis.of(before);
    Analysis.Periodic out = (Analysis.Periodic) Analysis.of(later);
    assertThat(out.name()).isEqualTo("glider");
    assertThat(in.dx() * out.dx() + in.dy() * out.dy())
        .isEqualTo(figureBefore("degrees", part) == 90 ? 0 : -2);
  }

  @ParameterizedTest
  @MethodSource("conduits")
  void aConduitGivesAHerschelOnTime(Pattern part) {
    Pattern later = Life.advance(part, figureBefore("generations", part));
    assertThat(copiesOf("herschel", later))
        .isNotEmpty()
        .noneMatch(copiesOf("herschel", part)::contains);
  }

  @ParameterizedTest
  @CsvSource({"snrak,snark", "gosper,gosper-gun", "hershel,herschel", "caterrer,caterer", "滑翔,滑翔机"})
  void aMistypedNameHasItsNearest(String typed, String meant) {
    assertThat(Patterns.namesLike(typed)).contains(meant).hasSizeLessThan(4);
    assertThat(Patterns.namesLike("qqqq")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"B2/S|3o$obo!|zz_EXPLOSIVE", "B36/S23|2b3o$bo2bo$o3bo$o2bo$3o!|zz_REPLICATOR"})
  void growthWithoutACodeIsLabelledByItsRate(String rule, String cells, String label) {
    SoupCounter counter = new SoupCounter(Rule.parse(rule).transition);
    counter.count("only", Patterns.parse(cells).document.cells(), 0);
    List<Census.Entry> entries = new ArrayList<>();
    counter.drainTo(entries, new ArrayList<>());
    assertThat(entries).extracting(Census.Entry::apgcode).containsExactly(label);
  }
}
