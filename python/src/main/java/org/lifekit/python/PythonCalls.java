package org.lifekit.python;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.lifekit.Analyser;
import org.lifekit.Cell;
import org.lifekit.Construction;
import org.lifekit.Description;
import org.lifekit.Format;
import org.lifekit.Pattern;
import org.lifekit.Patterns;
import org.lifekit.Rule;
import org.lifekit.Universe;
import org.lifekit.cli.commands.IdentifyCommand;
import org.lifekit.cli.grading.Grade;
import org.lifekit.image.Picture;
import org.lifekit.image.Theme;
import org.lifekit.json.AnalysisJson;
import org.lifekit.json.Json;
import org.lifekit.learn.check.Checker;
import org.lifekit.learn.check.Submission;
import org.lifekit.learn.check.judge.Edges;
import org.lifekit.learn.check.judge.Limits;
import org.lifekit.learn.check.run.Sandbox;

/**
 * What would take Python many small calls, or a callback. Results cross whole, as text or arrays.
 */
public final class PythonCalls {
  private static final Picture.Size THUMBNAIL = new Picture.Size(400, 300);
  private static final ThreadLocal<Analyser> ANALYSERS = ThreadLocal.withInitial(Analyser::new);

  private PythonCalls() {}

  /** The fields of {@code life identify --json}. */
  public static String identify(Pattern pattern) {
    Description description = ANALYSERS.get().describe(pattern);
    return Json.object(
        fields -> {
          AnalysisJson.write(fields, description, IdentifyCommand.nameBeside(description, pattern));
          AnalysisJson.writeSynthesis(
              fields, Construction.synthesisOf(pattern, description.analysis()));
        });
  }

  /** The column, the row and the state of each cell in turn. */
  public static long[] cells(Pattern pattern) {
    return pattern.cells().stream()
        .flatMapToLong(cell -> LongStream.of(cell.x(), cell.y(), cell.state()))
        .toArray();
  }

  public static Pattern ofCells(Rule rule, long[] cells) {
    return Pattern.of(
        rule,
        IntStream.range(0, cells.length / 3)
            .mapToObj(
                i -> new Cell(cells[3 * i], cells[3 * i + 1], Math.toIntExact(cells[3 * i + 2])))
            .toList());
  }

  /** The populations now and after each of some steps. */
  public static String populations(Universe universe, int steps, BigInteger step) {
    StringBuilder text = new StringBuilder().append(universe.population());
    for (int i = 0; i < steps; i++) {
      universe.advance(step);
      text.append(' ').append(universe.population());
    }
    return text.toString();
  }

  public static String svg(Pattern pattern) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    new Picture(Theme.LIGHT, THUMBNAIL).writeSvg(pattern, out);
    return out.toString(UTF_8);
  }

  /** A text that needs no other file to be read. */
  public static String wholeText(Pattern pattern) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Patterns.writeWithRule(pattern, Format.MACROCELL, out);
    return out.toString(UTF_8);
  }

  /** The fields of {@code life check --json}, for some code or else for the file of that name. */
  public static String check(
      String name, @Nullable String code, Edges edges, Locale language, boolean confined)
      throws IOException {
    Sandbox sandbox = confined ? Sandbox.offered() : Sandbox.NONE;
    Submission file =
        new Submission(
            name,
            () ->
                code == null
                    ? new FileInputStream(name)
                    : new ByteArrayInputStream(code.getBytes(UTF_8)));
    Checker checker = new Checker(edges, language, Limits.DEFAULT, sandbox);
    return Json.of(new Grade(name, checker.review(file), sandbox.name(), language).fields());
  }
}
