package org.lifekit.internal.kernel;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;
import org.lifekit.internal.circuit.Circuit;
import org.lifekit.internal.circuit.RuleCompiler;
import org.lifekit.internal.rules.Transition;
import org.lifekit.internal.rules.TreeRule;

/** The kernels of one rule, generated when first asked for. They hold no state and are shared. */
public final class Kernels {
  private static final int CACHED_RULES = 16;

  /** Attempts at a small circuit. A thousand save only a gate or two more. */
  private static final int ATTEMPTS = 6;

  /**
   * Compiled code is worth keeping between universes: warming it up takes a good part of a second.
   */
  private static final Map<Transition, Kernels> RECENT = new LinkedHashMap<>(32, 0.75f, true);

  /** A rule file with more gates than this is quicker to look up, or too much for the JIT. */
  private static final int MOST_GATES = 200;

  private final Transition rule;
  private final @Nullable Lookup lookup;
  private final Lanes first;
  private final List<Tiered<Sweep>> sweeps = new CopyOnWriteArrayList<>();
  private final List<Tiered<Window>> windows = new CopyOnWriteArrayList<>();

  private volatile @Nullable Tiered<Abreast> abreast;
  private volatile @Nullable Tiered<Mover> mover;

  private Kernels(Transition rule, Lanes first) {
    this.rule = rule;
    this.first = first;
    lookup = rule instanceof TreeRule tree && rule.states() > 2 ? new Lookup(tree.diagram()) : null;
  }

  /**
   * The lookup of a rule file with more than two states. HashLife uses it even if the rule has few
   * gates, since such rules are mostly machines, which repeat on a small scale.
   */
  public @Nullable Lookup lookup() {
    return lookup;
  }

  /** The kernel for sweeps and windows, if the rule has too many gates. */
  private @Nullable LookupKernel lookupKernel() {
    return lookup != null
            && (((TreeRule) rule).diagram().size() > MOST_GATES
                || RuleCompiler.compile(rule, 0, false, 1).used().cardinality() > MOST_GATES)
        ? new LookupKernel(lookup, rule.planes())
        : null;
  }

  /** Kernels that start scalar, and turn to vectors some time after a call to warm them up. */
  public static Kernels of(Transition rule) {
    synchronized (RECENT) {
      Kernels kernels = RECENT.get(rule);
      if (kernels == null) {
        kernels = scalar(rule);
        RECENT.put(rule, kernels);
        if (RECENT.size() > CACHED_RULES) {
          RECENT.remove(RECENT.keySet().iterator().next());
        }
      }
      return kernels;
    }
  }

  /** Kernels of their own, which stay scalar unless they are warmed up. */
  public static Kernels scalar(Transition rule) {
    return new Kernels(rule, Lanes.SCALAR);
  }

  public static boolean hasVectors() {
    return Lanes.vector() != null;
  }

  /** Kernels that use vectors from the first call, where the JVM has them. */
  public static Optional<Kernels> vector(Transition rule) {
    return Optional.ofNullable(Lanes.vector()).map(lanes -> new Kernels(rule, lanes));
  }

  /**
   * The same with 2, 4 or 8 lanes, whatever the CPU has. A JVM that has run two widths is slow on
   * both from then on.
   */
  public static Optional<Kernels> vector(Transition rule, int lanes) {
    return Optional.ofNullable(Lanes.vector()).map(any -> new Kernels(rule, new Lanes(lanes)));
  }

  public Transition rule() {
    return rule;
  }

  /** The best kernel so far for a step from an even (0) or an odd (1) generation. */
  public Sweep sweep(int parity) {
    if (sweeps.size() < phases()) {
      generateSweeps();
    }
    return sweeps.get(parity % phases()).get();
  }

