package org.lifekit.internal.engine.tiles;

/**
 * Takes the cells of tiles apart into clusters, by flooding whole rows at a time. Cells belong
 * together if they are at most {@link #REACH} apart, both across and down.
 */
public final class TileClusters {
  public static final int REACH = 2;

  private static final long INNER_COLUMNS =
      (Tile.OWN_COLUMNS << REACH) & (Tile.OWN_COLUMNS >>> REACH);

  /** Receives the cluster whose rows have just been passed on. */
  public interface Visitor extends TileMap.WordVisitor {
    /** A cluster that is not whole lies at the border of its tile, and may go on beyond. */
    void endCluster(boolean isWhole);
  }

  private final long[] dry = new long[Tile.ROWS];
  private final long[] flooded = new long[Tile.ROWS];

  /** Passes on each cluster's rows from the top down. */
  public void forEach(TileMap tiles, Visitor visitor) {
    for (Tile tile : tiles.all()) {
      int first = Tile.firstRow(tile.occupied);
      int end = Tile.ROWS - Tile.SLAT * Long.numberOfLeadingZeros(tile.occupied);
      for (int y = first; y < end; y++) {
        dry[y] = tile.cells(tiles.copy, y);
      }
      for (int y = first; y < end; y++) {
        while (dry[y] != 0) {
          passOn(tile, y, flood(y), visitor);
        }
      }
    }
  }

  /** Floods from the first dry cell of a row, above which none is left. Returns the last row. */
  private int flood(int top) {
    flooded[top] = Long.lowestOneBit(dry[top]);
    dry[top] ^= flooded[top];
    int bottom = top;
    for (long spread = 1; spread != 0; ) {
      spread = 0;
      for (int y = top; y <= bottom + REACH; y++) {
        long near = flooded[y - 2] | flooded[y - 1] | flooded[y] | flooded[y + 1] | flooded[y + 2];
        near |= (near << 1) | (near >>> 1);
        long reached = (near | (near << 1) | (near >>> 1)) & dry[y];
        dry[y] ^= reached;
        flooded[y] |= reached;
        spread |= reached;
        bottom = reached == 0 ? bottom : Math.max(bottom, y);
      }
    }
    return bottom;
  }

  private void passOn(Tile tile, int top, int bottom, Visitor visitor) {
    long columns = 0;
    for (int y = top; y <= bottom; y++) {
      visitor.visit(tile.left(), tile.top() + y, flooded[y]);
      columns |= flooded[y];
      flooded[y] = 0;
    }
    visitor.endCluster(
        (columns & ~INNER_COLUMNS) == 0
            && top >= Tile.RIM + REACH
            && bottom < Tile.RIM + Tile.HEIGHT - REACH);
  }
}
