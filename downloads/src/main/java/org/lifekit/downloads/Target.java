package org.lifekit.downloads;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * The system that a download is for.
 *
 * @param system {@code linux}, {@code macos} or {@code windows}
 * @param processor {@code x64} or {@code arm64}
 * @param jdk whose modules go into the runtime
 * @param isForeign whether it is Windows, and its programs are run here under Wine
 */
record Target(String system, String processor, Path jdk, boolean isForeign) {
  static Target here() {
    String name = System.getProperty("os.name");
    return new Target(
        name.startsWith("Windows") ? "windows" : name.startsWith("Mac") ? "macos" : "linux",
        System.getProperty("os.arch").equals("aarch64") ? "arm64" : "x64",
        Path.of(System.getProperty("java.home")),
        false);
  }

  static Target windowsUnderWine(Path jdk) {
    return new Target("windows", "x64", jdk, true);
  }

  boolean isWindows() {
    return system.equals("windows");
  }

  String archiveName(String version) {
    return "lifekit-%s-%s-%s.%s"
        .formatted(version, system, processor, isWindows() ? "zip" : "tar.gz");
  }

  /** The oldest systems on which Temurin's builds of Java run. */
  String wheelPlatform() {
    boolean isArm = processor.equals("arm64");
    return switch (system) {
      case "windows" -> isArm ? "win_arm64" : "win_amd64";
      case "macos" -> isArm ? "macosx_11_0_arm64" : "macosx_11_0_x86_64";
      default -> isArm ? "manylinux_2_17_aarch64" : "manylinux_2_17_x86_64";
    };
  }

  /** The command that runs one of this system's programs here. */
  List<Object> command(Path program, Object... arguments) {
    List<Object> command = new ArrayList<>(isForeign ? List.of("wine") : List.of());
    command.add(program + (isWindows() ? ".exe" : ""));
    command.addAll(List.of(arguments));
    return command;
  }
}
