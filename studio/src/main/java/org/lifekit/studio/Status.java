package org.lifekit.studio;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.lifekit.Pattern;
import org.lifekit.json.Json;
import org.lifekit.json.PatternJson;

/** The fields of a frame, from which the page draws its whole panel. */
record Status(
    State state, List<String> loadedRules, Map<String, Boolean> flags, Map<String, Long> counters)
    implements Json.Fields {
  private static final int LONGEST_TEXT = 600;

  @Override
  public void writeTo(JsonGenerator json) throws IOException {
    Pattern now = state.now();
    PatternJson.writeSummary(json, now.summary());
    PatternJson.writeBounds(
        json, "selection", Optional.ofNullable(state.selection()).map(Selection::box));
    json.writeNumberField("answer", Optional.ofNullable(state.answer()).map(Answer::id).orElse(0));
    json.writeStringField("name", shortened(now.name()));
    json.writeStringField("about", shortened(about(now)));
    json.writeNumberField("states", now.rule().states());
    json.writeFieldName("loadedRules");
    json.writeRawValue(Json.of(loadedRules));
    json.writeNumberField("gridWidth", now.rule().grid().width());
    json.writeNumberField("gridHeight", now.rule().grid().height());
    json.writeBooleanField("hasRun", state.work().hasRun());
    json.writeBooleanField("complemented", now.rule().isComplementedAt(now.generation()));
    for (Map.Entry<String, Long> counter : counters.entrySet()) {
      json.writeNumberField(counter.getKey(), counter.getValue());
    }
    for (Map.Entry<String, Boolean> flag : flags.entrySet()) {
      json.writeBooleanField(flag.getKey(), flag.getValue());
    }
  }

  /**
   * The author and the first comments as one line. One that ends in a colon leads into the next.
   */
  static String about(Pattern pattern) {
    return Stream.concat(Stream.of(pattern.author()), pattern.comments().stream().limit(8))
        .filter(line -> !line.isEmpty())
        .reduce((text, line) -> text + (text.endsWith(":") ? " " : " \u00B7 ") + line)
        .orElse("");
  }

  private static String shortened(String text) {
    return text.substring(0, Math.min(text.length(), LONGEST_TEXT));
  }
}
