package org.lifekit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lifekit.internal.platform.Host.PLATFORM;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifekit.internal.engine.Setup;
import org.lifekit.internal.engine.hashlife.HashLifeStepper;
import org.lifekit.internal.jvm.kernel.BytecodeKernels;
import org.lifekit.internal.kernel.Kernels;
import org.lifekit.internal.rules.BlockRule;
import org.lifekit.internal.rules.Diagram;
import org.lifekit.internal.rules.Legend;
import org.lifekit.internal.rules.Topology;
import org.lifekit.internal.rules.TreeRule;

/** Super's gates, and decision diagrams as gates and as lookups, on every engine. */
class ManyStatesTest {
  private static final EngineChecks TRIALS =
      new EngineChecks(
          new Kernels(BlockRule.LIFE, BytecodeKernels.vector().orElseThrow()).squares().lanes());

  /** So many nodes for each of some places. The first of them leaves empty space empty. */
  private static Rule randomRule(Random random, int states, String places, int nodes) {
    Diagram.Builder builder = new Diagram.Builder(states);
    int[] later = IntStream.range(0, states).map(i -> i % 3 == 2 ? 0 : i).toArray();
    for (int i = places.length() - 1; i >= 0; i--) {
      int[] children = later;
      later = new int[nodes];
      for (int node = 0; node < nodes; node++) {
        int[] byState = random.ints(states, 0, children.length).map(c -> children[c]).toArray();
        byState[0] = node == 0 ? children[0] : byState[0];
        byState[1] = children[(node + 1) % children.length];
        later[node] = builder.node(places.charAt(i) - '0', byState);
      }
    }
    TreeRule tree = new TreeRule("Trial", builder.build(later[0]), false, Legend.NONE, "");
    return new Rule(tree, Topology.INFINITE);
  }

  private static Pattern soup(Random random, Rule rule, int width, int height, int... states) {
    Map<Oracle.Cell, Integer> cells = new HashMap<>();
    for (int i = 0; i < width * height; i++) {
      if (random.nextInt(5) < 3) {
        int state =
            states.length > 0
                ? states[random.nextInt(states.length)]
                : 1 + random.nextInt(rule.states() - 1);
        cells.put(new Oracle.Cell(i % width - width / 2, i / width - height / 2), state);
      }
    }
    return Oracle.patternOf(cells, rule);
  }

  @ParameterizedTest
  @CsvSource({
    "2,012345678,4,false",
    "3,05678,2,false",
    "4,0147,2,false",
    "9,05678,30,true",
    "5,012345678,20,true",
    "256,0145678,5,true"
  })
  void aDiagramRunsOnEveryEngineAndGrid(int states, String places, int nodes, boolean looksUp) {
    Random random = new Random(states);
    Rule rule = randomRule(random, states, places, nodes);
    assertThat(new Kernels(rule.transition, BytecodeKernels.SCALAR).window(0).getClass().getName())
        .contains(looksUp ? "Lookup" : "Generated");
    Pattern start = soup(random, rule, 70, 50);
    assertThat(Life.advance(start, 3).population()).isGreaterThan(start.population().shiftRight(4));
    TRIALS.check(start, random, Engine.TILES, Engine.HASHLIFE, Engine.AUTO);
    for (String grid : new String[] {"P65,70", "T577,3", "K20*,9"}) {
      Rule bounded = new Rule(rule.transition, Topology.parse(grid));
      Pattern board =
          soup(random, bounded, (int) bounded.topology.width(), (int) bounded.topology.height());
      TRIALS.check(board, random, Engine.DENSE, Engine.TILES);
    }
  }

  @Test
  void smallLeavesSurviveCollections() {
    Random random = new Random(1);
    Rule rule = randomRule(random, 9, "05678", 30);
    Pattern start = soup(random, rule, 100, 100);
    Kernels kernels = Kernels.of(rule.transition);
    Setup setup = new Setup(kernels, Topology.INFINITE, PLATFORM.workers(3), 1 << 20);
    HashLifeStepper stepper = new HashLifeStepper(Engine.HASHLIFE, setup, start.document.cells());
    while (stepper.elapsed().intValue() < 75) {
      stepper.advance(BigInteger.valueOf(75).subtract(stepper.elapsed()));
    }
    assertThat(stepper.collections()).isPositive();
    assertThat(stepper.snapshot())
        .isEqualTo(EngineChecks.run(start, Engine.TILES, kernels, 1, 75).document.cells());
  }

