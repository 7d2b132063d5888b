package org.lifekit.cli.options;

import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lifekit.Diagnostic;
import org.lifekit.Engine;
import org.lifekit.Format;
import org.lifekit.Grid;
import org.lifekit.Pattern;
import org.lifekit.Patterns;
import org.lifekit.Rule;
import org.lifekit.SafeFile;
import org.lifekit.cli.terminal.Terminal;
import org.lifekit.json.PatternJson;
import picocli.CommandLine.Option;

/** The options that say where a pattern goes, and in what format. */
public final class OutputOptions {
  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE")
  @Nullable String file;

  @Option(names = "--to", paramLabel = "FORMAT", converter = Converters.FormatName.class)
  @Nullable Format format;

  @Option(names = "--with-rule")
  boolean withRule;

  public boolean isGiven() {
    return file != null || format != null || withRule;
  }

  public boolean carriesRule() {
    return withRule;
  }

  /** The file to write, if any. It is checked now, so that no long run is wasted on a bad name. */
  public Optional<OutputFile> file(Terminal terminal) {
    if (file != null && format == null && file.matches("(?i).*\\.(png|gif|svg|jpe?g)")) {
      throw terminal.badInput("output.picture", file);
    }
    return file == null || file.equals("-")
        ? Optional.empty()
        : Optional.of(new OutputFile(file, terminal));
  }

  public Format format(Format input) {
    if (format != null) {
      return format;
    }
    Format same =
        input.isWritable() ? input : input == Format.LIFE_105 ? Format.LIFE_106 : Format.RLE;
    return file == null ? same : Format.ofFileName(file).orElse(same);
  }

  /** Writes the file, or else standard output unless that is kept for JSON. */
  public void write(Terminal terminal, boolean json, SafeFile.Content content) throws IOException {
    Optional<OutputFile> target = file(terminal);
    if (target.isPresent()) {
      target.get().write(content);
    } else if (!json) {
      terminal.setLastWords(() -> terminal.text("output.cut-off"));
      content.writeTo(terminal.out());
      terminal.setLastWords(null);
    }
  }

  /** Writes the pattern, and with {@code json} prints its figures. */
  public void deliver(
      Pattern pattern, Format input, @Nullable Engine engine, Terminal terminal, boolean json)
      throws IOException {
    deliver(pattern, input, withRule, engine, terminal, json);
  }

  /** The same, with or without the text of the rule's file, whatever the options say. */
  public void deliver(
      Pattern pattern,
      Format input,
      boolean carry,
      @Nullable Engine engine,
      Terminal terminal,
      boolean json)
      throws IOException {
    save(pattern, input, carry, terminal, json);
    describe(pattern, engine, terminal, json);
  }

  /** Only writes the pattern, with the notes on its format. */
  public void save(Pattern pattern, Format input, boolean carry, Terminal terminal, boolean json)
      throws IOException {
    save(List.of(pattern), input, carry, terminal, json);
  }

  /** Writes one or more patterns of one rule, one after another. */
  public void save(
      List<Pattern> patterns, Format input, boolean carry, Terminal terminal, boolean json)
      throws IOException {
    Format written = format(input);
    boolean oneLineEach = written == Format.MATRIX || written == Format.APGCODE;
    boolean carried = carry && (written == Format.RLE || written == Format.MACROCELL);
    Set<Diagnostic> notes = new LinkedHashSet<>();
    Optional<OutputFile> replaced = file(terminal).filter(target -> !target.isStream());
    if (replaced.isPresent()) {
      // This write always ends, with the new file in place or with its temporary file removed.
      terminal.saveOnInterrupt();
    }
    write(
        terminal,
        json,
        out -> {
          for (int i = 0; i < patterns.size(); i++) {
            Pattern pattern = patterns.get(i);
            if (i > 0 && !oneLineEach) {
              out.write('\n');
            }
            if (written == Format.APGCODE) {
              ApgcodeOutput.write(pattern, out, terminal);
            } else {
              notes.addAll(
                  carried
                      ? Patterns.writeWithRule(pattern, written, out)
                      : Patterns.write(pattern, written, out));
            }
          }
        });
    if (replaced.isPresent() && Thread.currentThread().isInterrupted()) {
      terminal.message(terminal.text("output.complete", replaced.get()));
    }
    terminal.notes(List.copyOf(notes));
    Rule rule = patterns.get(0).rule();
    if (written == Format.APGCODE
        && !rule.withGrid(Grid.INFINITE).equals(Rule.LIFE)
        && (!json || file != null)) {
      terminal.note(terminal.text("note.apgcode-rule", rule.withGrid(Grid.INFINITE)));
    }
    boolean namesRule =
        written == Format.RLE || written == Format.MACROCELL || written == Format.LIFE_106;
    if (namesRule && !carried && (!json || file != null) && rule.needsFile()) {
      terminal.note(terminal.text("note.rule-needs-file", rule.withGrid(Grid.INFINITE)));
    }
  }

  /** Says what goes with a pattern that has been written, and with {@code json} its figures. */
  public static void describe(
      Pattern pattern, @Nullable Engine engine, Terminal terminal, boolean json)
      throws IOException {
    boolean complemented = pattern.rule().isComplementedAt(pattern.generation());
    if (complemented) {
      terminal.note(terminal.text("note.complement"));
    }
    if (json) {
      terminal.printJson(PatternJson.result(pattern.summary(), engine, complemented));
    }
  }
}
