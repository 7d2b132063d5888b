package org.lifekit;

import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lifekit.internal.format.read.Archive;
import org.lifekit.internal.format.read.PatternReader;
import org.lifekit.internal.format.rulefile.RuleStore;
import org.lifekit.internal.format.rulefile.ZipStore;
import org.lifekit.internal.format.text.TextBytes;
import org.lifekit.internal.format.text.TextWindow;
import org.lifekit.internal.format.text.Unzipped;
import org.lifekit.internal.jvm.FolderStore;
import org.lifekit.internal.rules.Transition;

/**
 * A pattern together with what was noticed in reading it. Content decides the format, the
 * compression and the encoding; prose and markup around the pattern are passed over. A rule file's
 * text may follow the pattern, or lie with it in a zip file.
 *
 * @param pattern the first pattern in the input
 * @param format the format that it was in
 * @param notes what the user may want to know, such as that there was a second pattern
 * @param whole whether the pattern keeps all that the input held. It does not if the input is a zip
 *     file, or has a second pattern, prose or a heading, so saving it over the input would lose
 *     those.
 */
public record Reading(Pattern pattern, Format format, List<Diagnostic> notes, boolean whole) {
  private static final byte[] ZIP_MAGIC = {'P', 'K', 3, 4};

  /** Copies the notes. */
  public Reading {
    notes = List.copyOf(notes);
  }

  /**
   * Reads a stream to its end, and leaves it open.
   *
   * @throws InvalidInputException if there is no pattern, or it is damaged
   * @throws LimitExceededException if it is too large
   */
  public static Reading of(InputStream in) throws IOException {
    return read(in, null, ZipStore.EMPTY);
  }

  /**
   * Reads a stream whose rule may be in a rule file. A definition in the same text or zip file goes
   * first; otherwise the name means what it does to {@link Rule#parse(String, List)}. It throws as
   * {@link #of(InputStream)} does.
   */
  public static Reading of(InputStream in, List<Path> ruleFolders) throws IOException {
    return read(in, null, new FolderStore(ruleFolders));
  }

  /** Does what {@link #of(InputStream, List)} does, with rule files from any source. */
  public static Reading of(InputStream in, RuleSource rules) throws IOException {
    return read(in, null, new SourcedRules(rules));
  }

  /**
   * Reads a stream under another rule than its own, which then need not be a supported one. The
   * pattern keeps its grid, unless the given rule has a bounded one.
   */
  public static Reading of(InputStream in, Rule rule) throws IOException {
    return read(in, rule.transition, ZipStore.EMPTY).on(rule);
  }

  private Reading on(Rule rule) {
    return rule.topology.isUnbounded()
        ? this
        : new Reading(pattern.withRule(rule), format, notes, whole);
  }

  /**
   * Returns the bytes of a stream, unpacked if they are gzip. Reading them throws {@link
   * InvalidInputException} if that is damaged. The stream is the caller's to close.
   */
  public static InputStream unpack(InputStream in) throws IOException {
    return Unzipped.ifCompressed(in);
  }

  /**
   * Returns the characters of any text, found as a pattern's are: gzip is unpacked, and the content
   * decides the encoding. A zip file is not opened. The stream is read from at once, and is the
   * caller's to close.
   */
  public static Reader decode(InputStream in) throws IOException {
    return TextBytes.decode(in);
  }

  /** Reads a text. It throws as {@link #of(InputStream)} does. */
  public static Reading of(String text) {
    return read(new StringReader(text), null, ZipStore.EMPTY, null);
  }

  /** Does what {@link #of(InputStream, RuleSource)} does, with a text. */
  public static Reading of(String text, RuleSource rules) {
    return read(new StringReader(text), null, new SourcedRules(rules), null);
  }

  /** Does what {@link #of(InputStream, Rule)} does, with a text. */
  public static Reading of(String text, Rule rule) {
    return read(new StringReader(text), rule.transition, ZipStore.EMPTY, null).on(rule);
  }

  /**
   * Returns the format of the first pattern in a text, without reading its cells.
   *
   * @throws InvalidInputException if there is none
   */
  public static Format formatOf(String text) {
    return new PatternReader(new TextWindow(new StringReader(text)), null).format();
  }

  private static Reading read(InputStream raw, @Nullable Transition replacement, RuleStore store)
      throws IOException {
    PushbackInputStream peeked = new PushbackInputStream(raw, ZIP_MAGIC.length);
    byte[] magic = peeked.readNBytes(ZIP_MAGIC.length);
    peeked.unread(magic);
    Archive zip = Arrays.equals(magic, ZIP_MAGIC) ? new Archive(peeked) : null;
    try {
      return read(TextBytes.decode(zip == null ? peeked : zip.pattern()), replacement, store, zip);
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  private static Reading read(
      Reader text, @Nullable Transition replacement, RuleStore store, @Nullable Archive zip) {
    PatternReader reader = new PatternReader(new TextWindow(text), replacement);
    Pattern pattern = new Pattern(reader.read(zip == null ? ZipStore.EMPTY : zip.rules(), store));
    List<Diagnostic> notes = new ArrayList<>(zip == null ? List.of() : zip.notes());
    notes.addAll(reader.notes());
    return new Reading(pattern, reader.format(), notes, zip == null && reader.isWhole());
  }
}
