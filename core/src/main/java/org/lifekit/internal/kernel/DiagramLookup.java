package org.lifekit.internal.kernel;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.lifekit.internal.rules.Diagram;

/**
 * A diagram laid out in one array, with every path equally long: a walk then has no branches, and
 * the walks of several cells overlap.
 */
final class DiagramLookup implements Lookup {
  private static final int FIRST_EDGE = 5;

  private final Diagram diagram;
  private final boolean readsCorners;

  /** For each node and state, where the child starts; after the last place, the next state. */
  private final int[] table;

  private final int root;

  DiagramLookup(Diagram diagram) {
    this.diagram = diagram;
    readsCorners = diagram.reads(1) || diagram.reads(2) || diagram.reads(3) || diagram.reads(4);
    List<int[]> rows = new ArrayList<>();
    root = layOut(diagram.root(), 0, rows, new HashMap<>());
    table = new int[rows.size() * diagram.states()];
    for (int i = 0; i < rows.size(); i++) {
      System.arraycopy(rows.get(i), 0, table, i * diagram.states(), diagram.states());
    }
  }

  private int layOut(int node, int place, List<int[]> rows, Map<Integer, Integer> starts) {
    if (place == Diagram.PLACES) {
      return node;
    }
    Integer start = starts.get(node * Diagram.PLACES + place);
    if (start == null) {
      int[] row = new int[diagram.states()];
      int following = place == 0 && !readsCorners ? FIRST_EDGE : place + 1;
      for (int state = 0; state < row.length; state++) {
        int child = diagram.place(node) == place ? diagram.child(node, state) : node;
        row[state] = layOut(child, following, rows, starts);
      }
      start = rows.size() * row.length;
      rows.add(row);
      starts.put(node * Diagram.PLACES + place, start);
    }
    return start;
  }

  @Override
  public int next(byte[] cells, int at, int east, int south) {
    int[] nodes = table;
    int node = nodes[root + (cells[at] & 255)];
    if (readsCorners) {
      node = corners(node, cells, at, east, south);
    }
    node = nodes[node + (cells[at - south] & 255)];
    node = nodes[node + (cells[at - east] & 255)];
    node = nodes[node + (cells[at + east] & 255)];
    return nodes[node + (cells[at + south] & 255)];
  }

  private int corners(int centre, byte[] cells, int at, int east, int south) {
    int node = table[centre + (cells[at - south - east] & 255)];
    node = table[node + (cells[at - south + east] & 255)];
    node = table[node + (cells[at + south - east] & 255)];
    return table[node + (cells[at + south + east] & 255)];
  }
}
