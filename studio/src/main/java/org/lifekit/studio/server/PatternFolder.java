package org.lifekit.studio.server;

import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Queue;
import java.util.stream.Stream;
import org.lifekit.Format;
import org.lifekit.Reading;
import org.lifekit.RuleSource;
import org.lifekit.studio.model.StudioHost;
import org.lifekit.studio.model.state.Refusal;

/**
 * A folder that the library browses. Its files go by relative paths with {@code /}. What is hidden,
 * is not named like a pattern, or lies outside by way of a link is neither listed nor read.
 */
record PatternFolder(Path root) {
  /** Keeps a tab's start quick, whatever folder was named. */
  static final int MOST_ENTRIES = 20_000;

  record Listing(List<String> files, boolean complete) {}

  /** Goes level by level, so that the limit leaves out the deepest files. */
  Listing list() {
    List<String> files = new ArrayList<>();
    Queue<String> folders = new ArrayDeque<>(List.of(""));
    int seen = 0;
    boolean complete = true;
    while (!folders.isEmpty()) {
      String folder = folders.remove();
      try (DirectoryStream<Path> entries = Files.newDirectoryStream(root.resolve(folder))) {
        for (Path entry : entries) {
          if (++seen > MOST_ENTRIES) {
            return new Listing(files, false);
          }
          String path = folder + entry.getFileName();
          if (!isHidden(path) && Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
            folders.add(path + "/");
          } else if (isPattern(path) && find(path).isPresent()) {
            files.add(path);
          }
        }
      } catch (IOException | DirectoryIteratorException | InvalidPathException unreadable) {
        complete = false;
      }
    }
    return new Listing(files, complete);
  }

  /** Every path that is not on offer gets one refusal, which tells nothing of what exists. */
  Reading read(String path, RuleSource others) throws IOException {
    Path file =
        find(path).filter(found -> isPattern(path)).orElseThrow(() -> new Refusal("notInFolder"));
    byte[] bytes;
    try (InputStream in = Files.newInputStream(file)) {
      bytes = in.readNBytes(StudioHost.MOST_FILE_BYTES + 1);
    } catch (IOException unreadable) {
      throw new Refusal("notInFolder");
    }
    if (bytes.length > StudioHost.MOST_FILE_BYTES) {
      throw new Refusal("fileTooLarge");
    }
    RuleSource beside =
        RuleSource.inFolders(
            List.of(requireNonNull(file.getParent())),
            rule -> find(root.relativize(rule).toString().replace('\\', '/')).isPresent());
    return Reading.of(new ByteArrayInputStream(bytes), beside.or(others));
  }

  private Optional<Path> find(String path) {
    try {
      Path file = root.resolve(path);
      boolean offered =
          !isHidden(path)
              && Path.of(path).getRoot() == null
              && Files.isRegularFile(file)
              && file.toRealPath().startsWith(root.toRealPath());
      return offered ? Optional.of(file) : Optional.empty();
    } catch (IOException | InvalidPathException absent) {
      return Optional.empty();
    }
  }

  /** This covers {@code ..} too. */
  private static boolean isHidden(String path) {
    return ("/" + path).replace('\\', '/').contains("/.");
  }

  private static boolean isPattern(String path) {
    return Format.ofFileName(path).isPresent()
        || Stream.of(".mcl", ".zip").anyMatch(path.toLowerCase(Locale.ROOT)::endsWith);
  }
}
