package org.lifekit.downloads;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FileUtils;

/** Builds and tests the Python package, with the tools of {@code python/environment.yml}. */
final class Wheel {
  private static final Path ROOT = Path.of("").toAbsolutePath();
  private static final Path SOURCE = ROOT.resolve("python");
  private static final Path TOOLS = SOURCE.resolve("target/tools");
  private static final boolean ON_WINDOWS = Target.here().isWindows();
  private static final Path PYTHON = TOOLS.resolve(ON_WINDOWS ? "python.exe" : "bin/python");

  private final Path file;
  private final String version;
  private final Target target;

  Wheel(Path folder, String version, Target target) throws IOException, InterruptedException {
    this.version = version;
    this.target = target;
    file = folder.resolve("lifekit-%s-py3-none-%s.whl".formatted(version, target.wheelPlatform()));
    installTools();
  }

  private static void installTools() throws IOException, InterruptedException {
    Path wanted = SOURCE.resolve("environment.yml");
    Path installed = TOOLS.resolve("environment.yml");
    if (Files.notExists(installed) || Files.mismatch(wanted, installed) >= 0) {
      FileUtils.deleteDirectory(TOOLS.toFile());
      try {
        Tools.run(ROOT, List.of("micromamba", "create", "-q", "-y", "-p", TOOLS, "-f", wanted));
      } catch (IOException e) {
        throw new IOException(
            "The wheel needs micromamba on the path. Without it, build with -pl '!downloads'.", e);
      }
      Files.copy(wanted, installed);
    }
  }

  void build(Path download) throws IOException, InterruptedException {
    Map<String, String> variables =
        Map.of(
            "LIFEKIT_HOME", download.toString(),
            "LIFEKIT_VIEWER", ROOT.resolve("site/target/viewer-alone.js").toString(),
            "LIFEKIT_PLATFORM", target.wheelPlatform(),
            "LIFEKIT_VERSION", version);
    List<Object> command =
        List.of(PYTHON, "-m", "hatchling", "build", "-t", "wheel", "-d", file.getParent());
    Tools.run(Tools.builder(SOURCE, variables, command));
  }

  /** Installs the wheel under an awkward name, checks its source, and tests it. */
  void test() throws IOException, InterruptedException {
    run(ROOT, PYTHON, "ruff", "format", "--no-cache", "--check");
    run(ROOT, PYTHON, "ruff", "check", "--no-cache");
    run(SOURCE, PYTHON, "mypy");
    String drivers = "learn/src/main/resources/org/lifekit/learn/check/run/python";
    run(ROOT, PYTHON, "mypy", "--strict", "--cache-dir=python/target/mypy", drivers);
    Path home = SOURCE.resolve("target/with space");
    run(ROOT, PYTHON, "venv", "--clear", "--system-site-packages", "--without-pip", home);
    Path python = home.resolve(ON_WINDOWS ? "Scripts/python.exe" : "bin/python");
    run(ROOT, python, "pip", "install", "--quiet", "--no-index", "--no-deps", file);
    Tools.run(ROOT, pytest(python, "python/src/test"));
  }

  /** An archive's tests are in Python too, so that they run on every system. */
  static void testArchive(Path archive) throws IOException, InterruptedException {
    installTools();
    Map<String, String> variables = Map.of("LIFEKIT_ARCHIVE", archive.toString());
    Tools.run(Tools.builder(ROOT, variables, pytest(PYTHON, "downloads/src/test")));
  }

  private static List<Object> pytest(Path python, String folder) {
    return List.of(python, "-B", "-m", "pytest", "-q", "-p", "no:cacheprovider", folder);
  }

  private static void run(Path folder, Path python, Object... module)
      throws IOException, InterruptedException {
    List<Object> command = new ArrayList<>(List.of(python, "-m"));
    command.addAll(List.of(module));
    Tools.run(folder, command);
  }
}
