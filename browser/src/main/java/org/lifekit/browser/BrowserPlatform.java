package org.lifekit.browser;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.Reader;
import java.util.zip.ZipInputStream;
import org.lifekit.browser.kernel.SimdKernels;
import org.lifekit.internal.kernel.KernelFactory;
import org.lifekit.internal.platform.Cancellation;
import org.lifekit.internal.platform.MemoryOrder;
import org.lifekit.internal.platform.Platform;
import org.lifekit.internal.platform.WorkerPool;
import org.teavm.jso.JSBody;
import org.teavm.jso.typedarrays.Int8Array;

/**
 * A browser as a host: one thread, and kernels that are written as WebAssembly. The module must be
 * started by {@code load.js}, which supplies {@code lifekitServices}.
 */
public final class BrowserPlatform implements Platform {
  @Override
  public KernelFactory kernels() {
    return new SimdKernels();
  }

  @Override
  public int cores() {
    return 1;
  }

  @Override
  public WorkerPool workers(int threads) {
    return WorkerPool.ALONE;
  }

  @Override
  public MemoryOrder memoryOrder() {
    return new PlainAccess();
  }

  @Override
  public long heapBytes() {
    return Device.heapBytes();
  }

  /** A page has only the stack that it is given. */
  @Override
  public <T, E extends Exception> T withDeepStack(Work<T, E> work) throws E {
    return work.run();
  }

  @Override
  public Cancellation cancellation() {
    return CurrentJob.token()::getAsBoolean;
  }

  @Override
  public long nanoTime() {
    return System.nanoTime();
  }

  @Override
  public boolean decodes(String encoding) {
    return DecodingReader.knows(encoding);
  }

  @Override
  public Reader decode(InputStream bytes, String encoding) {
    return new DecodingReader(bytes, encoding);
  }

  @Override
  public ZipInputStream unzip(InputStream bytes) {
    return new ZipInputStream(bytes);
  }

  @Override
  public byte[] digest(String algorithm, Iterable<byte[]> parts) {
    ByteArrayOutputStream all = new ByteArrayOutputStream();
    for (byte[] part : parts) {
      all.write(part, 0, part.length);
    }
    return hash(algorithm, Int8Array.copyFromJavaArray(all.toByteArray())).copyToJavaArray();
  }

  @JSBody(
      params = {"algorithm", "bytes"},
      script =
          "return new Int8Array(lifekitServices.digests[algorithm].arrayBuffer(bytes.buffer));")
  private static native Int8Array hash(String algorithm, Int8Array bytes);
}
