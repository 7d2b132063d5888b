package org.lifekit.internal.engine.tiles;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TileTest {
  /** So a visit leaves a slat whose cells have died, until the change is passed on. */
  @Test
  void aSpareKeepsNoCellsOfTheGenerationBefore() {
    Tile tile = new Tile(2);
    for (int plane = 0; plane < 2; plane++) {
      tile.words[plane * Tile.ROWS + 100] = Tile.OWN_COLUMNS;
    }
    tile.markChanged(Tile.slatOf(100), Tile.OWN_COLUMNS);
    tile.clear();
    assertThat(tile.words).containsOnly(0);
  }
}
