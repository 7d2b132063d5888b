package org.lifekit.internal.format.read;

import static org.lifekit.internal.platform.Host.PLATFORM;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipInputStream;
import org.jspecify.annotations.Nullable;
import org.lifekit.Diagnostic;
import org.lifekit.Format;
import org.lifekit.LifekitException;
import org.lifekit.internal.format.rulefile.RuleFiles;
import org.lifekit.internal.format.rulefile.RuleStore;
import org.lifekit.internal.format.rulefile.ZipStore;
import org.lifekit.internal.format.text.TextBytes;
import org.lifekit.internal.format.text.TextWindow;
import org.lifekit.internal.support.Problems;

/** A zip file's first pattern and its rule files, in memory. Nothing in it is run or saved. */
public final class Archive {
  private static final int MOST_BYTES = 64 << 20;
  private static final int MOST_ENTRIES = 50_000;

  private static final List<Format> STRICT_FORMATS =
      List.of(Format.RLE, Format.MACROCELL, Format.LIFE_105, Format.LIFE_106, Format.MCELL);

  /** The first file of the highest rank is read. */
  private enum Rank {
    NOTHING,
    QUOTING_TEXT,
    OTHER_FILE,
    PATTERN_FILE
  }

  private Rank rank = Rank.NOTHING;
  private final Map<String, byte[]> rules = new HashMap<>();
  private byte[] pattern = {};
  private String patternName = "";
  private int patterns;
  private int room = MOST_BYTES;

  /** Leaves the stream open. */
  public Archive(InputStream in) throws IOException {
    InputStream unclosed =
        new FilterInputStream(in) {
          @Override
          public void close() {
            // The stream is the caller's to close.
          }
        };
    try (ZipInputStream zip = PLATFORM.unzip(unclosed)) {
      for (int count = 0; ; count++) {
        ZipEntry entry = next(zip);
        if (entry == null) {
          break;
        }
        byte[] bytes = zip.readNBytes(room + 1);
        room -= bytes.length;
        if (room < 0 || count == MOST_ENTRIES) {
          throw Problems.limit("limit.zip", MOST_BYTES >> 20, MOST_ENTRIES);
        }
        take(entry.getName(), bytes);
      }
    } catch (EOFException | ZipException e) {
      throw Problems.invalid("zip.damaged");
    }
    if (patternName.isEmpty()) {
      throw Problems.invalid("zip.no-pattern");
    }
  }

  private static @Nullable ZipEntry next(ZipInputStream zip) throws IOException {
    try {
      return zip.getNextEntry();
    } catch (IllegalArgumentException malformedName) {
      throw Problems.invalid("zip.damaged");
    }
  }

  private void take(String path, byte[] bytes) {
    String name = path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    if (name.equals("[Content_Types].xml") || name.equals("mimetype")) {
      // Spreadsheets and other office documents are zip files too.
      throw Problems.invalid("read.binary");
    }
    if (RuleFiles.EXTENSIONS.stream().anyMatch(name::endsWith)) {
      rules.putIfAbsent(name, bytes);
    } else if (name.matches("(?i)[^.].*\\.(txt|lua|py)")) {
      offer(Rank.QUOTING_TEXT, path, bytes);
    } else if (name.matches("(?i)[^.].*\\.(rle|mc|mcl|lif|life|cells|csv)(\\.gz)?")) {
      patterns++;
      offer(Rank.PATTERN_FILE, path, bytes);
    } else if (!name.matches("(?i)\\..*|.*readme.*|.*\\.(html?|doc|md)") && hasHeader(bytes)) {
      patterns++;
      offer(Rank.OTHER_FILE, path, bytes);
    }
  }

  /**
   * Prose may pass for a picture or a table, so a file of no known kind needs a stricter format.
   */
  private static boolean hasHeader(byte[] bytes) {
    try {
      TextWindow text = new TextWindow(TextBytes.decode(new ByteArrayInputStream(bytes)));
      return STRICT_FORMATS.contains(new PatternReader(text, null).format());
    } catch (IOException | UncheckedIOException | LifekitException noPattern) {
      return false;
    }
  }

  private void offer(Rank offered, String path, byte[] bytes) {
    if (offered.compareTo(rank) > 0) {
      rank = offered;
      pattern = bytes;
      patternName = path;
    }
  }

  public InputStream pattern() {
    return new ByteArrayInputStream(pattern);
  }

  public RuleStore rules() {
    return new ZipStore(rules);
  }

  public List<Diagnostic> notes() {
    if (patterns == 0) {
      return List.of(Problems.note("note.zip-text", patternName));
    }
    return patterns > 1
        ? List.of(Problems.note("note.zip-several", patterns, patternName))
        : List.of();
  }
}
