package org.lifekit.internal.kernel;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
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
  private final OnDemand<Sweep> sweeps;
  private final OnDemand<Window> windows;
  private final OnDemand<Abreast> abreast;
  private final OnDemand<Mover> mover;

  private Kernels(Transition rule, Lanes first) {
    this.rule = rule;
    this.first = first;
    lookup = rule instanceof TreeRule tree && rule.states() > 2 ? new Lookup(tree.diagram()) : null;
    int phases = rule.alternates() ? 2 : 1;
    sweeps = new OnDemand<>(phases, this::generateSweep);
    windows = new OnDemand<>(phases, this::generateWindow);
    abreast = new OnDemand<>(1, this::generateAbreast);
    mover = new OnDemand<>(1, parity -> generateMover());
  }

  /**
   * The lookup of a rule file with more than two states. HashLife uses it even if the rule has few
   * gates, since such rules are mostly machines, which repeat on a small scale.
   */
  public @Nullable Lookup lookup() {
    return lookup;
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
    return sweeps.get(parity);
  }

  /** The best kernel so far for a step from an even (0) or an odd (1) generation. */
  public Window window(int parity) {
    return windows.get(parity);
  }

  /** The best kernel so far, for a rule that is the same in every generation. */
  public Abreast abreast() {
    return abreast.get(0);
  }

  /** The best so far. */
  Mover mover() {
    return mover.get(0);
  }

  /** Starts to prepare the vector twin of {@link #abreast()}, which few runs have the use of. */
  public void warmUpAbreast() {
    abreast.warmUp();
  }

  /** Starts to prepare vector twins for the dense engine and for tiles, whichever are in use. */
  public void warmUp() {
    if (sweeps.isInUse()) {
      sweeps.warmUp();
    }
    if (windows.isInUse()) {
      windows.warmUp();
      mover.warmUp();
    }
  }

  /** Whether a warm-up has just started, and the JIT is busy with it. */
  public boolean isWarmingUp() {
    return sweeps.isWarmingUp() || windows.isWarmingUp();
  }

  /** Null if the rule is to be looked up instead. */
  private @Nullable Circuit circuit(int parity, boolean linesAreRows) {
    if (lookup != null && ((TreeRule) rule).diagram().size() > MOST_GATES) {
      return null;
    }
    Circuit circuit = RuleCompiler.compile(rule, parity, linesAreRows, ATTEMPTS);
    return lookup != null && circuit.used().cardinality() > MOST_GATES ? null : circuit;
  }

  private LookupKernel lookupKernel() {
    return new LookupKernel(requireNonNull(lookup), rule.planes());
  }

  private Tiered<Sweep> generateSweep(int parity) {
    Circuit circuit = circuit(parity, true);
    if (circuit == null) {
      return Tiered.only(lookupKernel());
    }
    int stride = 3 * Sweep.MOST_LANES;
    int plane = 5 * stride;
    long[] from = new long[plane * rule.planes()];
    long[] to = new long[from.length];
    return new Tiered<>(
        lanes -> (Sweep) new SweepWriter(circuit, lanes).define(),
        kernel ->
            kernel.step(from, to, stride + 1, 4 * stride, 2 * Sweep.MOST_LANES, stride, plane),
        first);
  }

  private Tiered<Window> generateWindow(int parity) {
    Circuit circuit = circuit(parity, false);
    if (circuit == null) {
      return Tiered.only(lookupKernel());
    }
    int half = Window.PLANE * rule.planes();
    long[] words = new long[2 * half];
    return new Tiered<>(
        lanes -> (Window) new WindowWriter(circuit, lanes).define(),
        kernel -> kernel.step(words, 1, half, 2 * Sweep.MOST_LANES),
        first);
  }

  private Tiered<Abreast> generateAbreast(int parity) {
    Circuit circuit = RuleCompiler.compile(rule, parity, false, ATTEMPTS);
    int half = Abreast.PLANE * rule.planes();
    long[] words = new long[2 * half];
    return new Tiered<>(
        lanes -> (Abreast) new AbreastWriter(circuit, lanes).define(),
        kernel -> kernel.step(words, Sweep.MOST_LANES, half, 8 * Sweep.MOST_LANES),
        first);
  }

  private Tiered<Mover> generateMover() {
    int rows = 4 * Sweep.MOST_LANES;
    long[] words = new long[3 * rows];
    long[] found = new long[Mover.FINDINGS];
    return new Tiered<>(
        MoverWriter::moverFor,
        kernel -> {
          kernel.merge(words, words, words, 0, words, rows, rows);
          kernel.keep(words, rows, words, 0, 2 * rows, rows, found);
        },
        first);
  }
}
