package org.lifekit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ConstructionTest {
  private static final Pattern GLIDER = Patterns.parse("bo$2bo$3o!");

  private static Pattern object(String name) {
    return Patterns.named(name).orElseThrow().withCredits("", "", List.of());
  }

  @Test
  void anyPhaseOfAnyObjectIsOnePartAndIsTakenBack() {
    for (String name : List.of("pulsar", "pentadecathlon", "hwss", "copperhead", "beacon")) {
      for (int phase = 0; phase < 15; phase++) {
        Pattern both = Life.advance(object(name), phase).union(GLIDER.move(-300, -200));
        Construction construction = Construction.of(both);
        assertThat(construction.parts()).as(name + " " + phase).hasSize(2);
        BigInteger far = BigInteger.TEN.pow(30).add(BigInteger.valueOf(phase));
        assertThat(Life.advance(construction.rewind(far), far)).isEqualTo(both);
      }
    }
  }

  /** Steps back one generation at a time, with the oracle's step forwards as the judge. */
  @Test
  void aMeetingIsFoundAtItsGeneration() {
    Random random = new Random(29);
    int meetings = 0;
    for (int i = 0; i < 60; i++) {
      Pattern other =
          Life.advance(GLIDER, random.nextInt(4)).turn(Turn.HALF).move(-random.nextInt(25), -12);
      Pattern bystander = object("block").move(40, -40);
      int expected = 0;
      Pattern later = GLIDER.union(other);
      for (int ago = 1; ago <= 60 && expected == 0; ago++) {
        Pattern then =
            Life.advance(GLIDER, 60 - ago)
                .move(-15, -15)
                .union(Life.advance(other, 60 - ago).move(15, 15));
        expected = Oracle.advance(then, 1).equals(Oracle.cellsOf(later)) ? 0 : ago;
        later = then;
      }
      Construction construction = Construction.of(GLIDER.union(other).union(bystander));
      Optional<Construction.Meeting> meeting = construction.meetingWithin(BigInteger.valueOf(9999));
      assertThat(meeting.map(found -> found.generationsAgo().intValue()).orElse(0))
          .isEqualTo(expected);
      assertThat(construction.isFromInfinity()).isEqualTo(expected == 0);
      meeting.ifPresent(
          found ->
              assertThat(List.of(found.first().name(), found.second().name()))
                  .containsOnly("glider"));
      meetings += meeting.isPresent() ? 1 : 0;
    }
    assertThat(meetings).isBetween(10, 59);
  }

  @Test
  void cellsThatAreNotPeriodicAreSplitOffButNotRewound() {
    Construction construction =
        Construction.of(object("r-pentomino").union(object("block").move(30, 0)));
    assertThat(construction.parts()).map(Part::name).containsExactly("", "block");
    assertThatThrownBy(() -> construction.rewind(BigInteger.ONE))
        .hasMessageContaining("cells at (0, 0)");
  }

  @Test
  void noCellIsLostAtALongerRange() {
    Rule rule = Rule.parse("R3,C0,S3-4,B6");
    Pattern cells = Patterns.parse("2o4bo$2o!").withRule(rule);
    assertThat(Construction.of(cells).parts().stream().map(Part::pattern).reduce(Pattern::union))
        .contains(cells);
  }

  @Test
  void aMeetingLongAgoIsNotFollowedIntoAnExplosion() {
    Pattern glider = Patterns.named("glider").orElseThrow().withRule(Rule.parse("B37/S23"));
    for (int lane = 0; lane < 4; lane++) {
      Pattern parting = glider.move(5_000_000 + lane, 5_000_000).union(glider.turn(Turn.HALF));
      assertThat(Construction.of(parting).isFromInfinity()).isFalse();
    }
  }
}
