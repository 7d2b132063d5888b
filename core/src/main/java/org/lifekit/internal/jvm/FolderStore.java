package org.lifekit.internal.jvm;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.lifekit.internal.format.rulefile.Definition;
import org.lifekit.internal.format.rulefile.RuleFileStore;
import org.lifekit.internal.format.rulefile.RuleFiles;
import org.lifekit.internal.platform.Decoding;
import org.lifekit.internal.rules.TreeRule;
import org.lifekit.internal.support.Problems;

/** The rule files in some folders, of which the first that has a name counts. */
public final class FolderStore extends RuleFileStore {
  private final List<Path> folders;

  /** Null where all files may be read. */
  private final @Nullable Predicate<Path> isOffered;

  public FolderStore(List<Path> folders) {
    this(folders, null);
  }

  public FolderStore(List<Path> folders, @Nullable Predicate<Path> isOffered) {
    this.folders = folders;
    this.isOffered = isOffered;
  }

  public static TreeRule read(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return RuleFiles.definitionIn(Decoding.open(in), Problems.tail(file.toString())).compile();
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  @Override
  protected int placeCount() {
    return folders.size();
  }

  @Override
  protected @Nullable Definition read(int place, String name, String extension) {
    Path file;
    try {
      file = folders.get(place).resolve(name + extension);
    } catch (InvalidPathException unspellable) {
      return null;
    }
    if (!Files.isRegularFile(file) || (isOffered != null && !isOffered.test(file))) {
      return null;
    }
    String origin = Problems.tail(file.toString());
    try (InputStream in = Files.newInputStream(file)) {
      return load(in, origin, name, extension);
    } catch (IOException | UncheckedIOException e) {
      throw Problems.invalid("rule-file.unreadable", origin);
    }
  }

  @Override
  public List<String> places() {
    List<String> places = new ArrayList<>();
    for (Path folder : folders) {
      places.add(Problems.tail(folder.toString()));
    }
    return places;
  }
}
