package org.lifekit.cli.options;

import java.io.File;
import java.nio.file.Path;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lifekit.Rule;

/** Where rule files are looked for. It is worked out on demand, since a matrix needs none. */
final class RuleFolders extends AbstractList<Path> {
  private final @Nullable File input;
  private final @Nullable String rulePath;
  private @Nullable List<Path> all;

  RuleFolders(@Nullable File input, @Nullable String rulePath) {
    this.input = input;
    this.rulePath = rulePath;
  }

  @Override
  public Path get(int index) {
    return all().get(index);
  }

  @Override
  public int size() {
    return all().size();
  }

  private List<Path> all() {
    all = all != null ? all : find();
    return all;
  }

  private List<Path> find() {
    List<String> names = new ArrayList<>();
    if (input != null) {
      names.add(Objects.requireNonNullElse(input.getParent(), "."));
    }
    if (rulePath != null) {
      names.addAll(List.of(rulePath.split(File.pathSeparator, -1)));
    }
    List<Path> folders = new ArrayList<>();
    for (String name : names) {
      try {
        if (!name.isEmpty()) {
          folders.add(Path.of(name));
        }
      } catch (IllegalArgumentException unspellable) {
        // Such a folder has no rule file that Java could open.
      }
    }
    folders.addAll(Rule.usualFolders());
    return folders;
  }
}
