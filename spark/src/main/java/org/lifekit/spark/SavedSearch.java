package org.lifekit.spark;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.lifekit.JobRunner;
import org.lifekit.StateFile;
import org.lifekit.search.Search;

/** A search that {@code life search --state} has begun, and that a cluster takes further. */
record SavedSearch(Path state, Map<String, String> question) {
  /** Tells whether it is done. Progress goes to the listener after each wave. */
  boolean run(SparkConf settings, JobRunner runner, Consumer<String> listener) throws IOException {
    Map<String, String> asked = new LinkedHashMap<>(question);
    Search<?> search = searchOf(asked);
    try (JavaSparkContext spark = new JavaSparkContext(settings)) {
      return StateFile.run(
          state,
          search,
          runner
              .crew(new ClusterCrew(spark, () -> searchOf(asked), null))
              .onProgress(() -> listener.accept("Finds so far: " + search.finds() + ".")));
    }
  }

  private static Search<?> searchOf(Map<String, String> question) {
    return Search.of(question, Runtime.getRuntime().maxMemory() / 2);
  }
}
