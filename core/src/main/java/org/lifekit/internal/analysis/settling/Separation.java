package org.lifekit.internal.analysis.settling;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lifekit.internal.analysis.objects.Body;
import org.lifekit.internal.analysis.objects.Catalogue;
import org.lifekit.internal.analysis.shapes.Budget;
import org.lifekit.internal.analysis.shapes.Groups;
import org.lifekit.internal.analysis.shapes.Shape;
import org.lifekit.internal.analysis.shapes.Track;

/**
 * Tries to prove that cells have settled: that they fall into groups which are each periodic alone,
 * and of which no two will ever come near enough to interact.
 *
 * <p>It starts from the clusters of one generation. One that is not periodic alone may be part of
 * something larger, and is joined with others ever further away. Groups that keep pace and touch in
 * some phase are joined too. If any two are on course to meet, the cells have not settled.
 */
public final class Separation {
  private static final int[] JOINING_DISTANCES = {3, 4, 6, 9, 14, 24};

  /** So many clusters that are not periodic alone are activity, and not parts of oscillators. */
  private static final int MOST_FRAGMENTS = 200;

  private final Catalogue catalogue;
  private final long now;
  private final int longestPeriod;
  private List<Shape> shapes;
  private double nextMeeting;

  public Separation(Catalogue catalogue, Shape cells, long now, int longestPeriod) {
    this(catalogue, catalogue.physics.clusters(cells, catalogue.physics.reach), now, longestPeriod);
  }

  Separation(Catalogue catalogue, List<Shape> clusters, long now, int longestPeriod) {
    this.catalogue = catalogue;
    this.now = now;
    this.longestPeriod = longestPeriod;
    shapes = clusters;
  }

  /** After a failure, a generation before which there is no point in trying again. */
  double nextMeeting() {
    return nextMeeting;
  }

  /** The groups, if the cells have settled. */
  public @Nullable List<Body> bodies() {
    for (int round = 0; ; ) {
      List<Body> bodies = new ArrayList<>(shapes.size());
      Groups joined = new Groups(shapes.size());
      for (int i = 0; i < shapes.size(); i++) {
        Catalogue.Entry entry = catalogue.find(shapes.get(i), longestPeriod);
        if (entry != null) {
          bodies.add(Body.of(entry, shapes.get(i).anchor(), now));
        } else if (round == JOINING_DISTANCES.length
            || i - bodies.size() > MOST_FRAGMENTS
            || !joinNearby(i, round, joined)) {
          return null;
        }
      }
      if (bodies.size() < shapes.size()) {
        round++;
      } else if (!joinTouching(bodies, joined)) {
        return null;
      } else if (joined.count() == shapes.size()) {
        return bodies;
      }
      regroup(joined);
    }
  }

  /** Tells whether there is anything that the shape could ever be joined with. */
  private boolean joinNearby(int index, int round, Groups joined) {
    Shape shape = shapes.get(index);
    Track reach = Track.around(shape).grow(distance(JOINING_DISTANCES.length - 1));
    boolean any = false;
    catalogue.physics.budget.spend(2 * Budget.PER_CELL * shapes.size());
    for (int other = 0; other < shapes.size(); other++) {
      if (other != index && reach.meets(Track.around(shapes.get(other)), 0) == 0) {
        any = true;
        catalogue.physics.budget.spend(
            Budget.PER_CELL * shapes.get(other).size() * distance(round));
        if (shapes.get(other).isNear(shape, distance(round))) {
          joined.join(index, other);
        }
      }
    }
    return any;
  }

  private int distance(int round) {
    return JOINING_DISTANCES[round] * catalogue.physics.reach / 2;
  }

  /** Tells whether no two groups are on course to meet. */
  private boolean joinTouching(List<Body> bodies, Groups joined) {
    // Ships come first and look at everything. The rest, from left to right, look only nearby.
    long[] order = new long[bodies.size()];
    for (int i = 0; i < order.length; i++) {
      order[i] =
          ((bodies.get(i).moves() ? Integer.MIN_VALUE : (long) bodies.get(i).track().left()) << 32)
              + i;
    }
    Arrays.sort(order);
    for (int i = 0; i < order.length; i++) {
      Body a = bodies.get((int) order[i]);
      catalogue.physics.budget.spend(a.moves() ? Budget.PER_CELL_PASSED * (order.length - i) : 0);
      double reach = a.moves() ? Double.POSITIVE_INFINITY : a.track().right() + 2;
      for (int j = i + 1; j < order.length && (double) (order[j] >> 32) <= reach; j++) {
        Body b = bodies.get((int) order[j]);
        if (!a.track().keepsPaceWith(b.track())) {
          double meeting = a.track().meets(b.track(), (double) now);
          if (meeting < Double.POSITIVE_INFINITY) {
            nextMeeting = meeting;
            return false;
          }
        } else if (a.track().touches(b.track())
            && (a.moves() || envelope(a).isNear(envelope(b), catalogue.physics.reach))) {
          joined.join((int) order[i], (int) order[j]);
        }
      }
    }
    return true;
  }

  private Shape envelope(Body body) {
    catalogue.physics.budget.spend(Budget.PER_CELL * body.entry().orbit.envelope().size());
    return body.entry().orbit.envelope().move(body.anchor());
  }

  private void regroup(Groups joined) {
    List<List<Shape>> members = new ArrayList<>();
    int[] labels = joined.labels();
    for (int i = 0; i < labels.length; i++) {
      if (labels[i] == members.size()) {
        members.add(new ArrayList<>());
      }
      members.get(labels[i]).add(shapes.get(i));
    }
    shapes = new ArrayList<>();
    for (List<Shape> parts : members) {
      shapes.add(parts.size() == 1 ? parts.get(0) : Shape.join(parts));
    }
  }
}
