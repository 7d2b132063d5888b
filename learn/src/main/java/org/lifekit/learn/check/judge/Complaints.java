package org.lifekit.learn.check.judge;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lifekit.learn.check.source.Code;
import org.lifekit.learn.check.source.Language;
import org.lifekit.learn.check.source.Prose;
import org.lifekit.learn.check.source.Solution;

/** Turns a compiler's complaints into findings, with a hint where its words mislead a beginner. */
public final class Complaints {
  private static final int MOST = 3;
  private static final Pattern FULL_WIDTH = Pattern.compile("[\uFF01-\uFF5E]");
  private static final Pattern FULL_WIDTH_IN_WORDS = Prose.withHan("HAN{2}[\uFF01-\uFF5E\u3002]");

  private Complaints() {}

  public static List<Finding> of(Solution solution, List<Complaint> complaints) {
    Code code = solution.code();
    int lastLine = code.lineAt(code.text().stripTrailing().length());
    int unclosed = code.language() == Language.PYTHON ? 0 : code.unclosedBraces();
    Complaint first = complaints.get(0);
    // Later complaints may follow from what the compiler lacks, but a missing brace cannot.
    if (!isError(first) && (unclosed == 0 || first.line() == 0)) {
      return List.of(Finding.at(code, first.line(), first.cause(), first.message()));
    }
    List<Complaint> errors = complaints.stream().filter(Complaints::isError).toList();
    List<Finding> findings = new ArrayList<>();
    // After a missing brace, all further complaints follow from the first.
    for (Complaint complaint : errors.stream().limit(unclosed == 0 ? MOST : 1).toList()) {
      if (complaint.line() <= 0 && unclosed == 0) {
        findings.add(Finding.of("too-complex", complaint.message()));
        continue;
      }
      int line = complaint.line() <= 0 ? lastLine : Math.min(lastLine, complaint.line());
      findings.add(Finding.of("compile-error", line, complaint.message(), code.quote(line)));
      String bare = code.bare().lines().skip(line - 1).findFirst().orElse("");
      Matcher sign = FULL_WIDTH.matcher(bare);
      if (Prose.isSentence(bare.strip()) || FULL_WIDTH_IN_WORDS.matcher(bare).find()) {
        findings.add(Finding.of("prose", line));
      } else if (sign.find()) {
        char plain = (char) (sign.group().charAt(0) - '\uFF01' + '!');
        findings.add(Finding.of("full-width", sign.group(), plain));
      }
    }
    if (unclosed != 0) {
      findings.add(Finding.of(unclosed > 0 ? "unclosed" : "unopened", Math.abs(unclosed)));
    }
    return findings.stream().distinct().toList();
  }

  private static boolean isError(Complaint complaint) {
    return complaint.cause().equals("compile-error");
  }
}
