package org.lifekit.cli.grading;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.lifekit.Reading;
import org.lifekit.cli.options.Input;
import org.lifekit.cli.options.Inputs;
import org.lifekit.cli.terminal.ExitCode;
import org.lifekit.cli.terminal.Failure;
import org.lifekit.cli.terminal.Terminal;
import org.lifekit.learn.check.Submission;

/** The files that some arguments stand for: their own, those in folders, and those in zips. */
public final class Submissions implements Closeable {
  private static final int MOST_FILES = 10_000;

  /** A course site's zip holds the students' own zips, which are read into memory. */
  private static final int DEEPEST_ZIP = 3;

  private static final int MOST_INNER_BYTES = 256 << 20;

  /** What editors, compilers and systems leave beside a solution. */
  private static final String LITTER =
      "(?is)(.*/)?((\\.[^/.][^/]*|__MACOSX|__pycache__|node_modules)(/.*)?|[^/]*\\.(class|pyc|o|iml)|Thumbs\\.db|desktop\\.ini)";

  private final List<Submission> files = new ArrayList<>();
  private final List<ZipFile> zips = new ArrayList<>();
  private final Terminal terminal;
  private int innerBytesLeft = MOST_INNER_BYTES;

  public Submissions(Terminal terminal) {
    this.terminal = terminal;
  }

  private static boolean isZip(String name) {
    return name.toLowerCase(Locale.ROOT).endsWith(".zip");
  }

  public List<Submission> all() {
    return files;
  }

  public void add(String argument) throws IOException {
    Input.file(argument, terminal);
    int before = files.size();
    for (String name : Inputs.expand(List.of(argument), terminal)) {
      String below = name.substring(Math.min(name.length(), new File(argument).getPath().length()));
      boolean isNamed = name.equals(argument);
      if (!isNamed && below.replace(File.separatorChar, '/').matches(LITTER)) {
        continue;
      }
      if (terminal.replaced(name).isPresent()) {
        if (isNamed || !GradeSheet.isOne(new File(name))) {
          throw terminal.wouldDestroy(terminal.replaced(name).get());
        }
      } else if (isZip(name)) {
        addZip(name, () -> ZipFile.builder().setFile(name).get(), 1);
      } else {
        add(
            new Submission(
                name, () -> name.equals("-") ? terminal.in() : new FileInputStream(name)));
      }
    }
    if (files.size() == before) {
      throw terminal.badInput("check.nothing", argument);
    }
  }

  private void add(Submission file) {
    if (files.size() == MOST_FILES) {
      throw new Failure(ExitCode.LIMIT, terminal.text("check.too-many-files", MOST_FILES));
    }
    files.add(file);
  }

  private interface Opener {
    ZipFile open() throws IOException;
  }

  /** A zip that cannot be opened is one file that cannot be read. */
  private void addZip(String name, Opener opener, int depth) throws IOException {
    ZipFile zip;
    try {
      zip = opener.open();
    } catch (IOException e) {
      add(
          new Submission(
              name,
              () -> {
                throw e;
              }));
      return;
    }
    zips.add(zip);
    List<ZipArchiveEntry> entries = Collections.list(zip.getEntries());
    List<String> paths = pathsOf(entries);
    int first = files.size();
    for (int i = 0; i < entries.size(); i++) {
      ZipArchiveEntry entry = entries.get(i);
      String path = name + "/" + paths.get(i);
      if (entry.isDirectory() || paths.get(i).matches(LITTER)) {
        continue;
      }
      if (isZip(path) && depth < DEEPEST_ZIP) {
        addZip(path, () -> inner(zip, entry), depth + 1);
      } else {
        add(new Submission(path, () -> zip.getInputStream(entry)));
      }
    }
    // A student who has handed in an empty zip must not vanish from the sheet.
    if (files.size() == first) {
      add(new Submission(name, InputStream::nullInputStream));
    }
    files.subList(first, files.size()).sort(Comparator.comparing(Submission::name));
  }

  /** A zip seldom says how its names are encoded. All together are text enough to tell. */
  private static List<String> pathsOf(List<ZipArchiveEntry> entries) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    for (ZipArchiveEntry entry : entries) {
      bytes.write(isUnicode(entry) ? new byte[0] : entry.getRawName());
      bytes.write('\n');
    }
    StringWriter text = new StringWriter();
    Reading.decode(new ByteArrayInputStream(bytes.toByteArray())).transferTo(text);
    List<String> lines = List.of(text.toString().split("\n", -1));
    List<String> paths = new ArrayList<>();
    for (ZipArchiveEntry entry : entries) {
      boolean isKnown = isUnicode(entry) || lines.size() != entries.size() + 1;
      paths.add((isKnown ? entry.getName() : lines.get(paths.size())).replace('\\', '/'));
    }
    return paths;
  }

  private static boolean isUnicode(ZipArchiveEntry entry) {
    return entry.getNameSource() != ZipArchiveEntry.NameSource.NAME;
  }

  private ZipFile inner(ZipFile outer, ZipArchiveEntry entry) throws IOException {
    try (InputStream in = outer.getInputStream(entry)) {
      byte[] bytes = entry.getSize() > innerBytesLeft ? new byte[0] : in.readNBytes(innerBytesLeft);
      if (bytes.length < entry.getSize() || in.read() >= 0) {
        throw new IOException(terminal.text("check.inner-zips", MOST_INNER_BYTES >> 20));
      }
      innerBytesLeft -= bytes.length;
      return ZipFile.builder().setSeekableByteChannel(new SeekableInMemoryByteChannel(bytes)).get();
    }
  }

  @Override
  public void close() {
    zips.forEach(ZipFile::closeQuietly);
  }
}
