package org.lifekit.learn.check.source;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** Cuts a text at the links, titles and sentences that are saved around its code and within it. */
public final class Prose {
  private static final String ASSIGNMENT =
      "[\\w.$]++(\\[[^]]*+])*+(\\s*,\\s*\\w++)*+\\s*[-+*|]?=[^=]";
  private static final Pattern PYTHON_CODE =
      Pattern.compile(
          "^(import [\\w.]+\\s*($|,|as )|from [\\w.]+ import|(class|def) \\w+\\s*[:(（：]|type \\w+.*=|@\\w"
              + "|(if|elif|else|for|while|try|except|finally|with)\\b.*:|assert |[a-zS][\\w.]*\\("
              + "|\\w+\\s*:\\s*([A-Z]\\w*\\[|(int|list|tuple)\\b).*=|"
              + ASSIGNMENT
              + ")");
  private static final Pattern BRACED_CODE =
      Pattern.compile(
          "^((import|package|public|private|protected|static|final|class|struct|template|using"
              + "|typedef|namespace|void|int|const|let|var|function|export)\\b|[@{}]|\\.\\w"
              + "|#\\s*(include|define|if|else|elif|endif|pragma|undef)|"
              + ASSIGNMENT
              + ")|[;{}(\\[=]$|^[\\w:<>\\[\\],&*]+ [\\w:&* ]+\\(.*[,)]$");

  /** Words that are prose even if the line begins like code. */
  private static final Pattern SURE_SENTENCE =
      withHan("HAN.*。$|^(?!(if|elif|for|while|def)\\b).*HAN{4}[：:！？]$");

  private static final Pattern SENTENCE =
      withHan(
          "^[#*>\\-\\d.、)(（） ]*+(HAN{2}|HAN.*HAN|[A-Z][a-z]*,?( \\w+,?){2}|[A-Z]\\w* [\\w ,]*[.:](\\**$| ))"
              + "|^[a-z]+( [a-z]+,?){3}.*\\.$|^\\w+ ?HAN{2}|^#+ [A-Z]|^(-{3,}|={3,}|\\*{3,})$");
  private static final Pattern STATEMENT =
      Pattern.compile(
          "[;；{}]$|^(if|elif|else|for|while|do|return|case|class|def|del|global|nonlocal|print|yield|int|const|let|var|assert|lambda|not|and|or|public|private|static)\\b"
              + "|^[\\p{L}\\w.]+(\\[[^]]*])*(, ?[\\p{L}\\w]+)*\\s*([-+*/|&^]?=|\\(|\\+\\+|--)");

  private Prose() {}

  /** A pattern in which HAN is a Chinese character. A browser's patterns know no scripts. */
  public static Pattern withHan(String pattern) {
    return Pattern.compile(pattern.replace("HAN", "[\u3005\u3007\u3400-\u4DBF\u4E00-\u9FFF]"));
  }

  /** Whether a line, without its comments and strings, is surely words and not faulty code. */
  public static boolean isSentence(String line) {
    return SURE_SENTENCE.matcher(line).find()
        || (SENTENCE.matcher(line).find() && !STATEMENT.matcher(line).find());
  }

  /** The runs of code in a text. */
  static List<Piece> cut(Code code, String label) {
    String[] lines = code.text().split("\n", -1);
    boolean[] isProse = find(code.language(), lines, code.bare().split("\n", -1));
    List<Piece> pieces = new ArrayList<>();
    int first = 0;
    for (int i = 0; i <= lines.length; i++) {
      if (i == lines.length || isProse[i]) {
        String text = String.join("\n", Arrays.copyOfRange(lines, first, i));
        if (!text.isBlank()) {
          pieces.add(new Piece(first + 1, text, label));
        }
        first = i + 1;
      } else if (i == first && lines[i].isBlank()) {
        first++;
      }
    }
    return pieces;
  }

  /**
   * Outside every block and bracket, whatever is not code is prose. Within one a slip is an error,
   * so prose there must be a sentence that stands apart from the code.
   */
  private static boolean[] find(Language language, String[] lines, String[] bare) {
    boolean python = language == Language.PYTHON;
    boolean[] isProse = new boolean[lines.length];
    int depth = 0;
    int blockIndent = Integer.MAX_VALUE;
    boolean continued = false;
    for (int i = 0; i < lines.length; i++) {
      String line = bare[i].strip();
      if (line.isEmpty()) {
        continue;
      }
      int indent = indent(bare[i]);
      boolean outside = depth == 0 && !continued && indent <= blockIndent;
      if (outside
          ? SURE_SENTENCE.matcher(line).find()
              || !(python ? PYTHON_CODE : BRACED_CODE).matcher(line).find()
          : !(python && depth > 0) && isSentence(line) && standsApart(lines, i)) {
        // A docstring or a comment may begin or end on this line.
        isProse[i] = !lines[i].matches(".*(/\\*|\\*/|\"\"\"|''').*");
        continue;
      }
      if (outside) {
        blockIndent = python && !line.matches("(import|from) .*") ? indent : Integer.MAX_VALUE;
      }
      depth = Math.max(0, depth + Code.opened(line));
      continued = "\\=,".indexOf(line.charAt(line.length() - 1)) >= 0;
    }
    return isProse;
  }

  /** A comment that lacks its sign is indented like the code below it, and touches it. */
  private static boolean standsApart(String[] lines, int i) {
    String below = i + 1 < lines.length ? lines[i + 1] : "";
    return indent(lines[i]) == 0
        || below.isBlank()
        || indent(lines[i]) < indent(below)
        || isSentence(below.strip());
  }

  private static int indent(String line) {
    return line.length() - line.stripLeading().length();
  }
}
