package org.lifekit.learn.check.source;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.lifekit.learn.check.source.Solution.Entrance;
import org.lifekit.learn.check.source.Solution.Wholeness;

/**
 * What a learner's file holds, be it source, source among prose, or a Markdown note.
 *
 * @param foreign the solutions that are in a language that cannot be checked
 */
public record SavedFile(List<Solution> solutions, List<Foreign> foreign) {
  /** Each solution takes seconds, so a file with more is refused. */
  public static final int MOST_SOLUTIONS = 20;

  /** The longest text that is read. */
  public static final int MOST_CHARACTERS = 1 << 20;

  /** How many pieces that mention the method are read. */
  private static final int MOST_PIECES = 5 * MOST_SOLUTIONS;

  /** How many pieces on either side of a method may belong to it. */
  private static final int REACH = 30;

  private static final Pattern TYPE_ANNOTATION =
      Pattern.compile(
          "(:|\\bas)\\s*(number|boolean|string|void|any|[A-Z]\\w*\\s*[<=,)])|<(number|string)\\b");

  /**
   * Finds the solutions in a file.
   *
   * @param name the file's name, whose extension may tell the language
   * @param infinite whether the solutions are those that take a set of cells
   */
  public static SavedFile of(String name, String saved, boolean infinite) {
    String text = tidy(saved);
    String extension = name.contains(".") ? name.substring(name.lastIndexOf('.') + 1) : "";
    return of(new Piece(1, text, extension.toLowerCase(Locale.ROOT)), Note.blocks(text), infinite);
  }

  /**
   * Finds the solutions in what was typed into an editor, which is no note.
   *
   * @param label the editor's language, as a fence would name it
   */
  public static SavedFile typed(String label, String text) {
    return of(new Piece(1, tidy(text), label), List.of(), false);
  }

  /** Web pages hand out code with invisible characters and unbreakable spaces. */
  private static String tidy(String text) {
    return text.replaceAll("\\r\\n?", "\n")
        .replaceAll("[\uFEFF\u200B]", "")
        .replaceAll("\\p{Zs}", " ");
  }

  private static SavedFile of(Piece whole, List<Piece> blocks, boolean infinite) {
    SavedFile file = new SavedFile(new ArrayList<>(), new ArrayList<>());
    List<Piece> mentions =
        blocks.stream()
            .filter(block -> Language.METHOD.matcher(block.text()).find())
            .limit(MOST_PIECES)
            .toList();
    for (Piece block : mentions) {
      file.addBlock(block, blocks, infinite);
    }
    if (file.isEmpty()) {
      file.addText(whole, infinite);
    }
    if (file.isEmpty()) {
      file.addNameless(mentions.isEmpty() ? whole : mentions.get(0));
    }
    return file;
  }

  private boolean isEmpty() {
    return solutions.isEmpty() && foreign.isEmpty();
  }

  private void addBlock(Piece block, List<Piece> blocks, boolean infinite) {
    String text = Piece.inPlace(List.of(block));
    List<Language> languages = languagesOf(text, block.label());
    if (languages.isEmpty()) {
      foreign.addAll(foreignIn(text, block.label()));
    }
    for (Language language : languages) {
      List<Piece> own = Prose.cut(Code.of(language, text), block.label());
      List<Piece> all =
          Stream.concat(own.stream(), blocks.stream().filter(other -> !other.equals(block)))
              .sorted(Comparator.comparingInt(Piece::line))
              .toList();
      addPieces(own, all, language, infinite);
    }
  }

  private void addText(Piece whole, boolean infinite) {
    List<Language> languages = languagesOf(whole.text(), whole.label());
    if (languages.isEmpty()) {
      foreign.addAll(foreignIn(whole.text(), whole.label()));
    }
    for (Language language : languages) {
      List<Piece> pieces = Prose.cut(Code.of(language, whole.text()), whole.label());
      addPieces(pieces, pieces, language, infinite);
    }
  }

