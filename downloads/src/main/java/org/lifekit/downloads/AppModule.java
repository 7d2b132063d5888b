package org.lifekit.downloads;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.ModuleVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Makes one module of Lifekit and its libraries, so that jlink can put it inside the runtime.
 *
 * <p>A class archive is refused once a jar on its class path has another date, which unzipping and
 * pip both give it. Classes inside the runtime need no class path. So their archive is made once,
 * and holds in any folder.
 */
final class AppModule {
  static final String NAME = "org.lifekit.all";

  private static final List<String> NEEDED =
      List.of(
          "java.base",
          "java.desktop",
          "java.logging",
          "java.management",
          "java.naming",
          "java.sql",
          "java.compiler",
          "jdk.compiler",
          "jdk.jshell");

  /** Those that scripts and Python call. */
  private static final List<String> EXPORTED =
      List.of("", "/search", "/image", "/json", "/python", "/learn/check/judge");

  private static final String SERVICES = "META-INF/services/";

  /** Libraries look for these, and find none. */
  private static final List<String> UNPROVIDED =
      List.of(
          "org.eclipse.jetty.security.Authenticator$Factory",
          "org.eclipse.jetty.util.security.CredentialProvider");

  private AppModule() {}

  static void write(List<Path> jars, Path module) throws IOException {
    Map<String, byte[]> files = new TreeMap<>();
    for (Path jar : jars) {
      try (ZipFile zip = new ZipFile(jar.toFile())) {
        for (ZipEntry entry : Collections.list(zip.entries())) {
          try (InputStream in = zip.getInputStream(entry)) {
            if (!entry.isDirectory()) {
              files.putIfAbsent(entry.getName(), in.readAllBytes());
            }
          }
        }
      }
    }
    files.put("module-info.class", descriptor(files));
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(module))) {
      out.setLevel(Deflater.NO_COMPRESSION);
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        out.putNextEntry(new ZipEntry(file.getKey()));
        out.write(file.getValue());
      }
    }
  }

  private static byte[] descriptor(Map<String, byte[]> files) {
    ClassWriter writer = new ClassWriter(0);
    writer.visit(Opcodes.V17, Opcodes.ACC_MODULE, "module-info", null, null, null);
    ModuleVisitor module = writer.visitModule(NAME, Opcodes.ACC_OPEN, null);
    NEEDED.forEach(name -> module.visitRequire(name, 0, null));
    EXPORTED.forEach(name -> module.visitExport("org/lifekit" + name, 0));
    Set<String> used = new TreeSet<>(UNPROVIDED);
    files.forEach(
        (name, bytes) -> {
          if (name.matches(SERVICES + "[^/]+")) {
            String service = name.substring(SERVICES.length());
            used.add(service);
            module.visitProvide(service.replace('.', '/'), providersIn(bytes));
          }
        });
    used.forEach(service -> module.visitUse(service.replace('.', '/')));
    module.visitEnd();
    return writer.toByteArray();
  }

  private static String[] providersIn(byte[] list) {
    return new String(list, UTF_8)
        .lines()
        .map(line -> line.replaceFirst("#.*", "").strip().replace('.', '/'))
        .filter(line -> !line.isEmpty())
        .distinct()
        .toArray(String[]::new);
  }
}
