package org.lifekit.internal.kernel;

import static java.util.Objects.requireNonNull;
import static org.lifekit.internal.platform.Host.PLATFORM;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lifekit.internal.circuit.Blueprint;
import org.lifekit.internal.rules.Transition;
import org.lifekit.internal.rules.TreeRule;

/** The kernels of one rule, made when first asked for. They hold no cells, and are shared. */
public final class Kernels {
  private static final int CACHED_RULES = 16;

  /**
   * Compiled code is worth keeping between universes: warming it up takes a good part of a second.
   */
  private static final Map<Transition, Kernels> RECENT = new LinkedHashMap<>(32, 0.75f, true);

  private final Transition rule;
  private final @Nullable Lookup lookup;
  private final KernelFactory factory;
  private final OnDemand<SweepKernel> sweeps;
  private final OnDemand<WindowKernel> windows;
  private final OnDemand<SquaresKernel> squares;
  private final OnDemand<RowMover> mover;

  /** Kernels of their own, outside the cache. */
  public Kernels(Transition rule, KernelFactory factory) {
    this.rule = rule;
    this.factory = factory;
    lookup = rule instanceof TreeRule tree && rule.states() > 2 ? Lookup.of(tree.function()) : null;
    int phases = rule.alternates() ? 2 : 1;
    sweeps = new OnDemand<>(phases, this::makeSweep);
    windows = new OnDemand<>(phases, this::makeWindow);
    squares = new OnDemand<>(1, parity -> factory.squares(new Blueprint(rule, parity, false)));
    mover = new OnDemand<>(1, parity -> factory.mover());
  }

  /**
   * The lookup of a rule file with more than two states. HashLife uses it even if the rule has few
   * gates, since such rules are mostly machines, which repeat on a small scale.
   */
  public @Nullable Lookup lookup() {
    return lookup;
  }

  /** The host's kernels, which get faster with use and after a call to warm them up. */
  public static Kernels of(Transition rule) {
    synchronized (RECENT) {
      Kernels kernels = RECENT.get(rule);
      if (kernels == null) {
        kernels = new Kernels(rule, PLATFORM.kernels());
        RECENT.put(rule, kernels);
        if (RECENT.size() > CACHED_RULES) {
          RECENT.remove(RECENT.keySet().iterator().next());
        }
      }
      return kernels;
    }
  }

  public Transition rule() {
    return rule;
  }

  /** The best kernel so far for a step from an even (0) or an odd (1) generation. */
  public SweepKernel sweep(int parity) {
    return sweeps.get(parity);
  }

  /** The best kernel so far for a step from an even (0) or an odd (1) generation. */
  public WindowKernel window(int parity) {
    return windows.get(parity);
  }

  /** The best kernel so far, for a rule that is the same in every generation. */
  public SquaresKernel squares() {
    return squares.get(0);
  }

  /** The best so far. */
  RowMover mover() {
    return mover.get(0);
  }

  /** Starts to prepare the vector twin of {@link #squares()}, which few runs have the use of. */
  public void warmUpSquares() {
    squares.warmUp();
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

  private KernelSlot<SweepKernel> makeSweep(int parity) {
    Blueprint blueprint = new Blueprint(rule, parity, true);
    return blueprint.isTooLarge() ? KernelSlot.of(lookupKernel()) : factory.sweep(blueprint);
  }

  private KernelSlot<WindowKernel> makeWindow(int parity) {
    Blueprint blueprint = new Blueprint(rule, parity, false);
    return blueprint.isTooLarge() ? KernelSlot.of(lookupKernel()) : factory.window(blueprint);
  }

  private LookupKernel lookupKernel() {
    return new LookupKernel(requireNonNull(lookup), rule.planes());
  }
}
