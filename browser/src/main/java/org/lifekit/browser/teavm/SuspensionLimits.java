package org.lifekit.browser.teavm;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Field;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.teavm.callgraph.CallGraphNode;
import org.teavm.dependency.AbstractDependencyListener;
import org.teavm.dependency.DependencyAgent;
import org.teavm.model.MethodReference;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/**
 * Tells TeaVM that printing, hashing and comparing a value never suspend a job.
 *
 * <p>TeaVM makes a coroutine of every method that might reach a suspension. It cannot tell one
 * stream from another, so it finds a way there from some {@code toString}, and hence from every
 * exception. Half of the program would then be larger and slower, and the code that saves a
 * coroutine would try to save itself. TeaVM has no annotation for this, so its call graph is cut.
 */
public final class SuspensionLimits extends AbstractDependencyListener implements TeaVMPlugin {
  private static final Set<String> NEVER_SUSPEND =
      Set.of("toString", "hashCode", "equals", "compareTo");

  private @Nullable DependencyAgent agent;

  @Override
  public void install(TeaVMHost host) {
    host.add(this);
  }

  @Override
  public void started(DependencyAgent agent) {
    this.agent = agent;
  }

  @Override
  public void complete() {
    DependencyAgent analysis = requireNonNull(agent);
    for (MethodReference method : analysis.getReachableMethods()) {
      CallGraphNode node = analysis.getCallGraph().getNode(method);
      if (node != null && NEVER_SUSPEND.contains(method.getName())) {
        forgetCallers(node);
      }
    }
  }

  private static void forgetCallers(CallGraphNode node) {
    try {
      for (String name : List.of("singleCaller", "callerCallSites")) {
        Field callers = node.getClass().getDeclaredField(name);
        callers.setAccessible(true);
        callers.set(node, null);
      }
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("This version of TeaVM keeps its call graph otherwise", e);
    }
  }
}
