package org.lifekit.cli.options;

/**
 * Loads the Vector API into a JVM that was started without {@code --add-modules}, which would print
 * a warning at every start. That takes an internal method, which the jar's manifest opens to us. If
 * it fails, the engines stay on their scalar kernels.
 */
public final class VectorModule {
  private VectorModule() {}

  public static void load() {
    // The kernels' indices are fixed by their layouts, and tests run them with the checks on.
    System.getProperties().putIfAbsent("jdk.incubator.vector.VECTOR_ACCESS_OOB_CHECK", "0");
    try {
      Class.forName("jdk.internal.module.Modules")
          .getMethod("loadModule", String.class)
          .invoke(null, "jdk.incubator.vector");
      Class.forName("jdk.incubator.vector.LongVector");
      Class.forName("jdk.incubator.vector.VectorOperators");
    } catch (ReflectiveOperationException | RuntimeException unavailable) {
      System.clearProperty("jdk.incubator.vector.VECTOR_ACCESS_OOB_CHECK");
    }
  }

  /** Starts loading beside other work. The thread is to be joined before an engine starts. */
  public static Thread loadInBackground() {
    Thread loader = new Thread(VectorModule::load, "vector-module");
    loader.setDaemon(true);
    loader.start();
    return loader;
  }
}
