package org.lifekit.browser;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigInteger;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.zip.GZIPOutputStream;
import org.lifekit.Analyser;
import org.lifekit.Engine;
import org.lifekit.Format;
import org.lifekit.LifekitException;
import org.lifekit.Pattern;
import org.lifekit.Patterns;
import org.lifekit.Reading;
import org.lifekit.Rule;
import org.lifekit.SoupSearch;
import org.lifekit.Universe;
import org.lifekit.learn.lesson.Trace;
import org.teavm.jso.JSExport;

/** Jobs that both hosts do. This class is also the entry to the WebAssembly module. */
public final class Scenarios {
  private Scenarios() {}

  /** Does the job that some words name, and gives its whole result as text. */
  @JSExport
  public static String run(String job) throws IOException {
    String[] words = job.split(" ", 2);
    try {
      return switch (words[0]) {
        case "run" -> advance(words[1].split(" ", -1));
        case "convert" -> convert(Format.valueOf(words[1]));
        case "read" -> cells(Patterns.parse(words[1]));
        case "identify" -> new Analyser().describe(named(words[1])).toString();
        case "find" -> named("gosper-gun").find(named(words[1])).toString();
        case "census" ->
            SoupSearch.of(Rule.LIFE, "demo_").run(Long.parseLong(words[1]), 5).toString();
        case "match" -> matches(words[1].split("\0", 3));
        case "format" ->
            String.format(Locale.ROOT, words[1], -123_456, BigInteger.TEN.pow(21), 255, 0.126, "字");
        case "lesson" ->
            StudioScenario.text(Trace.of(Patterns.parse(words[1]).toMatrix()).fields());
        default -> StudioScenario.run();
      };
    } catch (LifekitException e) {
      return "refused: " + e.getMessage() + e.diagnostic().text(Locale.CHINESE);
    }
  }

  /** The words are an engine, a rule, a pattern's name or "soup", and a count. */
  private static String advance(String[] words) {
    Pattern start = words[2].equals("soup") ? Patterns.random(90, 70, 0.4, 1) : named(words[2]);
    Rule rule = Rule.parse(words[1]);
    start = start.withRule(rule);
    for (int state = 2; state < Math.min(rule.states(), 30); state++) {
      start = start.withState(state, state, state);
    }
    Universe universe = Universe.builder(start).engine(Engine.valueOf(words[0])).build();
    universe.advance(new BigInteger(words[3]));
    Pattern end = universe.snapshot();
    return end.population().bitLength() > 20 ? end.summary().toString() : cells(end);
  }

  private static String convert(Format format) throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (OutputStream packed = new GZIPOutputStream(file)) {
      packed.write(Patterns.toText(named("pulsar"), format).getBytes(UTF_8));
    }
    return cells(Reading.of(new ByteArrayInputStream(file.toByteArray())).pattern());
  }

  /** The words are flags, a regular expression and texts. Gives the groups of every match. */
  private static String matches(String[] words) {
    var expression = java.util.regex.Pattern.compile(words[1], Integer.parseInt(words[0]));
    StringBuilder groups = new StringBuilder();
    for (String text : words[2].split("\0", -1)) {
      groups.append(expression.matcher(text).matches() ? "\nall" : "\n");
      for (Matcher found = expression.matcher(text); found.find(); ) {
        for (int group = 0; group <= found.groupCount(); group++) {
          groups.append(' ').append(found.group(group));
        }
      }
    }
    return groups.toString();
  }

  private static Pattern named(String name) {
    return Patterns.named(name).orElseThrow();
  }

  private static String cells(Pattern pattern) {
    return pattern.summary() + Patterns.toText(pattern, Format.RLE);
  }
}
