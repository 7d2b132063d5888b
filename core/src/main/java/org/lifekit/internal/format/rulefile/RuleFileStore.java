package org.lifekit.internal.format.rulefile;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.lifekit.LifekitException;
import org.lifekit.internal.format.text.TextBytes;
import org.lifekit.internal.format.text.TextWindow;
import org.lifekit.internal.rules.Legend;
import org.lifekit.internal.rules.Transition;
import org.lifekit.internal.rules.TreeRule;

/** Rules in files, wherever those are kept. */
public abstract class RuleFileStore implements RuleStore {
  /** The number of places, of which the earlier count first. */
  protected abstract int placeCount();

  /** The file in one of the places, if it is there. Its name leads out of no folder. */
  protected abstract @Nullable Definition read(int place, String name, String extension);

  @Override
  public final @Nullable TreeRule find(String name) {
    for (int place = 0; place < placeCount() && RuleFiles.isName(name); place++) {
      for (String extension : RuleFiles.EXTENSIONS) {
        Definition file = read(place, name, extension);
        if (file != null && file.hasTransitions()) {
          return file.compile();
        }
      }
    }
    return null;
  }

  /** As in Golly, a file's name has {@code _} for the slash of a rule. */
  @Override
  public final Transition dress(Transition rule) {
    String name = rule.toString().replace('/', '_');
    Legend legend = rule.legend();
    Definition own = firstFile(name);
    if (own != null && !own.hasTransitions()) {
      legend = own.legend(rule.states()).or(legend);
    }
    int hyphen = name.lastIndexOf('-');
    Definition shared = hyphen < 0 ? null : firstFile(name.substring(0, hyphen) + "-shared");
    if (shared != null) {
      legend = legend.or(shared.legend(rule.states()));
    }
    return own == null && shared == null ? rule : rule.withLegend(legend);
  }

  private @Nullable Definition firstFile(String name) {
    Definition file = null;
    try {
      for (int place = 0; file == null && place < placeCount() && RuleFiles.isName(name); place++) {
        file = read(place, name, RuleFiles.EXTENSION);
      }
    } catch (LifekitException damaged) {
      // A rule runs as well without its colours.
    }
    return file;
  }

  /** As in Golly, the rule has the name of its file, whatever name the file gives it. */
  protected static Definition load(InputStream in, String origin, String name, String extension)
      throws IOException {
    Reader text = TextBytes.decode(in);
    Definition definition =
        extension.equals(RuleFiles.EXTENSION)
            ? RuleFiles.definitionIn(text, origin)
            : Definition.ofSection(
                "@" + extension.substring(1).toUpperCase(Locale.ROOT),
                new TextWindow(text),
                origin);
    definition.rename(name);
    return definition;
  }
}
