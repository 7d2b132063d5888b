package org.lifekit.learn.check.source;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the imports, constants and functions that prose parts from the solution that uses them. */
final class Helpers {
  private static final String IMPORT = "\\s*(import|from|using|typedef|#\\s*(include|define))\\b.*";
  private static final Pattern CONSTANT =
      Pattern.compile("(\\w+)(?=(?:\\[\\w*])*\\s*(?:,[\\w, ]*)?(?::[^=\\n]*)?=[^=])");
  private static final Pattern WORD = Pattern.compile("\\w+");
  private static final Pattern STATEMENT = Pattern.compile("(?m)^[ \\t]*(for|if|while|return)\\b");

  /** An assignment, a declaration, a loop or an import that gives NAME a meaning. */
  private static final String BINDING =
      "(?m)NAME(?:\\[\\w*])*[\\w, ]*(?::[^=\\n]*)?=[^=]|(?:>|\\bint) NAME\\s*[;,(\\[{]"
          + "|\\bfor\\b[^:;\\n]*NAME[\\w, )\\]]*(?::|\\b(?:in|of)\\b)"
          + "|^[ \\t]*(?:import|from|using|typedef)\\b.*NAME";

  private Helpers() {}

  /** The pieces among others that a solution's own pieces need, directly or through each other. */
  static List<Piece> of(List<Piece> own, List<Piece> others, Language language) {
    int line = own.get(0).line();
    List<Piece> left = new ArrayList<>(others);
    left.sort(
        Comparator.comparing((Piece p) -> p.line() > line)
            .thenComparingInt(p -> Math.abs(p.line() - line)));
    List<Piece> all = new ArrayList<>(own);
    while (true) {
      Code user = Code.of(language, Piece.inPlace(all));
      Optional<Piece> needed =
          left.stream()
              .filter(p -> isNeeded(Code.of(language, p.text()), p.line() < line, user))
              .findFirst();
      if (needed.isEmpty()) {
        return all.subList(own.size(), all.size());
      }
      left.remove(needed.get());
      all.add(needed.get());
    }
  }

  static boolean onlyImports(Code code) {
    return code.bare().lines().allMatch(line -> line.isBlank() || line.matches(IMPORT));
  }

  private static boolean isNeeded(Code helper, boolean comesFirst, Code user) {
    if (onlyImports(helper)) {
      return comesFirst;
    }
    List<Declaration> declared = Outline.of(user);
    return (helper.language() == Language.PYTHON || helper.unclosedBraces() == 0)
        && offers(helper).anyMatch(name -> lacks(user, declared, name));
  }

  /** The names that code declares outside every class and function. */
  private static Stream<String> offers(Code code) {
    List<Declaration> outermost =
        Outline.of(code).stream().filter(d -> d.owners().isEmpty()).toList();
    Code loose = code;
    for (Declaration declared : outermost) {
      loose = loose.without(declared.start(), declared.end());
    }
    Stream<String> functions = outermost.stream().map(Declaration::name);
    // Beside a statement, a variable is a local one of some excerpt.
    if (STATEMENT.matcher(loose.bare()).find()) {
      return functions;
    }
    Stream<String> imported =
        loose
            .bare()
            .lines()
            .filter(line -> line.matches(IMPORT))
            .flatMap(line -> WORD.matcher(line).results().skip(1).map(MatchResult::group))
            .filter(word -> !word.matches("import|as|std|namespace|int|long|vector|pair"));
    Stream<String> constants =
        CONSTANT.matcher(loose.bare()).results().map(found -> found.group(1));
    return Stream.of(functions, imported, constants).flatMap(names -> names);
  }

  private static boolean lacks(Code user, List<Declaration> declared, String name) {
    String word = "\\b" + Pattern.quote(name) + "\\b";
    Pattern use = Pattern.compile(word);
    Pattern binding = Pattern.compile(BINDING.replace("NAME", word));
    return use.matcher(user.bare()).find()
        && !binding.matcher(user.bare()).find()
        && declared.stream()
            .noneMatch(d -> d.name().equals(name) || use.matcher(d.parameters()).find());
  }
}
