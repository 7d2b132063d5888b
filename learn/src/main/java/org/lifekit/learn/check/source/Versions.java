package org.lifekit.learn.check.source;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.lifekit.learn.check.source.Solution.Entrance;
import org.lifekit.learn.check.source.Solution.Nesting;
import org.lifekit.learn.check.source.Solution.Wholeness;

/** Tells apart the solutions in one piece of code: in several classes, or one after another. */
final class Versions {
  private static final Pattern BOARD_NAME =
      Pattern.compile("(?:^|self\\s*,)\\s*(\\w+)\\s*(?::[^:]|$)|(\\w+)[\\s\\[\\]]*$");

  private final Code code;
  private final List<Declaration> outline;

  Versions(Code code) {
    this.code = code;
    outline = Outline.of(code);
  }

  /** The methods that take a board, or a set of cells, and are not just a part of another. */
  List<Declaration> entries(boolean infinite) {
    List<Declaration> named =
        outline.stream()
            .filter(d -> isMethod(d) && takesCells(d) == infinite)
            .limit(SavedFile.MOST_SOLUTIONS + 1)
            .toList();
    return named.stream()
        .filter(d -> named.stream().noneMatch(outer -> !outer.equals(d) && isInside(d, outer)))
        .filter(d -> d.name().matches("gameOfLife(Infinite)?") || !isCalled(d, named))
        .toList();
  }

  private boolean isMethod(Declaration declared) {
    return !declared.isType()
        && declared.name().startsWith("gameOfLife")
        && (code.language() == Language.C ? takesRows(declared) : takesOneValue(declared));
  }

  private static boolean takesCells(Declaration method) {
    return method.name().matches("(?i).*infinite.*")
        || method.parameters().matches("(?s)[^<\\[]*[sS]et\\s*[<\\[].*");
  }

  /** A function that lacks a closing brace only seems to hold those after it. */
  private boolean isInside(Declaration inner, Declaration outer) {
    return !outer.isType()
        && outer.contains(inner)
        && inner.owners().size() > outer.owners().size()
        && (code.language() == Language.PYTHON || code.unclosedBraces() == 0);
  }

  private Nesting nesting(Declaration entry) {
    List<Declaration> around = outline.stream().filter(outer -> isInside(entry, outer)).toList();
    if (around.isEmpty()) {
      return Nesting.NONE;
    }
    boolean isScript = code.language() == Language.PYTHON || code.language() == Language.JAVASCRIPT;
    Declaration outer = around.get(0);
    return isScript && isMethod(outer) && entry.owners().size() == outer.owners().size() + 1
        ? Nesting.IN_SOLUTION
        : Nesting.OUT_OF_REACH;
  }

  /** C has the numbers of rows and columns beside the board. */
  private static boolean takesRows(Declaration method) {
    return method.parameters().matches("[^,]+,[^,]+,[^,]*[*\\[][^,]*");
  }

  private static boolean takesOneValue(Declaration method) {
    String plain = method.parameters().replaceAll("^\\s*self\\s*,|[<\\[].*[>\\]]|,\\s*$", "");
    return !plain.isBlank() && !plain.contains(",");
  }

  private boolean isCalled(Declaration method, List<Declaration> callers) {
    Pattern call = Pattern.compile("\\b" + method.name() + "\\s*\\(");
    return callers.stream()
        .filter(caller -> !caller.name().equals(method.name()))
        .anyMatch(caller -> call.matcher(code.bare()).region(caller.start(), caller.end()).find());
  }

  /** The solution that starts at one of the entries. */
  Solution from(Declaration entry, List<Declaration> entries, String label, Wholeness wholeness) {
    List<Declaration> mayClash =
        entries.size() == 1
            ? List.of()
            : outline.stream().filter(d -> d.owners().isEmpty() || isAround(d, entries)).toList();
    Code alone = code;
    for (Declaration declared : mayClash) {
      List<Declaration> twins = mayClash.stream().filter(declared::clashesWith).toList();
      if (!declared.equals(meant(twins, entry, entries))) {
        alone = alone.without(declared.start(), declared.end());
      }
    }
    String others = code.language() == Language.C ? "(?s),.*" : "^\\s*self\\s*,";
    Matcher name = BOARD_NAME.matcher(entry.parameters().replaceFirst(others, ""));
    String parameter = !name.find() ? "board" : name.group(name.group(1) != null ? 1 : 2);
    Entrance entrance =
        new Entrance(
            entry.owners(),
            entry.name(),
            parameter,
            entry.start(),
            takesCells(entry),
            nesting(entry));
    return new Solution(alone, entrance, label, wholeness);
  }

  private static boolean isAround(Declaration declared, List<Declaration> entries) {
    return entries.stream().anyMatch(declared::contains);
  }

  /** Of several declarations of one name, the one that belongs to a solution. */
  private static Declaration meant(
      List<Declaration> twins, Declaration entry, List<Declaration> entries) {
    Stream<Declaration> around = twins.stream().filter(twin -> twin.contains(entry));
    if (twins.size() == entries.size()) {
      return around.findFirst().orElse(twins.get(entries.indexOf(entry)));
    }
    Stream<Declaration> before = twins.stream().filter(twin -> twin.start() < entry.start());
    return around.findFirst().or(() -> before.reduce((a, b) -> b)).orElse(twins.get(0));
  }
}
