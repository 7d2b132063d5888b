package org.lifekit.downloads;

import static java.nio.file.StandardOpenOption.APPEND;

import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.spi.ToolProvider;

/** A Java runtime with Lifekit in it. */
record RuntimeImage(Target target, Path folder) {
  /** Those that nothing names: they are loaded while it runs, or are for scripts and JPype. */
  private static final String MORE_MODULES =
      "jdk.incubator.vector,jdk.charsets,jdk.zipfs,jdk.unsupported";

  private static final String MAIN = AppModule.NAME + "/org.lifekit.cli.Main";

  /** What the manifest of the jar does. Every JVM of the runtime has it, Python's too. */
  private static final String OPTIONS =
      "--add-exports=java.base/jdk.internal.module=" + AppModule.NAME;

  /** Java's own random numbers start by listing the network adapters, which Wine 8 cannot do. */
  private static final String WINDOWS_RANDOM =
      "\nsecurity.provider.1=SunMSCAPI\nsecurity.provider.2=SUN\n";

  void link(Path appModule) throws IOException {
    Path jmods = target.jdk().resolve("jmods");
    // From JDK 24 on, a JDK may have no jmods and link from itself.
    String path = appModule + (Files.exists(jmods) ? File.pathSeparator + jmods : "");
    List<String> options =
        new ArrayList<>(List.of("--module-path", path, "--output", folder.toString()));
    options.addAll(List.of("--add-modules", AppModule.NAME + "," + MORE_MODULES));
    if (target.isWindows()) {
      options.addAll(List.of("--add-modules", "jdk.crypto.mscapi"));
    }
    // Without the space, jlink takes the value for an option of its own.
    options.addAll(List.of("--add-options= " + OPTIONS, "--no-header-files", "--no-man-pages"));
    options.add("--exclude-files=**.lib,**.pdb,**.map,**.debuginfo,**.diz");
    if (Files.exists(Path.of("/usr/bin/objcopy")) && target.system().equals("linux")) {
      options.add("--strip-native-debug-symbols=exclude-debuginfo-files");
    }
    ToolProvider jlink = ToolProvider.findFirst("jlink").orElseThrow();
    if (jlink.run(System.out, System.err, options.toArray(String[]::new)) != 0) {
      throw new IOException("jlink failed");
    }
    if (target.isWindows()) {
      Files.writeString(folder.resolve("conf/security/java.security"), WINDOWS_RANDOM, APPEND);
    }
  }

  /** Archives the classes that some typical commands load, where the JVM looks by itself. */
  void archiveClasses(Path work) throws IOException, InterruptedException {
    Path java = folder.resolve("bin/java");
    for (List<Object> command :
        List.of(
            target.command(
                java,
                "-XX:DumpLoadedClassList=classes",
                "-Dlife.rehearse=true",
                "-m",
                MAIN,
                "--version"),
            target.command(
                java,
                "-Xshare:dump",
                "-XX:SharedClassListFile=classes",
                "-XX:+UseG1GC",
                "-Xmx1g",
                "-m",
                MAIN))) {
      Path log = work.resolve("classes.log");
      Tools.run(
          Tools.builder(work, Map.of(), command)
              .redirectErrorStream(true)
              .redirectOutput(Redirect.appendTo(log.toFile())));
    }
  }
}
