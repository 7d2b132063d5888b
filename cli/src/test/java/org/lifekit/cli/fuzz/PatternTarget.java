package org.lifekit.cli.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.lifekit.Format;
import org.lifekit.LifekitException;
import org.lifekit.Pattern;
import org.lifekit.Patterns;
import org.lifekit.Reading;
import org.lifekit.Rule;
import org.lifekit.studio.model.Links;

/** Patterns in every format, links and saved work, which are patterns too, and rules. */
public final class PatternTarget {
  private static final String TABLE =
      """
      @RULE T
      @TABLE
      n_states:3
      neighborhood:vonNeumann
      symmetries:rotate4
      var a={1,2}
      0,a,0,0,0,a
      @COLORS
      0 0 0 200 100 50
      @NAMES
      1 first one
      """;

  private static final String TREE =
      "@RULE T\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=5\n1 0 1\n2 0 0\n3 1 1\n4 2 2\n5 3 3\n";

  private PatternTarget() {}

  static List<byte[]> seeds() throws IOException {
    String pattern = "x = 2, y = 1, rule = T\nAA!\n";
    List<byte[]> seeds = new ArrayList<>();
    Stream.of(
            "B2-a3/S12:K10*+1,8",
            "g4b2s345",
            "MAPARYXfhZofugWaH7oaIDogA/3",
            "W22:S9",
            "R5,C0,M1,S34..58,B34..45,NM:T20,10",
            "2,7,9,7,11",
            "r2b3t3s2t4",
            "R2,C3,S2-4,6,B3,N@efdbffL",
            "R1,C2,S3-6,B0,4,NW939304123",
            "R1,C3,M1,S3..6,B4..5,NW939304123,021H",
            "R2,C0,M1,S0..0,B4..9,NG",
            "B36/S23HHistory",
            "B2o/S2m34HInvestigator",
            "xq4_153",
            pattern + TABLE,
            pattern + TREE)
        .forEach(text -> seeds.add(text.getBytes(UTF_8)));
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      zip.putNextEntry(new ZipEntry("a.pat"));
      zip.write(pattern.getBytes(UTF_8));
      zip.putNextEntry(new ZipEntry("T.rule"));
      zip.write(TABLE.getBytes(UTF_8));
    }
    seeds.add(bytes.toByteArray());
    seeds.add(Base64.getUrlDecoder().decode(Links.code(Patterns.parse(pattern + TABLE))));
    try (Stream<Path> inputs = Files.list(Path.of("../core/src/test/resources/inputs"))) {
      for (Path input : inputs.sorted().toList()) {
        seeds.add(Files.readAllBytes(input));
      }
    }
    return seeds;
  }

  /** Any input is read or refused in words, and what is read survives being written. */
  public static void fuzzerTestOneInput(byte[] data) throws IOException {
    try {
      Pattern pattern = Reading.of(new ByteArrayInputStream(data)).pattern();
      String definition = pattern.rule().definition().orElse("");
      if (!Patterns.parse(Patterns.toText(pattern, Format.MACROCELL) + "\n" + definition)
          .equals(pattern)) {
        throw new AssertionError("Changed in writing: " + pattern);
      }
    } catch (LifekitException refused) {
      // That is an answer too.
    }
    try {
      Rule rule = Rule.parse(new String(data, ISO_8859_1));
      if (!Rule.parse(rule.toString()).equals(rule)) {
        throw new AssertionError("Not canonical: " + rule);
      }
    } catch (LifekitException refused) {
      // As above.
    }
  }
}
