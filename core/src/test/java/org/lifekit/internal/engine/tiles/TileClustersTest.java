package org.lifekit.internal.engine.tiles;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifekit.internal.analysis.shapes.Arena;
import org.lifekit.internal.analysis.shapes.Physics;
import org.lifekit.internal.analysis.shapes.Shape;
import org.lifekit.internal.rules.BlockRule;
import org.lifekit.internal.rules.Topology;

class TileClustersTest {
  /** The cells are spread over several tiles, so that clusters cross every kind of border. */
  @ParameterizedTest
  @ValueSource(ints = {200, 2000, 6000, 30_000})
  void floodingGivesTheClustersOfTheCellByCellMethod(int cells) {
    Random random = new Random(cells);
    Shape.Builder builder = new Shape.Builder();
    random
        .ints(cells, 0, 130 * 500)
        .distinct()
        .forEach(i -> builder.add(Shape.cell(i % 130 - 50, i / 130 - 250), 1));
    Shape shape = builder.take();
    Physics physics = new Physics(BlockRule.LIFE);
    Arena arena = Arena.of(physics, Topology.INFINITE);
    arena.load(shape, 0);
    assertThat(new HashSet<>(arena.clusters(physics))).isEqualTo(new HashSet<>(shape.clusters(2)));
  }
}
