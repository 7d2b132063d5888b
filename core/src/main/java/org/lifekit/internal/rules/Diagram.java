package org.lifekit.internal.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.lifekit.internal.support.Orientation;
import org.lifekit.internal.support.Problems;
import org.lifekit.internal.support.SplitMix;

/**
 * Any function of a 3×3 block of states, as a decision diagram. A node asks for the state at one
 * place, and has a child for each answer. Nodes below {@link #states} ask nothing, and stand for
 * that next state. No two nodes are alike and none asks in vain, so equal functions have equal
 * diagrams.
 */
public final class Diagram implements BlockFunction {
  /** Places are asked in this order: the centre, NW, NE, SW, SE, N, W, E, S. */
  public static final int PLACES = 9;

  /** The most children of all nodes together. */
  public static final int MOST_EDGES = 1 << 25;

  private static final int[] DX = {0, -1, 1, -1, 1, 0, -1, 1, 0};
  private static final int[] DY = {0, -1, -1, 1, 1, -1, 0, 0, 1};

  private final int states;
  private final int root;

  /** By node, children before parents. */
  private final int[] places;

  private final int[][] children;

  private Diagram(Builder built, int root) {
    states = built.states;
    this.root = root;
    places = built.places.stream().mapToInt(Integer::intValue).toArray();
    children = built.children.toArray(int[][]::new);
  }

  public static int dx(int place) {
    return DX[place];
  }

  public static int dy(int place) {
    return DY[place];
  }

  /** The place at an offset from the centre, or -1 outside the block. */
  public static int placeAt(int dx, int dy) {
    return IntStream.range(0, PLACES).filter(p -> DX[p] == dx && DY[p] == dy).findAny().orElse(-1);
  }

  @Override
  public int states() {
    return states;
  }

  public int root() {
    return root;
  }

  /** The number of nodes, with those that are states. */
  public int size() {
    return places.length;
  }

  /** The place that a node asks about, or {@link #PLACES} if it is a state. */
  public int place(int node) {
    return places[node];
  }

  public int child(int node, int state) {
    return children[node][state];
  }

  /** Whether the state at a place ever matters. */
  public boolean reads(int place) {
    return IntStream.of(places).anyMatch(asked -> asked == place);
  }

  @Override
  public int next(Transition.Surroundings around) {
    int node = root;
    while (node >= states) {
      node = children[node][around.state(DX[places[node]], DY[places[node]])];
    }
    return node;
  }

  /**
   * Whether the function is the same when its block is turned. Give each state at each place a
   * random weight: the weighted mean of the results then fingerprints the function.
   */
  boolean isPreservedBy(Orientation turn) {
    SplitMix random = new SplitMix(0);
    long[][] weights = new long[PLACES][];
    Arrays.setAll(weights, place -> LongStream.generate(random::nextLong).limit(states).toArray());
    long[][] turned = new long[PLACES][];
    for (int place = 0; place < PLACES; place++) {
      weights[place][0] += 1 - Arrays.stream(weights[place]).sum();
      int image = placeAt(turn.x(DX[place], DY[place]), turn.y(DX[place], DY[place]));
      if (image < 0 && reads(place)) {
        return false;
      }
      turned[place] = weights[Math.max(0, image)];
    }
    return mean(weights) == mean(turned);
  }

  private long mean(long[][] weights) {
    long[] means = new long[size()];
    for (int node = 0; node < means.length; node++) {
      means[node] = node < states ? node : 0;
      for (int state = 0; state < children[node].length; state++) {
        means[node] += weights[places[node]][state] * means[children[node][state]];
      }
    }
    return means[root];
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Diagram that
        && root == that.root
        && Arrays.equals(places, that.places)
        && Arrays.deepEquals(children, that.children);
  }

  @Override
  public int hashCode() {
    return 31 * Arrays.hashCode(places) + root;
  }

  /** Makes nodes, children first. A state is its own node. */
  public static final class Builder {
    private final int states;
    private final List<Integer> places = new ArrayList<>();
    private final List<int[]> children = new ArrayList<>();
    private final Map<Key, Integer> known = new HashMap<>();

    public Builder(int states) {
      this.states = states;
      for (int state = 0; state < states; state++) {
        places.add(PLACES);
        children.add(new int[0]);
      }
    }

    /** The node that asks about a place. Its children ask only about later places. */
    public int node(int place, int[] byState) {
      int same = 1;
      while (same < states && byState[same] == byState[0]) {
        same++;
      }
      if (same == states) {
        return byState[0];
      }
      Key key = new Key(place, byState.clone());
      Integer node = known.get(key);
      if (node == null) {
        if ((long) known.size() * states >= MOST_EDGES) {
          throw Problems.limit("limit.rule-edges", MOST_EDGES);
        }
        node = places.size();
        places.add(place);
        children.add(key.children);
        known.put(key, node);
      }
      return node;
    }

    /** Keeps the nodes that the root leads to, numbered in the order of a walk from it. */
    public Diagram build(int root) {
      Builder tidy = new Builder(states);
      int copy = copy(root, tidy, new int[places.size()]);
      return new Diagram(tidy, copy);
    }

    private int copy(int node, Builder into, int[] copies) {
      if (node >= states && copies[node] == 0) {
        int[] byState = new int[states];
        Arrays.setAll(byState, state -> copy(children.get(node)[state], into, copies));
        copies[node] = into.node(places.get(node), byState);
      }
      return node < states ? node : copies[node];
    }

    private static final class Key {
      final int place;
      final int[] children;

      Key(int place, int[] children) {
        this.place = place;
        this.children = children;
      }

      @Override
      public boolean equals(@Nullable Object other) {
        return other instanceof Key that
            && place == that.place
            && Arrays.equals(children, that.children);
      }

      @Override
      public int hashCode() {
        int hash = place;
        for (int child : children) {
          hash = (hash + child) * 0x9E3779B1;
        }
        return hash;
      }
    }
  }
}
