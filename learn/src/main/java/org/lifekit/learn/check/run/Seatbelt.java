package org.lifekit.learn.check.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The sandbox of macOS. Of two rules that match, the later counts. */
record Seatbelt(String program) implements Sandbox {
  private static final String PROFILE =
      """
      (version 1)
      (allow default)
      (deny network* appleevent-send lsopen file-write*)
      (deny signal)
      (allow signal (target same-sandbox))
      (deny file-read-data (subpath "/Users") (subpath "/Volumes") (subpath "/private/tmp")
        (subpath "/private/var/folders") (subpath "/private/var/root"))
      (allow file-write* (literal "/dev/null"))
      (allow file-read* file-write* (subpath (param "FOLDER")))
      """;

  @Override
  public String name() {
    return "sandbox-exec";
  }

  @Override
  public List<String> around(List<String> command, Path folder, List<Path> readable)
      throws IOException {
    List<String> all = new ArrayList<>(List.of(program, "-D", "FOLDER=" + folder.toRealPath()));
    StringBuilder profile = new StringBuilder(PROFILE);
    for (Path path : readable.stream().filter(Files::exists).toList()) {
      String parameter = "READABLE" + all.size();
      all.addAll(List.of("-D", parameter + "=" + path.toRealPath()));
      profile.append("(allow file-read* (subpath (param \"" + parameter + "\")))\n");
    }
    all.addAll(List.of("-p", profile.toString()));
    all.addAll(command);
    return all;
  }
}
