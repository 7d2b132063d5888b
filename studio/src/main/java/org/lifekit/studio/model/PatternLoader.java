package org.lifekit.studio.model;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.lifekit.InvalidInputException;
import org.lifekit.Pattern;
import org.lifekit.Patterns;
import org.lifekit.Reading;
import org.lifekit.studio.model.state.Refusal;

/** Reads the pattern of a {@link PatternSource}, and shows the notes on it. */
final class PatternLoader {
  private static final int LONGEST_NAME = 200;
  private static final String LIKE_A_NAME = "[\\p{L}\\p{Nd}][\\p{L}\\p{Nd} _'.-]*";

  private final RuleShelf shelf;
  private final StudioHost host;
  private final Display display;

  PatternLoader(RuleShelf shelf, StudioHost host, Display display) {
    this.shelf = shelf;
    this.host = host;
    this.display = display;
  }

  Pattern read(PatternSource source) throws IOException {
    if (source instanceof PatternSource.BuiltIn builtIn) {
      return Patterns.named(builtIn.name()).orElseThrow(() -> new Refusal("failed"));
    } else if (source instanceof PatternSource.InFolder listed) {
      return noted(host.readFromFolder(listed.folder(), listed.file(), shelf));
    } else if (source instanceof PatternSource.Upload upload) {
      return noted(Reading.of(new ByteArrayInputStream(upload.bytes()), shelf));
    }
    return read(((PatternSource.Typed) source).text());
  }

  /** A built-in pattern's name, or a pattern in any format. */
  Pattern read(String text) {
    String name = text.length() <= LONGEST_NAME ? text.strip() : "";
    Optional<Pattern> named = name.isEmpty() ? Optional.empty() : Patterns.named(name);
    if (named.isPresent()) {
      return named.get();
    }
    try {
      return noted(Reading.of(text, shelf));
    } catch (InvalidInputException e) {
      if (e.diagnostic().code().equals("read.unrecognised") && name.matches(LIKE_A_NAME)) {
        List<String> like = Patterns.namesLike(name);
        throw like.isEmpty()
            ? new Refusal("unknownName", name)
            : new Refusal("mistypedName", name, String.join(", ", like));
      }
      throw e;
    }
  }

  private Pattern noted(Reading reading) {
    reading.notes().forEach(display::note);
    return reading.pattern();
  }
}