  @Test
  void aDiagramKnowsItsSymmetriesAndIsEqualByContent() {
    Diagram.Builder builder = new Diagram.Builder(2);
    int east = builder.node(Diagram.placeAt(1, 0), new int[] {0, 1});
    int either = builder.node(Diagram.placeAt(-1, 0), new int[] {east, 1});
    TreeRule one = new TreeRule("R", builder.build(east), false, Legend.NONE, "one");
    TreeRule both = new TreeRule("R", builder.build(either), false, Legend.NONE, "");
    assertThat(one.symmetry().size()).isEqualTo(2);
    assertThat(both.symmetry().size()).isEqualTo(4);
    assertThat(one)
        .isEqualTo(new TreeRule("R", builder.build(east), false, Legend.NONE, "another"))
        .isNotEqualTo(both);
  }

  /** Few states at a time make parents agree, as all states at once seldom do. */
  @ParameterizedTest
  @ValueSource(strings = {"LifeSuper", "B2/S34HSuper", "B13/S012VSuper", "B2-a4/S12Super"})
  void superFollowsItsDefinition(String name) {
    Random random = new Random(name.length());
    Kernels kernels = Kernels.of(Rule.parse(name).transition);
    for (int trial = 0; trial < 150; trial++) {
      int[] states = random.ints(trial == 0 ? 0 : 2 + trial % 5, 1, 26).toArray();
      Arrays.setAll(states, i -> i < 2 ? states[i] | 1 : states[i]);
      Pattern start = soup(random, Rule.parse(name), 14, 14, states);
      assertThat(EngineChecks.run(start, Engine.TILES, kernels, 1, 2))
          .isEqualTo(Oracle.patternOf(Oracle.advance(start, 2), start.rule()));
    }
    Pattern unlabelled = soup(random, Rule.parse(name), 30, 30, 1, 1, 1, 2, 3, 4, 5, 6);
    assertThat(Life.advance(unlabelled, 9))
        .isEqualTo(Oracle.patternOf(Oracle.advance(unlabelled, 9), unlabelled.rule()));
    TRIALS.check(soup(random, Rule.parse(name), 70, 20), random, Engine.HASHLIFE);
    TRIALS.check(soup(random, Rule.parse(name + ":T66,9"), 66, 9), random, Engine.DENSE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Life", "B2/S34H", "B13/S012V", "B2-a4/S12"})
  void investigatorFollowsItsDefinition(String table) {
    Random random = new Random(table.length());
    Rule rule = Rule.parse(table + "Investigator");
    for (int state = 2; state < rule.states(); state++) {
      Pattern start = soup(random, rule, 20, 20, 1, 1, 1, state, 2 + random.nextInt(19));
      assertThat(Life.advance(start, 2))
          .isEqualTo(Oracle.patternOf(Oracle.advance(start, 2), rule));
    }
    TRIALS.check(soup(random, rule, 70, 20), random, Engine.TILES, Engine.HASHLIFE);
    TRIALS.check(soup(random, Rule.parse(rule + ":T66,9"), 66, 9), random, Engine.DENSE);
  }

  @ParameterizedTest
  @CsvFileSource(resources = "/rules/recorded.tsv", delimiter = '\t', maxCharsPerColumn = 9999)
  void theRulesOfGollyFiveAgreeWithIt(
      String rule, int generations, String start, String name, String end) {
    Pattern last = Life.advance(read(rule, start), generations);
    assertThat(last.rule()).hasToString(name);
    assertThat(atOrigin(last)).isEqualTo(atOrigin(read(name, end)));
  }

  private static Pattern read(String rule, String cells) {
    return Reading.of("x = 14, y = 14, rule = " + rule + "\n" + cells).pattern();
  }

  private static Map<Oracle.Cell, Integer> atOrigin(Pattern pattern) {
    Bounds box = pattern.bounds().orElseThrow();
    Pattern free = pattern.withRule(pattern.rule().withGrid(Rule.LIFE.grid()));
    return Oracle.cellsOf(free.move(box.x().negate(), box.y().negate()));
  }

  @ParameterizedTest
  @CsvSource({
    "LifeSuper, ABCFGHpA, LifeHistory, ABCFA.A",
    "LifeHistory, ABCDEF, LifeSuper, ABCDEF",
    "LifeInvestigator, ABCA, 345/2/5, A2.A",
    "LifeSuper, ABCFGHpA, B36/S23, A.A.A.A",
    "345/2/5, ABCDA, LifeHistory, A3.A",
    "345/2/5, ABCDA, /2/3, AB2.A",
    "LifeHistory, ABCDE, 345/2/5, A.A.A"
  })
  void aChangeOfFamilyKeepsTheLiveCells(String from, String cells, String to, String kept) {
    assertThat(read(from, cells + "!").withRule(Rule.parse(to))).isEqualTo(read(to, kept + "!"));
  }
}
