package org.lifekit.internal.format.rulefile;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The rule files of a zip file, by their names without folders. */
public final class ZipStore extends RuleFileStore {
  public static final ZipStore EMPTY = new ZipStore(Map.of());

  private final Map<String, byte[]> files;

  public ZipStore(Map<String, byte[]> files) {
    this.files = files;
  }

  @Override
  protected int placeCount() {
    return 1;
  }

  @Override
  protected @Nullable Definition read(int place, String name, String extension) {
    byte[] bytes = files.get(name + extension);
    try {
      return bytes == null
          ? null
          : load(new ByteArrayInputStream(bytes), name + extension, name, extension);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
