package org.lifekit.learn.check.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.lifekit.learn.check.judge.Complaint;
import org.lifekit.learn.check.judge.Effort;
import org.lifekit.learn.check.source.Code;
import org.lifekit.learn.check.source.Solution;

/** Compiles Java as a judge would, in this process, and runs it in a JVM of its own. */
record JavaToolchain(JavaCompiler compiler) implements Toolchain {
  private static final String IMPORTS =
      "import java.util.*; import java.util.function.*; import java.util.stream.*;"
          + " import java.util.concurrent.*; import java.util.concurrent.atomic.*;"
          + " import java.util.regex.*; import java.io.*; import java.math.*;"
          + " import javafx.util.*; ";
  private static final String PAIR =
      """
      package javafx.util;
      public class Pair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> {
        public Pair(K key, V value) { super(key, value); }
      }
      """;
  private static final Path JAVA_HOME = Path.of(System.getProperty("java.home"));
  private static final String PAIR_FILE = "javafx/util/Pair.java";
  private static final String WRAPPER = "BareMethods";
  private static final Pattern PACKAGE = Pattern.compile("\\bpackage\\s+[\\p{L}\\w. ]+;");
  private static final Pattern IMPORT = Pattern.compile("\\bimport\\s+[\\p{L}\\w.* ]+;");

  private static final Pattern UNKNOWN_NAME =
      Pattern.compile("symbol: +(?:class|variable|method) (\\w+)");

  static Optional<Toolchain> find() {
    return Optional.ofNullable(ToolProvider.getSystemJavaCompiler()).map(JavaToolchain::new);
  }

  @Override
  public Build build(Solution solution, ScratchFolder scratch, Locale locale)
      throws IOException, InterruptedException {
    Path folder = scratch.path;
    return TimedThread.call(() -> buildIn(folder, solution, locale), TIME_TO_COMPILE)
        .orElse(Build.of(List.of(), List.of(new Complaint("compile-error", 0, ""))));
  }

  private Build buildIn(Path folder, Solution solution, Locale locale) throws IOException {
    Files.createDirectories(folder.resolve(PAIR_FILE).getParent());
    Files.writeString(folder.resolve(PAIR_FILE), PAIR);
    Locale language = locale.getLanguage().equals("zh") ? Locale.SIMPLIFIED_CHINESE : Locale.ROOT;
    boolean bare =
        solution.entrance().owners().isEmpty()
            && !(solution.entrance().method().isEmpty()
                && solution.code().bare().contains("class "));
    Code code = solution.withoutTrials().without(PACKAGE);
    List<MatchResult> imports = IMPORT.matcher(code.bare()).results().toList();
    List<Diagnostic<?>> errors = compile(code, bare, folder);
    // An import that is not there does no harm unless it is used, which the second try shows.
    Code lighter = code;
    List<String> absent = new ArrayList<>();
    for (MatchResult line : imports) {
      int number = code.lineAt(line.start());
      if (errors.stream().anyMatch(error -> error.getLineNumber() == number)) {
        lighter = lighter.without(line.start(), line.end());
        absent.add(line.group().replaceAll("^import\\s+(static\\s)?|[\\s;]", ""));
      }
    }
    if (!absent.isEmpty()) {
      errors = compile(lighter, bare, folder);
    }
    String owner = bare ? WRAPPER : String.join("$", solution.entrance().owners());
    return Build.of(
        command(folder, owner, solution),
        errors.stream().map(error -> complaint(error, code, absent, language)).toList());
  }

  private static Complaint complaint(
      Diagnostic<?> error, Code code, List<String> absentImports, Locale locale) {
    int line = (int) error.getLineNumber();
    if (NewerJava.explains(error, code.quote(line))) {
      return new Complaint("newer-language", line, "Java " + Runtime.version().feature());
    }
    Matcher unknown = UNKNOWN_NAME.matcher(error.getMessage(Locale.ROOT));
    String name = unknown.find() ? unknown.group(1) : "";
    return absentImports.stream()
        .filter(path -> !path.startsWith("java."))
        .filter(
            path -> path.endsWith("." + name) || (path.endsWith("*") && name.matches("[A-Z].+")))
        .findFirst()
        .map(path -> new Complaint("missing-module", line, path))
        .orElseGet(() -> new Complaint("compile-error", line, error.getMessage(locale)));
  }

  private List<Diagnostic<?>> compile(Code code, boolean bare, Path folder) throws IOException {
    int body = IMPORT.matcher(code.bare()).results().mapToInt(MatchResult::end).max().orElse(0);
    String text = code.text();
    String source =
        IMPORTS
            + (bare
                ? text.substring(0, body)
                    + " class "
                    + WRAPPER
                    + " {"
                    + text.substring(body)
                    + "\n}"
                : text);
    JavaFileObject unit =
        new SimpleJavaFileObject(
            folder.resolve(JavaMethod.FILE_NAME).toUri(), JavaFileObject.Kind.SOURCE) {
          @Override
          public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return source;
          }

          @Override
          public boolean isNameCompatible(String simpleName, JavaFileObject.Kind kind) {
            return !simpleName.endsWith("-info");
          }
        };
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    List<String> options =
        List.of("-d", folder.toString(), "-cp", folder.toString(), "-proc:none", "-g", "-nowarn");
    try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, UTF_8)) {
      JavaFileObject pair = files.getJavaFileObjects(folder.resolve(PAIR_FILE)).iterator().next();
      List<JavaFileObject> units = List.of(unit, pair);
      compiler.getTask(Writer.nullWriter(), files, diagnostics, options, null, units).call();
    }
    return diagnostics.getDiagnostics().stream()
        .filter(error -> error.getKind() == Diagnostic.Kind.ERROR)
        .<Diagnostic<?>>map(error -> error)
        .toList();
  }

  private static List<String> command(Path folder, String owner, Solution solution)
      throws IOException {
    return List.of(
        JAVA_HOME.resolve("bin/java").toString(),
        "-Xmx" + MOST_MEGABYTES + "m",
        // The serial collector, made to compact fully, reports live memory exactly.
        "-XX:+UseSerialGC",
        "-XX:MarkSweepAlwaysCompactCount=1",
        "-XX:TieredStopAtLevel=1",
        "-XX:-UsePerfData",
        "-XX:-PrintWarnings",
        "-cp",
        driver() + File.pathSeparator + folder,
        JavaDriver.class.getName(),
        owner,
        solution.entrance().method(),
        "" + solution.entrance().takesCells());
  }

  /** In a download, Lifekit is a part of the Java runtime. */
  private static Path driver() throws IOException {
    try {
      URI place = JavaDriver.class.getProtectionDomain().getCodeSource().getLocation().toURI();
      return place.getScheme().equals("jrt") ? JAVA_HOME : Path.of(place);
    } catch (URISyntaxException e) {
      throw new IOException(e);
    }
  }

  /** A JDK from a package manager has its libraries in the installation around it. */
  @Override
  public List<Path> installation() throws IOException {
    List<Path> needed = new ArrayList<>(List.of(JAVA_HOME, driver()));
    if (JAVA_HOME.endsWith("lib/jvm")) {
      needed.add(JAVA_HOME.resolve("..").normalize());
    }
    return needed;
  }

  /** Half of what a copy takes at one bit a cell is several times what a few rows take. */
  @Override
  public Effort effort() {
    return new Effort(12, 1000, 1200, 1200 * 1200 / 16);
  }
}
