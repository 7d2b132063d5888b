package org.lifekit.learn.check;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Writer;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;

/** Compiles a solution as it would be pasted into a judge. Every line keeps its number. */
final class SolutionCompiler {
  /** What stack traces call the learner's file, whatever its real name. */
  static final String FILE_NAME = "LearnersSolution.java";

  private static final String IMPORTS =
      "import java.util.*; import java.util.function.*; import java.util.stream.*; ";
  private static final Pattern PACKAGE =
      Pattern.compile("(?m)^[ \\t]*package[ \\t]+[\\p{L}\\w. ]+;");
  private static final Pattern FENCE = Pattern.compile("(?m)^[ \\t]*```\\w*[ \\t]*$");
  private static final Pattern TYPE = Pattern.compile("\\b(class|record|enum|interface|import)\\s");
  private static final Pattern FULL_WIDTH = Pattern.compile("[\uFF01-\uFF5E]");
  private static final Pattern OTHER_LANGUAGE =
      Pattern.compile("(?m)^\\s*(def|func|function|var) gameOfLife|vector\\s*<|int\\s*\\*\\*");
  private static final int MOST_ERRORS = 3;

  private SolutionCompiler() {}

  /** Returns the errors; if there are none, the classes are in the folder. */
  static List<Finding> compile(JavaCompiler compiler, byte[] file, Path classes, Locale locale) {
    String text =
        decode(file).replace("\uFEFF", "").replace("\u200B", "").replaceAll("\\p{Zs}", " ");
    String body = PACKAGE.matcher(FENCE.matcher(text).replaceAll("")).replaceFirst("");
    String source =
        IMPORTS + (TYPE.matcher(body).find() ? body : "class Solution { " + body + "\n}");
    JavaFileObject unit =
        new SimpleJavaFileObject(URI.create("string:///" + FILE_NAME), JavaFileObject.Kind.SOURCE) {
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
        List.of("-d", classes.toString(), "-cp", classes.toString(), "-proc:none", "-g", "-nowarn");
    if (compiler
        .getTask(Writer.nullWriter(), null, diagnostics, options, null, List.of(unit))
        .call()) {
      return List.of();
    }
    if (OTHER_LANGUAGE.matcher(text).find() && !text.contains("int[][]")) {
      return List.of(Finding.of("not-java"));
    }
    List<String> lines = text.lines().toList();
    Locale language = locale.getLanguage().equals("zh") ? Locale.SIMPLIFIED_CHINESE : Locale.ROOT;
    List<Finding> errors = new ArrayList<>();
    for (Diagnostic<?> error : diagnostics.getDiagnostics()) {
      if (error.getKind() == Diagnostic.Kind.ERROR && errors.size() < MOST_ERRORS) {
        int line = (int) Math.max(1, Math.min(lines.size(), error.getLineNumber()));
        String quoted = lines.isEmpty() ? "" : lines.get(line - 1).strip();
        errors.add(
            Finding.of(
                "compile-error",
                line,
                error.getMessage(language),
                quoted.substring(0, Math.min(200, quoted.length()))));
        int at = (int) Math.max(0, Math.min(source.length() - 1, error.getPosition()));
        String sign = source.substring(at, at + 1);
        if (FULL_WIDTH.matcher(sign).matches()) {
          errors.add(
              Finding.of("full-width", sign, Normalizer.normalize(sign, Normalizer.Form.NFKC)));
        }
      }
    }
    return errors.isEmpty() ? List.of(Finding.of("too-complex")) : errors;
  }

  /** Only comments and strings depend on telling GBK from other legacy encodings. */
  private static String decode(byte[] file) {
    if (file.length > 1 && (file[0] == 0 || file[1] == 0 || (file[0] & 0xFE) == 0xFE)) {
      return new String(file, file[1] == 0 ? StandardCharsets.UTF_16LE : StandardCharsets.UTF_16);
    }
    for (Charset charset : List.of(UTF_8, Charset.forName("GB18030"))) {
      String text = new String(file, charset);
      if (text.indexOf('\uFFFD') < 0) {
        return text;
      }
    }
    return new String(file, ISO_8859_1);
  }
}
