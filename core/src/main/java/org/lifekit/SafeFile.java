package org.lifekit;

import java.io.BufferedOutputStream;
import java.io.FileOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Locale;
import java.util.concurrent.CancellationException;
import java.util.zip.GZIPOutputStream;

/** Writes a file so that any failure leaves the old one whole. */
public final class SafeFile {
  private static final int BUFFER_BYTES = 1 << 16;

  /** Writes the content of a file. */
  @FunctionalInterface
  public interface Content {
    /** Writes everything to the stream, which need not be flushed or closed. */
    void writeTo(OutputStream out) throws IOException;
  }

  private SafeFile() {}

  /**
   * Writes beside the target and then renames. A name that ends in {@code .gz} is compressed. A
   * symbolic link is followed, and a device or a pipe is written to directly.
   *
   * @throws CancellationException if the thread is interrupted
   */
  public static void write(Path file, Content content) throws IOException {
    boolean compress = file.toString().toLowerCase(Locale.ROOT).endsWith(".gz");
    boolean exists = Files.exists(file);
    if (exists && !Files.isRegularFile(file)) {
      fill(file, compress, content);
      return;
    }
    if (exists && !Files.isWritable(file)) {
      throw new AccessDeniedException(file.toString());
    }
    Path target = exists ? file.toRealPath() : file;
    Path temporary = target.resolveSibling(".life-" + Long.toHexString(System.nanoTime()) + ".tmp");
    if (Files.notExists(target.resolveSibling("."))) {
      throw new NoSuchFileException(file.toString());
    }
    Files.createFile(temporary);
    try {
      if (exists && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
        Files.setPosixFilePermissions(temporary, Files.getPosixFilePermissions(target));
      }
      fill(temporary, compress, content);
      try (FileOutputStream written = new FileOutputStream(temporary.toFile(), true)) {
        written.getFD().sync();
      }
      Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(temporary);
    }
  }

  private static void fill(Path file, boolean compress, Content content) throws IOException {
    try (OutputStream raw =
            new BufferedOutputStream(new Interruptible(Files.newOutputStream(file)), BUFFER_BYTES);
        OutputStream out = compress ? new GZIPOutputStream(raw, BUFFER_BYTES) : raw) {
      content.writeTo(out);
    }
  }

  private static final class Interruptible extends FilterOutputStream {
    Interruptible(OutputStream out) {
      super(out);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      if (Thread.currentThread().isInterrupted()) {
        throw new CancellationException("Interrupted while writing");
      }
      out.write(bytes, offset, length);
    }
  }
}
