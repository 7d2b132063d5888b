package org.lifekit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.CheckedOutputStream;
import org.lifekit.internal.support.Problems;
import org.lifekit.internal.support.Texts;

/**
 * Keeps a {@link Job} in a file, so that it can go on after it was stopped or killed.
 *
 * <p>The file has a line that names it, a version, the question, what the job wrote, and a
 * checksum.
 */
public final class StateFile {
  private static final byte[] HEADING = "Lifekit search state\n".getBytes(UTF_8);
  private static final int VERSION = 1;
  private static final long SAVE_NANOS = 20_000_000_000L;

  /** Finds are saved at once, but saving takes at most one part in so many of the time. */
  private static final int TIMES_THE_SAVING = 10;

  private final Path file;
  private final Job job;
  private long savedAt = System.nanoTime();
  private long savingNanos;
  private long savedFinds;

  private StateFile(Path file, Job job) {
    this.file = file;
    this.job = job;
  }

  /**
   * Runs a job from where the file has it, if that exists, and tells whether the job is done. The
   * file is replaced whole every 20 seconds, after a find, and at the end.
   *
   * @throws InvalidInputException if the file holds anything but a state of this question, or
   *     another process is using it. It is then left unchanged.
   */
  public static boolean run(Path file, Job job, JobRunner runner) throws IOException {
    Path target =
        SafeFile.destination(file).orElseThrow(() -> Problems.invalid("state.not-one", file));
    // The state itself is replaced at each save, so it cannot carry the lock.
    Path lock = target.resolveSibling("." + target.getFileName() + ".lock");
    Optional<Map<String, String>> saved = questionIn(file);
    saved.ifPresent(question -> requireSame(question, job.question(), file));
    try (FileChannel channel =
        FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
      if (channel.tryLock() == null) {
        throw Problems.invalid("state.in-use", file);
      }
      return new StateFile(file, job).run(runner);
    } catch (OverlappingFileLockException inThisProcess) {
      throw Problems.invalid("state.in-use", file);
    }
  }

  /**
   * Returns the question of the job in a file, unless that is missing or empty.
   *
   * @throws InvalidInputException if it holds anything else
   */
  public static Optional<Map<String, String>> questionIn(Path file) throws IOException {
    if (!Files.isRegularFile(file) || Files.size(file) == 0) {
      return Optional.empty();
    }
    try (DataInputStream in = open(file)) {
      return Optional.of(readQuestion(in, file));
    }
  }

  private static DataInputStream open(Path file) throws IOException {
    return new DataInputStream(
        new BufferedInputStream(Reading.unpack(Files.newInputStream(file)), 1 << 16));
  }

  private static Map<String, String> readQuestion(DataInputStream in, Path file)
      throws IOException {
    if (!Arrays.equals(in.readNBytes(HEADING.length), HEADING)) {
      throw Problems.invalid("state.not-one", file);
    }
    try {
      int version = in.readInt();
      if (version > VERSION) {
        throw Problems.invalid("state.newer", file, version);
      }
      requireWhole(file);
      Map<String, String> question = new LinkedHashMap<>();
      for (int left = in.readInt(); left > 0; left--) {
        question.put(Texts.readText(in), Texts.readText(in));
      }
      return question;
    } catch (LifekitException refusal) {
      throw refusal;
    } catch (EOFException | IllegalArgumentException cutOff) {
      throw Problems.invalid("state.damaged", file);
    }
  }

  /** Bytes that are followed by their own CRC-32 always have this one. */
  private static void requireWhole(Path file) throws IOException {
    try (CheckedInputStream in = new CheckedInputStream(open(file), new CRC32())) {
      in.transferTo(OutputStream.nullOutputStream());
      if (in.getChecksum().getValue() != 0x2144DF1CL) {
        throw Problems.invalid("state.damaged", file);
      }
    }
  }

  private static void requireSame(Map<String, String> saved, Map<String, String> asked, Path file) {
    Set<String> names = new LinkedHashSet<>(asked.keySet());
    names.addAll(saved.keySet());
    for (String name : names) {
      String was = saved.getOrDefault(name, "-");
      String is = asked.getOrDefault(name, "-");
      if (!was.equals(is)) {
        throw Problems.invalid(
            "state.other-question", file, name, was.replace('\n', ' '), is.replace('\n', ' '));
      }
    }
  }

  private boolean run(JobRunner runner) throws IOException {
    if (Files.exists(file) && Files.size(file) > 0) {
      try (DataInputStream in = open(file)) {
        requireSame(readQuestion(in, file), job.question(), file);
        load(in);
        savedFinds = job.finds();
      }
    } else {
      // A file that cannot be written shows now, and not after the first piece of work.
      save();
    }
    try {
      boolean isDone = runner.onProgress(this::saveIfDue).run(job);
      save();
      return isDone;
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  /** A file with the right checksum may still have been written by something else. */
  private void load(DataInputStream in) throws IOException {
    try {
      job.load(in);
    } catch (LimitExceededException | CancellationException own) {
      throw own;
    } catch (EOFException | RuntimeException misfit) {
      throw Problems.invalid("state.damaged", file);
    }
  }

  private void saveIfDue() {
    long since = System.nanoTime() - savedAt;
    try {
      if (since > SAVE_NANOS
          || (job.finds() != savedFinds && since > TIMES_THE_SAVING * savingNanos)) {
        save();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** An interrupt ends the job, and must not end the writing of its work. */
  private void save() throws IOException {
    long start = System.nanoTime();
    boolean interrupted = false;
    try {
      for (boolean isSaved = false; !isSaved; ) {
        interrupted |= Thread.interrupted();
        try {
          SafeFile.write(file, this::write);
          isSaved = true;
        } catch (CancellationException again) {
          interrupted = true;
        }
      }
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
    savedFinds = job.finds();
    savedAt = System.nanoTime();
    savingNanos = savedAt - start;
  }

  private void write(OutputStream bytes) throws IOException {
    CheckedOutputStream checked = new CheckedOutputStream(bytes, new CRC32());
    DataOutputStream out = new DataOutputStream(new BufferedOutputStream(checked, 1 << 16));
    out.write(HEADING);
    out.writeInt(VERSION);
    Map<String, String> question = job.question();
    out.writeInt(question.size());
    for (Map.Entry<String, String> entry : question.entrySet()) {
      Texts.writeText(out, entry.getKey());
      Texts.writeText(out, entry.getValue());
    }
    job.save(out);
    out.flush();
    out.writeInt(Integer.reverseBytes((int) checked.getChecksum().getValue()));
    out.flush();
  }
}
