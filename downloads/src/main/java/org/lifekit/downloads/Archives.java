package org.lifekit.downloads;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;

/** Packs and unpacks folders. Links are packed as the files that they lead to. */
final class Archives {
  private Archives() {}

  static void unzip(Path zip, Path into) throws IOException {
    try (InputStream bytes = Files.newInputStream(zip);
        ZipInputStream in = new ZipInputStream(bytes)) {
      for (ZipEntry entry; (entry = in.getNextEntry()) != null; ) {
        if (!entry.isDirectory()) {
          Path file = into.resolve(entry.getName());
          Files.createDirectories(file.getParent());
          Files.copy(in, file);
        }
      }
    }
  }

  /** The archive's name tells its kind. It has the folder itself at its top. */
  static void pack(Path folder, Path archive) throws IOException {
    try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(archive));
        Stream<Path> all = Files.walk(folder)) {
      List<Path> files = all.filter(Files::isRegularFile).sorted().toList();
      if (archive.toString().endsWith(".zip")) {
        zip(folder, files, out);
      } else {
        tar(folder, files, out);
      }
    }
  }

  private static void zip(Path folder, List<Path> files, OutputStream bytes) throws IOException {
    try (ZipOutputStream out = new ZipOutputStream(bytes)) {
      for (Path file : files) {
        out.putNextEntry(new ZipEntry(nameOf(file, folder)));
        Files.copy(file, out);
      }
    }
  }

  private static void tar(Path folder, List<Path> files, OutputStream bytes) throws IOException {
    try (TarArchiveOutputStream out =
        new TarArchiveOutputStream(new GZIPOutputStream(bytes, 1 << 16))) {
      out.setLongFileMode(TarArchiveOutputStream.LONGFILE_POSIX);
      for (Path file : files) {
        TarArchiveEntry entry = new TarArchiveEntry(nameOf(file, folder));
        entry.setSize(Files.size(file));
        entry.setMode(Files.isExecutable(file) ? 0755 : 0644);
        out.putArchiveEntry(entry);
        Files.copy(file, out);
        out.closeArchiveEntry();
      }
    }
  }

  private static String nameOf(Path file, Path folder) {
    return folder.getFileName() + "/" + folder.relativize(file).toString().replace('\\', '/');
  }
}
