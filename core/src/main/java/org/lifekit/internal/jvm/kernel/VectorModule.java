package org.lifekit.internal.jvm.kernel;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import org.jspecify.annotations.Nullable;
import org.lifekit.internal.kernel.SweepKernel;

/**
 * Finds the Vector API, once, when it is first wanted.
 *
 * <p>{@code --add-modules} would print a warning at every start. So the command and the downloads
 * open an internal method of the JDK to us, with which the module is loaded here.
 */
final class VectorModule {
  /**
   * Vectors of the CPU's preferred width, or null where the JVM offers none. All kernels must use
   * this one width: the JIT shares its type profiles between them, and boxes vectors if it sees
   * two.
   */
  static final @Nullable Lanes LANES = find();

  private VectorModule() {}

  private static @Nullable Lanes find() {
    try {
      if (Object.class.getModule().isExported("jdk.internal.module", Lanes.class.getModule())) {
        load();
      }
      Class<?> vector = Class.forName("jdk.incubator.vector.LongVector");
      Class.forName("jdk.incubator.vector.VectorOperators");
      Lanes.class.getModule().addReads(vector.getModule());
      Field preferred = vector.getField("SPECIES_PREFERRED");
      int count = (Integer) preferred.getType().getMethod("length").invoke(preferred.get(null));
      return count < 2 ? null : new Lanes(Math.min(count, SweepKernel.MOST_LANES));
    } catch (ReflectiveOperationException | LinkageError absent) {
      return null;
    }
  }

  private static void load() throws ReflectiveOperationException {
    Method load =
        Class.forName("jdk.internal.module.Modules").getMethod("loadModule", String.class);
    // The kernels' indices are fixed by their layouts, and tests run them with the checks on.
    System.getProperties().putIfAbsent("jdk.incubator.vector.VECTOR_ACCESS_OOB_CHECK", "0");
    load.invoke(null, "jdk.incubator.vector");
  }
}
