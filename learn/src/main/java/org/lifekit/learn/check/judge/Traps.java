package org.lifekit.learn.check.judge;

import static org.lifekit.learn.check.source.Language.C;
import static org.lifekit.learn.check.source.Language.CPP;
import static org.lifekit.learn.check.source.Language.JAVA;
import static org.lifekit.learn.check.source.Language.JAVASCRIPT;
import static org.lifekit.learn.check.source.Language.PYTHON;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lifekit.learn.check.source.Code;
import org.lifekit.learn.check.source.Language;
import org.lifekit.learn.check.source.Solution;

/**
 * The mistakes that belong to a language. Behaviour cannot tell them from plainer ones, so each is
 * looked for in the source, but only once the solution has behaved as that mistake would make it.
 */
final class Traps {
  /** The symptom of a solution that no model explains. */
  static final String UNEXPLAINED = "unexplained";

  /** In the sign, BOARD stands for the learner's name of the board. */
  private record Trap(String cause, String symptoms, String sign, List<Language> languages) {
    Trap(String cause, String symptoms, String sign, Language... languages) {
      this(cause, symptoms, sign, List.of(languages));
    }
  }

  private static final String UNFINISHED = "unchanged|markers-left|markers-undone";

  private static final List<Trap> ALL =
      List.of(
          new Trap("board-by-value", "unchanged", "gameOfLife\\w*\\s*\\([^&)]*>\\s*BOARD", CPP),
          new Trap(
              "loop-copies",
              UNFINISHED,
              "for\\s*\\(\\s*(?:auto|(?:std::)?vector\\s*<\\s*int\\s*>)\\s+(\\w+)\\s*:\\s*BOARD\\s*\\)"
                  + "(?=[^}]{0,300}?(?:\\b\\1\\s*\\[[^]]*]\\s*ASSIGN|&\\s*\\w+\\s*:\\s*\\1\\b))",
              CPP),
          new Trap(
              "loop-variable",
              UNFINISHED,
              "for\\s*\\(?\\s*(?:(?:int|auto|var|let)\\s+)?(\\w+)\\s*(?::|\\bof\\b|\\bin\\b)"
                  + "(?!\\s*range)(?=[^}]{0,200}?(?<![\\w.])\\1\\s*ASSIGN)",
              Language.values()),
          new Trap(
              "rebinds",
              "unchanged|markers-left",
              "(?m)(?<=^|[;{}):])[ \\t]*BOARD\\s*=(?![=>])",
              C,
              JAVA,
              PYTHON,
              JAVASCRIPT),
          new Trap(
              "shallow-copy",
              "direct-write",
              "(?m)=\\s*(?:BOARD(?:\\[:]|\\.(?:copy|clone|slice|concat)\\(\\s*0?\\s*\\))?"
                  + "|(?:list|copy|copy\\.copy|Array\\.from|Arrays\\.copyOf)\\(BOARD(?:,[^=\\n]*)?\\)"
                  + "|\\[(?:\\.\\.\\.|\\*)BOARD]|\\[(\\w+) for \\1 in BOARD])[ \\t]*(?:;|$)",
              JAVA,
              PYTHON,
              JAVASCRIPT),
          new Trap("shallow-copy", "direct-write", "&\\s*\\w+\\s*=\\s*BOARD\\s*;", CPP),
          new Trap("one-row", UNEXPLAINED, "\\[\\s*\\[[^]\\n]*]\\s*\\*[^\\n]*?]\\s*\\*", PYTHON),
          new Trap(
              "one-row", UNEXPLAINED, "\\.fill\\(\\s*(?:new\\s+)?(?:Array\\b|\\[)", JAVASCRIPT),
          new Trap("negative-slice", UNEXPLAINED, "\\[\\s*\\w+\\s*-\\s*1\\s*:", PYTHON),
          new Trap(
              "adds-undefined",
              "skips-.*|" + UNEXPLAINED,
              "(?s)\\A(?!.*=\\s*1\\s*;\\s*\\w+\\s*<)(?!.*(?:\\?\\?|\\|\\|\\s*0)).*?"
                  + "(?<line>\\+=\\s*\\w+\\[[^]]*]\\[[^]]*]\\s*[;\\n])",
              JAVASCRIPT));

  private Traps() {}

  /** The trap in the source that would cause a symptom, if there is one. */
  static Optional<Finding> behind(String symptom, Solution solution) {
    Code code = solution.code();
    for (Trap trap : ALL) {
      if (trap.languages.contains(code.language()) && symptom.matches(trap.symptoms)) {
        String sign =
            trap.sign
                .replace("BOARD", "\\b" + Pattern.quote(solution.entrance().parameter()) + "\\b")
                .replace("ASSIGN", "(?:[-+*/%&|^]|>>|//)?=(?!=)");
        Matcher found = Pattern.compile(sign).matcher(code.bare());
        if (found.find()) {
          int line = code.lineAt(sign.contains("<line>") ? found.start("line") : found.start());
          return Optional.of(
              Finding.of(
                  Finding.Form.TRAP,
                  trap.cause,
                  line,
                  solution.entrance().parameter(),
                  code.quote(line)));
        }
      }
    }
    return Optional.empty();
  }
}
