package org.lifekit.internal.jvm;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.zip.ZipInputStream;
import org.lifekit.internal.jvm.kernel.AdaptiveKernels;
import org.lifekit.internal.kernel.KernelFactory;
import org.lifekit.internal.platform.Cancellation;
import org.lifekit.internal.platform.MemoryOrder;
import org.lifekit.internal.platform.Platform;
import org.lifekit.internal.platform.WorkerPool;

/** The JVM as a host: generated kernels, threads, and an interrupt as the way to cancel. */
public final class JvmPlatform implements Platform {
  @Override
  public KernelFactory kernels() {
    return new AdaptiveKernels();
  }

  @Override
  public int cores() {
    return Runtime.getRuntime().availableProcessors();
  }

  @Override
  public WorkerPool workers(int threads) {
    return threads == 1 ? WorkerPool.ALONE : new HelperThreads(threads);
  }

  @Override
  public MemoryOrder memoryOrder() {
    return new JvmMemoryOrder();
  }

  @Override
  public long heapBytes() {
    return Runtime.getRuntime().maxMemory();
  }

  @Override
  public <T, E extends Exception> T withDeepStack(Work<T, E> work) throws E {
    return Thread.currentThread() instanceof DeepStackThread
        ? work.run()
        : new DeepStackThread<>(work).outcome();
  }

  @Override
  public Cancellation cancellation() {
    return new Interruption(Thread.currentThread());
  }

  private record Interruption(Thread caller) implements Cancellation {
    @Override
    public boolean isRequested() {
      return caller.isInterrupted();
    }
  }

  @Override
  public long nanoTime() {
    return System.nanoTime();
  }

  @Override
  public boolean decodes(String encoding) {
    return Charset.isSupported(encoding);
  }

  @Override
  public Reader decode(InputStream bytes, String encoding) throws IOException {
    return new InputStreamReader(bytes, encoding);
  }

  /** Latin-1 takes all bytes, in names that are not marked as UTF-8. */
  @Override
  public ZipInputStream unzip(InputStream bytes) {
    return new ZipInputStream(bytes, ISO_8859_1);
  }

  @Override
  public byte[] digest(String algorithm, Iterable<byte[]> parts) {
    try {
      MessageDigest sum = MessageDigest.getInstance(algorithm);
      parts.forEach(sum::update);
      return sum.digest();
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every JVM has SHA-256 and MD5", e);
    }
  }
}
