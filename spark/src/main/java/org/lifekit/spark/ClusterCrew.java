package org.lifekit.spark;

import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BooleanSupplier;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.jspecify.annotations.Nullable;
import org.lifekit.Job;
import org.lifekit.JobRunner;

/**
 * A cluster as a job's crew. A piece depends on nothing else, so Spark may repeat a lost task, and
 * the job takes the same answers as it would from threads.
 */
final class ClusterCrew implements JobRunner.Crew {
  /** Makes the job again on an executor. */
  interface Recipe extends Serializable {
    Job make() throws IOException;
  }

  private static final int TASKS_PER_CORE = 16;
  private static final int MOST_PIECES = 100_000;

  /** Long enough to hide what starting tasks costs, and short enough to save often. */
  private static final long WAVE_NANOS = 5_000_000_000L;

  /** An executor keeps its job and its solvers between tasks, with all that they have tabulated. */
  private record Kept(String key, Job job, Queue<Job.Solver> idle) {}

  private static @Nullable Kept kept;

  private final JavaSparkContext spark;
  private final Broadcast<Recipe> recipe;
  private final @Nullable Integer piecesPerWave;
  private int waveSize;

  /** Unless the pieces of a wave are given, it has as many as take some seconds. */
  ClusterCrew(JavaSparkContext spark, Recipe recipe, @Nullable Integer piecesPerWave) {
    this.spark = spark;
    this.recipe = spark.broadcast(recipe);
    this.piecesPerWave = piecesPerWave;
  }

  @Override
  public int waveSize() {
    // Executors may join at any time.
    waveSize = Math.max(waveSize, TASKS_PER_CORE * spark.defaultParallelism());
    return Math.min(MOST_PIECES, piecesPerWave == null ? waveSize : piecesPerWave);
  }

  @Override
  public List<byte[]> answer(List<byte[]> pieces, BooleanSupplier isStopped) {
    long start = System.nanoTime();
    Broadcast<Recipe> shared = recipe;
    String key = spark.sc().applicationId() + " " + shared.id();
    List<byte[]> answers =
        spark
            .parallelize(
                pieces, Math.min(pieces.size(), TASKS_PER_CORE * spark.defaultParallelism()))
            .mapPartitions(task -> answerAll(keptFor(key, shared), task))
            .collect();
    boolean wasQuick = System.nanoTime() - start < WAVE_NANOS;
    waveSize = !wasQuick ? waveSize / 2 : pieces.size() == waveSize ? 2 * waveSize : waveSize;
    return answers;
  }

  private static synchronized Kept keptFor(String key, Broadcast<Recipe> recipe)
      throws IOException {
    Kept known = kept;
    if (known == null || !known.key.equals(key)) {
      known = new Kept(key, recipe.value().make(), new ConcurrentLinkedQueue<>());
      kept = known;
    }
    return known;
  }

  private static Iterator<byte[]> answerAll(Kept own, Iterator<byte[]> pieces) {
    Job.Solver solver = Objects.requireNonNullElseGet(own.idle.poll(), own.job::newSolver);
    List<byte[]> answers = new ArrayList<>();
    pieces.forEachRemaining(piece -> answers.add(solver.answer(piece, () -> false)));
    own.idle.add(solver);
    return answers.iterator();
  }
}
