package org.lifekit.downloads;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.FileUtils;

/** Builds or tests one system's archive and wheel. Maven runs it in the project's root. */
public final class Downloads {
  private static final Path RESULTS = Path.of("target/downloads").toAbsolutePath();

  private final String version;
  private final Target target;
  private final Path work;
  private final Path home;

  private Downloads(String version, Target target) {
    this.version = version;
    this.target = target;
    work = Path.of("downloads/target", target.system()).toAbsolutePath();
    home = work.resolve("lifekit-" + version);
  }

  /** The arguments are {@code build} or {@code test}, and the version. */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    String windows = System.getProperty("windows.jdk", "");
    Target target =
        windows.isEmpty()
            ? Target.here()
            : Target.windowsUnderWine(Path.of(windows).toAbsolutePath());
    String version = arguments[1];
    Path archive = Files.createDirectories(RESULTS).resolve(target.archiveName(version));
    if (arguments[0].equals("build")) {
      Path home = new Downloads(version, target).assemble();
      Archives.pack(home, archive);
      if (!target.isForeign()) {
        new Wheel(RESULTS, version, target).build(home);
      }
    } else {
      Wheel.testArchive(archive);
      if (!target.isForeign()) {
        new Wheel(RESULTS, version, target).test();
      }
    }
  }

  /** Takes the archive that needs a Java, and puts a runtime in the place of its jar. */
  private Path assemble() throws IOException, InterruptedException {
    FileUtils.deleteDirectory(work.toFile());
    Archives.unzip(Path.of("cli/target/lifekit-" + version + ".zip"), work);
    Path module = work.resolve("module.jar");
    Path python = Path.of("python/target/lifekit-python-" + version + ".jar");
    AppModule.write(List.of(home.resolve("lib/lifekit.jar"), python), module);
    for (String unused : List.of("lib/lifekit.jar", "lib/archive-classes.sh", "bin/life.cmd")) {
      Files.delete(home.resolve(unused));
    }
    Files.copy(Path.of("site/target/site/licences.txt"), home.resolve("licences/VIEWER.txt"));
    RuntimeImage runtime = new RuntimeImage(target, home.resolve("runtime"));
    runtime.link(module);
    if (target.isWindows()) {
      addWindowsLauncher();
    } else {
      home.resolve("bin/life").toFile().setExecutable(true, false);
    }
    runtime.archiveClasses(work);
    return home;
  }

  private void addWindowsLauncher() throws IOException, InterruptedException {
    String prefix = target.isForeign() ? "x86_64-w64-mingw32-" : "";
    Path source = Path.of("downloads/src/main/windows").toAbsolutePath();
    Path manifest = work.resolve("manifest.o");
    Path launcher = home.resolve("bin/life.exe");
    Tools.run(source, List.of(prefix + "windres", "launcher.rc", manifest));
    for (String program : List.of("life", "java")) {
      Path file = program.equals("life") ? launcher : home.resolve("runtime/bin/java.exe");
      Tools.run(
          source,
          List.of(
              prefix + "gcc",
              "-Os",
              "-s",
              "-Wall",
              "-Werror",
              program + ".c",
              manifest,
              "-o",
              file));
    }
    Files.copy(launcher, home.resolve("Lifekit Studio.exe"), REPLACE_EXISTING);
    Files.delete(home.resolve("bin/life"));
    FileUtils.deleteDirectory(home.resolve("share").toFile());
  }
}
