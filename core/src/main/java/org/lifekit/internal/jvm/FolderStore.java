package org.lifekit.internal.jvm;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lifekit.internal.format.rulefile.RuleFiles;
import org.lifekit.internal.format.rulefile.RuleStore;
import org.lifekit.internal.platform.Decoding;
import org.lifekit.internal.rules.TreeRule;
import org.lifekit.internal.support.Problems;

/** The rule files in some folders, of which the first that has a name counts. */
public final class FolderStore implements RuleStore {
  private final List<Path> folders;

  public FolderStore(List<Path> folders) {
    this.folders = folders;
  }

  public static TreeRule read(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return RuleFiles.definitionIn(Decoding.open(in), Problems.tail(file.toString())).compile();
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  @Override
  public @Nullable TreeRule find(String name) {
    TreeRule rule = null;
    for (int i = 0; rule == null && RuleFiles.isName(name) && i < folders.size(); i++) {
      for (String extension : RuleFiles.EXTENSIONS) {
        rule = rule != null ? rule : inFolder(folders.get(i), name, extension);
      }
    }
    return rule;
  }

  private static @Nullable TreeRule inFolder(Path folder, String name, String extension) {
    Path file;
    try {
      file = folder.resolve(name + extension);
    } catch (InvalidPathException unspellable) {
      return null;
    }
    if (!Files.isRegularFile(file)) {
      return null;
    }
    String origin = Problems.tail(file.toString());
    try (InputStream in = Files.newInputStream(file)) {
      return RuleFiles.load(in, origin, name, extension);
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