  private synchronized void generateSweeps() {
    LookupKernel looked = sweeps.isEmpty() ? lookupKernel() : null;
    if (looked != null) {
      sweeps.add(Tiered.only(looked));
    }
    while (sweeps.size() < phases()) {
      Circuit circuit = RuleCompiler.compile(rule, sweeps.size(), true, ATTEMPTS);
      int stride = 3 * Sweep.MOST_LANES;
      int plane = 5 * stride;
      long[] from = new long[plane * rule.planes()];
      long[] to = new long[from.length];
      sweeps.add(
          new Tiered<>(
              lanes -> (Sweep) new SweepWriter(circuit, lanes).define(),
              kernel ->
                  kernel.step(
                      from, to, stride + 1, 4 * stride, 2 * Sweep.MOST_LANES, stride, plane),
              first));
    }
  }

  /** The best kernel so far for a step from an even (0) or an odd (1) generation. */
  public Window window(int parity) {
    if (windows.size() < phases()) {
      generateWindows();
    }
    return windows.get(parity % phases()).get();
  }

  private synchronized void generateWindows() {
    LookupKernel looked = windows.isEmpty() ? lookupKernel() : null;
    if (looked != null) {
      windows.add(Tiered.only(looked));
    }
    while (windows.size() < phases()) {
      Circuit circuit = RuleCompiler.compile(rule, windows.size(), false, ATTEMPTS);
      int half = Window.PLANE * rule.planes();
      long[] words = new long[2 * half];
      windows.add(
          new Tiered<>(
              lanes -> (Window) new WindowWriter(circuit, lanes).define(),
              kernel -> kernel.step(words, 1, half, 2 * Sweep.MOST_LANES),
              first));
    }
  }

  /** The best so far. */
  Mover mover() {
    Tiered<Mover> known = mover;
    return (known != null ? known : generateMover()).get();
  }

  private synchronized Tiered<Mover> generateMover() {
    Tiered<Mover> known = mover;
    if (known == null) {
      int rows = 4 * Sweep.MOST_LANES;
      long[] words = new long[3 * rows];
      long[] found = new long[Mover.FINDINGS];
      known =
          new Tiered<>(
              lanes ->
                  lanes.count == 1 ? new ScalarMover() : (Mover) new MoverWriter(lanes).define(),
              kernel -> {
                kernel.merge(words, words, words, 0, words, rows, rows);
                kernel.keep(words, rows, words, 0, 2 * rows, rows, found);
              },
              first);
      mover = known;
    }
    return known;
  }

  /** The best kernel so far, for a rule that is the same in every generation. */
  public Abreast abreast() {
    Tiered<Abreast> known = abreast;
    return (known != null ? known : generateAbreast()).get();
  }

  private synchronized Tiered<Abreast> generateAbreast() {
    Tiered<Abreast> known = abreast;
    if (known == null) {
      Circuit circuit = RuleCompiler.compile(rule, 0, false, ATTEMPTS);
      int half = Abreast.PLANE * rule.planes();
      long[] words = new long[2 * half];
      known =
          new Tiered<>(
              lanes -> (Abreast) new AbreastWriter(circuit, lanes).define(),
              kernel -> kernel.step(words, Sweep.MOST_LANES, half, 8 * Sweep.MOST_LANES),
              first);
      abreast = known;
    }
    return known;
  }

  /** Starts to prepare the vector twin of {@link #abreast}, which few runs have the use of. */
  public void warmUpAbreast() {
    generateAbreast().warmUp();
  }

  /** Starts to prepare vector twins of the sweeps and windows that have been asked for. */
  public void warmUp() {
    sweeps.forEach(Tiered::warmUp);
    windows.forEach(Tiered::warmUp);
    if (!windows.isEmpty()) {
      generateMover().warmUp();
    }
  }

  /** Whether a warm-up has just started, and the JIT is busy with it. */
  public boolean isWarmingUp() {
    return (!sweeps.isEmpty() && sweeps.get(0).isWarmingUp())
        || (!windows.isEmpty() && windows.get(0).isWarmingUp());
  }

  private int phases() {
    return rule.alternates() ? 2 : 1;
  }
}
