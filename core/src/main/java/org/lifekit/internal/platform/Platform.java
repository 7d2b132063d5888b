package org.lifekit.internal.platform;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.util.zip.ZipInputStream;
import org.lifekit.internal.kernel.KernelFactory;

/**
 * All that the portable code needs of the machine that it runs on. The JVM is one host and a
 * browser is another. No host changes a result: it decides only how fast one comes.
 */
public interface Platform {
  /** Makes kernels from circuits, as fast ones as this host can. */
  KernelFactory kernels();

  /** How many threads can work at once. */
  int cores();

  /** A pool of at most so many threads, the caller's included. */
  WorkerPool workers(int threads);

  /** How the threads of a pool see each other's writes. */
  MemoryOrder memoryOrder();

  /** The size of the heap, which {@link Memory} shares out. */
  long heapBytes();

  /** Runs work that recurses thousands of levels deep, and returns or throws what it does. */
  <T, E extends Exception> T withDeepStack(Work<T, E> work) throws E;

  /** The token of the job that the caller is doing. */
  Cancellation cancellation();

  /** A clock that never goes back, in nanoseconds from any origin. */
  long nanoTime();

  /** Whether it knows an encoding. */
  boolean decodes(String encoding);

  /** The characters of a text in an encoding that it knows. */
  Reader decode(InputStream bytes, String encoding) throws IOException;

  /** The entries of a zip file, whose names may be in any encoding. */
  ZipInputStream unzip(InputStream bytes);

  /** The {@code SHA-256} or {@code MD5} of some parts, one after another. */
  byte[] digest(String algorithm, Iterable<byte[]> parts);

  /** A computation that may throw a checked exception. */
  interface Work<T, E extends Exception> {
    T run() throws E;
  }
}