  /** Adds the solutions that begin in some of a file's pieces. */
  private void addPieces(List<Piece> some, List<Piece> all, Language language, boolean infinite) {
    List<Piece> starts =
        some.stream()
            .filter(piece -> Code.of(language, piece.text()).hasMethod())
            .limit(MOST_PIECES)
            .toList();
    for (Piece piece : starts) {
      if (solutions.size() <= MOST_SOLUTIONS) {
        int place = all.indexOf(piece);
        List<Piece> near =
            all.subList(Math.max(0, place - REACH), Math.min(all.size(), place + REACH));
        CodeListing listing = CodeListing.around(piece, near, language);
        Versions versions = new Versions(listing.code());
        List<Declaration> entries = versions.entries(infinite);
        for (Declaration entry : entries) {
          int line = listing.code().lineAt(entry.start());
          if (listing.holds(line) && solutions.stream().noneMatch(s -> isSame(s, entry, line))) {
            solutions.add(versions.from(entry, entries, piece.label(), listing.wholeness()));
          }
        }
      }
    }
  }

  /** The pieces of one class each lead to all of its methods. */
  private static boolean isSame(Solution solution, Declaration entry, int line) {
    return solution.line() == line
        && solution.entrance().method().equals(entry.name())
        && solution.entrance().owners().equals(entry.owners());
  }

  /** The languages in which a text has the method, other than in another language's comment. */
  private static List<Language> languagesOf(String text, String label) {
    List<Code> candidates = inEachLanguage(text, label).filter(Code::hasMethod).toList();
    List<Code> real =
        candidates.stream().filter(code -> isOutsideComments(code, candidates)).toList();
    List<Foreign> others = foreignIn(text, label);
    return (real.isEmpty() ? candidates.stream().limit(1) : real.stream())
        .filter(code -> others.stream().noneMatch(other -> passesFor(other, code)))
        .map(Code::language)
        .toList();
  }

  private static boolean isOutsideComments(Code code, List<Code> readings) {
    return code.language()
        .signature
        .matcher(code.bare())
        .results()
        .anyMatch(
            found ->
                readings.stream().allMatch(other -> other.bare().charAt(found.start()) != ' '));
  }

  /** Whether what looks like a solution that can be checked is the foreign one. */
  private static boolean passesFor(Foreign other, Code code) {
    return switch (other.language()) {
      case "C#", "Dart" ->
          code.language() == Language.JAVA
              && code.language()
                  .signature
                  .matcher(code.bare())
                  .results()
                  .anyMatch(found -> code.lineAt(found.start()) == other.line());
      case "Ruby" -> code.language() == Language.PYTHON && !code.bare().contains("):");
      case "TypeScript" ->
          code.language() == Language.JAVASCRIPT && TYPE_ANNOTATION.matcher(code.bare()).find();
      default -> false;
    };
  }

  /** What the code itself gives away, or else what its label says. */
  private static List<Foreign> foreignIn(String text, String label) {
    List<Foreign> signed = Foreign.in(text).toList();
    return signed.isEmpty() ? Foreign.labelled(label, text).stream().toList() : signed;
  }

  /** Code without the method still goes to its compiler, whose errors may say why it is missing. */
  private void addNameless(Piece piece) {
    String text = Piece.inPlace(List.of(piece));
    Optional<Code> found =
        Stream.of(
                inEachLanguage(text, piece.label()).filter(Code::hasMethod),
                inEachLanguage(text, piece.label())
                    .filter(code -> code.language().answersTo(piece.label())),
                inEachLanguage(text, piece.label())
                    .filter(code -> code.language().looks.matcher(code.bare()).find()))
            .flatMap(codes -> codes)
            .findFirst();
    List<Piece> pieces = found.map(code -> Prose.cut(code, piece.label())).orElse(List.of());
    if (pieces.isEmpty()) {
      foreign.add(new Foreign("", Foreign.UNKNOWN, 1));
    } else {
      Code code = Code.of(found.orElseThrow().language(), Piece.inPlace(pieces));
      solutions.add(new Solution(code, Entrance.NONE, piece.label(), Wholeness.WHOLE));
    }
  }

  /** An array in C looks like one in Java. */
  private static Stream<Code> inEachLanguage(String text, String label) {
    return Stream.of(Language.values())
        .filter(language -> language != Language.JAVA || !Language.C.answersTo(label))
        .map(language -> Code.of(language, text));
  }
}
