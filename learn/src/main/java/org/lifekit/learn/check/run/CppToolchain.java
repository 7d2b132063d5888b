package org.lifekit.learn.check.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.lifekit.learn.check.judge.Complaint;
import org.lifekit.learn.check.judge.Effort;
import org.lifekit.learn.check.judge.Reply;
import org.lifekit.learn.check.source.Code;
import org.lifekit.learn.check.source.Language;
import org.lifekit.learn.check.source.Solution;

/**
 * Builds C and C++ with checked containers and the address sanitizer, so that a read outside a row
 * or an array always stops the program. A compiler without the sanitizer still checks the
 * containers and the indices of arrays.
 */
record CppToolchain(String compiler) implements Toolchain {
  /** C++23 first. Every compiler that has a standard knows it by its draft's name. */
  private static final List<String> STANDARDS = List.of("-std=c++2b", "-std=c++2a", "-std=c++17");

  private static final List<String> CHECKED =
      List.of(
          "-g1",
          "-pthread",
          "-fsanitize=bounds",
          "-fsanitize-undefined-trap-on-error",
          "-D_GLIBCXX_ASSERTIONS",
          "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE",
          "-DMOST_MEGABYTES=" + MOST_MEGABYTES);

  /** Older sanitizers crash now and then where Linux places a movable program at random. */
  private static final List<String> SANITIZED =
      List.of("-fsanitize=address", "-DSANITIZED", "-no-pie");

  /** LeetCode optimises, and so links an {@code inline} function that standard C would not. */
  private static final List<String> AS_C =
      List.of("-x", "c", "-std=gnu2x", "-fgnu89-inline", "-Werror=implicit-function-declaration");

  private static final Pattern INCLUDE =
      Pattern.compile("(?m)^[ \\t]*#[ \\t]*include\\s*([<\"].*[>\"])");
  private static final Pattern ERROR =
      Pattern.compile(
          "(?m)^solution\\.txt:(\\d+):(?:\\d+:)? (?:(?:fatal )?error: (.*)| +required from)");
  private static final Pattern ANY_ERROR = Pattern.compile("(?:error: |undefined reference).*");
  private static final Pattern UNKNOWN_NAME =
      Pattern.compile(
          "declared|not a member|no member|not name a|incomplete|undefined|no template|unknown type");
  private static final Pattern FRAME = Pattern.compile("solution\\.txt:(\\d+)");
  private static final Pattern REPORT =
      Pattern.compile("(?m)/\\S+:\\d+: .*[Aa]ssertion|AddressSanitizer:DEADLYSIGNAL|={60,}$");
  private static final Pattern KIND = Pattern.compile("ERROR: AddressSanitizer: ([\\w-]+)");

  @Override
  public Build build(Solution solution, ScratchFolder scratch, Locale locale)
      throws IOException, InterruptedException {
    Path folder = scratch.path;
    Files.writeString(
        folder.resolve("solution.txt"), withOptionalIncludes(solution.withoutTrials()));
    Files.writeString(folder.resolve("entry.h"), entry(solution));
    Programs.supply("driver.cpp", folder);
    Programs.supply("rows.c", folder);
    Optional<String> standard = newestStandard(scratch);
    if (standard.isEmpty()) {
      return Build.of(
          List.of(), List.of(new Complaint("broken-toolchain", 0, log(folder).strip())));
    }
    List<String> options = new ArrayList<>(SANITIZED);
    options.add(standard.get());
    List<Complaint> complaints = compile(solution, scratch, options);
    // The whole library takes seconds longer to compile, and few solutions need it.
    if (!complaints.isEmpty() && UNKNOWN_NAME.matcher(log(folder)).find()) {
      options.add("-DWHOLE_LIBRARY");
      complaints = compile(solution, scratch, options);
    }
    if (!complaints.isEmpty() && complaints.get(0).line() == 0) {
      options.removeAll(SANITIZED);
      complaints = compile(solution, scratch, options);
    }
    return Build.of(List.of(folder.resolve("program").toString()), complaints);
  }

  private Optional<String> newestStandard(ScratchFolder scratch)
      throws IOException, InterruptedException {
    Files.writeString(scratch.path.resolve("probe.cpp"), "#include <cstddef>\n");
    for (String standard : STANDARDS) {
      if (succeeds(scratch, List.of(standard, "-fsyntax-only", "probe.cpp"))) {
        return Optional.of(standard);
      }
    }
    return Optional.empty();
  }

  /** A header of the learner's own project is not there, and seldom needed. */
  private static String withOptionalIncludes(Code code) {
    return INCLUDE
        .matcher(code.text())
        .replaceAll(
            include ->
                !code.bare().startsWith("#", code.text().indexOf('#', include.start()))
                    ? "$0"
                    : "#if __has_include($1)\n#include $1\n#endif\n#line "
                        + code.lineAt(include.start())
                        + "\n");
  }

  private static String entry(Solution solution) {
    String owner = String.join("::", solution.entrance().owners());
    boolean isNamespace =
        solution
            .code()
            .bare()
            .matches("(?s).*\\bnamespace\\s+" + Pattern.quote(owner) + "\\s*\\{.*");
    String prefix = owner.isEmpty() ? "" : owner + (isNamespace ? "::" : "().");
    return solution.entrance().method().isEmpty()
        ? ""
        : "#define %s %s%s\n"
            .formatted(
                solution.entrance().takesCells() ? "NEXT_CELLS" : "NEXT_BOARD",
                prefix,
                solution.entrance().method());
  }

