package org.lifekit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.lifekit.internal.support.Problems;

/**
 * What some soups of one seed left behind. It depends only on which soups they were, not on threads
 * or on how the work was split. A soup that grows for ever counts once under its {@code yl} code.
 * Any other that does not settle counts under a {@code zz_} label for how it seems to grow, or as
 * {@code PATHOLOGICAL}.
 *
 * @param rule the rule
 * @param seed the text that each soup's id starts with
 * @param ranges the indices of the soups, in order
 * @param objects the objects, commonest first
 * @param longestLived the soups that took longest to settle, longest first
 * @param kind what the ids stand for
 */
public record Census(
    Rule rule,
    String seed,
    List<Range> ranges,
    List<Entry> objects,
    List<Lifespan> longestLived,
    SoupKind kind) {
  /** The most sample soups kept for an object, and the most long-lived ones. */
  public static final int MOST_SAMPLES = 10;

  /** What turns up within so many soups is common. */
  private static final int COMMON_WITHIN = 1_000;

  /** Ids share their seed, so this is the order of their indices. */
  private static final Comparator<String> BY_INDEX =
      Comparator.comparingInt(String::length).thenComparing(id -> id);

  /**
   * Consecutive soups.
   *
   * @param first the index of the first
   * @param count how many there are
   */
  public record Range(long first, long count) {
    /** Checks that the indices are neither negative nor too large. */
    public Range {
      if (first < 0 || count < 0 || first + count < 0) {
        throw Problems.invalid("census.range", first, count);
      }
    }

    /** Returns the index after the last. */
    public long end() {
      return first + count;
    }
  }

  /**
   * How often one object was found.
   *
   * @param apgcode Catagolue's code
   * @param name the common name, or empty
   * @param count how many there were
   * @param samples the ids of the first soups that left one
   */
  public record Entry(String apgcode, String name, long count, List<String> samples) {
    /** Keeps the first samples. */
    public Entry {
      samples = samples.stream().sorted(BY_INDEX).limit(MOST_SAMPLES).toList();
    }

    private Entry plus(Entry other) {
      return new Entry(
          apgcode,
          // An older census may lack a name that the object has been given since.
          name.isEmpty() ? other.name : name,
          Math.addExact(count, other.count),
          Stream.concat(samples.stream(), other.samples.stream()).toList());
    }
  }

  /**
   * How long one soup took to settle.
   *
   * @param soup the soup's id
   * @param generations its lifespan
   */
  public record Lifespan(String soup, long generations) {}

  /**
   * Sorts the lists, joins adjacent ranges, and adds up entries of the same object.
   *
   * @throws InvalidInputException if ranges overlap
   */
  public Census {
    ranges = joined(ranges);
    objects =
        objects.stream()
            .collect(Collectors.toMap(Entry::apgcode, entry -> entry, Entry::plus))
            .values()
            .stream()
            .sorted(Comparator.comparingLong(Entry::count).reversed().thenComparing(Entry::apgcode))
            .toList();
    longestLived =
        longestLived.stream()
            .sorted(
                Comparator.comparingLong(Lifespan::generations)
                    .reversed()
                    .thenComparing(Lifespan::soup, BY_INDEX))
            .limit(MOST_SAMPLES)
            .toList();
  }

  private static List<Range> joined(List<Range> ranges) {
    List<Range> joined = new ArrayList<>();
    for (Range range :
        ranges.stream()
            .filter(any -> any.count > 0)
            .sorted(Comparator.comparingLong(Range::first))
            .toList()) {
      Range last = joined.isEmpty() ? null : joined.get(joined.size() - 1);
      if (last == null || last.end() < range.first) {
        joined.add(range);
      } else if (last.end() == range.first) {
        joined.set(joined.size() - 1, new Range(last.first, last.count + range.count));
      } else {
        throw Problems.invalid(
            "census.overlap", range.first, Math.min(last.end(), range.end()) - 1);
      }
    }
    return List.copyOf(joined);
  }

  /** Returns the number of soups. */
  public long soups() {
    return ranges.stream().mapToLong(Range::count).sum();
  }

  /** Returns the parts of a range that are not counted here, in order: what is left to run. */
  public List<Range> missing(Range wanted) {
    List<Range> gaps = new ArrayList<>();
    long next = wanted.first;
    for (Range range : ranges) {
      gaps.add(new Range(next, Math.max(0, Math.min(range.first, wanted.end()) - next)));
      next = Math.max(next, range.end());
    }
    gaps.add(new Range(next, Math.max(0, wanted.end() - next)));
    return joined(gaps);
  }

  /**
   * Returns the rare objects that an earlier stage of this census did not have. Those are growth,
   * oversized objects and soups that do not settle; and spaceships, and oscillators of a period
   * over 2, that none of the first 1,000 soups left.
   */
  public List<Entry> rareFindsSince(Census earlier) {
    Set<String> known = earlier.objects.stream().map(Entry::apgcode).collect(Collectors.toSet());
    return objects.stream()
        .filter(entry -> !known.contains(entry.apgcode) && isRare(entry))
        .toList();
  }

  private boolean isRare(Entry entry) {
    String code = entry.apgcode;
    if (code.startsWith("xs")
        || code.startsWith("xp2_")
        || entry.samples.isEmpty()
        || ranges.isEmpty()) {
      return false;
    }
    String firstLateSoup = seed + Long.toUnsignedString(ranges.get(0).first + COMMON_WITHIN);
    return !code.startsWith("x") || BY_INDEX.compare(entry.samples.get(0), firstLateSoup) >= 0;
  }

  /**
   * Returns the census of the soups of both.
   *
   * @throws InvalidInputException if their rules, seeds or kinds differ, or they share a soup
   */
  public Census merge(Census other) {
    if (!kind.equals(other.kind)) {
      throw Problems.invalid("census.kinds", kind, other.kind);
    }
    if (!rule.equals(other.rule) || !seed.equals(other.seed)) {
      throw Problems.invalid("census.different", rule, seed, other.rule, other.seed);
    }
    return new Census(
        rule,
        seed,
        both(ranges, other.ranges),
        both(objects, other.objects),
        both(longestLived, other.longestLived),
        kind);
  }

  private static <T> List<T> both(List<T> first, List<T> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
