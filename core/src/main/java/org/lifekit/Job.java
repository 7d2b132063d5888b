package org.lifekit;

import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;

/**
 * Long work that splits into pieces, such as a census or a search. A {@link JobRunner} runs it.
 *
 * <p>A piece is plain bytes, so any thread or machine can answer it, and a lost one can be answered
 * again. Answers are taken in the order of their pieces. So a job comes to the same result however
 * it is shared out, and however often it is stopped.
 */
public interface Job {
  /** Answers pieces, on one thread. */
  interface Solver {
    /**
     * Works for some milliseconds. If the piece is too large for that, its answer says what is
     * left.
     *
     * @param isStopped may be asked by a solver that takes longer, which then throws {@link
     *     java.util.concurrent.CancellationException}
     */
    byte[] answer(byte[] piece, BooleanSupplier isStopped);
  }

  /** Returns all that says what is asked, by name. The first entry is the {@code kind} of job. */
  Map<String, String> question();

  /** Begins a wave of at most so many pieces. There are none once the job is done. */
  List<byte[]> nextPieces(int most);

  /** Takes the answers to the wave's first pieces. The others will be handed out again. */
  void take(List<byte[]> answers);

  /** Returns a new solver. That of any job with the same question will do as well. */
  Solver newSolver();

  /** Returns a number that grows whenever something has been found that is worth saving at once. */
  long finds();

  /** Writes how far it has come. */
  void save(DataOutput out) throws IOException;

  /** Goes on from what {@link #save} wrote for the same question. */
  void load(DataInputStream in) throws IOException;
}
