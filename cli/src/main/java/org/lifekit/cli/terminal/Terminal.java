package org.lifekit.cli.terminal;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.ResourceBundle;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lifekit.Diagnostic;

/** A command's three streams and its language. Results go to one stream, messages to another. */
public final class Terminal {
  private final InputStream in;
  private final OutputStream out;
  private final PrintStream err;
  private final Charset charset;
  private final boolean real;
  private Locale locale = Locale.getDefault();
  private @Nullable ReplacedFile replaced;
  private volatile boolean saving;
  private volatile @Nullable Supplier<String> lastWords;

  /** A terminal on other streams than the process's own. */
  public Terminal(InputStream in, OutputStream out, OutputStream err) {
    this(in, out, err, UTF_8, false);
  }

  private Terminal(
      InputStream in, OutputStream out, OutputStream err, Charset charset, boolean real) {
    this.in = in;
    this.out = out;
    this.err = new PrintStream(err, true, charset);
    this.charset = charset;
    this.real = real;
  }

  /** The process's streams. Unlike {@code System.out}, they report a failure to write. */
  public static Terminal system() {
    // The launcher for Windows knows what the other end of a pipe expects.
    String name =
        System.getProperty("life.encoding", System.getProperty("native.encoding", "UTF-8"));
    // An ASCII locale is one that nobody chose, and would print Chinese as question marks.
    Charset charset = Charset.isSupported(name) ? Charset.forName(name) : UTF_8;
    return new Terminal(
        new FileInputStream(FileDescriptor.in),
        new FileOutputStream(FileDescriptor.out),
        new FileOutputStream(FileDescriptor.err),
        charset.equals(US_ASCII) ? UTF_8 : charset,
        true);
  }

  public InputStream in() {
    return in;
  }

  public OutputStream out() {
    return out;
  }

  public PrintStream err() {
    return err;
  }

  public Locale locale() {
    return locale.getLanguage().equals("zh") ? Locale.CHINESE : Locale.ENGLISH;
  }

  public void setLocale(Locale locale) {
    this.locale = locale;
  }

  /** Whether standard output (1) or standard error (2) is a screen. The launcher knows best. */
  public boolean isScreen(int stream) {
    String screens = System.getProperty("life.screens");
    return real && (screens != null ? screens.contains(Integer.toString(stream)) : hasConsole());
  }

  @SuppressWarnings("SystemConsoleNull") // From Java 22 to 24 this errs towards a screen.
  private static boolean hasConsole() {
    return System.console() != null;
  }

  public boolean allowsColour() {
    String refusal = System.getenv("NO_COLOR");
    return isScreen(1)
        && (refusal == null || refusal.isEmpty())
        && !"dumb".equals(System.getenv("TERM"));
  }

  /** Announces the file that the command will replace. Commands do so before they read anything. */
  public void willReplace(ReplacedFile file) {
    replaced = file;
  }

  /** The file that will be replaced, if it is this input. {@code -} is standard input. */
  public Optional<ReplacedFile> replaced(String input) {
    return replaced != null && replaced.isNamed(input.equals("-") && real ? "/dev/stdin" : input)
        ? Optional.of(replaced)
        : Optional.empty();
  }

  public Failure wouldDestroy(ReplacedFile file) {
    return badInput("output.is-input", file.path());
  }

  /** Asks that Ctrl-C wait for the command, which has work to save. */
  public void saveOnInterrupt() {
    saving = true;
  }

  boolean isSaving() {
    return saving;
  }

  /** Sets what to say if Ctrl-C ends the process before the command can answer, or null. */
  public void setLastWords(@Nullable Supplier<String> words) {
    lastWords = words;
  }

  void sayLastWords() {
    Supplier<String> words = lastWords;
    if (words != null) {
      message(words.get());
    }
  }

  public void print(String text) throws IOException {
    out.write(text.getBytes(charset));
  }

  public void printJson(String json) throws IOException {
    out.write((json + "\n").getBytes(UTF_8));
  }

  /** Shows one line on standard error. Names in it may come from anywhere, so it is made inert. */
  public void message(String text) {
    err.println("life: " + inert(text));
  }

  public static String inert(String text) {
    return text.replaceAll("[\\p{Cc}\\p{Cf}]", "?");
  }

  public void note(String text) {
    message(text("note", text));
  }

  public void notes(List<Diagnostic> notes) {
    for (Diagnostic note : notes) {
      note(text(note));
    }
  }

  public String text(Diagnostic diagnostic) {
    return diagnostic.text(locale());
  }

  public String text(String key, @Nullable Object... arguments) {
    String template = ResourceBundle.getBundle("org.lifekit.cli.messages", locale()).getString(key);
    return String.format(Locale.ROOT, template, arguments);
  }

  /** A number with its unit, such as "1 soup" or "2,000 soups". */
  public String count(String unit, long number) {
    return text("count." + unit + (number == 1 ? ".one" : ""), number);
  }

  public Failure badInput(String key, Object... arguments) {
    return new Failure(ExitCode.BAD_INPUT, text(key, arguments));
  }

  public static String shortened(String text, int length) {
    return text.length() <= length ? text : text.substring(0, length) + "...";
  }
}
