package org.lifekit.learn.check.run;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Linux's sandbox. A program sees only what is put into it, and has its own empty network. */
record Bubblewrap(String program) implements Sandbox {
  private static final List<String> SYSTEM =
      List.of("/usr", "/bin", "/lib", "/lib32", "/lib64", "/nix/store", "/gnu/store");

  /** What compilers and interpreters need of /etc, which also holds secrets. */
  private static final String SETTINGS = "{alternatives,ld.so.*,localtime,java*,python*}";

  @Override
  public String name() {
    return "bubblewrap";
  }

  @Override
  public List<String> around(List<String> command, Path folder, List<Path> readable)
      throws IOException {
    List<Path> visible = new ArrayList<>(SYSTEM.stream().map(Path::of).toList());
    try (DirectoryStream<Path> settings = Files.newDirectoryStream(Path.of("/etc"), SETTINGS)) {
      settings.forEach(visible::add);
    }
    for (Path path : readable) {
      if (visible.stream().noneMatch(path::startsWith)) {
        visible.add(path);
      }
    }
    List<String> all =
        new ArrayList<>(List.of(program, "--unshare-all", "--die-with-parent", "--new-session"));
    all.addAll(List.of("--cap-drop", "ALL", "--proc", "/proc", "--dev", "/dev"));
    // Without this, root could still change the kernel's settings.
    all.addAll(List.of("--remount-ro", "/proc"));
    for (Path path : visible) {
      all.addAll(List.of("--ro-bind-try", path.toString(), path.toString()));
    }
    String own = folder.toString();
    all.addAll(List.of("--bind", own, own, "--chdir", own, "--remount-ro", "/", "--"));
    all.addAll(command);
    return all;
  }
}