  private List<Complaint> compile(Solution solution, ScratchFolder scratch, List<String> options)
      throws IOException, InterruptedException {
    List<String> all = new ArrayList<>(CHECKED);
    all.addAll(options);
    List<String> program = new ArrayList<>(all);
    program.addAll(List.of("-Werror=return-type", "driver.cpp", "-o", "program"));
    boolean compiled = true;
    if (solution.language() == Language.C) {
      // C's signature in a file of C++ is C++ all the same.
      all.addAll(Language.CPP.answersTo(solution.label()) ? List.of("-x", "c++") : AS_C);
      all.addAll(List.of("-c", "rows.c"));
      compiled = succeeds(scratch, all);
      program.addAll(List.of("-DTAKES_ROWS", "rows.o"));
    }
    return compiled && succeeds(scratch, program)
        ? List.of()
        : complaintsIn(log(scratch.path), solution.code());
  }

  private List<Complaint> complaintsIn(String text, Code code) {
    Matcher any = ANY_ERROR.matcher(text);
    String first = any.find() ? any.group().replaceFirst("^error: ", "") : "";
    List<Complaint> complaints = new ArrayList<>();
    for (MatchResult error : ERROR.matcher(text).results().toList()) {
      int line = Integer.parseInt(error.group(1));
      String message = error.group(2) == null ? first : error.group(2);
      if (NewerCpp.explains(message, code.quote(line))) {
        complaints.add(
            new Complaint("newer-language", line, Path.of(compiler).getFileName().toString()));
      } else if (message.contains("UT_hash_handle")) {
        complaints.add(new Complaint("missing-module", line, "uthash.h"));
      } else {
        complaints.add(new Complaint("compile-error", line, message));
      }
    }
    // A solution can be at fault without a line of its own: its method may not fit the call.
    boolean isUnfit =
        text.matches("(?s).*(entry\\.h|solution\\.txt|NEXT_|[Uu]ndefined (ref|sym)).*");
    return !complaints.isEmpty()
        ? complaints
        : List.of(new Complaint(isUnfit ? "compile-error" : "broken-toolchain", 0, first));
  }

  /** Runs the compiler, which writes its messages to the log. */
  private boolean succeeds(ScratchFolder scratch, List<String> arguments)
      throws IOException, InterruptedException {
    ProcessBuilder builder =
        scratch.process(Stream.concat(Stream.of(compiler), arguments.stream()).toList());
    builder.environment().put("LC_ALL", "C");
    builder.redirectOutput(scratch.path.resolve("log").toFile());
    try (TimedProcess timed = new TimedProcess(builder)) {
      while (!timed.process.waitFor(TimedProcess.TICK.toMillis(), TimeUnit.MILLISECONDS)) {
        timed.lookAfterSilence();
        if (timed.charged().compareTo(TIME_TO_COMPILE) > 0) {
          return false;
        }
      }
      return timed.process.exitValue() == 0;
    }
  }

  private static String log(Path folder) throws IOException {
    return new String(Files.readAllBytes(folder.resolve("log")), UTF_8);
  }

  /** A compiler from a package manager has a folder named after its target, as its own name is. */
  @Override
  public List<Path> installation() throws IOException {
    Path real = Path.of(compiler).toRealPath();
    List<Path> needed = new ArrayList<>(Programs.installationOf(compiler));
    needed.addAll(Programs.installationOf(real.toString()));
    String target = String.valueOf(real.getFileName()).replaceFirst("-[^-]*\\+\\+.*", "");
    needed.add(real.resolveSibling("../" + target).normalize());
    return needed;
  }

  @Override
  public Effort effort() {
    return new Effort(9, 1000, 400, 400 * 400 / 10);
  }

  @Override
  public Reply.Crash readDeath(String output) {
    String report = output.substring(withoutReport(output).length());
    Matcher frame = FRAME.matcher(report);
    Matcher found = KIND.matcher(report);
    String kind = found.find() ? found.group(1) : "";
    int line = frame.find() ? Integer.parseInt(frame.group(1)) : 0;
    if (kind.equals("stack-overflow")) {
      return new Reply.Crash(kind, line, "");
    }
    if (report.matches("(?s).*(size\\(\\)|out of bounds).*") && kind.matches("ABRT|ILL|TRAP|")) {
      return new Reply.Crash("out-of-bounds", line, "operator[]");
    }
    if (kind.matches("ILL|TRAP")) {
      return new Reply.Crash("out-of-bounds", line, "[]");
    }
    if (kind.matches(".*(overflow|underflow)|SEGV")) {
      return new Reply.Crash("out-of-bounds", line, kind);
    }
    if (kind.matches("allocation-size-too-big|requested|out")) {
      return new Reply.Crash("out-of-memory", line, "");
    }
    return new Reply.Crash(kind.isEmpty() ? "halted" : "exception", line, kind);
  }

  @Override
  public String withoutReport(String output) {
    Matcher report = REPORT.matcher(output);
    return report.find() ? output.substring(0, report.start()) : output;
  }
}
