package org.lifekit.json;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;

/** Unpacks all members of a gzip file, and refuses what follows them, which the JDK ignores. */
final class WholeGzip extends GZIPInputStream {
  /** A gzip file ends with the unpacked length of its last member. */
  private final int lastLength;

  /** Takes bytes, since on a pipe the JDK stops at a member that has not arrived yet. */
  WholeGzip(byte[] file) throws IOException {
    super(new ByteArrayInputStream(file));
    lastLength = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).getInt(file.length - 4);
  }

  @Override
  public int read(byte[] bytes, int offset, int length) throws IOException {
    int count = super.read(bytes, offset, length);
    if (count < 0 && (int) inf.getBytesWritten() != lastLength) {
      throw new ZipException("Other data follows the last member");
    }
    return count;
  }
}
