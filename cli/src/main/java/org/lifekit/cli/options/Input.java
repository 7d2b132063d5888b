package org.lifekit.cli.options;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import org.lifekit.Format;
import org.lifekit.InvalidInputException;
import org.lifekit.LimitExceededException;
import org.lifekit.Pattern;
import org.lifekit.Patterns;
import org.lifekit.Reading;
import org.lifekit.Rule;
import org.lifekit.RuleSource;
import org.lifekit.cli.terminal.ExitCode;
import org.lifekit.cli.terminal.Failure;
import org.lifekit.cli.terminal.ReplacedFile;
import org.lifekit.cli.terminal.Terminal;

/** A command's INPUT: a file, standard input, a pattern's own text, or a built-in name. */
public final class Input {
  /** Reads an opened input. */
  public interface Action<T> {
    T read(InputStream in) throws IOException;
  }

  /** Reads an input that is its own text. */
  public interface TextAction<T> {
    T read(String text) throws IOException;
  }

  private final String text;
  private final Terminal terminal;
  private Optional<ReplacedFile> replaced = Optional.empty();

  public Input(String text, Terminal terminal) {
    this.text = text;
    this.terminal = terminal;
  }

  /** An input that can only be a file or standard input. */
  public static Input file(String name, Terminal terminal) {
    if (!name.equals("-") && !new File(name).exists()) {
      throw terminal.badInput("input.no-file", name);
    }
    return new Input(name, terminal);
  }

  /** Reads the pattern under the options, and shows the notes on it. */
  public Reading read(RuleOptions options) throws IOException {
    File file = new File(text).isFile() ? new File(text) : null;
    Optional<Rule> rule = options.rule(file, terminal);
    Reading reading =
        readPattern(
            in ->
                rule.isPresent()
                    ? Reading.of(in, rule.get())
                    : Reading.of(in, options.folders(file)),
            own ->
                rule.isPresent()
                    ? Reading.of(own, rule.get())
                    : Reading.of(own, RuleSource.inFolders(options.folders(file))));
    Pattern pattern = options.applyGrid(reading.pattern(), reading.pattern().bounds());
    return new Reading(pattern, reading.format(), List.of(), reading.whole());
  }

  /** Reads a pattern, whose file the output may replace if it keeps all that the file held. */
  Reading readPattern(Action<Reading> action, TextAction<Reading> onText) throws IOException {
    Reading reading = isOwnText() ? onText.read(ownText()) : openToReplace(action);
    requireKept(reading);
    terminal.notes(reading.notes());
    return reading;
  }

  /** Throws if the output is to replace this input, and would lose any of what was read. */
  public void requireKept(Reading reading) {
    if (replaced.isPresent() && !replaced.get().keeps().test(reading)) {
      throw terminal.wouldDestroy(replaced.get());
    }
  }

  /** Opens an input that the output must not replace. Errors in it name its file. */
  public <T> T open(Action<T> action) throws IOException {
    requireSpared();
    return openToReplace(action);
  }

  /** Throws if the output is to replace this input. */
  public void requireSpared() {
    replaced = terminal.replaced(text);
    if (replaced.isPresent()) {
      throw terminal.wouldDestroy(replaced.get());
    }
  }

  /** Opens an input even if the output is to replace it. The caller sees that nothing is lost. */
  public <T> T openToReplace(Action<T> action) throws IOException {

    // Once standard input is closed, nothing tells which file it was.
    replaced = terminal.replaced(text);
    boolean standardInput = text.equals("-");
    File file = new File(text);

    String name = standardInput ? "" : text + ": ";
    try (InputStream in = standardInput ? terminal.in() : openFile(file)) {
      return action.read(in);
    } catch (InvalidInputException e) {
      throw new Failure(ExitCode.BAD_INPUT, name + terminal.text(e.diagnostic()));
    } catch (LimitExceededException e) {
      throw new Failure(ExitCode.LIMIT, name + terminal.text(e.diagnostic()));
    }
  }

  private InputStream openFile(File file) {
    try {
      return new FileInputStream(file);
    } catch (IOException e) {
      throw terminal.badInput(file.isDirectory() ? "input.folder" : "input.unreadable", text);
    }
  }

  /** Whether it is a pattern's text or name, and so nothing that can be opened. */
  public boolean isOwnText() {
    return !text.equals("-") && !new File(text).exists();
  }

  public String ownText() {
    if (text.startsWith("[") || !looksLikeName()) {
      return text;
    }
    Pattern builtIn = Patterns.named(text).orElseThrow(this::missing);
    return Patterns.toText(builtIn, Format.RLE);
  }

  private Failure missing() {
    String name = Terminal.shortened(text, 200);
    List<String> like = name.contains(".") ? List.of() : Patterns.namesLike(name);
    return like.isEmpty()
        ? terminal.badInput("input.missing", name)
        : terminal.badInput("input.mistyped", name, String.join(", ", like));
  }

  private boolean looksLikeName() {
    boolean hasExtension =
        text.matches("[^\\n=]*[^.\\n]\\.[A-Za-z][A-Za-z0-9]{0,7}") && !text.matches("[.Oo*X\\s]+");
    boolean isCells =
        text.matches(
            "(?is)x[spq]\\d+_[0-9a-z_]+|[01\\s]+|[.O*\\s]+|[\\dbo]*\\d[bo][\\dbo]*|.*[\\n!$=,;\\[{(\uFF0C\uFF3B\u3010].*");
    return !text.isBlank() && (hasExtension || !isCells);
  }
}
